package ai_test

import (
	"fmt"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/game"
	"unseen/internal/scene"
)

// apply carries a plan out, unless the game ends first.
func apply(t testing.TB, s *game.State, plan ai.Plan) (events []game.Event) {
	t.Helper()
	for _, command := range plan.Commands {
		if s.Phase() != game.GameOver {
			events = append(events, scene.Apply(t, s, command)...)
		}
	}
	return events
}

// playOut lets the enemy play until the game waits for someone else.
func playOut(t testing.TB, s *game.State) (plans []ai.Plan, events []game.Event) {
	t.Helper()
	for s.Phase() == game.EnemyPhase {
		plans = append(plans, ai.Next(s))
		events = append(events, apply(t, s, plans[len(plans)-1])...)
	}
	return plans, events
}

func card(number int, order game.Order, threats ...game.Condition) game.Card {
	return game.Card{Number: number, Order: order, Threats: threats}
}

// ruling is a sentence of the rules, a board, and what the Overlord does on it.
type ruling struct {
	rule     string
	grid     string
	cast     scene.Cast
	card     game.Card
	overlord string
	variants []game.Variant
	rules    game.RuleSet
	// want has a line for each activation: "figure why end-square facing action
	// target", in which ? is anything and the end may be left out.
	want           []string
	ranking, score string
}

func (r ruling) rehearse(t *testing.T, seed uint64) *game.State {
	t.Helper()
	p := scene.Scene{Picture: r.grid, Cast: r.cast}.Position(t)
	p.Card, p.Overlord, p.Rules = &r.card, r.overlord, r.rules
	s, err := game.Rehearse(p, game.Setup{Library: assets.Library(), Variants: r.variants, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func summaries(s *game.State, plans []ai.Plan) (lines []string) {
	for _, plan := range plans {
		for _, a := range plan.Activations {
			why := string(a.Why) + string(a.Reaction)
			line := fmt.Sprintf("%s %s %d,%d %v %s %s", s.Figure(a.Figure).Name, why, a.End().X, a.End().Y, a.Facing, a.Action, s.Figure(a.Target).Name)
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}

func matches(got, want []string) bool {
	for i := range min(len(got), len(want)) {
		words := strings.Fields(got[i])
		for j, word := range strings.Fields(want[i]) {
			if j >= len(words) || word != "?" && word != words[j] {
				return false
			}
		}
	}
	return len(got) == len(want)
}

// checkRulings holds each ruling to several seeds, so that none passes by a lucky tie.
func checkRulings(t *testing.T, rulings []ruling) {
	for _, r := range rulings {
		t.Run(r.rule, func(t *testing.T) {
			for seed := range uint64(6) {
				s := r.rehearse(t, seed)
				plans, _ := playOut(t, s)
				if got := summaries(s, plans); !matches(got, r.want) {
					t.Fatalf("%s\ngot  %q\nwant %q", r.grid, got, r.want)
				}
				ranking, score := "", ""
				for _, plan := range plans {
					if plan.Group != nil {
						ranking, score = "", strings.ReplaceAll(fmt.Sprint(plan.Group.Score), fmt.Sprint(ai.CutOff), "cut")
						for _, id := range plan.Group.Ranking {
							ranking += s.Figure(id).Name
						}
					}
				}
				if r.ranking != "" && ranking != r.ranking || r.score != "" && score != r.score {
					t.Fatalf("%s\ngot ranking %s and score %s, want %s and %s", r.grid, ranking, score, r.ranking, r.score)
				}
			}
		})
	}
}
