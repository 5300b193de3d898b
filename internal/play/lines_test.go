package play

import (
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

// enemyEntries lets the bots play the vault, and yields each of the enemy's decisions.
func enemyEntries(t *testing.T, enemy game.AI) func(func(Step, []Line) bool) {
	return func(yield func(Step, []Line) bool) {
		for seed := range uint64(8) {
			g := Begin(scene.Vault(t, enemy, seed))
			for g.State().Phase() != game.GameOver {
				step, err := g.Play(ai.Next(g.State()))
				if err != nil {
					t.Fatal(err)
				}
				if step.Before.Phase() == game.EnemyPhase && !yield(step, g.Log()[step.Index].Lines) {
					return
				}
			}
		}
	}
}

func TestAnEnemyComesIntoViewBeforeAnythingIsSaidOfIt(t *testing.T) {
	entrances := 0
	for step, lines := range enemyEntries(t, game.SkirmishAI) {
		turn := step.Plan.Activations[0]
		if !step.Before.Figure(turn.Figure).Hidden {
			continue
		}
		enemy := step.After.Figure(turn.Figure)
		about := slices.DeleteFunc(slices.Clone(lines), func(l Line) bool {
			return !strings.HasPrefix(l.Text, enemy.Name+" ")
		})
		if enemy.Hidden {
			if len(about) > 0 {
				t.Errorf("the log tells of a hidden enemy: %v", lines)
			}
			continue
		}
		entrances++
		if len(about) < 2 || about[0].Text != enemy.Name+" comes into view." || about[1].Text != turn.Reason {
			t.Errorf("want its entrance and then its reason, got %v", lines)
		}
	}
	if entrances == 0 {
		t.Error("no enemy walked into view")
	}
}

func TestEachReasonStandsJustBeforeItsBlowAndAGroupHasOne(t *testing.T) {
	gangs := 0
	for step, lines := range enemyEntries(t, game.OverlordAI) {
		at := func(text string) int { return slices.IndexFunc(lines, func(l Line) bool { return l.Text == text }) }
		var reasons []int
		for _, turn := range step.Plan.Activations {
			reasons = append(reasons, at(turn.Reason))
		}
		if step.Plan.Group != nil {
			if len(reasons) > 0 && (at(step.Plan.Summary) != 0 || slices.Max(reasons) >= 0) {
				t.Errorf("a group's plan is told as %v", lines)
			}
			gangs++
			continue
		}
		if slices.Contains(reasons, -1) || !slices.IsSorted(reasons) {
			t.Errorf("the reasons are at %v in %v", reasons, lines)
		}
		blows := scene.Only[game.Attacked](step.Events)
		for _, blow := range blows {
			i := slices.IndexFunc(step.Plan.Activations, func(a ai.Activation) bool { return a.Figure == blow.Figure })
			if at(step.After.Tell(blow)) != reasons[i]+1 {
				t.Errorf("%q does not follow its reason in %v", step.After.Tell(blow), lines)
			}
		}
	}
	if gangs == 0 {
		t.Error("there was no plan of a group")
	}
}

func TestAGatherAndABandTakeOneLineEach(t *testing.T) {
	terms := scene.Terms{Rules: game.Standard, Deck: []game.Card{{Number: 1, Order: game.OrderAttack}}}
	terms.Adventure = game.Adventure{Commands: 1, Bands: 1}
	sc := scene.Scene{Picture: "A..........a ...........b ...........c ...........d", Cast: scene.Cast{'*': "move=3"}}
	g := Begin(sc.Game(t, terms))
	gatherers, arrivals := 0, 0
	for g.State().Round() == 1 {
		step, err := g.Play(ai.BlindBot.Next(g.State()))
		if err != nil {
			t.Fatal(err)
		}
		arrivals += len(scene.Only[game.Arrived](step.Events))
		if step.Before.Play().Step == game.GatherStep {
			gatherers += len(step.Plan.Activations)
		}
	}
	count := func(phrase string) (lines int) {
		for _, entry := range g.Log() {
			for _, line := range entry.Lines {
				lines += min(1, strings.Count(line.Text, phrase))
			}
		}
		return lines
	}
	if gatherers < 2 || arrivals < 2 || count("gather") != 1 || count("The band arrives") != 1 || count("joins") != 0 {
		t.Errorf("%d gathered and %d arrived, and the log is %+v", gatherers, arrivals, g.Log())
	}
}
