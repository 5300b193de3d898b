package paint

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"math/rand/v2"
)

// The tile layers, from the bottom.
const (
	groundLayer = iota
	decorLayer
	shadowLayer
	furnitureLayer
)

var layerNames = [...]string{"ground", "decor", "shadows", "furniture"}

var (
	north, east, south, west = image.Pt(0, -1), image.Pt(1, 0), image.Pt(0, 1), image.Pt(-1, 0)

	sides = []image.Point{north, east, south, west}
)

// litter is what lies about in each theme, the commonest repeated.
var litter = map[Theme][]string{
	Crypt:      {"cracks", "cracks", "cracks", "moss", "moss", "pebbles", "pebbles", "chain"},
	Warren:     {"straw", "straw", "pebbles", "pebbles", "mushrooms", "moss", "cracks"},
	Laboratory: {"papers", "papers", "slime", "cracks", "cracks", "drain", "pebbles"},
}

// A canvas is a plan's tile layers, by the tiles' names.
type canvas struct {
	Plan
	bounds image.Rectangle
	layers [len(layerNames)]map[image.Point]string
	taken  map[image.Point]bool // by pieces
	random *rand.PCG
}

func newCanvas(p Plan) (*canvas, error) {
	if litter[p.Theme] == nil {
		return nil, fmt.Errorf("there is no theme called %q", p.Theme)
	}
	if len(p.Rows) == 0 {
		return nil, errors.New("the plan has no rows")
	}
	c := &canvas{Plan: p, bounds: image.Rect(0, 0, len(p.Rows[0]), len(p.Rows)),
		taken: map[image.Point]bool{}, random: rand.NewPCG(p.Seed, 0)}
	for i := range c.layers {
		c.layers[i] = map[image.Point]string{}
	}
	for y, row := range p.Rows {
		if len(row) != c.bounds.Dx() {
			return nil, fmt.Errorf("row %d has %d squares, but the first has %d", y, len(row), c.bounds.Dx())
		}
	}
	for _, piece := range p.Pieces {
		for at := range Squares(piece.Area) {
			c.taken[at] = true
		}
	}
	for at := range Squares(c.bounds) {
		if err := c.lay(at); err != nil {
			return nil, err
		}
	}
	for _, rug := range p.Rugs {
		c.spread(rug)
	}
	for at := range Squares(c.bounds) {
		if c.isFace(at) && !c.isFace(at.Add(west)) {
			c.hang(at)
		}
	}
	for at := range Squares(c.bounds) {
		c.strew(at)
	}
	return c, nil
}

// Squares yields the squares of an area, row by row.
func Squares(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func (c *canvas) below(n int) int { return int(c.random.Uint64() % uint64(n)) }

func (c *canvas) at(p image.Point) byte {
	if !p.In(c.bounds) {
		return Wall
	}
	return c.Rows[p.Y][p.X]
}

// mask sets a bit for each neighbour, in the order given, that has the letter.
func (c *canvas) mask(at image.Point, letter byte, neighbours ...image.Point) (bits int) {
	for i, step := range neighbours {
		if c.at(at.Add(step)) == letter {
			bits |= 1 << i
		}
	}
	return bits
}

func (c *canvas) themed(sort string, n int) string { return fmt.Sprintf("%s-%s-%d", c.Theme, sort, n) }

// lay paints what the plan's letter asks for on one square.
func (c *canvas) lay(at image.Point) error {
	letter := c.at(at)
	joins := c.mask(at, letter, sides...)
	ground := c.layers[groundLayer]
	switch letter {
	case Wall:
		ground[at] = c.themed("wall", joins)
		if c.isRock(at) {
			ground[at] = string(c.Theme) + "-rock"
		}
		return nil
	case Water:
		ground[at] = c.themed("water", joins)
	case Pit:
		ground[at] = c.themed("pit", joins)
	default:
		look := c.below(4)
		if c.below(14) == 0 {
			look += 4
		}
		ground[at] = c.themed("floor", look)
		if furniture := lowFurniture[letter] + tallFurniture[letter]; furniture != "" {
			c.layers[furnitureLayer][at] = furniture
		} else if marking := markings[letter]; marking != "" {
			c.layers[furnitureLayer][at] = marking
		} else if letter != Floor {
			return fmt.Errorf("the letter %q at %v means nothing", letter, at)
		}
	}
	if shadow := c.mask(at, Wall, north, east, north.Add(west), west); shadow != 0 {
		c.layers[shadowLayer][at] = fmt.Sprint("shadow-", shadow)
	}
	return nil
}

// isRock reports whether a wall is far enough from any room to be left dark. It
// takes a block of 2×2 such squares, since a thinner patch would look like a pit.
func (c *canvas) isRock(at image.Point) bool {
	solid := func(area image.Rectangle) bool {
		for p := range Squares(area) {
			if c.at(p) != Wall {
				return false
			}
		}
		return true
	}
	for corner := range Squares(image.Rect(at.X-1, at.Y-1, at.X+1, at.Y+1)) {
		if solid(image.Rect(corner.X-1, corner.Y-1, corner.X+3, corner.Y+3)) {
			return true
		}
	}
	return false
}

func (c *canvas) spread(rug image.Rectangle) {
	third := func(v, from, to int) int { return min(v-from, 1) + max(0, v-to+2) }
	for at := range Squares(rug) {
		part := 3*third(at.Y, rug.Min.Y, rug.Max.Y) + third(at.X, rug.Min.X, rug.Max.X)
		c.layers[decorLayer][at] = fmt.Sprint("rug-", part)
	}
}

// isFace reports whether a square is a wall that shows its face.
func (c *canvas) isFace(at image.Point) bool { return c.at(at) == Wall && c.at(at.Add(south)) != Wall }

// hang decorates a stretch of wall from its west end, evenly about its middle.
func (c *canvas) hang(start image.Point) {
	length := 0
	for c.isFace(start.Add(east.Mul(length))) {
		length++
	}
	if length < 3 {
		return
	}
	hanging := c.themed("hanging", c.below(3))
	for i := range length {
		at, fromEnd := start.Add(east.Mul(i)), min(i, length-1-i)
		below := at.Add(south)
		if tallFurniture[c.at(below)] != "" || length%2 == 0 && fromEnd == length/2-1 {
			continue
		}
		switch fromEnd % 4 {
		case 1:
			c.layers[furnitureLayer][at] = "torch"
			if c.layers[decorLayer][below] == "" {
				c.layers[decorLayer][below] = "torch-glow"
			}
		case 3:
			c.layers[furnitureLayer][at] = hanging
		}
	}
}

// strew may drop something on a bare square: most often by walls and water.
func (c *canvas) strew(at image.Point) {
	decor := c.layers[decorLayer]
	if c.at(at) != Floor || c.taken[at] || decor[at] != "" {
		return
	}
	rarity := 9
	if c.mask(at, Wall, sides...) == 0 {
		rarity = 24
	}
	switch {
	case c.mask(at, Wall, north, west) == 3 && c.below(3) > 0:
		decor[at] = "cobweb-nw"
	case c.mask(at, Wall, north, east) == 3 && c.below(3) > 0:
		decor[at] = "cobweb-ne"
	case c.mask(at, Water, sides...) != 0 && c.below(6) == 0:
		decor[at] = map[Theme]string{Crypt: "moss", Warren: "mushrooms", Laboratory: "slime"}[c.Theme]
	case c.below(rarity) == 0:
		decor[at] = litter[c.Theme][c.below(len(litter[c.Theme]))]
	}
}
