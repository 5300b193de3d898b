package intent

import (
	"unseen/board"
	"unseen/game"
)

// A Push is where a turn would send another figure, whatever the dice do, if it still stood.
type Push struct {
	// Figure is as it would then stand.
	Figure game.Figure
	// From is where it stands now, and Towards where it is driven: its new place, or the pit or foe that stops it.
	From, Towards board.Base
	// End says what it meets, or is "" for open floor.
	End string
}

// pushes lists those of a possible intent, with any that moves nobody.
func (p *Planner) pushes(in Intent) (pushes []Push) {
	aimed, found := p.aimedPush(in)
	if found {
		pushes = append(pushes, aimed)
	}
	for _, shift := range in.Shifts {
		if found && shift.Figure.ID == aimed.Figure.ID {
			continue
		}
		to := shift.Figure.Base()
		push := Push{Figure: shift.Figure, From: to.On(shift.From), Towards: to}
		switch {
		case shift.Plunges:
			push.End = intoThePit
		case shift.Sprung:
			push.End = ontoTheTrap
		}
		pushes = append(pushes, push)
	}
	return pushes
}

const intoThePit, ontoTheTrap = "into the pit", "onto the trap"

// aimedPush is that of an ability which pushes, if the intent ends in one.
func (p *Planner) aimedPush(in Intent) (Push, bool) {
	var use game.UseAbility
	for _, command := range in.Commands {
		use, _ = command.(game.UseAbility)
	}
	ability, _ := p.state.Library().Ability(use.Ability)
	foe, occupied := p.FigureAt(use.At)
	if ability.Effect != game.Push || !occupied {
		return Push{}, false
	}
	course := p.state.CourseOf(&in.Hero, &foe, ability.Power)
	pushed := foe.Placed(course.Path[len(course.Path)-1], foe.Facing)
	push := Push{Figure: pushed, From: foe.Base(), Towards: pushed.Base()}
	switch {
	case course.Pit != nil:
		push.Towards, push.End = foe.Base().On(*course.Pit), intoThePit
	case course.Trap:
		push.End = ontoTheTrap
	case course.Into != game.Nobody:
		other := p.state.Figure(course.Into)
		push.Towards, push.End = other.Base(), "into "+other.Name
	case pushed.At == foe.At:
		push.End = "cannot be pushed"
	}
	return push, true
}
