package intent

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
	"unseen/internal/ui/table/words"
)

// An Action is a button of the action bar.
type Action struct {
	turns.Tool
	Title, About string
	// Effect is that of a spell or an item.
	Effect game.Effect
	// Icon is an ability's.
	Icon string
	// Anywhere says that it is aimed at open floor, so that no target is the obvious one.
	Anywhere bool
	// Stock is how many uses of an item or a feat the hero has, and Wait the rounds until a spell
	// or an ability is ready.
	Stock, Wait int
	// Targets are the squares on which it can be used, after a move if need be, nearest first.
	Targets []board.Square
	// Refusal is why there is no target.
	Refusal error
}

// Actions lists all that the hero can ever do, whether or not it can now.
func (p *Planner) Actions() []Action {
	if p.actions == nil {
		tools := turns.Tools(p.state.Library(), &p.Hero)
		tools = append(tools, p.quietTools()...)
		if len(p.downed()) > 0 {
			tools = append(tools, Help)
		}
		for _, tool := range tools {
			a := p.label(tool)
			a.Targets, a.Refusal = p.targets(a)
			p.actions = append(p.actions, a)
		}
	}
	return p.actions
}

// label is the action of a tool, without its targets.
func (p *Planner) label(tool turns.Tool) Action {
	hero, library := &p.Hero, p.state.Library()
	a := Action{Tool: tool, Effect: tool.Effect(library)}
	switch tool.Kind {
	case turns.Attack:
		a.Title, a.About = labelAttack(hero, game.Weapon(tool.Name))
	case turns.Spell:
		spell, _ := library.Spell(tool.Name)
		a.Title, a.About, a.Wait = spell.Title, spell.About, hero.Wait(tool.Name)
		if spell.Recharge > 0 {
			a.About += " It then recharges for " + words.Count(spell.Recharge, "round") + "."
		}
	case turns.Item:
		item, _ := library.Item(tool.Name)
		a.Title, a.About = item.Title, item.About
		for _, carried := range hero.Items {
			if carried == tool.Name {
				a.Stock++
			}
		}
	case turns.Feat:
		a.Title, a.Stock = hero.Feat.Title(), hero.FeatsLeft
		a.About = "A feat, with " + words.FeatUses(hero) + ". " + hero.Feat.About()
	case turns.Ability:
		a = p.labelAbility(a)
	case turns.Quiet:
		a.Title, a.About = quietLabels[tool].title, quietLabels[tool].about
		a.Anywhere = tool == turns.Stone
	case turns.Interact:
		a.Title, a.About = "Open", "Open a door, chest or cage, pull a lever, disarm a trap, or do an objective."
		if tool == Help {
			a.Title, a.About = "Help up", "Get a downed hero to its feet, from beside it. It acts again next round."
		}
	}
	return a
}

func labelAttack(hero *game.Figure, w game.Weapon) (title, about string) {
	dice := hero.Pool(w)
	switch w {
	case game.Shoot:
		return "Shoot", fmt.Sprintf("Shoot with %d dice, up to distance %d. Not while engaged.", dice, hero.Range)
	case game.Bolt:
		return "Bolt", fmt.Sprintf("A spell attack with %d dice, up to distance %d.", dice, hero.Range)
	}
	return "Fight", fmt.Sprintf("Fight an adjacent foe with %d dice.", dice)
}

// targets lists where an action can be used or, if nowhere, says why not on the nearest candidate.
func (p *Planner) targets(a Action) (squares []board.Square, refusal error) {
	if a.Kind == turns.Feat && !p.Hero.Feat.Targeted() {
		return p.featSquares()
	}
	if a.Kind == turns.Ability && (a.Wait > 0 || !p.ability(a.Tool).Effect.Aimed()) {
		return p.ownSquare(a.Tool)
	}
	candidates, lack := p.candidates(a)
	if len(candidates) == 0 {
		return nil, lack
	}
	distance := func(at board.Square) int { return p.Hero.Base().DistanceSquared(at.Base()) }
	slices.SortStableFunc(candidates, func(a, b board.Square) int { return distance(a) - distance(b) })
	for _, at := range candidates {
		d, _ := p.deed(a.Tool, at)
		if p.turns.Allows(&d) {
			squares = append(squares, at)
		}
	}
	if len(squares) > 0 {
		return squares, nil
	}
	nearest, _ := p.deed(a.Tool, candidates[0])
	return nil, cmp.Or(p.whyNot(nearest), lack)
}

// featSquares is where to use a feat that needs no target: the hero's own square if that will do,
// and the nearest from which it would touch more.
func (p *Planner) featSquares() (squares []board.Square, refusal error) {
	feat := p.turns.On(turns.Tool{Kind: turns.Feat}, &p.Hero)
	most, best := 0, p.Hero.At
	for turn := range p.turns.With(&feat) {
		if turn.Steps == 0 {
			squares = append(squares, turn.At)
		}
		if touched := len(p.state.FeatTouches(turn.Placed)); touched > most {
			most, best = touched, turn.At
		}
	}
	if most == 0 {
		return nil, p.state.Check(p.standing(feat))
	}
	return slices.Compact(append(squares, best)), nil
}

// candidates are the squares worth trying an action on, and what to say if there is none.
func (p *Planner) candidates(a Action) (squares []board.Square, lack error) {
	switch {
	case a.Kind == turns.Quiet:
		return p.quietCandidates(a.Tool)
	case a.Kind == turns.Ability:
		return p.turns.AbilityAims(a.Tool), errors.New("there is nobody in view to use it on")
	case a.Tool == Help:
		return p.downedSquares()
	case a.Kind == turns.Interact:
		return turns.Fixtures(p.state), errors.New("there is no closed door, chest or objective in view")
	case a.Effect == game.Unward:
		unwarded := func(at board.Square) bool {
			door := p.state.DoorAt(at)
			return door < 0 || p.state.Doors()[door].Lock != game.Warded
		}
		return slices.DeleteFunc(turns.Fixtures(p.state), unwarded), errors.New("there is no warded door in view")
	}
	for _, f := range p.figures {
		if (f.Side == game.Hero) == a.Effect.Friendly() {
			squares = append(squares, f.At)
		}
	}
	return squares, errors.New("there is no foe in view")
}
