package party

import (
	"slices"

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
	offer(Listening, turns.Listen, k.hero.At, k.listening())
	for i := range k.foes {
		if foe := &k.foes[i]; k.s.Unaware(foe) {
			offer(TakingDown, turns.TakeDown, foe.At, k.takingDown)
		}
	}
	for _, door := range k.s.Doors() {
		if !shuttable(door) || k.hero.Base().Span(door.Squares[0].Base()) > k.moves.Run {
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

// listening gives the points for listening: some for what lies along the route, and more within earshot of the next door.
func (k *sneak) listening() func(turns.Turn) int {
	const closeEnough = game.ListenRange - 3
	alongRoute, atDoor := min(k.unknownAhead(), 5*k.stepWorth), k.listensFirst()
	return func(turn turns.Turn) int {
		if atDoor && turn.At.Base().Within(closeEnough, k.errand.work.Base()) {
			return k.doorWorth()
		}
		return alongRoute
	}
}

// listensFirst reports whether the errand is a door near by, behind which nobody has listened, and there is time to.
func (k *sneak) listensFirst() bool {
	door := k.errand.work
	if door == nil || k.Lacks == Listening || k.hurried || len(k.near) > 0 || k.s.DoorAt(*door) < 0 {
		return false
	}
	const behind = 2
	unheard := slices.ContainsFunc(slices.Collect(around(door.Base(), behind).Squares()), k.unknown.Has)
	return unheard && k.hero.Base().Span(door.Base()) <= k.moves.Walk+1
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
