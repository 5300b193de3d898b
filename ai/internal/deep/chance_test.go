package deep

import (
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

func TestAnImaginedDoorCountsForAShareOfMeetingTheBoss(t *testing.T) {
	sc := scene.Scene{Picture: `
		....#......
		>..A+.....b
		....#......`, Cast: scene.Cast{'A': "facing=E", 'b': "boss"}}
	adventure := game.Adventure{AI: game.SkirmishAI, Goal: game.GoalBoss}
	s := sc.Game(t, scene.Terms{Adventure: adventure, Rules: game.Standard}).Imagine()(1)
	doors := doorsToTheUnknown(s)
	if doors != 1 || imaginedOdds(s, doors) != oddsOf(s) {
		t.Fatalf("with %d doors shut, odds of %d are taken for %d", doors, oddsOf(s), imaginedOdds(s, doors))
	}
	scene.Apply(t, s, game.Interact{Figure: scene.Find(s, 'A').ID, At: board.Square{X: 4, Y: 1}})
	halfMet := situationOf(s)
	if halfMet[unmet] != whole {
		t.Fatalf("%d hundredths of a boss are still to be met", halfMet[unmet])
	}
	halfMet[unmet], halfMet[quarry] = whole/2, usualQuarry*whole/2
	if got, want := imaginedOdds(s, doors), skirmishOdds.oddsIn(halfMet); got != want {
		t.Errorf("past the only door the odds are %d, want %d", got, want)
	}
}

func TestWithNoDoorLeftABossInTheDarkIsAsGoodAsMet(t *testing.T) {
	sc := scene.Scene{Picture: `
		>..A#b
		....#.
		......`, Cast: scene.Cast{'A': "facing=W", 'b': "boss"}}
	adventure := game.Adventure{AI: game.SkirmishAI, Goal: game.GoalBoss}
	s := sc.Game(t, scene.Terms{Adventure: adventure, Rules: game.Standard}).Imagine()(1)
	met := situationOf(s)
	if met[unmet] != whole {
		t.Fatalf("%d hundredths of a boss are still to be met", met[unmet])
	}
	met[unmet], met[quarry] = 0, usualQuarry*whole
	if got, want := imaginedOdds(s, doorsToTheUnknown(s)), skirmishOdds.oddsIn(met); got != want {
		t.Errorf("the odds are %d, want %d", got, want)
	}
}
