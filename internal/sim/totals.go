package sim

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"math"
	"slices"
	"time"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
)

// Totals adds up any number of games in a fixed amount of memory.
type Totals struct {
	Games, Rounds int
	Outcomes      map[game.Outcome]int // "" counts the unfinished
	Orders        map[game.Order]int   // the cards played
	Drawn         map[game.Order]int   // the cards drawn, played or not
	// Obeyed counts the plans of each group order that gave two or more figures a turn.
	Obeyed map[game.Order]int
	// HeroTurns counts all of them, and EmptyTurns those with no enemy in any hero's sight.
	HeroTurns, EmptyTurns int
	Downed                map[string]int // heroes that went down or fell, by kind
	Abilities             map[string]int // their uses, by name
	Reactions             map[game.Reaction]int
	Wounds                map[board.Square]int // taken by heroes
	Plans, Proven         int                  // of Gang Up, Pin and Surround
	SlowestPlan           time.Duration

	planTimes map[int]int // by power of timeRatio, in nanoseconds
	digest    [sha256.Size]byte
}

// timeRatio is the precision of a percentile.
const timeRatio = 1.02

func newTotals() *Totals {
	return &Totals{
		Outcomes: map[game.Outcome]int{}, Reactions: map[game.Reaction]int{},
		Orders: map[game.Order]int{}, Drawn: map[game.Order]int{}, Obeyed: map[game.Order]int{},
		Downed: map[string]int{}, Wounds: map[board.Square]int{}, planTimes: map[int]int{},
		Abilities: map[string]int{},
	}
}

// noteDecision counts a plan that is about to be played.
func (t *Totals) noteDecision(s *game.State, plan ai.Plan) {
	if s.Phase() == game.HeroPhase && s.Active() == game.Nobody {
		t.HeroTurns++
		if !enemyInView(s) {
			t.EmptyTurns++
		}
	}
	if plan.Group != nil && len(plan.Activations) >= 2 {
		t.Obeyed[plan.Order]++
	}
	for _, a := range plan.Activations {
		if a.Reaction != "" {
			t.Reactions[a.Reaction]++
		}
	}
}

func enemyInView(s *game.State) bool {
	figures := s.Figures()
	for i := range figures {
		enemy := &figures[i]
		if enemy.Side != game.Enemy || !enemy.Standing() || enemy.Hidden && s.Brief().AI != game.SkirmishAI {
			continue
		}
		for j := range figures {
			if hero := &figures[j]; hero.Side == game.Hero && hero.Standing() && s.Sees(hero.Base(), enemy.Base()) {
				return true
			}
		}
	}
	return false
}

func (t *Totals) notePlan(proven bool, took time.Duration) {
	t.Plans++
	if proven {
		t.Proven++
	}
	t.SlowestPlan = max(t.SlowestPlan, took)
	t.planTimes[int(math.Ceil(math.Log(float64(max(1, took)))/math.Log(timeRatio)))]++
}

func (t *Totals) noteEvent(s *game.State, event game.Event) {
	switch e := event.(type) {
	case game.Departed:
		hero := s.Figure(e.Figure)
		bledOut := e.Fate == game.Fallen && s.Brief().Rules == game.Standard
		if hero.Side == game.Hero && e.Fate != game.Exited && !bledOut {
			t.Downed[hero.Kind]++
		}
	case game.AbilityUsed:
		t.Abilities[e.Ability]++
	case game.CardDrawn:
		t.Drawn[e.Card.Order]++
		if e.Commands > 0 {
			t.Orders[e.Card.Order]++
		}
	case game.Wounded:
		if s.Figure(e.Figure).Side == game.Hero {
			t.Wounds[e.At]++
		}
	}
}

// add takes in other games. Their digests are combined by exclusive or, so the order does not matter.
func (t *Totals) add(o *Totals) {
	t.Games, t.Rounds, t.Plans, t.Proven = t.Games+o.Games, t.Rounds+o.Rounds, t.Plans+o.Plans, t.Proven+o.Proven
	t.SlowestPlan = max(t.SlowestPlan, o.SlowestPlan)
	addCounts(t.Outcomes, o.Outcomes)
	t.HeroTurns, t.EmptyTurns = t.HeroTurns+o.HeroTurns, t.EmptyTurns+o.EmptyTurns
	addCounts(t.Orders, o.Orders)
	addCounts(t.Drawn, o.Drawn)
	addCounts(t.Obeyed, o.Obeyed)
	addCounts(t.Downed, o.Downed)
	addCounts(t.Abilities, o.Abilities)
	addCounts(t.Reactions, o.Reactions)
	addCounts(t.Wounds, o.Wounds)
	addCounts(t.planTimes, o.planTimes)
	for i, b := range o.digest {
		t.digest[i] ^= b
	}
}

func addCounts[K comparable](to, from map[K]int) {
	for key, n := range from {
		to[key] += n
	}
}

// Digest is a hash of every game's events.
func (t *Totals) Digest() string { return hex.EncodeToString(t.digest[:]) }

// PlanTime is the time within which so many percent of the group plans were made.
func (t *Totals) PlanTime(percent int) time.Duration {
	met := 0
	for _, power := range slices.Sorted(maps.Keys(t.planTimes)) {
		met += t.planTimes[power]
		if 100*met >= percent*t.Plans {
			return min(t.SlowestPlan, time.Duration(math.Pow(timeRatio, float64(power))))
		}
	}
	return 0
}

// WinRate is the share of games that the heroes won, with its 95% Wilson interval.
func (t *Totals) WinRate() (rate, low, high float64) {
	const z = 1.959964
	n := float64(t.Games)
	rate = float64(t.Outcomes[game.Victory]) / n
	middle, spread := rate+z*z/(2*n), z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	return rate, max(0, (middle-spread)/(1+z*z/n)), min(1, (middle+spread)/(1+z*z/n))
}
