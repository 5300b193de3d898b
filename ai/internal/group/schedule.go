package group

import (
	"slices"
	"sync"

	"unseen/board"
)

// assignment asks that a mover ends on one of some squares, the earlier preferred.
type assignment struct {
	mover   int
	squares []board.Square
}

// scheduler finds an order of moves that carries out assignments.
type scheduler struct {
	*Problem
	budget
	// roaming has the squares that each mover could reach if no other mover were
	// in its way, the nearest first, and so starts with its own.
	roaming   [][]board.Square
	standing  [][]board.Obstacle // for each mover, the heroes and fixed enemies near it
	neighbour []crew             // for each mover, those that could ever get in its way
	partial   bool               // some of those squares were left out
	reach     board.Reach
	obstacles []board.Obstacle
	// open has the assignments being scheduled, with only those of their squares that are in reach.
	open      []assignment
	squares   []board.Square
	timetable timetable
}

const (
	reachCost  = 12     // the nodes that working out a short move is charged
	maxSquares = 50_000 // that the movers may roam between them, which bounds memory
)

var schedulers = sync.Pool{New: func() any { return new(scheduler) }}

func (s *scheduler) release() {
	s.Problem = nil
	schedulers.Put(s)
}

// newScheduler works out where each mover could go. Release it after use.
func newScheduler(p *Problem, heroes board.Hindrance) *scheduler {
	s, n := schedulers.Get().(*scheduler), len(p.Movers)
	s.Problem, s.budget, s.partial = p, budget{left: p.Budget}, false
	s.roaming, s.standing = slices.Grow(s.roaming[:0], n)[:n], slices.Grow(s.standing[:0], n)[:n]
	share := maxSquares / max(1, n)
	s.neighbour = append(s.neighbour[:0], make([]crew, n)...)
	for i, m := range p.Movers {
		s.roaming[i], s.standing[i] = s.roaming[i][:0], s.standing[i][:0]
		note := func(figures []Figure, h board.Hindrance) {
			for _, f := range figures {
				if m.Base.Span(f.Base) <= m.Steps+1 {
					s.standing[i] = append(s.standing[i], board.Obstacle{Base: f.Base, Facing: f.Facing, Hindrance: h})
				}
			}
		}
		note(p.Heroes, heroes)
		note(p.Fixed, board.Solid)
		for j, other := range p.Movers {
			if j != i && m.Base.Span(other.Base) <= m.Steps+other.Steps {
				s.neighbour[i] |= one(j)
			}
		}
		s.reach.Find(p.Grid, m.Base, m.Steps, s.standing[i])
		for at := range s.reach.All() {
			there := m.Base.On(at)
			if len(s.roaming[i]) < share || there.Adjacent(p.nearestHero(there)) {
				s.roaming[i] = append(s.roaming[i], at)
			} else {
				s.partial = true
			}
		}
	}
	return s
}

// elsewhere is the assignment of a mover that only has to get out of the way.
func (s *scheduler) elsewhere(mover int) assignment { return assignment{mover, s.roaming[mover][1:]} }

// findReach works out a mover's reach when the gone movers have left their
// squares and some bases have arrived.
func (s *scheduler) findReach(mover int, gone crew, arrived []board.Base) {
	s.spend(reachCost + len(s.roaming[mover])/8 + s.floodCost(s.Movers[mover].Steps))
	s.obstacles = append(s.obstacles[:0], s.standing[mover]...)
	for other := range (s.neighbour[mover] &^ gone).all {
		s.obstacles = append(s.obstacles, board.Obstacle{Base: s.Movers[other].Base})
	}
	for _, b := range arrived {
		s.obstacles = append(s.obstacles, board.Obstacle{Base: b})
	}
	s.reach.Find(s.Grid, s.Movers[mover].Base, s.Movers[mover].Steps, s.obstacles)
}

// floodCost is what a long move is charged besides: each of its steps goes over all the squares in range, 64 at a time.
func (s *scheduler) floodCost(steps int) int {
	width, height := s.Grid.Size()
	return steps * min(height, 2*steps+1) * (min(width, 2*steps+1)/64 + 1) / 16
}

// jam is why some assignments cannot be carried out.
type jam struct {
	stuck    crew // it would be the same whatever squares the others had
	blockers crew // at least one of these would have to make room
}

// schedule returns moves, without facings, that carry out every assignment while
// the other movers stay, or else why there are none.
func (s *scheduler) schedule(assignments []assignment) (moves []Move, trouble jam, ok bool) {
	var members crew
	for _, e := range assignments {
		members |= one(e.mover)
	}
	open, squares := s.open[:0], s.squares[:0]
	for _, e := range assignments {
		s.findReach(e.mover, members, nil)
		s.spend(len(e.squares) / 2)
		first := len(squares)
		for _, at := range e.squares {
			if s.reach.Steps(at) < board.Far {
				squares = append(squares, at)
			}
		}
		if len(squares) == first {
			return nil, jam{stuck: one(e.mover), blockers: s.inTheWay(e) &^ members}, false
		}
		open = append(open, assignment{e.mover, squares[first:]})
	}
	s.open, s.squares = open, squares
	slices.SortStableFunc(open, func(a, b assignment) int { return len(a.squares) - len(b.squares) })
	if s.timetable.solve(s, open, 0) {
		return s.timetable.moves(), jam{}, true
	}
	trouble.stuck = members
	for _, e := range assignments {
		trouble.blockers |= s.inTheWay(e) &^ members
	}
	return nil, trouble, false
}

// culprits narrows the stuck of the latest schedule to movers that would jam even with the others away.
func (s *scheduler) culprits(stuck crew) crew {
	var absent crew
	for i := len(s.open) - 1; i >= 0 && stuck.size() > 2; i-- {
		mover := one(s.open[i].mover)
		rest := slices.DeleteFunc(slices.Clone(s.open), func(e assignment) bool { return (absent | mover).has(e.mover) })
		if !s.timetable.solve(s, rest, absent|mover) {
			stuck, absent = stuck&^mover, absent|mover
		}
	}
	return stuck
}

// inTheWay is the movers that stand close enough to an assignment's ways to hinder it.
func (s *scheduler) inTheWay(e assignment) crew {
	var found crew
	m := s.Movers[e.mover]
	for i := range s.neighbour[e.mover].all {
		other := s.Movers[i]
		spare := m.Steps + 1 - m.Base.Span(other.Base)
		passes := func(at board.Square) bool { return m.Base.On(at).Span(other.Base) <= spare }
		if other.Steps > 0 && spare > 0 && slices.ContainsFunc(e.squares, passes) {
			found |= one(i)
		}
	}
	return found
}
