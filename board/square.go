// Package board is the geometry of Unseen: squares, bases, arcs, reach and
// sight on a grid of any size. It knows nothing of turns or dice.
package board

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Square counts from the top left of the map, from 0. In JSON it is [x, y].
type Square struct{ X, Y int }

// Plus is the square offset from s by d.
func (s Square) Plus(d Square) Square { return Square{s.X + d.X, s.Y + d.Y} }

func (s Square) String() string { return fmt.Sprintf("[%d, %d]", s.X, s.Y) }

// MarshalJSON writes [x, y].
func (s Square) MarshalJSON() ([]byte, error) { return json.Marshal([2]int{s.X, s.Y}) }

// UnmarshalJSON reads [x, y], and nothing longer or shorter.
func (s *Square) UnmarshalJSON(data []byte) error {
	var xy []*int
	if err := json.Unmarshal(data, &xy); err != nil || len(xy) != 2 || xy[0] == nil || xy[1] == nil {
		return fmt.Errorf("a square is two whole numbers, [x, y], not %.40q", data)
	}
	*s = Square{*xy[0], *xy[1]}
	return nil
}

// directions lists the eight steps. The straight ones come first, in the order
// of the facings, so paths prefer them.
var directions = [8]Square{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

// Facing is the way a figure looks. In text it is N, E, S or W.
type Facing uint8

// The four facings, clockwise.
const (
	North Facing = iota
	East
	South
	West
)

var facingNames = [4]string{"north", "east", "south", "west"}

// Ahead is the offset of one step forwards.
func (f Facing) Ahead() Square { return directions[f%4] }

func (f Facing) String() string { return "NESW"[f%4 : f%4+1] }

// MarshalText writes N, E, S or W.
func (f Facing) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the letter or the word in full, in any letter case.
func (f *Facing) UnmarshalText(text []byte) error {
	word := strings.ToLower(strings.TrimSpace(string(text)))
	for i, name := range facingNames {
		if word == name || word == name[:1] {
			*f = Facing(i)
			return nil
		}
	}
	return fmt.Errorf("%.40q is not a facing: use N, E, S or W", text)
}
