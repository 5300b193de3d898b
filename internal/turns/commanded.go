package turns

import "unseen/game"

// Commanded is the figure that a command is given to, or game.Nobody.
func Commanded(command game.Command) game.FigureID {
	switch c := command.(type) {
	case game.Move:
		return c.Figure
	case game.Attack:
		return c.Figure
	case game.Cast:
		return c.Figure
	case game.UseItem:
		return c.Figure
	case game.UseFeat:
		return c.Figure
	case game.UseAbility:
		return c.Figure
	case game.Interact:
		return c.Figure
	case game.Listen:
		return c.Figure
	case game.Throw:
		return c.Figure
	case game.Shut:
		return c.Figure
	case game.TakeDown:
		return c.Figure
	case game.Guard:
		return c.Figure
	case game.EndTurn:
		return c.Figure
	}
	return game.Nobody
}
