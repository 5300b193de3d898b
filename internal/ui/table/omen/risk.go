package omen

import (
	"cmp"
	"strings"

	"unseen/game"
)

// A Risk is what a card has in store for one hero.
type Risk struct {
	Hero game.FigureID
	// Blows counts the attacks on it. Wound is the chance that the card wounds it at least once, and Down
	// that it takes its last wound. Both suppose that each attack keeps its target and its dice.
	Blows       int
	Wound, Down game.Chance
	// Pinned and CutOff are set if the card makes it so.
	Pinned, CutOff bool
	// Trapped is a wound with no roll, which Wound and Down count.
	Trapped bool
	// Peril names a boss's signature move that will fall on its square, whose wounds they count too.
	Peril string
}

func (r Risk) surelyWounded() bool { return r.Trapped || r.Peril != "" }

// Safe reports whether the round leaves the hero alone.
func (r Risk) Safe() bool { return r.Blows == 0 && !r.Pinned && !r.CutOff && !r.surelyWounded() }

// Compare is above 0 if r is the worse risk: by going down, then by a trap, a wound and the snares.
func (r Risk) Compare(other Risk) int {
	percent := func(c game.Chance) int { return c.PerMille() / 10 }
	return cmp.Or(percent(r.Down)-percent(other.Down), r.traps()-other.traps(),
		percent(r.Wound)-percent(other.Wound), len(r.Snares())-len(other.Snares()))
}

func (r Risk) traps() int {
	if r.surelyWounded() {
		return 1
	}
	return 0
}

// String is such as "cut off, 61% wound, 12% down", "trapped: a sure wound" or "spared by this card".
func (r Risk) String() string {
	switch {
	case r.Safe():
		return "spared by this card"
	case r.Peril != "":
		return r.Peril + ": " + r.perilChances()
	case r.Trapped:
		return "trapped: " + strings.Join(r.Chances(), ", ")
	}
	return strings.Join(append(r.Snares(), r.Chances()...), ", ")
}

// perilChances is Chances in few enough words to follow a title.
func (r Risk) perilChances() string {
	chances := r.Chances()
	if len(chances) > 1 {
		chances[0] = "wound"
	}
	return strings.Join(chances, ", ")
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
	wound, down := r.Wound.String()+" wound", r.Down.String()+" down"
	if r.surelyWounded() {
		wound = "a sure wound"
	}
	switch {
	case r.Blows == 0 && !r.surelyWounded():
		return nil
	case r.Down == r.Wound:
		return []string{down}
	case r.Down < game.Certain/100:
		return []string{wound}
	}
	return []string{wound, down}
}

// riskTo sums the early blows, then the trap if the hero is Trapped, the late blows, and the perils that catch it.
func riskTo(hero *game.Figure, early, late []game.Attacked, perils ...game.Peril) Risk {
	risk := Risk{Hero: hero.ID, Trapped: hero.Trapped}
	// hurt has the chance of each count of new wounds × Toughness + hits towards the next.
	last := (hero.Health - hero.Wounds) * hero.Toughness
	hurt := make([]float64, last+1)
	hurt[hero.Hits] = 1
	suffer := func(blows []game.Attacked) {
		for _, blow := range blows {
			if blow.Target == hero.ID {
				risk.Blows++
				hurt = struck(hurt, blow.Odds, hero.Toughness)
			}
		}
	}
	suffer(early)
	if hero.Trapped {
		hurt = wounded(hurt, hero.Toughness)
	}
	suffer(late)
	for _, peril := range perils {
		if !peril.Catches(hero.At) {
			continue
		}
		risk.Peril = peril.Title
		for range peril.Wounds {
			hurt = wounded(hurt, hero.Toughness)
		}
	}
	risk.Wound, risk.Down = shareFrom(hurt, hero.Toughness), shareFrom(hurt, last)
	return risk
}

// wounded is the chances of a hero's hurts after a wound with no roll, which clears its hits.
func wounded(hurt []float64, toughness int) []float64 {
	after := make([]float64, len(hurt))
	for taken, share := range hurt {
		after[min(len(hurt)-1, (taken/toughness+1)*toughness)] += share
	}
	return after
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

// shareFrom is the chance of at least so much hurt. It is exactly certain where no less is possible.
func shareFrom(hurt []float64, least int) game.Chance {
	less, enough := 0.0, 0.0
	for taken, share := range hurt {
		if taken < least {
			less += share
		} else {
			enough += share
		}
	}
	return game.Chance(enough / (less + enough) * float64(game.Certain))
}
