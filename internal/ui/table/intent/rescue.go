package intent

import (
	"reflect"
	"slices"

	"unseen/game"
	"unseen/internal/turns"
)

// Dying is a downed hero that will be lost as this round ends, if this hero could still help it up.
func (p *Planner) Dying() (game.Figure, bool) {
	for _, friend := range p.downed() {
		if friend.Bleeding <= 1 && couldHelp(p.turns, friend) {
			return friend, true
		}
	}
	return game.Figure{}, false
}

func couldHelp(t *turns.Turns, friend game.Figure) bool { return t.Allows(new(t.At(Help, friend.At))) }

// Forsaken is the Dying hero, if an intent would give up the party's last chance to help it.
func (p *Planner) Forsaken(in Intent) (game.Figure, bool) {
	friend, dying := p.Dying()
	if !dying || !in.Possible() {
		return friend, false
	}
	help := p.standing(p.turns.At(Help, friend.At))
	helps := slices.ContainsFunc(in.Commands, func(c game.Command) bool { return reflect.DeepEqual(c, help) })
	beside := in.Hero.Base().Adjacent(friend.Base()) && in.Hero.Did&game.Ran == 0
	stillCould := in.OnlyMoves() && (len(in.Path) == 1 || beside)
	anotherCould := func(hero game.Figure) bool {
		return hero.ID != p.Hero.ID && !hero.Done && couldHelp(turns.Of(p.state, &hero), friend)
	}
	return friend, !helps && !stillCould && (in.Marches || !slices.ContainsFunc(p.state.Heroes(), anotherCould))
}
