package board

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Terrain is what a square holds. Its value is its letter in a text grid.
type Terrain byte

// The kinds of terrain. An open door is Floor.
const (
	Floor Terrain = '.'
	Exit  Terrain = '>'
	Bones Terrain = '%'
	Wall  Terrain = '#'
	Door  Terrain = '+'
	Cover Terrain = 'o'
	Pit   Terrain = '~'
)

const terrainLetters = ".>%#+o~"

// Walkable reports whether a figure may stand on t.
func (t Terrain) Walkable() bool { return t == Floor || t == Exit || t == Bones }

func (t Terrain) opaque() bool { return t == Wall || t == Door }

// Grid is the terrain of a map. It never changes, so it is safe to share.
// Everything off the map is wall. In JSON it is its Rows.
type Grid struct {
	width, height int
	cells         []Terrain
	sealed        bool // see Sealed
	footings      [MaxSide]footing
}

// Parse reads rows of terrain letters.
func Parse(rows []string) (*Grid, error) {
	g := new(Grid)
	if err := g.read(rows); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *Grid) read(rows []string) error {
	if len(rows) == 0 || rows[0] == "" {
		return errors.New("the grid is empty")
	}
	g.width, g.height = len(rows[0]), len(rows)
	for y, row := range rows {
		for x, letter := range row {
			if !strings.ContainsRune(terrainLetters, letter) {
				return fmt.Errorf(
					"the grid has %q at %v, which is none of the terrain letters %s",
					letter,
					Square{x, y},
					terrainLetters,
				)
			}
		}
		if len(row) != g.width {
			return fmt.Errorf("row %d of the grid has %d squares, but row 0 has %d", y, len(row), g.width)
		}
		g.cells = append(g.cells, []Terrain(row)...)
	}
	return nil
}

// Size is the width and height in squares.
func (g *Grid) Size() (width, height int) { return g.width, g.height }

// Contains reports whether s is on the map.
func (g *Grid) Contains(s Square) bool {
	return uint(s.X) < uint(g.width) && uint(s.Y) < uint(g.height)
}

// At is the terrain of s.
func (g *Grid) At(s Square) Terrain {
	if !g.Contains(s) {
		return Wall
	}
	return g.cells[s.Y*g.width+s.X]
}

// With is a copy of the grid that has t on those of the squares that are on the map.
func (g *Grid) With(t Terrain, squares ...Square) *Grid {
	changed := &Grid{width: g.width, height: g.height, cells: slices.Clone(g.cells), sealed: g.sealed}
	for _, s := range squares {
		if g.Contains(s) {
			changed.cells[s.Y*g.width+s.X] = t
		}
	}
	changed.inheritFootings(g, squares)
	return changed
}

// Find lists the squares that hold t, row by row.
func (g *Grid) Find(t Terrain) []Square {
	var found []Square
	for i, cell := range g.cells {
		if cell == t {
			found = append(found, Square{i % g.width, i / g.width})
		}
	}
	return found
}

// Rows writes the grid as Parse reads it.
func (g *Grid) Rows() []string {
	rows := make([]string, g.height)
	for y := range rows {
		rows[y] = string(g.cells[y*g.width : (y+1)*g.width])
	}
	return rows
}

// MarshalJSON writes the rows.
func (g *Grid) MarshalJSON() ([]byte, error) { return json.Marshal(g.Rows()) }

// UnmarshalJSON reads the rows into a new Grid.
func (g *Grid) UnmarshalJSON(data []byte) error {
	var rows []string
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	*g = Grid{}
	return g.read(rows)
}
