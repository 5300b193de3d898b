package group

import (
	"slices"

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
}

const (
	reachCost  = 12     // the nodes that working out a short move is charged
	maxSquares = 50_000 // that the movers may roam between them, which bounds memory
)

func newScheduler(p *Problem, heroes board.Hindrance) *scheduler {
	s := &scheduler{Problem: p, budget: budget{left: p.Budget}, roaming: make([][]board.Square, len(p.Movers)),
		standing: make([][]board.Obstacle, len(p.Movers)), neighbour: make([]crew, len(p.Movers))}
	for i, m := range p.Movers {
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
		s.roaming[i] = make([]board.Square, 0, min(256, (2*m.Steps+1)*(2*m.Steps+1)))
		for at := range s.reach.All() {
			there := m.Base.On(at)
			if len(s.roaming[i]) < maxSquares/len(p.Movers) || there.Adjacent(p.nearestHero(there)) {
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
	s.spend(reachCost + len(s.roaming[mover])/8)
	s.obstacles = append(s.obstacles[:0], s.standing[mover]...)
	for other := range (s.neighbour[mover] &^ gone).all {
		s.obstacles = append(s.obstacles, board.Obstacle{Base: s.Movers[other].Base})
	}
	for _, b := range arrived {
		s.obstacles = append(s.obstacles, board.Obstacle{Base: b})
	}
	s.reach.Find(s.Grid, s.Movers[mover].Base, s.Movers[mover].Steps, s.obstacles)
}

// schedule returns moves, without facings, that carry out every assignment while
// the other movers stay. If there are none, it returns the movers of which at
// least one would have to make room.
func (s *scheduler) schedule(assignments []assignment) (moves []Move, blockers crew, ok bool) {
	var members crew
	for _, e := range assignments {
		members |= one(e.mover)
	}
	open := make([]assignment, len(assignments))
	for i, e := range assignments {
		s.findReach(e.mover, members, nil)
		s.spend(len(e.squares) / 2)
		open[i].mover = e.mover
		open[i].squares = slices.DeleteFunc(
			slices.Clone(e.squares),
			func(at board.Square) bool { return s.reach.Steps(at) == board.Far },
		)
		if len(open[i].squares) == 0 {
			return nil, s.inTheWay(e) &^ members, false
		}
	}
	slices.SortStableFunc(open, func(a, b assignment) int { return len(a.squares) - len(b.squares) })
	attempt := timetable{scheduler: s, assignments: open, finals: make([]board.Base, 0, len(open))}
	if attempt.settle() {
		return attempt.moves(), 0, true
	}
	for _, e := range assignments {
		blockers |= s.inTheWay(e)
	}
	return nil, blockers &^ members, false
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

// timetable chooses final squares one assignment at a time, checking after each that
// the moves can still be put in some order.
type timetable struct {
	*scheduler
	assignments []assignment
	finals      []board.Base // of the first assignments
	order       []int        // indexes in assignments
	arrived     []board.Base
	dead        []crew // sets of assignments after which the rest cannot follow
}

func (t *timetable) settle() bool {
	if len(t.finals) == len(t.assignments) {
		return true
	}
	e := t.assignments[len(t.finals)]
	for _, at := range e.squares {
		final := t.Movers[e.mover].Base.On(at)
		t.spend(1)
		if t.spent() || slices.ContainsFunc(t.finals, final.Overlaps) {
			continue
		}
		t.finals, t.order, t.arrived, t.dead = append(t.finals, final), t.order[:0], t.arrived[:0], t.dead[:0]
		if t.sequence(0, 0) && t.settle() {
			return true
		}
		t.finals = t.finals[:len(t.finals)-1]
	}
	return false
}

// sequence extends order to all the assignments. One with no final square yet counts
// as vanishing, once it can reach any of its squares.
func (t *timetable) sequence(done, gone crew) bool {
	if done.size() == len(t.assignments) {
		return true
	}
	if t.spent() || slices.Contains(t.dead, done) {
		return false
	}
	for i, e := range t.assignments {
		if done.has(i) {
			continue
		}
		t.findReach(e.mover, gone, t.arrived)
		goals, before := e.squares, len(t.arrived)
		if i < len(t.finals) {
			goals = []board.Square{t.finals[i].At}
		}
		if !slices.ContainsFunc(goals, func(at board.Square) bool { return t.reach.Steps(at) < board.Far }) {
			continue
		}
		t.order = append(t.order, i)
		if i < len(t.finals) {
			t.arrived = append(t.arrived, t.finals[i])
		}
		if t.sequence(done|one(i), gone|one(e.mover)) {
			return true
		}
		t.order, t.arrived = t.order[:len(t.order)-1], t.arrived[:before]
	}
	t.dead = append(t.dead, done)
	return false
}

func (t *timetable) moves() []Move {
	moves := make([]Move, len(t.order))
	var gone crew
	for n, i := range t.order {
		mover := t.assignments[i].mover
		t.findReach(mover, gone, t.arrived[:n])
		moves[n] = Move{Mover: mover, Path: t.reach.Path(t.finals[i].At)}
		gone |= one(mover)
	}
	return moves
}
