package board

import (
	"math"
	"math/bits"
	"sync"
)

// Far is the number of steps where there is no walk: more than any real one.
const Far = math.MaxInt32

// Field holds the steps from some squares to every other, over terrain alone.
// The zero Field is Far everywhere; Fill reuses its memory.
type Field struct {
	width, height int
	steps         []int32 // one more than the steps, so that 0 is unreached
}

// queues is scratch memory, shared because it is as large as a field.
var queues = sync.Pool{New: func() any { return new([]uint32) }}

// Fill measures the walks of a base of the given side, by its top left square,
// from the nearest of the sources. Sources where it does not fit are ignored.
func (f *Field) Fill(g *Grid, side int, sources ...Square) {
	f.width, f.height = g.width, g.height
	f.steps = zeroed(f.steps, len(g.cells))
	room := queues.Get().(*[]uint32)
	defer queues.Put(room)
	if len(*room) <= len(g.cells) {
		*room = make([]uint32, len(g.cells)+1)
	}
	// An entry of the queue is a square's index above the directions left to try from it.
	links, steps, queue, tail := g.linking(side), f.steps, *room, 0
	for _, s := range sources {
		if i := s.Y*g.width + s.X; g.Fits(Base{s, side}) && steps[i] == 0 {
			steps[i], queue[tail] = 1, uint32(i)<<8|uint32(links[i])
			tail++
		}
	}
	var offsets [8]int
	for i, d := range directions {
		offsets[i] = d.Y*g.width + d.X
	}
	for head := 0; head < tail; head++ {
		at := int(queue[head] >> 8)
		next, shared := steps[at]+1, &sharedNeighbours[links[at]]
		for untried := uint8(queue[head]); untried != 0; untried &= untried - 1 {
			d := bits.TrailingZeros8(untried) & 7
			// Both are written whether or not the square is new, since a branch on that is too hard to predict.
			to := at + offsets[d]
			fresh := int32(uint32(steps[to]-1) >> 31)
			steps[to] |= next * fresh
			queue[tail] = uint32(to)<<8 | uint32(links[to]&^shared[d])
			tail += int(fresh)
		}
	}
}

// sharedNeighbours[links][d] is the directions from the square one step along d
// that lead back to the first square, or to one that it links to as well. A
// breadth-first search has met those already.
var sharedNeighbours = func() (table [256][8]uint8) {
	for d, out := range directions {
		for e, on := range directions {
			end := out.Plus(on)
			for links := range table {
				met := end == Square{}
				for direct, offset := range directions {
					met = met || offset == end && links>>direct&1 != 0
				}
				if met {
					table[links][d] |= 1 << e
				}
			}
		}
	}
	return table
}()

// Steps is the length of the walk to s, or Far.
func (f *Field) Steps(s Square) int {
	if uint(s.X) >= uint(f.width) || uint(s.Y) >= uint(f.height) || f.steps[s.Y*f.width+s.X] == 0 {
		return Far
	}
	return int(f.steps[s.Y*f.width+s.X]) - 1
}
