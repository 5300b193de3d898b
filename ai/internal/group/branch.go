package group

import (
	"math/bits"
	"slices"
)

// branch tries each of a level's candidates. Those that bar most come first: they are
// the likeliest to succeed, and when they fail they take most others with them.
func (s *cordon) branch(depth int) bool {
	l := s.level(depth)
	s.rate(l)
	for !s.spent() {
		i := l.takeBest()
		if i < 0 {
			break
		}
		if s.place(depth, i) {
			return true
		}
	}
	return false
}

// rating is a candidate below how many open routes it bars, so that the highest is the first of the best.
type rating uint64

func (r rating) placement() int { return int(^uint32(r)) }

func (s *cordon) rate(l *level) {
	ratings := l.ratings[:0]
	for _, c := range l.candidates {
		for i := range crew(c.bits).all {
			ratings = append(ratings, rating(^uint32(64*c.word+i)))
		}
	}
	for w, open := range l.open {
		if open == 0 {
			continue
		}
		barred := s.blocks[w].barred
		for i, r := range ratings {
			ratings[i] += rating(bits.OnesCount64(barred[r.placement()]&open)) << 32
		}
	}
	l.ratings = ratings
	s.spend(1 + len(ratings)*(len(l.open)+2)/16)
}

// takeBest is the first of the best rated candidates that are still allowed, or -1.
func (l *level) takeBest() int {
	ratings, allowed, kept := l.ratings, l.allowed, 0
	var best rating
	for _, r := range ratings {
		ratings[kept] = r
		stays := allowed[r.placement()>>6] >> (r.placement() & 63) & 1 // as a number, which spares a branch
		kept += int(stays)
		best = max(best, r*rating(stays))
	}
	if l.ratings = ratings[:kept]; kept == 0 {
		return -1
	}
	return best.placement()
}

// branchLast tries, for the last command, only the candidates that bar every open route.
func (s *cordon) branchLast(depth int) bool {
	l := s.level(depth)
	s.narrow(l, 0)
	for len(l.candidates) > 0 && !s.spent() {
		c, known := l.candidates[0], len(s.routes)
		if s.place(depth, 64*c.word+bits.TrailingZeros64(c.bits)) {
			return true
		}
		l.keepCandidates(l.allowed)
		s.findOpen(l)
		s.narrow(l, known)
	}
	return false
}

// narrow keeps the candidates that bar each open route from some index on.
func (s *cordon) narrow(l *level, from int) {
	work := 0
	for i := range l.open.all {
		if len(l.candidates) == 0 {
			break
		}
		if i < from {
			continue
		}
		work += 2 + len(l.candidates)
		if l.keepCandidates(s.routes[i].barredBy) {
			l.witnesses.add(i)
		}
	}
	s.spend(work / 16)
}

// keepCandidates drops those that are not in a set, and reports whether there were any.
func (l *level) keepCandidates(set bitset) bool {
	var dropped uint64
	kept := 0
	for _, c := range l.candidates {
		dropped |= c.bits &^ set[c.word]
		c.bits &= set[c.word]
		l.candidates[kept] = c
		if c.bits != 0 {
			kept++
		}
	}
	l.candidates = l.candidates[:kept]
	return dropped != 0
}

// place tries one placement. If it fails, so does every other of that mover that
// bars none of the routes which beat it, unless its very square was the trouble.
func (s *cordon) place(depth, i int) bool {
	l, p := s.level(depth), s.placement(i)
	l.allowed.remove(i)
	if j := slices.IndexFunc(s.placed, func(other placement) bool { return other.Base.Overlaps(p.Base) }); j >= 0 {
		l.jostled |= one(s.placed[j].mover)
		return false
	}
	below, loose := s.descend(depth), s.loose
	s.placed, s.settled, s.loose = append(s.placed, p), s.settled|one(p.mover), s.loose&^one(p.mover)
	if s.search(depth + 1) {
		l.allowed.add(i)
		return true
	}
	s.placed, s.settled, s.loose = s.placed[:len(s.placed)-1], s.settled&^one(p.mover), loose
	l.absorb(below)
	switch {
	case below.jostled.has(p.mover):
	case len(s.placed)+2 == s.commands && s.loose == 0 && below.jostled == 0 && s.needless(p.mover, below):
		s.keepUseful(l, span{0, len(s.movers)}, below.witnesses)
	default:
		s.keepUseful(l, s.words[p.mover], below.witnesses)
	}
	return false
}

// needless reports whether the last command would have failed all the same if a mover had
// stayed, and been free to take it. Then it was not the mover that failed, but the place.
func (s *cordon) needless(mover int, last *level) bool {
	own := s.words[mover]
	able := s.useful[:own.to-own.from]
	copy(able, s.level(len(s.placed)).allowed[own.from:])
	for r := range last.witnesses.all {
		if s.routes[r].barredBy.has(s.staying[mover]) {
			return false
		}
		if r/64 < len(last.open) && last.open.has(r) {
			able.keep(s.routes[r].barredBy[own.from:own.to])
		}
	}
	return slices.Max(able) == 0
}

// keepUseful allows, in some words, only the placements that bar one of some routes.
func (s *cordon) keepUseful(l *level, words span, routes bitset) {
	useful, count := s.useful[:words.to-words.from], 0
	clear(useful)
	for r := range routes.all {
		for w, bar := range s.routes[r].barredBy[words.from:][:len(useful)] {
			useful[w] |= bar
		}
		count++
	}
	s.spend(1 + count*len(useful)/16)
	l.allowed[words.from:words.to].keep(useful)
}

func (s *cordon) descend(depth int) *level {
	l, below := s.level(depth), s.level(depth+1)
	s.spend(2 + len(l.allowed)/64)
	below.allowed = append(below.allowed[:0], l.allowed...)
	return below
}

func (l *level) absorb(below *level) {
	l.jostled |= below.jostled
	l.witnesses.addAll(below.witnesses)
}
