package party

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// A pen is what closing one door would shut off from the party's errand.
type pen struct {
	*turn
	onward board.Field // the steps to the errand with the door closed
}

func shuttable(door game.Door) bool { return door.Open && door.Lock == game.Unlocked }

func (t *turn) penOf(door game.Door) *pen {
	p := &pen{turn: t}
	p.onward.Fill(t.s.Grid().With(board.Door, door.Squares...), 1, t.errand.goal.At)
	return p
}

// through reports whether the way on from a square has no more use for the door.
func (p *pen) through(at board.Square) bool {
	return p.onward.Steps(at) == p.s.Steps(at.Base(), p.errand.goal)
}

// points are for the foes behind the door.
func (p *pen) points() (points int) {
	for i := range p.foes {
		foe := &p.foes[i]
		switch behind := p.onward.Steps(foe.At) == board.Far && !p.through(foe.At); {
		case behind && !foe.Intelligent:
			points += pennedWorth * (1 + plan.Count(!foe.Asleep))
		case behind && foe.Alert:
			points += pennedWorth / 2
		}
	}
	return points
}

// shutting gives the points for closing a door, once the whole party is through it.
func (k *sneak) shutting(door game.Door) func(turns.Turn) int {
	p := k.penOf(door)
	lags := func(hero game.Figure) bool {
		return hero.ID != k.hero.ID && hero.Fate != game.Exited && !p.through(hero.At)
	}
	points := 0
	if !slices.ContainsFunc(k.party, lags) {
		points = p.points()
	}
	return func(turn turns.Turn) int { return plan.Count(points > 0 && p.through(turn.At)) * points }
}

// pensFirst reports whether the errand is a door with an alarm, and there is time to close one on those who would hear it.
func (k *sneak) pensFirst() bool {
	if k.errand.work == nil || k.Lacks == Shutting || k.hurried || k.found || k.stalled() {
		return false
	}
	doors, next := k.s.Doors(), k.s.DoorAt(*k.errand.work)
	pens := func(door game.Door) bool { return shuttable(door) && k.penOf(door).points() > 0 }
	return next >= 0 && doors[next].Alarm && slices.ContainsFunc(doors, pens)
}

// mustReopen reports whether the way on from a square leads through one square of a door that the party has closed.
func (t *turn) mustReopen(door game.Door, at, from board.Square) bool {
	return t.way.Steps(at) < t.way.Steps(from) && !t.penOf(door).through(from)
}
