package group

import (
	"math/bits"
	"slices"
)

// question is one search for a plan that bars every route shorter than wanted.
// It branches on the open route that the fewest placements bar, and looks for a
// new route only when all the known ones are barred.
type question struct {
	want     lengths
	commands int
	placed   []int // placements
	settled  crew  // their movers
	loose    crew  // movers that leave their squares to make room, for no place yet
	levels   []*level
	answer   []Move
}

// level is the scratch memory of one depth of the search.
type level struct {
	allowed    bitset // placements not yet shown to fail
	candidates bitset
	useful     bitset
	open       []int // routes
	known      int   // how many of all routes have been considered for open
	// witnesses are the routes that the failure of this level rests on, and
	// jostled the movers on whose very squares it rests.
	witnesses []int
	jostled   crew
}

func (s *cordon) seal(want lengths, commands int) ([]Move, bool) {
	s.want, s.commands, s.placed, s.settled, s.loose = want, commands, s.placed[:0], 0, 0
	root := s.level(0)
	for i := range root.allowed {
		root.allowed[i] = ^uint64(0)
	}
	root.open, root.known = root.open[:0], 0
	ok := s.search(0)
	return s.answer, ok
}

func (s *cordon) level(depth int) *level {
	if words := len(s.placements) / 64; depth == len(s.levels) {
		s.levels = append(
			s.levels,
			&level{allowed: make(bitset, words), candidates: make(bitset, words), useful: make(bitset, words)},
		)
	}
	return s.levels[depth]
}

// catchUp adds to a level the routes found since it last looked that are too
// short and that no placement bars. A mover that stays may still bar them.
func (s *cordon) catchUp(l *level) {
	s.spend((len(s.routes) - l.known) / 8)
	for ; l.known < len(s.routes); l.known++ {
		if r := &s.routes[l.known]; r.length < s.want[r.hero] && !slices.ContainsFunc(s.placed, r.barredBy.has) {
			l.open = append(l.open, l.known)
		}
	}
}

func (s *cordon) isOpen(r *route) bool { return r.stayers&^(s.settled|s.loose) == 0 }

// free is the movers that could still be placed.
func (s *cordon) free() crew {
	if (s.settled | s.loose).size() == s.commands {
		return s.loose
	}
	return ^s.settled
}

func (s *cordon) search(depth int) bool {
	l, free := s.level(depth), s.free()
	l.witnesses, l.jostled = l.witnesses[:0], 0
	s.catchUp(l)
	s.spend(2 + len(l.open)/8)
	if s.spent() {
		return false
	}
	hardest := -1
	for _, i := range l.open {
		r := &s.routes[i]
		if !s.isOpen(r) {
			continue
		}
		if r.movers&free == 0 {
			l.witnesses = append(l.witnesses, i)
			return false
		}
		if hardest < 0 || r.bars < s.routes[hardest].bars {
			hardest = i
		}
	}
	if hardest < 0 {
		hardest = s.discover()
		if hardest < 0 {
			return s.finish(depth)
		}
	}
	l.witnesses = append(l.witnesses, hardest)
	clear(l.candidates)
	for mover := range (s.routes[hardest].movers & free).all {
		for w := s.words[mover].from; w < s.words[mover].to; w++ {
			l.candidates[w] = s.routes[hardest].barredBy[w] & l.allowed[w]
		}
	}
	return !s.tooManyRoutes(l) && s.branch(depth)
}

// tooManyRoutes reports whether more routes are open than there are placements
// to make, with no placement barring two of them.
func (s *cordon) tooManyRoutes(l *level) bool {
	left := s.commands - len(s.placed)
	if left < 2 {
		return false // narrow does better
	}
	copy(l.useful, l.candidates)
	before, words := len(l.witnesses), 0
	defer func() { s.spend(words / 32) }()
routes:
	for _, i := range l.open {
		r := &s.routes[i]
		if !s.isOpen(r) {
			continue
		}
		for w, bar := range r.barredBy {
			words++
			if bar&l.useful[w] != 0 {
				continue routes
			}
		}
		l.witnesses, left = append(l.witnesses, i), left-1
		if left == 0 {
			return true
		}
		for mover := range (r.movers & s.free()).all {
			for w := s.words[mover].from; w < s.words[mover].to; w++ {
				l.useful[w] |= r.barredBy[w] & l.allowed[w]
			}
		}
	}
	l.witnesses = l.witnesses[:before]
	return false
}

// discover finds a route that the present arrangement leaves too short, or -1.
func (s *cordon) discover() int {
	shift := func(n int) {
		for mover := range (s.settled | s.loose).all {
			s.maze.bar(s.Movers[mover].Figure, -n)
		}
		for _, i := range s.placed {
			s.maze.bar(s.placements[i].Figure, n)
		}
	}
	shift(1)
	defer shift(-1)
	for h := len(s.Heroes) - 1; h >= 0; h-- {
		if s.want[h] == 0 {
			continue
		}
		a := shortest
		if s.want[h] == CutOff {
			a = safest
		}
		if cells := s.findRoute(h, a); lengthOf(cells) < s.want[h] {
			return s.remember(h, cells)
		}
	}
	return -1
}

// branch tries each of a level's candidates.
func (s *cordon) branch(depth int) bool {
	l := s.level(depth)
	last := len(s.placed)+1 == s.commands
	narrowed := 0
	for w := 0; w < len(l.candidates) && !s.spent(); {
		if l.candidates[w] == 0 {
			w++
			continue
		}
		s.catchUp(l)
		if last && narrowed < len(l.open) {
			s.narrow(l, l.open[narrowed:], w)
			narrowed = len(l.open)
			continue
		}
		i := w<<6 + bits.TrailingZeros64(l.candidates[w])
		l.candidates[w] &= l.candidates[w] - 1
		if s.place(depth, i) {
			return true
		}
	}
	return false
}

// narrow keeps, for the last command, only the candidates that bar every open route.
func (s *cordon) narrow(l *level, routes []int, from int) {
	to := len(l.candidates)
	for _, i := range routes {
		for from < to && l.candidates[from] == 0 {
			from++
		}
		for from < to && l.candidates[to-1] == 0 {
			to--
		}
		if from == to {
			return
		}
		r := &s.routes[i]
		if !s.isOpen(r) {
			continue
		}
		s.spend(1 + (to-from)/32)
		var dropped uint64
		for w, bar := range r.barredBy[from:to] {
			dropped |= l.candidates[from+w] &^ bar
			l.candidates[from+w] &= bar
		}
		if dropped != 0 {
			l.witness(i)
		}
	}
}

func (l *level) witness(route int) {
	if !slices.Contains(l.witnesses, route) {
		l.witnesses = append(l.witnesses, route)
	}
}

// place tries one placement. If it fails, so does every other of that mover that
// bars none of the routes which beat it, unless its very square was the trouble.
func (s *cordon) place(depth, i int) bool {
	l, p := s.level(depth), s.placements[i]
	l.allowed[i>>6] &^= 1 << (i & 63)
	for _, other := range s.placed {
		if s.placements[other].Base.Overlaps(p.Base) {
			l.jostled |= one(s.placements[other].mover)
			return false
		}
	}
	below, loose := s.descend(depth), s.loose
	below.open = slices.DeleteFunc(below.open, func(r int) bool { return s.routes[r].barredBy.has(i) })
	s.placed, s.settled, s.loose = append(s.placed, i), s.settled|one(p.mover), s.loose&^one(p.mover)
	if s.search(depth + 1) {
		return true
	}
	s.placed, s.settled, s.loose = s.placed[:len(s.placed)-1], s.settled&^one(p.mover), loose
	l.absorb(below)
	if below.jostled.has(p.mover) {
		return false
	}
	own := s.words[p.mover]
	useful := l.useful[own.from:own.to]
	clear(useful)
	for _, r := range below.witnesses {
		for w, bar := range s.routes[r].barredBy[own.from:own.to] {
			useful[w] |= bar
		}
	}
	s.spend(len(below.witnesses))
	for w, keep := range useful {
		l.candidates[own.from+w] &= keep
		l.allowed[own.from+w] &= keep
	}
	return false
}

func (s *cordon) descend(depth int) *level {
	l, below := s.level(depth), s.level(depth+1)
	s.catchUp(l)
	s.spend(2 + len(l.open)/8)
	copy(below.allowed, l.allowed)
	below.open, below.known = append(below.open[:0], l.open...), l.known
	return below
}

func (l *level) absorb(below *level) {
	l.jostled |= below.jostled
	for _, r := range below.witnesses {
		l.witness(r)
	}
}

// finish has every short route barred, and needs only an order of moves. If
// there is none, it tries each mover in the way as one that makes room.
func (s *cordon) finish(depth int) bool {
	moves, blockers, ok := s.arrange(s.placed, s.loose)
	if ok {
		s.answer = moves
		return true
	}
	l := s.level(depth)
	l.jostled = s.settled
	if (s.settled | s.loose).size() == s.commands {
		return false
	}
	for mover := range blockers.all {
		below := s.descend(depth)
		s.loose |= one(mover)
		if s.search(depth + 1) {
			return true
		}
		s.loose &^= one(mover)
		l.absorb(below)
	}
	return false
}
