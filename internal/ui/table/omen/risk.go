package omen

import (
	"cmp"
	"strings"

	"unseen/game"
)

// A Risk is what a card has in store for one hero.
type Risk struct {
	Hero game.FigureID
	// Blows counts the attacks on it. Wound is the chance that they wound it at least once, and Down
	// that they take its last wound. Both suppose that each attack keeps its target and its dice.
	Blows       int
	Wound, Down game.Chance
	// Pinned and CutOff are set if the card makes it so.
	Pinned, CutOff bool
}

// Safe reports whether the card leaves the hero alone.
func (r Risk) Safe() bool { return r.Blows == 0 && !r.Pinned && !r.CutOff }

// Compare is above 0 if r is the worse risk: by going down, then by a wound, then by the snares.
func (r Risk) Compare(other Risk) int {
	percent := func(c game.Chance) int { return c.PerMille() / 10 }
	return cmp.Or(percent(r.Down)-percent(other.Down), percent(r.Wound)-percent(other.Wound),
		len(r.Snares())-len(other.Snares()))
}

// String is such as "cut off, 61% wound, 12% down", or "spared".
func (r Risk) String() string {
	if r.Safe() {
		return "spared"
	}
	return strings.Join(append(r.Snares(), r.Chances()...), ", ")
}

// Snares names the ways in which the hero is left held.
func (r Risk) Snares() (names []string) {
	if r.Pinned {
		names = append(names, "pinned")
	}
	if r.CutOff {
		names = append(names, "cut off")
	}
	return names
}

// Chances words the chance of a wound and, if it is worth a thought, that of going down.
func (r Risk) Chances() []string {
	switch {
	case r.Blows == 0:
		return nil
	case r.Down == r.Wound:
		return []string{r.Down.String() + " down"}
	case r.Down < game.Certain/100:
		return []string{r.Wound.String() + " wound"}
	}
	return []string{r.Wound.String() + " wound", r.Down.String() + " down"}
}

func riskTo(hero *game.Figure, blows []game.Attacked) Risk {
	risk := Risk{Hero: hero.ID}
	// hurt has the chance of each count of new wounds × Toughness + hits towards the next.
	last := (hero.Health - hero.Wounds) * hero.Toughness
	hurt := make([]float64, last+1)
	hurt[hero.Hits] = 1
	for _, blow := range blows {
		if blow.Target == hero.ID {
			risk.Blows++
			hurt = struck(hurt, blow.Odds, hero.Toughness)
		}
	}
	wounded := 0.0
	for _, share := range hurt[hero.Toughness:] {
		wounded += share
	}
	risk.Wound, risk.Down = chance(wounded), chance(hurt[last])
	return risk
}

// struck is the chances of a hero's hurts after one more attack, which deals at most one wound.
func struck(hurt []float64, odds game.Odds, toughness int) []float64 {
	counts, total, _ := odds.Counts() // the rules give no odds that are out of range
	after := make([]float64, len(hurt))
	for taken, share := range hurt {
		nextWound := min(len(hurt)-1, (taken/toughness+1)*toughness)
		for hits, rolls := range counts {
			after[min(taken+hits, nextWound)] += share * float64(rolls) / float64(total)
		}
	}
	return after
}

func chance(share float64) game.Chance { return game.Chance(min(1, share) * float64(game.Certain)) }
