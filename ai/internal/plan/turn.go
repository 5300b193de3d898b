package plan

import (
	"fmt"

	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// Draft is an Activation that is being put together.
type Draft struct {
	Activation
	Creeps bool
}

// Stay is a turn in which a figure does nothing, to build on.
func Stay(f *game.Figure) Draft {
	return Draft{
		Activation: Activation{
			Figure: f.ID, Path: []board.Square{f.At}, Facing: f.Facing, Action: None, Target: game.Nobody,
		},
	}
}

// Walk is a turn in which a figure goes to a square in its reach.
func Walk(t *turns.Turns, to board.Square, facing board.Facing) Draft {
	d := Stay(t.Figure)
	stop, _ := t.StopAt(to)
	d.Path, d.Facing, d.Creeps = t.Path(to), facing, stop.Creeps
	return d
}

// Take is the draft of a whole turn.
func Take(t *turns.Turns, turn turns.Turn) Draft {
	d := Walk(t, turn.At, turn.Placed.Facing)
	d.Target = turn.Target
	switch command := turn.Action().(type) {
	case game.Attack:
		d.Action = Action(command.Weapon)
	case game.Cast:
		d = d.AimedAt(Cast, command.At)
		d.Using = command.Spell
	case game.UseItem:
		d.Action, d.Using = UseItem, command.Item
	case game.UseFeat:
		d.Action = UseFeat
	case game.UseAbility:
		d = d.AimedAt(UseAbility, command.At)
		d.Using = command.Ability
	case game.Interact:
		d = d.AimedAt(Interact, command.At)
	case game.Listen:
		d.Action = Listen
	case game.Throw:
		d = d.AimedAt(Throw, command.At)
	case game.Shut:
		d = d.AimedAt(Shut, command.At)
	case game.TakeDown:
		d.Action = TakeDown
	}
	if len(turn.Blows) > 0 && turn.Kind != turns.Feat && !turn.Shifts() {
		d.Odds = new(turn.OddsAgainst(turn.Target))
	}
	return d
}

// Striking adds an attack to the turn.
func (d Draft) Striking(target game.FigureID, w game.Weapon, odds game.Odds) Draft {
	d.Action, d.Target, d.Odds = Action(w), target, &odds
	return d
}

// AimedAt adds an action on a square to the turn.
func (d Draft) AimedAt(action Action, at board.Square) Draft {
	d.Action, d.At = action, &at
	return d
}

// Saying gives the turn its reason: the figure's name, then the formatted words.
func (d Draft) Saying(f *game.Figure, format string, args ...any) Draft {
	d.Reason = f.Name + " " + fmt.Sprintf(format, args...) + "."
	return d
}

// Step is the command for the turn's move, which may be only a turn on the spot.
func (d Draft) Step() game.Move {
	retreats := d.Reaction == game.ReactAway
	return game.Move{Figure: d.Figure, Path: d.Path, Facing: d.Facing, Retreat: retreats, Creep: d.Creeps}
}

// Deed is the command for the turn's action, or nil for None, Raise and Guard.
func (d Draft) Deed() game.Command {
	switch {
	case d.Action == Cast && d.Using != "":
		return game.Cast{Figure: d.Figure, Spell: d.Using, At: *d.At}
	case d.Action == Fight || d.Action == Shoot || d.Action == Cast:
		return game.Attack{Figure: d.Figure, Target: d.Target, Weapon: game.Weapon(d.Action)}
	case d.Action == Interact:
		return game.Interact{Figure: d.Figure, At: *d.At}
	case d.Action == UseItem:
		return game.UseItem{Figure: d.Figure, Item: d.Using, Target: d.Target}
	case d.Action == UseFeat:
		return game.UseFeat{Figure: d.Figure, Target: d.Target}
	case d.Action == UseAbility:
		return game.UseAbility{Figure: d.Figure, Ability: d.Using, At: *d.At}
	case d.Action == Listen:
		return game.Listen{Figure: d.Figure}
	case d.Action == Throw:
		return game.Throw{Figure: d.Figure, At: *d.At}
	case d.Action == Shut:
		return game.Shut{Figure: d.Figure, At: *d.At}
	case d.Action == TakeDown:
		return game.TakeDown{Figure: d.Figure, Target: d.Target}
	}
	return nil
}

// Plan is the plan of one figure's whole turn, for a hero or a skirmishing enemy.
func (d Draft) Plan() Plan {
	action := d.Deed()
	if action == nil {
		action = game.EndTurn{Figure: d.Figure}
	}
	return Plan{Activations: []Activation{d.Activation}, Commands: []game.Command{d.Step(), action}}
}

// Verb is what the turn's attack does, before the name of its target.
func (d Draft) Verb(library *game.Library) string {
	if spell, ok := library.Spell(d.Using); ok {
		return "casts " + spell.Title + " at"
	}
	return map[Action]string{Fight: "fights", Shoot: "shoots at", Cast: "casts at"}[d.Action]
}

// Facings lists the four facings of a base, the most direct towards another first.
func Facings(from, to board.Base) [4]board.Facing {
	best := from.Towards(to)
	return [4]board.Facing{best, (best + 1) % 4, (best + 3) % 4, (best + 2) % 4}
}
