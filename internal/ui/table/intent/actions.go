package intent

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/table/words"
)

// An Action is a button of the action bar.
type Action struct {
	Tool
	Title, About string
	// Effect is that of a spell or an item.
	Effect game.Effect
	// Stock is how many uses of an item or a feat the hero has, and Wait the rounds until a spell is ready.
	Stock, Wait int
	// Targets are the squares on which it can be used, after a move if need be, nearest first.
	Targets []board.Square
	// Refusal is why there is no target.
	Refusal error
}

// Actions lists all that the hero can ever do, whether or not it can now.
func (p *Planner) Actions() []Action {
	if p.actions == nil {
		p.actions = p.repertoire()
		for i := range p.actions {
			p.findTargets(&p.actions[i])
		}
	}
	return p.actions
}

func (p *Planner) repertoire() []Action {
	hero, library := &p.Hero, p.state.Library()
	actions := []Action{{Tool: attack(game.Fight), Title: "Fight", About: fmt.Sprintf("Fight an adjacent foe with %d dice.", hero.Fight)}}
	if hero.Shoot > 0 {
		actions = append(actions, Action{Tool: attack(game.Shoot), Title: "Shoot",
			About: fmt.Sprintf("Shoot with %d dice, up to distance %d. Not while engaged.", hero.Shoot, hero.Range)})
	}
	if hero.Spell > 0 {
		actions = append(actions, Action{Tool: attack(game.Bolt), Title: "Bolt",
			About: fmt.Sprintf("A spell attack with %d dice, up to distance %d.", hero.Spell, hero.Range)})
	}
	for _, name := range hero.Spells {
		spell, _ := library.Spell(name)
		if spell.Recharge > 0 {
			spell.About += " It then recharges for " + words.Count(spell.Recharge, "round") + "."
		}
		actions = append(actions, Action{Tool: Tool{Spell, name}, Title: spell.Title, About: spell.About, Effect: spell.Effect, Wait: hero.Wait(name)})
	}
	for _, name := range hero.Items {
		item, _ := library.Item(name)
		if i := slices.IndexFunc(actions, func(a Action) bool { return a.Tool == Tool{Item, name} }); i >= 0 {
			actions[i].Stock++
		} else if item.Effect != "" {
			actions = append(actions, Action{Tool: Tool{Item, name}, Title: item.Title, About: item.About, Effect: item.Effect, Stock: 1})
		}
	}
	if hero.Feat != "" {
		about := "A feat, with " + words.FeatUses(hero) + ". " + hero.Feat.About()
		feat := Action{Tool: Tool{Kind: Feat}, Title: hero.Feat.Title(), About: about, Stock: hero.FeatsLeft}
		actions = append(actions, feat)
	}
	return append(actions, Action{Tool: Tool{Kind: Interact}, Title: "Open", About: "Open or smash a door, open a chest, or work on an objective."})
}

func (p *Planner) findTargets(a *Action) {
	if a.Kind == Feat && !p.Hero.Feat.Targeted() {
		a.Refusal = p.aim(a.Tool, p.Hero.At).Refusal
		if a.Refusal == nil {
			a.Targets = []board.Square{p.Hero.At}
		}
		return
	}
	candidates, refusal := p.candidates(*a)
	distance := func(at board.Square) int { return p.Hero.Base().DistanceSquared(at.Base()) }
	slices.SortStableFunc(candidates, func(a, b board.Square) int { return distance(a) - distance(b) })
	for i, at := range candidates {
		if i > 0 && p.Hero.Base().Span(at.Base()) > p.pace+p.Hero.Range+board.MaxSide {
			continue
		}
		if in := p.aim(a.Tool, at); in.Possible() {
			a.Targets = append(a.Targets, at)
		} else if i == 0 {
			refusal = cmp.Or(in.Refusal, refusal)
		}
	}
	if len(a.Targets) == 0 {
		a.Refusal = refusal
	}
}

// candidates are the squares worth trying an action on, and what to say if there is none.
func (p *Planner) candidates(a Action) (squares []board.Square, lack error) {
	if a.Kind != Interact && a.Effect != game.Unward {
		for _, f := range p.figures {
			if (f.Side == game.Hero) == a.Effect.Friendly() {
				squares = append(squares, f.At)
			}
		}
		return squares, errors.New("there is no foe in view")
	}
	for _, door := range p.state.Doors() {
		if a.Kind == Interact || door.Lock == game.Warded {
			squares = append(squares, door.Squares...)
		}
	}
	lack = errors.New("there is no warded door in view")
	if a.Kind == Interact {
		lack = errors.New("there is no closed door, chest or objective in view")
		for _, chest := range p.state.Chests() {
			squares = append(squares, chest.At)
		}
		for _, objective := range p.state.Objectives() {
			squares = append(squares, objective.At)
		}
	}
	return slices.DeleteFunc(squares, func(at board.Square) bool { return p.interaction(at) == "" }), lack
}
