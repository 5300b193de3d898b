package game

import (
	"fmt"
	"strings"
)

// Condition is something on a card that makes a hero more of a threat.
type Condition string

// The conditions.
const (
	Spellcaster  Condition = "spellcaster"
	Marksman     Condition = "marksman"
	Armoured     Condition = "armoured"
	Unarmoured   Condition = "unarmoured"
	HasWound     Condition = "wounded"
	Weakest      Condition = "weakest"
	QuestCarrier Condition = "quest"
)

var conditions = []Condition{Spellcaster, Marksman, Armoured, Unarmoured, HasWound, Weakest, QuestCarrier}

// Threat is one enemy's reading of one hero, with the terms that make it up.
type Threat struct {
	Level   int    `json:"level"`
	Terms   []Term `json:"terms,omitempty"`
	Doubled bool   `json:"doubled,omitempty"` // the two are adjacent
	Total   int    `json:"total"`
}

// String is the sum, such as "(2 + 3 armoured) × 2".
func (t Threat) String() string {
	var sum strings.Builder
	fmt.Fprint(&sum, t.Level)
	for _, term := range t.Terms {
		fmt.Fprintf(&sum, " + %d %s", term.Value, term.Name)
	}
	switch {
	case !t.Doubled:
		return sum.String()
	case len(t.Terms) == 0:
		return sum.String() + " × 2 adjacent"
	}
	return "(" + sum.String() + ") × 2"
}

// Threat is how much an enemy wants to deal with a hero under a card.
func (s *State) Threat(card Card, enemy, hero *Figure) Threat {
	t := Threat{Level: hero.Level, Total: hero.Level, Doubled: s.now.Grid.Touches(enemy.Base(), hero.Base())}
	add := func(applies bool, name string, value int) {
		if applies {
			t.Terms, t.Total = append(t.Terms, Term{name, value}), t.Total+value
		}
	}
	watched := card.Threats
	if enemy.Behaviour == Watchful {
		watched = enemy.Watches
	}
	for _, c := range watched {
		add(s.meets(hero, c), string(c), 3)
	}
	add(enemy.Is(Cowardly) && s.meets(hero, HasWound), "cowardly: wounded", 3)
	add(enemy.Is(Cowardly) && s.meets(hero, Weakest), "cowardly: weakest", 3)
	add(enemy.Is(Cunning) && hero.Quest, "cunning: quest", 6)
	add(enemy.Behaviour == Tactical && (hero.Shoot > 0 || hero.casts()), "tactical", 6)
	add(hero.Has(Provoking), "provoking", 6)
	if t.Doubled {
		t.Total *= 2
	}
	return t
}

func (s *State) meets(hero *Figure, c Condition) bool {
	switch c {
	case Spellcaster:
		return hero.casts()
	case Marksman:
		return hero.Shoot > 0
	case Armoured:
		return hero.Protection() >= 4
	case Unarmoured:
		return hero.Protection() <= 2
	case QuestCarrier:
		return hero.Quest
	case Weakest:
		for other := range s.heroes {
			if other.Wounds > hero.Wounds {
				return false
			}
		}
	}
	return hero.Wounds > 0
}
