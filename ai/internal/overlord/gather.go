package overlord

import (
	"unseen/ai/internal/plan"
	"unseen/game"
)

// gather brings every far-off minion up to its standoff, the nearest first, in one plan.
func (t *turn) gather() (plan.Plan, bool) {
	p := plan.Plan{Order: game.OrderSupport}
	t.s = t.s.Aside()
	var names []string
	for _, f := range t.available {
		hero, _ := t.target(f)
		if hero == nil {
			continue
		}
		a, moves := t.approach(f, hero)
		if !moves {
			continue
		}
		if _, err := t.s.Apply(a.Step()); err != nil {
			break
		}
		a = t.explained(a.Saying(f, "gathers with the others"))
		names = append(names, f.Name)
		p.Activations = append(p.Activations, a.Activation)
		p.Commands = append(p.Commands, a.Step())
	}
	p.Summary = "The minions gather, ready to close in with the next card: " + listed(names) + "."
	p.Commands = append(p.Commands, game.Proceed{})
	return p, len(names) > 0
}
