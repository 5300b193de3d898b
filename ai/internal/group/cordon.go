package group

import (
	"math/bits"
	"slices"

	"unseen/board"
)

// cordon is the board of a Surround search: every placement of every mover, and
// the escape routes met so far with the placements that would bar each.
type cordon struct {
	*scheduler
	maze       *Maze
	placements []placement // each mover's start on a word boundary of a bitset
	words      []span      // by mover, its words of a bitset
	coverings  []covering
	routes     []route
	question

	best      lengths
	bestMoves []Move
}

type placement struct {
	mover int
	Figure
}

type span struct{ from, to int }

// covering is a link in a cell's list of the placements that bar it.
type covering struct{ placement, next int32 }

// route is a hero's escape that some arrangement of the movers left open.
type route struct {
	hero, length int
	barredBy     bitset // placements
	bars         int    // how many those are
	movers       crew   // those that have such a placement
	stayers      crew   // those that bar it where they stand
}

type bitset []uint64

func (b bitset) has(i int) bool { return b[i>>6]>>(i&63)&1 != 0 }

func (b bitset) add(i int) { b[i>>6] |= 1 << (i & 63) }

func newCordon(p *Problem) *cordon {
	own := *p
	s := &cordon{scheduler: newScheduler(&own, board.Shunned), maze: NewMaze(p)}
	room, links := 0, 1
	for i, m := range p.Movers {
		room, links = room+4*len(s.roaming[i])+64, links+4*len(s.roaming[i])*(m.Base.Side+1)*(m.Base.Side+2)
	}
	s.placements, s.coverings = make([]placement, 0, room), make([]covering, 1, links)
	for i, m := range p.Movers {
		first := len(s.placements)
		for _, at := range s.roaming[i] {
			for _, facing := range p.facingsFrom(m.Base.On(at)) {
				s.addPlacement(placement{i, Figure{m.Base.On(at), facing}}, first)
			}
		}
		s.placements = s.placements[:(len(s.placements)+63)&^63]
		s.words = append(s.words, span{first / 64, len(s.placements) / 64})
	}
	return s
}

// addPlacement lists a placement under each cell that it bars. first is the
// index of its mover's first placement.
func (s *cordon) addPlacement(p placement, first int) {
	for i := range s.maze.footprint(p.Figure) {
		c := &s.maze.cells[i]
		if c.solid {
			continue
		}
		if c.covers == 0 || int(s.coverings[c.covers].placement) < first {
			c.risk++
		}
		s.coverings = append(s.coverings, covering{int32(len(s.placements)), c.covers})
		c.covers = int32(len(s.coverings) - 1)
	}
	s.placements = append(s.placements, p)
}

func (s *cordon) findRoute(hero int, a aim) []int {
	before := s.maze.visited
	cells := s.maze.route(hero, a)
	s.spend(4 + 2*(s.maze.visited-before))
	return cells
}

// remember adds an escape to the routes, and returns its index.
func (s *cordon) remember(hero int, cells []int) int {
	r := route{hero: hero, length: len(cells) - 1, barredBy: make(bitset, len(s.placements)/64)}
	side := s.Heroes[hero].Base.Side
	for _, i := range cells[1:] {
		there := board.Base{At: s.maze.square(i), Side: side}
		for at := range there.Squares() {
			for link := s.maze.cells[s.maze.index(at)].covers; link != 0; link = s.coverings[link].next {
				r.barredBy.add(int(s.coverings[link].placement))
			}
		}
		for mover, m := range s.Movers {
			if m.Base.Overlaps(there) || s.Grid.Fronts(m.Base, m.Facing, there) {
				r.stayers |= one(mover)
			}
		}
	}
	for mover, own := range s.words {
		for _, word := range r.barredBy[own.from:own.to] {
			if word != 0 {
				r.bars, r.movers = r.bars+bits.OnesCount64(word), r.movers|one(mover)
			}
		}
	}
	s.spend(r.bars/8 + len(cells)*len(s.Movers)/4)
	s.routes = append(s.routes, r)
	return len(s.routes) - 1
}

// arrange turns placements, and movers that only make room, into ordered moves.
func (s *cordon) arrange(placed []int, loose crew) (moves []Move, blockers crew, ok bool) {
	var assignments []assignment
	for _, i := range placed {
		assignments = append(assignments, assignment{s.placements[i].mover, []board.Square{s.placements[i].Base.At}})
	}
	for mover := range loose.all {
		assignments = append(assignments, s.elsewhere(mover))
	}
	moves, blockers, ok = s.schedule(assignments)
	for n, m := range moves {
		if i := slices.IndexFunc(placed, func(i int) bool { return s.placements[i].mover == m.Mover }); i >= 0 {
			moves[n].Facing = s.placements[placed[i]].Facing
		} else {
			there := s.Movers[m.Mover].Base.On(m.Path[len(m.Path)-1])
			moves[n].Facing, moves[n].MakesRoom = s.facingsFrom(there)[0], true
		}
	}
	return moves, blockers, ok
}
