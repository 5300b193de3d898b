package board

import "math/bits"

// Connected fills dst with every square that the top left of from can walk to
// over terrain alone.
//
// A diagonal step needs an open flank, so it joins nothing that straight steps
// do not, and whole runs of a row can be filled at once.
func (g *Grid) Connected(dst *Set, from Base) {
	dst.Reset(g)
	if !g.Fits(from) {
		return
	}
	open, filled, stride := g.fitting(from.Side).words, dst.words, dst.stride
	dst.Add(from.At)
	pending := dst.pending[:0]
	pending = append(pending, int32(from.At.Y*stride+from.At.X>>6))
	spread := func(i int, seeds uint64) {
		if fresh := seeds & open[i] &^ filled[i]; fresh != 0 {
			filled[i] |= fresh
			pending = append(pending, int32(i))
		}
	}
	for len(pending) > 0 {
		i := int(pending[len(pending)-1])
		pending = pending[:len(pending)-1]
		row := fillRuns(filled[i], open[i])
		filled[i] = row
		if i >= stride {
			spread(i-stride, row)
		}
		if i+stride < len(open) {
			spread(i+stride, row)
		}
		if row&1 != 0 && i%stride != 0 {
			spread(i-1, 1<<63)
		}
		if row>>63 != 0 && (i+1)%stride != 0 {
			spread(i+1, 1)
		}
	}
	dst.pending = pending
}

// fillRuns grows each seed to the whole run of open bits that holds it. A carry
// fills upwards; the same on the mirrored word fills downwards.
func fillRuns(seeds, open uint64) uint64 {
	up := ((open+seeds)^open)&open | seeds
	if up>>1&open&^up == 0 {
		return up
	}
	seeds, open = bits.Reverse64(seeds), bits.Reverse64(open)
	return up | bits.Reverse64(((open+seeds)^open)&open)
}
