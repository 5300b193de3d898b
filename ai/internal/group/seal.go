package group

// question is one search for a plan that bars every route shorter than wanted.
// It branches on the open route that is hardest to bar, and looks for a new route
// only when all the known ones are barred.
type question struct {
	want     lengths
	commands int
	short    bitset // the routes that are shorter than wanted
	placed   []placement
	settled  crew // their movers
	loose    crew // movers that leave their squares to make room, for no place yet
	levels   []*level
	useful   bitset // scratch
	answer   []Move
	lessons  []lesson
}

// level is the scratch memory of one depth of the search.
type level struct {
	allowed    bitset  // placements not yet shown to fail
	candidates []chunk // those that bar the route that it branches on, and some that are no longer allowed
	ratings    []rating
	open       bitset // the short routes that nobody bars
	// witnesses are the routes that the failure of this level rests on, and
	// jostled the movers on whose very squares it rests.
	witnesses bitset
	jostled   crew
}

func (s *cordon) seal(want lengths, commands int) ([]Move, bool) {
	s.want, s.commands, s.placed, s.settled, s.loose = want, commands, s.placed[:0], 0, 0
	s.short = s.short[:0]
	s.short.grow(len(s.blocks))
	for i, r := range s.routes {
		if r.length < want[r.hero] {
			s.short.add(i)
		}
	}
	root := s.level(0)
	root.allowed = s.slab.take(len(s.movers))
	for w := range root.allowed {
		root.allowed[w] = ^uint64(0)
	}
	for _, earlier := range s.lessons {
		if earlier.commands >= commands && want.atLeast(earlier.want) {
			root.allowed.keep(earlier.allowed)
		}
	}
	s.spend(len(s.routes)/8 + len(s.movers))
	ok := s.search(0)
	if !s.spent() {
		s.lessons = append(s.lessons, lesson{want, commands, root.allowed})
	}
	return s.answer, ok
}

// lesson is the placements that a question has left allowed. The others are of no use to any harder one.
type lesson struct {
	want     lengths
	commands int
	allowed  bitset
}

func (s *cordon) level(depth int) *level {
	if depth == len(s.levels) {
		s.levels = append(s.levels, new(level))
	}
	return s.levels[depth]
}

// findOpen brings a level's open routes up to date.
func (s *cordon) findOpen(l *level) {
	l.open = append(l.open[:0], s.short...)
	for w := range l.open {
		b := &s.blocks[w]
		var barred uint64
		for i := range s.placed {
			barred |= b.barred[s.placed[i].index]
		}
		for mover := range (b.stayers &^ (s.settled | s.loose)).all {
			barred |= b.barred[s.staying[mover]]
		}
		l.open[w] &^= barred
	}
	s.spend(1 + len(l.open)*(len(s.placed)+4)/16)
}

// free is the movers that could still be placed.
func (s *cordon) free() crew {
	if (s.settled | s.loose).size() == s.commands {
		return s.loose
	}
	return ^s.settled
}

func (s *cordon) search(depth int) bool {
	l := s.level(depth)
	l.witnesses, l.jostled = l.witnesses[:0], 0
	s.findOpen(l)
	if s.spent() {
		return false
	}
	hardest := s.hardest(l.open)
	if hardest < 0 {
		if hardest = s.discover(); hardest < 0 {
			return s.finish(depth)
		}
	}
	l.witnesses.add(hardest)
	l.candidates = s.appendBarring(l.candidates[:0], hardest, l.allowed)
	if len(s.placed)+1 == s.commands {
		return s.branchLast(depth)
	}
	return len(l.candidates) > 0 && !s.tooManyRoutes(l) && s.branch(depth)
}

// hardest is the route that the fewest free movers could bar, and then the fewest placements, or -1.
func (s *cordon) hardest(routes bitset) int {
	free, hardest, least, count := s.free(), -1, int64(0), 0
	for i := range routes.all {
		r := &s.routes[i]
		if ease := int64((r.movers&free).size())<<32 | int64(r.bars); hardest < 0 || ease < least {
			hardest, least = i, ease
		}
		count++
	}
	s.spend(2 + count/8)
	return hardest
}

// appendBarring appends the allowed placements of the free movers that bar a route.
func (s *cordon) appendBarring(to []chunk, route int, allowed bitset) []chunk {
	r := &s.routes[route]
	for mover := range (r.movers & s.free()).all {
		for w := s.words[mover].from; w < s.words[mover].to; w++ {
			if barring := r.barredBy[w] & allowed[w]; barring != 0 {
				to = append(to, chunk{w, barring})
			}
		}
	}
	return to
}

// tooManyRoutes reports whether more routes are open than there are placements
// to make, with no placement barring two of them.
func (s *cordon) tooManyRoutes(l *level) bool {
	var room [8]int
	apart, useful, work := room[:0], l.candidates, 0
	defer func() { s.spend(work / 16) }()
routes:
	for i := range l.open.all {
		barredBy := s.routes[i].barredBy
		for _, c := range useful {
			if work++; barredBy[c.word]&c.bits != 0 {
				continue routes
			}
		}
		if apart = append(apart, i); len(s.placed)+len(apart) == s.commands {
			for _, r := range apart {
				l.witnesses.add(r)
			}
			return true
		}
		useful = s.appendBarring(useful, i, l.allowed)
		l.candidates = useful[:len(l.candidates)] // which keeps the memory
	}
	return false
}

// discover finds a route that the present arrangement leaves too short, or -1.
func (s *cordon) discover() int {
	shift := func(n int) {
		for mover := range (s.settled | s.loose).all {
			s.maze.bar(s.Movers[mover].Figure, -n)
		}
		for _, p := range s.placed {
			s.maze.bar(p.Figure, n)
		}
		if last := len(s.placed) - 1; last >= 0 && last == s.commands-1 {
			s.maze.shun(s.placed[last].Base, n) // a route that gives it a wide berth beats its likes too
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
		if cells := s.findRoute(h, a, s.want[h]); lengthOf(cells) < s.want[h] {
			route := s.remember(h, cells)
			s.short.add(route)
			return route
		}
	}
	return -1
}

// finish has every short route barred, and needs only an order of moves. If
// there is none, it tries each mover in the way as one that makes room.
func (s *cordon) finish(depth int) bool {
	moves, trouble, ok := s.arrange(s.placed, s.loose)
	if ok {
		s.answer = moves
		return true
	}
	l := s.level(depth)
	l.jostled = s.culprits(trouble.stuck)
	if (s.settled | s.loose).size() == s.commands {
		return false
	}
	for mover := range trouble.blockers.all {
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
