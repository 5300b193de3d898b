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
	stride int // words in a row, with at least one spare bit
	size   int // words in a plane, with a spare row above and below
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
	for x, column := 0, r.stride; x < r.width; x, column = x+64, column+1 {
		inside := ^uint64(0) >> max(0, x+64-r.width)
		for y, i := 0, column; y < r.height; y, i = y+1, i+r.stride {
			room[i] = fits.slice(r.corner.X+x, r.corner.Y+y) & inside
		}
	}
	copy(open, room)
	for _, o := range obstacles {
		if from.Span(o.Base) <= steps+1 {
			r.hinder(from.Side, o)
		}
	}
	word, bit := r.locate(from.At)
	open[word] &^= bit
	r.plane(halting)[word] &^= bit
	r.plane(taken)[word] &^= bit
	if r.stride == 1 {
		r.floodNarrow(steps)
	} else {
		r.flood(steps)
	}
}

// frame clears the planes for a window and puts the start in the first layer.
func (r *Reach) frame(first, last Square, steps int) {
	r.corner, r.width, r.height = first, last.X-first.X+1, last.Y-first.Y+1
	r.stride = r.width/64 + 1
	r.size = (r.height + 2) * r.stride
	r.planes = zeroed(r.planes, (layers+1+min(steps, narrowSteps))*r.size)
	word, bit := r.locate(r.start)
	r.plane(layers)[word] = bit
}

// narrowSteps is how many layers are cleared in advance; a longer move grows its own.
const narrowSteps = 32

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
	return (y+1)*r.stride + x>>6, 1 << (x & 63)
}

func (r *Reach) has(plane int, s Square) bool {
	word, bit := r.locate(s)
	return bit != 0 && r.planes[plane*r.size+word]&bit != 0
}

func (r *Reach) hinder(side int, o Obstacle) {
	margin := 0
	if o.Hindrance == Engaging || o.Hindrance == Shunned {
		margin = 1
	}
	back := side - 1 + margin
	near := Base{o.Base.At.Plus(Square{-back, -back}), o.Base.Side + back + margin}
	for s := range near.Squares() {
		word, bit := r.locate(s)
		switch here := (Base{s, side}); {
		case bit == 0:
		case o.Hindrance == Passable:
			r.plane(taken)[word] |= bit
		case here.Overlaps(o.Base):
			r.plane(roomy)[word] &^= bit
			r.plane(unmet)[word] &^= bit
		case o.Hindrance == Shunned:
			r.plane(unmet)[word] &^= bit
		case !o.Base.Behind(o.Facing, here):
			r.plane(halting)[word] |= bit
		}
	}
}

// flood takes all the steps of one length at once. A diagonal step is two
// straight ones by way of a square with room. The spare bit that ends each row
// lets a shift run through the whole plane.
func (r *Reach) flood(steps int) {
	for step := 1; step <= steps; step++ {
		next := r.layer(step)
		last, room, halts, open := r.layer(step-1), r.plane(roomy), r.plane(halting), r.plane(unmet)
		across, along := r.plane(sideways), r.plane(upright)
		going := func(i int) uint64 { return last[i] &^ halts[i] }
		for i := r.stride; i < r.size-r.stride; i++ {
			across[i] = beside(going(i-1), going(i), going(i+1)) & room[i]
			along[i] = (going(i-r.stride) | going(i+r.stride)) & room[i]
		}
		var found uint64
		for i := r.stride; i < r.size-r.stride; i++ {
			diagonal := across[i-r.stride] | across[i+r.stride] | beside(along[i-1], along[i], along[i+1])
			next[i] = (across[i] | along[i] | diagonal) & open[i]
			open[i] &^= next[i]
			found |= next[i]
		}
		if found == 0 {
			return
		}
		r.depth = step
	}
}

func beside(before, word, after uint64) uint64 { return word<<1 | before>>63 | word>>1 | after<<63 }

// floodNarrow is flood for a window one word wide, which is every ordinary move.
// It goes down the rows once a step, carrying its neighbours along.
func (r *Reach) floodNarrow(steps int) {
	middle := r.start.Y - r.corner.Y + 1
	for step := 1; step <= steps; step++ {
		top, end := max(1, middle-step), min(r.height, middle+step)+1
		next := r.layer(step)[top:end]
		open := r.plane(unmet)[top:end]
		last, room, halts := r.layer(step - 1)[top:end+1], r.plane(roomy)[top:end+1], r.plane(halting)[top:end+1]
		var above, acrossAbove, found uint64
		here, roomHere := last[0]&^halts[0], room[0]
		acrossHere := (here<<1 | here>>1) & roomHere
		last, room, halts, open = last[1:][:len(next)], room[1:][:len(next)], halts[1:][:len(next)], open[:len(next)]
		for i := range next {
			below := last[i] &^ halts[i]
			acrossBelow := (below<<1 | below>>1) & room[i]
			along := (above | below) & roomHere
			met := (acrossAbove | acrossHere | acrossBelow | along | along<<1 | along>>1) & open[i]
			next[i], open[i], found = met, open[i]&^met, found|met
			above, here, acrossAbove, acrossHere, roomHere = here, below, acrossHere, acrossBelow, room[i]
		}
		if found == 0 {
			return
		}
		r.depth = step
	}
}

// Steps is the length of the shortest move that ends on s, or Far.
func (r *Reach) Steps(s Square) int {
	if word, bit := r.locate(s); bit != 0 && !r.has(taken, s) {
		for step := 0; step <= r.depth; step++ {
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
					s := Square{i%r.stride*64 + bits.TrailingZeros64(w), i/r.stride - 1}
					if !yield(r.corner.Plus(s), step) {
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
