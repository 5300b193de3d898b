package intent

import (
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
	"unseen/internal/ui/table/words"
)

var abilityIcons = map[game.Manoeuvre]string{
	game.Push: "icon-strengthen", game.Daze: "icon-star", game.Leap: "icon-run", game.Swap: "icon-undo",
	game.Poise: "icon-wait", game.Protect: "icon-brace", game.Veil: "icon-eye",
}

// AbilityIcon is the sprite for the abilities with an effect.
func AbilityIcon(effect game.Manoeuvre) string { return abilityIcons[effect] }

func (p *Planner) ability(tool turns.Tool) game.Ability {
	ability, _ := p.state.Library().Ability(tool.Name)
	return ability
}

func (p *Planner) labelAbility(a Action) Action {
	ability := p.ability(a.Tool)
	a.Title, a.About = ability.Title, words.Ability(ability)
	a.Icon, a.Anywhere = AbilityIcon(ability.Effect), ability.Effect == game.Leap
	for _, learnt := range p.Hero.Abilities {
		if learnt.Name == a.Name {
			a.Wait = learnt.Wait
		}
	}
	return a
}

func (p *Planner) describeAbility(c game.UseAbility) (string, board.Base) {
	ability, _ := p.state.Library().Ability(c.Ability)
	phrase := "use " + ability.Title
	f, occupied := p.FigureAt(c.At)
	switch {
	case !ability.Effect.Aimed():
		return phrase, board.Base{}
	case !occupied || ability.Effect == game.Leap:
		return phrase, c.At.Base()
	case ability.Effect == game.Swap:
		return phrase + " to change places with " + f.Name, f.Base()
	}
	return phrase + " on " + f.Name, f.Base()
}

// charmed ends a title with those on whom an ability would leave its effect, unless that is only the hero.
func (p *Planner) charmed(figures []game.FigureID) string {
	if !slices.ContainsFunc(figures, func(id game.FigureID) bool { return id != p.Hero.ID }) {
		return ""
	}
	var names []string
	for _, id := range figures {
		names = append(names, p.state.Figure(id).Name)
	}
	if p.state.Figure(figures[0]).Side == game.Enemy {
		return ", dazing " + words.List(names)
	}
	return " on " + words.List(names)
}

// hazards is 1 for a turn that pushes a foe into a pit, a trap or another foe, and otherwise 0.
func (p *Planner) hazards(turn turns.Turn) int64 {
	if turn.Ability == nil || turn.Ability.Effect != game.Push {
		return 0
	}
	course := p.state.CourseOf(turn.Placed, new(p.state.Figure(turn.Target)), turn.Ability.Power)
	if course.Pit != nil || course.Trap || course.Into != game.Nobody {
		return 1
	}
	return 0
}

// imperilled reports whether a turn pushes a figure into a pit or a trap.
func imperilled(id game.FigureID, f game.Forecast) bool {
	return slices.ContainsFunc(f.Shifts, func(s game.Shift) bool { return s.Figure.ID == id && (s.Plunges || s.Sprung) })
}

// pushNotes says where a turn would push its victim.
func pushNotes(victim game.Figure, f game.Forecast) (notes []string) {
	for _, shift := range f.Shifts {
		switch {
		case shift.Figure.ID != victim.ID:
		case shift.Plunges && victim.Minion():
			notes = append(notes, "Hit or miss, it is pushed into the pit.")
		case shift.Plunges:
			notes = append(notes, "Hit or miss, it is pushed to the brink, for a wound.")
		case shift.Sprung:
			notes = append(notes, "Hit or miss, it is pushed on to the trap.")
		default:
			squares := shift.From.Base().Span(shift.Figure.At.Base())
			notes = append(notes, "If it stands, it is pushed back "+words.Count(squares, "square")+".")
		}
	}
	return notes
}

// ownSquare is the one target of an ability that needs no aim, or why it cannot be used.
func (p *Planner) ownSquare(tool turns.Tool) ([]board.Square, error) {
	if err := p.state.Check(p.standing(p.turns.AbilityDeed(tool, p.Hero.At))); err != nil {
		return nil, err
	}
	return []board.Square{p.Hero.At}, nil
}
