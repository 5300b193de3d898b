package board

// area is the squares from one corner up to, but not as far as, the other.
type area struct{ from, to Square }

func (a area) widened() area { return area{a.from.Plus(Square{-1, -1}), a.to.Plus(Square{1, 1})} }

// withoutBack is the area less the edge that a facing looks away from.
func (a area) withoutBack(f Facing) area {
	ahead := f.Ahead()
	return area{
		a.from.Plus(Square{max(0, ahead.X), max(0, ahead.Y)}),
		a.to.Plus(Square{min(0, ahead.X), min(0, ahead.Y)}),
	}
}

// hinder marks what an obstacle does to a moving base of some side.
func (r *Reach) hinder(g *Grid, side int, o *Obstacle) {
	at := o.Base.At
	// These are the top left squares on which the two would overlap.
	body := area{at.Plus(Square{1 - side, 1 - side}), at.Plus(Square{o.Base.Side, o.Base.Side})}
	switch o.Hindrance {
	case Passable:
		r.paint(taken, body, true)
		return
	case Avoided:
		r.paint(unmet, body, false)
		return
	case Shunned:
		r.paintBeside(g, side, o.Base, unmet, body.widened(), false)
	case Engaging:
		r.paintBeside(g, side, o.Base, halting, body.widened().withoutBack(o.Facing), true)
	}
	r.paint(roomy, body, false)
	r.paint(unmet, body, false)
}

// paintBeside is paint, but for the squares that a seam parts from a base.
func (r *Reach) paintBeside(g *Grid, side int, b Base, plane int, a area, on bool) {
	if !g.mayPart(b) {
		r.paint(plane, a, on)
		return
	}
	for y := a.from.Y; y < a.to.Y; y++ {
		for x := a.from.X; x < a.to.X; x++ {
			if !g.parts(Base{Square{x, y}, side}, b) {
				r.paint(plane, area{Square{x, y}, Square{x + 1, y + 1}}, on)
			}
		}
	}
}

// paint sets or clears, as far as it is in the window, an area that is under 64 squares wide.
func (r *Reach) paint(plane int, a area, on bool) {
	left, right := max(0, a.from.X-r.corner.X), min(r.width, a.to.X-r.corner.X)
	if left >= right {
		return
	}
	words, row := r.planes[plane*r.size+r.margin:], uint64(1)<<((right-left)&63)-1
	for y := max(0, a.from.Y-r.corner.Y); y < min(r.height, a.to.Y-r.corner.Y); y++ {
		i := y*r.pitch + left
		mark(&words[i>>6], row<<(i&63), on)
		if over := i&63 + right - left - 64; over > 0 {
			mark(&words[i>>6+1], 1<<over-1, on)
		}
	}
}

func mark(word *uint64, bits uint64, on bool) {
	if on {
		*word |= bits
	} else {
		*word &^= bits
	}
}
