package walls

import (
	"cmp"
	"image/color"
	"slices"

	"unseen/board"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

// A look is one stack of visible tiles. Look 0 is no tile.
type look struct {
	top     tmx.GID
	under   int32
	squares int
	colours *palette // nil until needed
}

// looks says which look each square has.
type looks struct {
	sheet[int32]
	m    *tmx.Map
	list []look
}

func (r *Reading) look() *looks {
	if r.looks == nil {
		r.looks = newLooks(r.in.Map)
	}
	return r.looks
}

// mostLooks bounds the memory. Past it, a square keeps the look of the layers below.
const mostLooks = 1 << 18

func newLooks(m *tmx.Map) *looks {
	all := &looks{sheet: newSheet[int32](m.Size), m: m, list: []look{{}}}
	known := map[look]int32{}
	for _, l := range m.Layers {
		if !l.Visible || l.Opacity < 0.5 {
			continue
		}
		var last look // most squares look like the one before
		var lastID int32
		survey.EachCell(m, l, func(at board.Square, cell tmx.GID) {
			stack := look{top: cell.ID(), under: all.at(at)}
			if stack == last {
				all.set(lastID, at)
				return
			}
			id, ok := known[stack]
			if !ok && len(all.list) == mostLooks {
				return
			}
			if !ok {
				id = int32(len(all.list))
				known[stack], all.list = id, append(all.list, stack)
			}
			all.set(id, at)
			last, lastID = stack, id
		})
	}
	for _, id := range all.cells {
		all.list[id].squares++
	}
	return all
}

// byTop turns a count for each look into the sum for all that have its top tile.
func (l *looks) byTop(counts []int) []int {
	sums := map[tmx.GID]int{}
	for id, n := range counts {
		sums[l.list[id].top] += n
	}
	all := make([]int, len(counts))
	for id := range all {
		all[id] = sums[l.list[id].top]
	}
	return all
}

const paletteSide = 8

// A palette is the colours at evenly spread points of a square, from the darkest to the lightest. Tiles that
// are the same stuff in another pattern have nearly the same palette.
type palette [paletteSide * paletteSide]color.RGBA

func (l *looks) palette(id int32) *palette {
	if l.list[id].colours != nil {
		return l.list[id].colours
	}
	const deepest = 8
	p := new(palette)
	for under, depth := id, 0; under != 0 && depth < deepest; under, depth = l.list[under].under, depth+1 {
		p.putBehind(l.m.Tile(l.list[under].top))
	}
	light := func(c color.RGBA) int { return 3*int(c.R) + 6*int(c.G) + int(c.B) }
	slices.SortStableFunc(p[:], func(a, b color.RGBA) int { return cmp.Compare(light(a), light(b)) })
	l.list[id].colours = p
	return p
}

func (p *palette) putBehind(t *tmx.Tile) {
	if t.Image == nil {
		return
	}
	for i, front := range p {
		// The points of each row are staggered, so that a regular pattern cannot slip between them.
		x := (i%paletteSide*paletteSide + i/paletteSide*3%paletteSide) * t.Rect.Dx() / len(p)
		y := (i/paletteSide*paletteSide + i%paletteSide*3%paletteSide) * t.Rect.Dy() / len(p)
		back, gap := t.Image.RGBAAt(t.Rect.Min.X+x, t.Rect.Min.Y+y), 0xff-front.A
		p[i] = color.RGBA{
			front.R + tmx.Scale(back.R, gap), front.G + tmx.Scale(back.G, gap),
			front.B + tmx.Scale(back.B, gap), front.A + tmx.Scale(back.A, gap),
		}
	}
}

// isClear reports whether a tile has a picture, and it shows nothing.
func isClear(t *tmx.Tile) bool {
	var p palette
	p.putBehind(t)
	return t.Image != nil && p == palette{}
}

// covers reports whether a tile hides at least half of what is under it.
func covers(t *tmx.Tile) bool {
	var p palette
	p.putBehind(t)
	hidden := 0
	for _, c := range p {
		hidden += int(c.A)
	}
	return 2*hidden >= 0xff*len(p)
}

func difference(a, b color.RGBA) int {
	gap := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return gap(a.R, b.R) + gap(a.G, b.G) + gap(a.B, b.B)
}

// distance is how unlike two looks are, from 0 to 765.
func (l *looks) distance(a, b int32) int {
	p, q, sum := l.palette(a), l.palette(b), 0
	for i := range p {
		sum += difference(p[i], q[i])
	}
	return sum / len(p)
}

// alike reports whether two looks are the same stuff. The eye tells darker ones apart by less.
func (l *looks) alike(a, b int32) bool { return a == b || l.distance(a, b) <= l.tolerance(a) }

// resembles reports whether a look is much like another, as a floor in shadow is.
func (l *looks) resembles(a, b int32) bool { return l.distance(a, b) <= 2*l.tolerance(a) }

func (l *looks) tolerance(id int32) int { return 8 + l.light(id)/16 }

// light is how bright the middle colour of a look is, from 0 to 765.
func (l *looks) light(id int32) int { return difference(l.palette(id)[len(palette{})/2], color.RGBA{}) }

// blank reports whether a square shows nothing, or one dark colour: what maps fill their empty space with.
func (l *looks) blank(at board.Square) bool { return l.isBlank(l.at(at)) }

// dark is the most light that a look may have and be taken for darkness.
const dark = 130

func (l *looks) isBlank(id int32) bool { return l.isFlat(id) && l.light(id) <= dark }

func (l *looks) isFlat(id int32) bool {
	const faint = 6
	p := l.palette(id)
	return difference(p[0], p[len(p)-1]) <= faint
}
