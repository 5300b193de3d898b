package party

import (
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// valuedDeed is an action that may be worth something from some stop.
type valuedDeed struct {
	turns.Deed
	worth func(turns.Turn) int
}

func (k *sneak) quietDeeds() (deeds []valuedDeed) {
	offer := func(skill Skill, tool turns.Tool, at board.Square, worth func(turns.Turn) int) {
		if k.Lacks != skill && k.hero.Base().Span(at.Base()) <= k.moves.Walk+board.MaxSide {
			deeds = append(deeds, valuedDeed{k.moves.QuietDeed(tool, at), worth})
		}
	}
	if news := k.unknownAhead(); news > 0 {
		offer(Listening, turns.Listen, k.hero.At, func(turns.Turn) int { return min(news, 5*k.stepWorth) })
	}
	for i := range k.foes {
		if foe := &k.foes[i]; k.s.Unaware(foe) {
			offer(TakingDown, turns.TakeDown, foe.At, k.takingDown)
		}
	}
	for _, door := range k.s.Doors() {
		if !door.Open || door.Lock != game.Unlocked || k.hero.Base().Span(door.Squares[0].Base()) > k.moves.Run {
			continue
		}
		worth := k.shutting(door)
		for _, at := range door.Squares {
			offer(Shutting, turns.Shut, at, worth)
		}
	}
	if k.Lacks != Throwing {
		deeds = append(deeds, k.stones()...)
	}
	return deeds
}

// unknownAhead counts the squares that could hide an enemy within a walk's earshot of the route, and of a listener here.
func (k *sneak) unknownAhead() (n int) {
	nearRoute := func(at board.Square) bool {
		return slices.ContainsFunc(k.path, func(step board.Square) bool {
			return step.Base().Within(k.walking.unseen/game.Muffling, at.Base())
		})
	}
	for at := range around(k.hero.Base(), game.ListenRange).Squares() {
		if k.unknown.Has(at) && k.hero.Base().Within(game.ListenRange, at.Base()) && nearRoute(at) {
			n++
		}
	}
	return n
}

// takingDown is nothing if the victim might see the hero come.
func (k *sneak) takingDown(turn turns.Turn) int {
	if turn.Noticed == game.Seen {
		return 0
	}
	return k.harm(k.figure(turn.Target), turn.Blows[0].Odds)
}

// shutting gives the points for closing a door: some for each foe behind it, if the party has no more use for it.
func (k *sneak) shutting(door game.Door) func(turns.Turn) int {
	var onward board.Field
	onward.Fill(k.s.Grid().With(board.Door, door.Squares...), 1, k.errand.goal.At)
	through := func(at board.Square) bool { return onward.Steps(at) == k.s.Steps(at.Base(), k.errand.goal) }
	points := 0
	for i := range k.foes {
		foe := &k.foes[i]
		switch behind := onward.Steps(foe.At) == board.Far && !through(foe.At); {
		case behind && !foe.Intelligent:
			points += pennedWorth * (1 + plan.Count(!foe.Asleep))
		case behind && foe.Alert:
			points += pennedWorth / 2
		}
	}
	for _, hero := range k.party {
		if hero.ID != k.hero.ID && hero.Fate != game.Exited && !through(hero.At) {
			points = 0
		}
	}
	return func(turn turns.Turn) int { return plan.Count(points > 0 && through(turn.At)) * points }
}
