package board

import (
	"iter"
	"math/bits"
)

// Hindrance is how a figure gets in the way of a move.
type Hindrance uint8

const (
	// Solid blocks its own squares.
	Solid Hindrance = iota
	// Passable may be walked through, but not stood on.
	Passable
	// Engaging is solid, and a step into its front arc ends the move.
	Engaging
	// Shunned is solid, and no step may end adjacent to it.
	Shunned
	// Avoided is not stepped on, but leaves room for a diagonal step beside it.
	Avoided
)

// Obstacle is another figure, as a moving one meets it.
type Obstacle struct {
	Base      Base
	Facing    Facing
	Hindrance Hindrance
}

// Reach is where a base can go in one move, by its top left square. It works on
// a window round the start, so its cost does not depend on the size of the map.
// Find reuses its memory.
type Reach struct {
	start  Square
	corner Square // top left of the window
	width  int
	height int
	pitch  int // bits in a row, at least one of them spare: smallPitch, or whole words
	margin int // spare words at each end of a plane
	size   int // words in a plane
	depth  int // the last step that found a square
	planes []uint64
}

// The planes of a Reach. The squares first met on step n follow at layers+n.
const (
	roomy   = iota // the base fits: enough for the flank of a diagonal step
	halting        // a step to here ends the move
	taken          // the move may not end here
	unmet          // a step may end here, and none has yet
	sideways
	upright
	layers
)

func (r *Reach) plane(n int) []uint64 { return r.planes[n*r.size : (n+1)*r.size] }

// Find works out every move of at most steps from a base. Staying is always one of them.
func (r *Reach) Find(g *Grid, from Base, steps int, obstacles []Obstacle) {
	steps = max(0, min(steps, len(g.cells)))
	r.start, r.depth = from.At, 0
	if !g.Fits(from) {
		r.frame(from.At, from.At, 0)
		return
	}
	r.frame(Square{max(0, from.At.X-steps), max(0, from.At.Y-steps)},
		Square{min(g.width-1, from.At.X+steps), min(g.height-1, from.At.Y+steps)}, steps)
	fits, room, open := g.fitting(from.Side), r.plane(roomy), r.plane(unmet)
	for x := 0; x < r.width; x += 64 {
		fits.copyColumn(room[r.margin+x/64:], r.pitch, r.corner.Plus(Square{X: x}), min(64, r.width-x), r.height)
	}
	copy(open, room)
	for i := range obstacles {
		if o := &obstacles[i]; from.Near(steps+1, o.Base) {
			r.hinder(g, from.Side, o)
		}
	}
	word, bit := r.locate(from.At)
	open[word] &^= bit
	r.plane(halting)[word] &^= bit
	r.plane(taken)[word] &^= bit
	if r.pitch == smallPitch {
		r.floodSmall(steps)
	} else {
		r.flood(steps)
	}
}

// frame clears the planes for a window and puts the start in the first layer.
func (r *Reach) frame(first, last Square, steps int) {
	r.corner, r.width, r.height = first, last.X-first.X+1, last.Y-first.Y+1
	r.pitch, r.margin, r.size = smallPitch, 0, smallWords
	if steps > smallSteps {
		r.margin = r.width/64 + 1
		r.pitch, r.size = 64*r.margin, (r.height+2)*r.margin
	}
	r.planes = zeroed(r.planes, (layers+1+min(steps, smallSteps))*r.size)
	word, bit := r.locate(r.start)
	r.plane(layers)[word] = bit
}

// layer is the plane for a step, added if it is the first beyond those there.
func (r *Reach) layer(step int) []uint64 {
	if (layers+step+1)*r.size > len(r.planes) {
		r.planes = append(r.planes, make([]uint64, r.size)...)
	}
	return r.plane(layers + step)
}

// locate finds the bit of a square. Outside the window the bit is 0.
func (r *Reach) locate(s Square) (word int, bit uint64) {
	x, y := s.X-r.corner.X, s.Y-r.corner.Y
	if uint(x) >= uint(r.width) || uint(y) >= uint(r.height) {
		return 0, 0
	}
	i := y*r.pitch + x
	return r.margin + i>>6, 1 << (i & 63)
}

// square is that of a bit, counted from the first of the window.
func (r *Reach) square(bit int) Square {
	if r.pitch == smallPitch { // which needs no division
		return Square{r.corner.X + bit&(smallPitch-1), r.corner.Y + bit/smallPitch}
	}
	return Square{r.corner.X + bit%r.pitch, r.corner.Y + bit/r.pitch}
}

func (r *Reach) has(plane int, s Square) bool {
	word, bit := r.locate(s)
	return bit != 0 && r.planes[plane*r.size+word]&bit != 0
}

// Steps is the length of the shortest move that ends on s, or Far.
func (r *Reach) Steps(s Square) int {
	if word, bit := r.locate(s); bit != 0 && !r.has(taken, s) {
		for step := s.Base().Span(r.start.Base()); step <= r.depth; step++ {
			if r.planes[(layers+step)*r.size+word]&bit != 0 {
				return step
			}
		}
	}
	return Far
}

// All yields each square where the move may end, with its steps, shortest first.
func (r *Reach) All() iter.Seq2[Square, int] {
	return func(yield func(Square, int) bool) {
		for step := 0; step <= r.depth; step++ {
			unfree := r.plane(taken)
			for i, w := range r.plane(layers + step) {
				for w &^= unfree[i]; w != 0; w &= w - 1 {
					bit := (i-r.margin)*64 + bits.TrailingZeros64(w)
					if !yield(r.square(bit), step) {
						return
					}
				}
			}
		}
	}
}

// Path is a shortest move to s, from the start square on, as near to a straight
// line as may be. It is nil if the move cannot end there.
func (r *Reach) Path(s Square) []Square {
	steps := r.Steps(s)
	if steps == Far {
		return nil
	}
	path := make([]Square, steps+1)
	path[steps] = s
	for step := steps - 1; step >= 0; step-- {
		to, least := path[step+1], Far
		for _, d := range directions {
			from := to.Plus(d)
			flanked := r.has(roomy, Square{from.X, to.Y}) || r.has(roomy, Square{to.X, from.Y})
			if !r.has(layers+step, from) || r.has(halting, from) || !flanked {
				continue
			}
			offX := (from.X-r.start.X)*steps - (s.X-r.start.X)*step
			offY := (from.Y-r.start.Y)*steps - (s.Y-r.start.Y)*step
			if off := offX*offX + offY*offY; off < least {
				path[step], least = from, off
			}
		}
	}
	return path
}
