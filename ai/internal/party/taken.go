package party

import (
	"errors"
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// OptionOf is the Option for a turn that somebody else chose: one hero's moves, and then perhaps an action.
// It trusts s as Glib does.
func OptionOf(s *game.State, commands []game.Command) (Option, error) {
	v := newView(s, readsCard)
	defer views.Put(v)
	id := turns.Commanded(commands[0])
	another := func(command game.Command) bool { return turns.Commanded(command) != id }
	if !s.Ready(id) || slices.ContainsFunc(commands, another) {
		return Option{}, errors.New("that is not the turn of one hero that is ready")
	}
	hero := v.figure(id)
	if _, err := s.Foresee(hero.ID, commands...); err != nil {
		return Option{}, err
	}
	draft := plan.Stay(hero).Saying(hero, "takes the turn that was asked about")
	for _, command := range commands {
		if move, moves := command.(game.Move); moves {
			draft.Path, draft.Facing = append(draft.Path, move.Path[1:]...), move.Facing
		}
	}
	t := v.newTurn(hero, v.errand())
	taken := plan.Plan{Activations: []plan.Activation{draft.Activation}, Commands: commands}
	return Option{Plan: taken, Headway: t.headwayOf(t.choiceOf(draft.End(), commands[len(commands)-1]))}, nil
}

// choiceOf is a move to a square and an action, as the bot would weigh them.
func (t *turn) choiceOf(end board.Square, action game.Command) choice {
	choices := t.idleTurns(t.freeStrikes(), t.danger)
	idle := choices[max(0, slices.IndexFunc(choices, func(c choice) bool { return c.stop.At == end }))]
	deeds := slices.Clone(t.valuedDeeds())
	for _, d := range t.moves.Deeds() { // with those that a sneaking bot would not consider
		deeds = append(deeds, valuedDeed{d, t.worth})
	}
	for _, d := range deeds {
		switch turn, legal := t.moves.Try(idle.stop, &d.Deed); {
		case !legal || turn.Action() != action:
		case d.Shifts():
			return t.shift(turn, t.danger)
		default:
			return t.withDeed(idle, turn, d.worth(turn))
		}
	}
	if k := t.sneak; k != nil {
		idle.worth -= k.cost(idle.stop, k.footfalls(idle.stop), 0, nil)
	}
	return idle
}
