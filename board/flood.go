package board

// flood takes all the steps of one length at once. A diagonal step is two
// straight ones by way of a square with room. The spare bit that ends each row
// lets a shift run through the whole plane.
func (r *Reach) flood(steps int) {
	row := r.pitch / 64
	start := r.margin + (r.start.Y-r.corner.Y)*row
	for step := 1; step <= steps; step++ {
		next := r.layer(step)
		last, room, halts, open := r.layer(step-1), r.plane(roomy), r.plane(halting), r.plane(unmet)
		across, along := r.plane(sideways), r.plane(upright)
		going := func(i int) uint64 { return last[i] &^ halts[i] }
		// No step leaves the rows that are so many from the start.
		from, to := max(row, start-step*row), min(r.size-row, start+(step+1)*row)
		for i := from; i < to; i++ {
			across[i] = beside(going(i-1), going(i), going(i+1)) & room[i]
			along[i] = (going(i-row) | going(i+row)) & room[i]
		}
		var found uint64
		for i := from; i < to; i++ {
			diagonal := across[i-row] | across[i+row] | beside(along[i-1], along[i], along[i+1])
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

// A move of up to smallSteps, which is most of them, has a window of 16×16 bits.
const (
	smallSteps = 7
	smallPitch = 16
	smallWords = 4
)

// floodSmall is flood with four rows to a word, and a whole plane in registers.
func (r *Reach) floodSmall(steps int) {
	plane := func(n int) *[smallWords]uint64 { return (*[smallWords]uint64)(r.planes[n*smallWords:]) }
	load := func(p *[smallWords]uint64) small { return small{p[0], p[1], p[2], p[3]} }
	room, halts, open, last := load(plane(roomy)), load(plane(halting)), load(plane(unmet)), load(plane(layers))
	for step := 1; step <= steps; step++ {
		going := last.without(halts)
		across, along := going.sideways().and(room), going.upright().and(room)
		last = across.or(along).or(across.upright()).or(along.sideways()).and(open)
		if last.a|last.b|last.c|last.d == 0 {
			return
		}
		open, r.depth = open.without(last), step
		next := plane(layers + step)
		next[0], next[1], next[2], next[3] = last.a, last.b, last.c, last.d
	}
}

// small is a plane of 16×16 squares.
type small struct{ a, b, c, d uint64 }

func (p small) and(q small) small { return small{p.a & q.a, p.b & q.b, p.c & q.c, p.d & q.d} }

func (p small) or(q small) small { return small{p.a | q.a, p.b | q.b, p.c | q.c, p.d | q.d} }

func (p small) without(q small) small { return small{p.a &^ q.a, p.b &^ q.b, p.c &^ q.c, p.d &^ q.d} }

func (p small) sideways() small {
	return small{p.a<<1 | p.a>>1, p.b<<1 | p.b>>1, p.c<<1 | p.c>>1, p.d<<1 | p.d>>1}
}

func (p small) upright() small {
	const row, rest = smallPitch, 64 - smallPitch
	return small{
		p.a<<row | p.a>>row | p.b<<rest,
		p.b<<row | p.b>>row | p.c<<rest | p.a>>rest,
		p.c<<row | p.c>>row | p.d<<rest | p.b>>rest,
		p.d<<row | p.d>>row | p.c>>rest,
	}
}
