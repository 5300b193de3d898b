package view

import (
	"image"

	"unseen/board"
	"unseen/internal/ui/kit"
)

// A Lamp is something that lights the dungeon.
type Lamp struct {
	// At is its place on the board, and Reach how far its light goes, in squares.
	At    kit.Point
	Reach float64
	Light kit.Light
	// Sight is the squares that no wall shades from it.
	Sight *board.Set
}

// Lighting is the light on each square of a part of the board.
type Lighting struct {
	squares image.Rectangle
	levels  []kit.Light
}

// The light where no lamp reaches: in the heroes' sight, out of it, and out of it in a dungeon that is dark.
var (
	inSight = kit.Light{R: 0.84, G: 0.83, B: 0.86}
	unseen  = kit.Light{R: 0.48, G: 0.49, B: 0.6}
	inDark  = kit.Light{R: 0.34, G: 0.35, B: 0.47}
)

// Shine lights some squares afresh. However many lamps reach one that is not seen, it stays dimmer than
// any that is.
func (l *Lighting) Shine(squares image.Rectangle, seen func(board.Square) bool, dark bool, lamps []Lamp) {
	const mostAdded, shareUnseen = 0.55, 0.4
	l.squares = squares
	l.levels = append(l.levels[:0], make([]kit.Light, squares.Dx()*squares.Dy())...)
	for _, lamp := range lamps {
		l.add(lamp)
	}
	for at := range each(squares) {
		added, ambient, share := l.at(at), unseen, float32(shareUnseen)
		switch {
		case seen(at):
			ambient, share = inSight, 1
		case dark:
			ambient = inDark
		}
		*added = ambient.Plus(*added, share*mostAdded/max(mostAdded, added.R, added.G, added.B))
	}
}

func (l *Lighting) add(lamp Lamp) {
	x, y, reach := int(lamp.At.X), int(lamp.At.Y), int(lamp.Reach)+1
	for at := range each(image.Rect(x-reach, y-reach, x+reach+1, y+reach+1).Intersect(l.squares)) {
		near := 1 - Extent(at.Base()).Centre().Sub(lamp.At).Len()/lamp.Reach
		if near > 0 && lamp.Sight.Has(at) {
			*l.at(at) = l.at(at).Plus(lamp.Light, float32(near*near))
		}
	}
}

// at is the light on a square or, off the part that is lit, on the nearest that is on it.
func (l *Lighting) at(square board.Square) *kit.Light {
	x := max(0, min(l.squares.Dx()-1, square.X-l.squares.Min.X))
	y := max(0, min(l.squares.Dy()-1, square.Y-l.squares.Min.Y))
	return &l.levels[y*l.squares.Dx()+x]
}

// Corner is the light on a square's top left corner: the mean of the four that meet there.
func (l *Lighting) Corner(x, y int) (mean kit.Light) {
	for at := range each(image.Rect(x-1, y-1, x+1, y+1)) {
		mean = mean.Plus(*l.at(at), 0.25)
	}
	return mean
}

// A Flare is the passing light of a spell or a blow.
type Flare struct {
	At     kit.Point // on the board
	Colour kit.Colour
}

// Flare lights the floor round a point of the window in the next frame, by the opacity of its colour.
func (p Painter) Flare(at kit.Point, c kit.Colour) {
	if p.Flares != nil {
		*p.Flares = append(*p.Flares, Flare{p.ToBoard(at), c})
	}
}

// burns reports whether a part of a picture shows a flame: a few of its pixels are a bright orange or yellow.
func burns(picture *image.RGBA, part image.Rectangle) bool {
	const rarest = 400
	fiery := 0
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if c := picture.RGBAAt(x, y); c.R > 225 && c.G > 100 && int(c.B) < int(c.R)-80 {
				fiery++
			}
		}
	}
	return fiery*rarest > part.Dx()*part.Dy()
}
