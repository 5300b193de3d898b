package group

import (
	"slices"

	"unseen/board"
)

// timetable chooses final squares one assignment at a time, checking after each that
// the moves can still be put in some order.
type timetable struct {
	*scheduler
	assignments []assignment
	absent      crew         // movers that are supposed away
	finals      []board.Base // of the first assignments
	order       []int        // indexes in assignments
	arrived     []board.Base
	dead        []crew // sets of assignments after which the rest cannot follow
}

func (t *timetable) solve(s *scheduler, assignments []assignment, absent crew) bool {
	t.scheduler, t.assignments, t.absent = s, assignments, absent
	t.finals, t.order = t.finals[:0], t.order[:0]
	return t.settle()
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
		if t.sequence(0, t.absent) && t.settle() {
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
