package turns

import (
	"unseen/board"
	"unseen/game"
)

// Shifts reports whether the deed takes the hero to the square that it is aimed at.
func (d *Deed) Shifts() bool { return d.Ability != nil && d.Ability.Effect.Shifts() }

// AbilityDeed is an ability on a square, or on the figure that covers it, legal or not.
func (t *Turns) AbilityDeed(tool Tool, at board.Square) Deed {
	ability, _ := t.s.Library().Ability(tool.Name)
	d := Deed{Tool: tool, Ability: &ability, Target: game.Nobody}
	d.command = game.UseAbility{Figure: t.Figure.ID, Ability: tool.Name, At: at}
	if !ability.Effect.Aimed() {
		return d
	}
	d.Aim, d.span = at.Base(), ability.Power
	if ability.Effect.AtFoe() {
		d.span = spanOf(t.Figure, ability.Weapon)
	}
	if ability.Effect != game.Leap {
		for f := range shown(t.s) {
			if f.Base().Overlaps(at.Base()) {
				d.Target, d.Aim = f.ID, f.Base()
			}
		}
	}
	return d
}

// AbilityAims lists the squares that an ability is worth trying on: the hero's own if it needs no aim.
func (t *Turns) AbilityAims(tool Tool) (squares []board.Square) {
	ability, _ := t.s.Library().Ability(tool.Name)
	switch {
	case !ability.Effect.Aimed():
		return []board.Square{t.Figure.At}
	case ability.Effect == game.Leap:
		return t.landings(t.Walk + ability.Power)
	}
	for f := range shown(t.s) {
		if f.ID != t.Figure.ID && (f.Side == game.Enemy) == ability.Effect.AtFoe() {
			squares = append(squares, f.At)
		}
	}
	return squares
}

// landings lists the revealed floor within a span of the figure, but for its own square.
func (t *Turns) landings(span int) (squares []board.Square) {
	corner := t.Figure.At.Plus(board.Square{X: -span, Y: -span})
	for at := range (board.Base{At: corner, Side: 2*span + 1}).Squares() {
		if at != t.Figure.At && t.s.Grid().At(at).Walkable() && t.s.Revealed(at) {
			squares = append(squares, at)
		}
	}
	return squares
}
