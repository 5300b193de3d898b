package ai_test

import (
	"reflect"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

func TestThePartyBotExploresAndPursuesEachGoal(t *testing.T) {
	for _, mode := range game.OverlordAI.Values() {
		for _, goal := range game.GoalExit.Values() {
			a := game.Adventure{AI: mode, Goal: goal, Sight: 4}
			sc := scene.Scene{Picture: `
				AB...#.....#....b
				.....+..e..+.....
				.....#.....#.###.
				########+###.#*..
				$..........#>#...`, Cast: scene.Cast{'A': "fight=5 health=30", 'B': "shoot=3 health=30", 'e': "health=1", 'b': "boss health=2"}}
			a.Chests = sc.Position(t).Chests
			a.Chests[0].Quest = true
			s := sc.Game(t, scene.Terms{Adventure: a})
			for s.Phase() != game.GameOver && s.Round() < 60 {
				for _, command := range ai.Next(s).Commands {
					_, _ = s.Apply(command) // a move cut short overtakes its action
				}
			}
			if s.Outcome() != game.Victory {
				t.Errorf("%s, %s: the outcome is %q in round %d", mode, goal, s.Outcome(), s.Round())
			}
		}
	}
}

func TestThePartyBotSeesNeitherHiddenEnemiesNorDice(t *testing.T) {
	var plans []ai.Plan
	for _, picture := range []string{`A.......e...+..> ............#...`, `A...........+..> ......e.....#...`, `A...........+.e> ............#...`} {
		plans = append(plans, ai.Next(skirmish(t, picture, nil, game.Adventure{Sight: 3, Goal: game.GoalExit})))
	}
	if !reflect.DeepEqual(plans[0], plans[1]) || !reflect.DeepEqual(plans[0], plans[2]) {
		t.Errorf("the bot's move depends on where a hidden enemy stands: %+v", plans)
	}
}
