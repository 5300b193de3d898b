package walls

import (
	"image"
	"slices"

	"unseen/board"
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
		eachSquare(m, l, func(at board.Square, cell tmx.GID) {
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

// commonest is the look that most of some squares have.
func (l *looks) commonest(member func(board.Square) bool) int32 {
	squares := make([]int, len(l.list))
	for at := range l.squares() {
		squares[l.at(at)] += count(member(at))
	}
	return int32(slices.Index(squares, slices.Max(squares)))
}

// uses is how many squares show the top tile of each look.
func (l *looks) uses() []int {
	squares := make([]int, len(l.list))
	for id, look := range l.list {
		squares[id] = look.squares
	}
	return l.byTop(squares)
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

func (l *looks) palette(id int32) *palette {
	if l.list[id].colours == nil {
		const deepest = 8
		var stack []*tmx.Tile
		for under := id; under != 0 && len(stack) < deepest; under = l.list[under].under {
			stack = append(stack, l.m.Tile(l.list[under].top))
		}
		l.list[id].colours = paletteOf(stack...)
	}
	return l.list[id].colours
}

func (l *looks) distance(a, b int32) int { return l.palette(a).distance(l.palette(b)) }

// alike reports whether two looks are the same stuff.
func (l *looks) alike(a, b int32) bool { return a == b || l.distance(a, b) <= l.tolerance(a) }

// resembles reports whether a look is much like another, as a floor in shadow is.
func (l *looks) resembles(a, b int32) bool { return l.distance(a, b) <= 2*l.tolerance(a) }

func (l *looks) tolerance(id int32) int { return l.palette(id).tolerance() }

func (l *looks) light(id int32) int { return l.palette(id).light() }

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

// Drawn is the smallest box round all that is not blank.
func (r *Reading) Drawn() (box image.Rectangle) {
	for at := range r.terrain.squares() {
		if !image.Point(at).In(box) && !r.look().blank(at) {
			box = box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		}
	}
	return box
}
