package intent

import (
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// Obvious is the tool of a player who has taken none up. A click then does the obvious thing.
var Obvious turns.Tool

// At is what a click on a square would do with a tool. It includes a move if the action needs one.
func (p *Planner) At(tool turns.Tool, at board.Square) Intent {
	f, occupied := p.FigureAt(at)
	_, downed := p.downedAt(at)
	switch {
	case tool == March:
		return p.march(at)
	case tool == turns.Listen:
		return p.listenAt(at)
	case tool.Kind == turns.Feat && !p.Hero.Feat.Targeted():
		return p.around(p.turns.On(tool, &p.Hero), at)
	case tool.Kind == turns.Ability && !p.ability(tool).Effect.Aimed():
		return p.around(p.turns.AbilityDeed(tool, at), at)
	case tool != Obvious:
		return p.aim(tool, at)
	case occupied && f.Side == game.Enemy:
		return p.strike(&f)
	case occupied && f.ID != p.Hero.ID:
		return Intent{}
	case downed:
		return p.orMarch(p.aim(Help, at), at)
	case p.barredAt(at):
		return p.aim(p.opener(at), at)
	case p.fixtureAt(at):
		return p.orMarch(p.aim(p.opener(at), at), at)
	}
	return p.orMarch(p.moveTo(at), at)
}

func (p *Planner) fixtureAt(at board.Square) bool {
	return slices.Contains(turns.Fixtures(p.state), at)
}

// barredAt reports whether a square has a door in view that the party has no way to open.
func (p *Planner) barredAt(at board.Square) bool {
	door := p.state.DoorAt(at)
	return door >= 0 && p.fixtureAt(at) && p.state.Barred(p.state.Doors()[door])
}

// opener is the tool for a fixture: a spell against a ward to which there is no key, or else the hero's hands.
func (p *Planner) opener(at board.Square) turns.Tool {
	if door := p.state.DoorAt(at); door >= 0 && p.state.Unlocks(p.state.Doors()[door]) {
		return turns.Tool{Kind: turns.Interact}
	}
	library := p.state.Library()
	for _, tool := range turns.Tools(library, &p.Hero) {
		if tool.Effect(library) == game.Unward && p.turns.Allows(new(p.turns.At(tool, at))) {
			return tool
		}
	}
	return turns.Tool{Kind: turns.Interact}
}

// deed is a tool turned on whatever is on a square, legal or not. It fails if nothing there takes the tool.
func (p *Planner) deed(tool turns.Tool, at board.Square) (turns.Deed, bool) {
	f, occupied := p.FigureAt(at)
	switch {
	case tool.Kind == turns.Quiet:
		return p.turns.QuietDeed(tool, at), tool != turns.TakeDown || occupied
	case tool.Kind == turns.Ability:
		lands := p.ability(tool).Effect == game.Leap && p.state.Revealed(at) && p.state.Grid().At(at).Walkable()
		return p.turns.AbilityDeed(tool, at), at != p.Hero.At && (occupied || lands)
	case tool == Help:
		_, downed := p.downedAt(at)
		return p.turns.At(tool, at), downed
	case tool.Kind == turns.Interact:
		return p.turns.At(tool, at), p.fixtureAt(at)
	case occupied:
		return p.turns.On(tool, &f), true
	}
	return p.turns.At(tool, at), tool.Kind == turns.Spell && p.fixtureAt(at)
}

// standing is the command for a deed from where the hero is.
func (p *Planner) standing(d turns.Deed) game.Command {
	return turns.Turn{Stop: turns.Stop{At: p.Hero.At}, Deed: &d}.Action()
}

func (p *Planner) aim(tool turns.Tool, at board.Square) Intent {
	d, found := p.deed(tool, at)
	if !found {
		return Intent{}
	}
	return p.do(d)
}

// do is the intent to do a deed from the best stop, or else says why there is none.
func (p *Planner) do(d turns.Deed) Intent {
	stop, found := p.bestStop(d)
	if !found {
		in := p.Of(p.standing(d))
		in.Refusal = p.whyNot(d)
		return in
	}
	if stop.Steps == 0 {
		return p.Of(p.standing(d))
	}
	return p.Of(p.move(stop, d.Aim), turns.Turn{Stop: stop, Deed: &d}.Action())
}

// whyNot is what the rules say against a deed from here, and that no walk would help if the hero has one.
func (p *Planner) whyNot(d turns.Deed) error {
	refusal := p.state.Check(p.standing(d))
	distant := d.Aim.Side > 0 && p.Hero.Base().Span(d.Aim) > 1
	if refusal != nil && distant && p.turns.Walk > 0 {
		return fmt.Errorf("%w, even if %s walks first", refusal, p.Hero.Name)
	}
	return refusal
}

// around is a deed that needs no target: after a walk to a square, or on the spot for a click on a figure.
func (p *Planner) around(d turns.Deed, at board.Square) Intent {
	action := p.standing(d)
	stop, reached := p.turns.StopAt(at)
	if reached && stop.Steps > 0 && stop.Acts() {
		return p.Of(p.move(stop, board.Base{}), action)
	}
	if _, occupied := p.FigureAt(at); occupied {
		return p.Of(action)
	}
	return Intent{}
}

// strike takes an unaware foe down if it can. Otherwise it uses the weapon with most dice that can be brought
// to bear, but never breaks away from a fight while another weapon would do.
func (p *Planner) strike(foe *game.Figure) Intent {
	if in, possible := p.takeDown(foe); possible {
		return in
	}
	weapons := []game.Weapon{game.Bolt, game.Shoot, game.Fight}
	slices.SortStableFunc(weapons, func(a, b game.Weapon) int { return p.Hero.Pool(b) - p.Hero.Pool(a) })
	engaged := len(p.turns.FreeStrikes()) > 0
	fallback, feasible := p.turns.On(turns.With(weapons[0]), foe), false
	for _, weapon := range weapons {
		d := p.turns.On(turns.With(weapon), foe)
		stop, found := p.bestStop(d)
		if found && (stop.Steps == 0 || !engaged) {
			return p.do(d)
		}
		if found && !feasible {
			fallback, feasible = d, true
		}
	}
	return p.do(fallback)
}

// bestStop is where to do a deed from: where the hero stands if that will do, and otherwise the stop
// with the greatest merits.
func (p *Planner) bestStop(d turns.Deed) (best turns.Stop, found bool) {
	var greatest []int64
	for turn := range p.turns.With(&d) {
		if turn.Steps == 0 {
			return turn.Stop, true
		}
		merits := p.merits(turn)
		if !found || slices.Compare(merits, greatest) > 0 {
			best, greatest, found = turn.Stop, merits, true
		}
	}
	return best, found
}

// merits ranks a turn, the weightiest first: going unnoticed, a push into harm, a fight's chance, being left
// free, a short walk, a straight line.
func (p *Planner) merits(turn turns.Turn) []int64 {
	var chance game.Chance
	if turn.Tool == turns.With(game.Fight) || turn.Tool == turns.TakeDown || turn.Kind == turns.Ability {
		chance = turn.OddsAgainst(turn.Target).Chance()
	}
	return []int64{
		-int64(turn.Noticed),
		p.hazards(turn),
		int64(chance),
		-int64(len(p.state.Engagers(turn.Placed))),
		-int64(turn.Steps),
		-int64(turn.At.Base().DistanceSquared(turn.Aim)),
	}
}
