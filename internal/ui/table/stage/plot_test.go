package stage

import (
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/scene"
	"unseen/internal/ui/kit"
)

func TestASkippedStepStillTellsItsStory(t *testing.T) {
	var a game.Adventure
	for _, round := range []int{1, 2} {
		a.Triggers = append(a.Triggers, game.Trigger{When: game.OnRound, Round: round, Say: "Drip."})
	}
	a.Triggers = append(a.Triggers, game.Trigger{When: game.OnRound, Round: 2, Say: "Splash."})
	g := play.Begin(scene.Scene{Picture: "A."}.Game(t, scene.Terms{Adventure: a}))
	var told []Tale
	cues := Cues{Sound: func(string) {}, Look: func(kit.Rect) {}, Tell: func(tale Tale) { told = append(told, tale) }}
	st := New(g.State(), cues)
	step, err := g.Do(game.EndTurn{})
	if err != nil {
		t.Fatal(err)
	}
	st.Play(step)
	st.Finish()
	if want := []Tale{{Text: "Drip.", Again: true}, {Text: "Splash."}}; !slices.Equal(told, want) {
		t.Errorf("told %+v, want %+v", told, want)
	}
}

func TestAChangeToTheTimerIsToldAsAStoryIs(t *testing.T) {
	for say, want := range map[string]string{
		"":       "The timer loses 2 rounds. You have 6 rounds after this one.",
		"Crack.": "Crack.\n\nThe timer loses 2 rounds. You have 6 rounds after this one.",
	} {
		a := game.Adventure{Timer: 9}
		a.Triggers = []game.Trigger{{When: game.OnRound, Round: 2, Say: say, Timer: -2}}
		g := play.Begin(scene.Scene{Picture: "A."}.Game(t, scene.Terms{Adventure: a}))
		step, err := g.Do(game.EndTurn{})
		if err != nil {
			t.Fatal(err)
		}
		if got := talesOf(step); !slices.Equal(got, []Tale{{Text: want}}) {
			t.Errorf("told %+v with %d left, want %q", got, g.State().Timer(), want)
		}
	}
}

func TestACardNamesTheQuestHero(t *testing.T) {
	card := faceUp(game.Card{Threats: []game.Condition{game.HasWound, game.QuestCarrier}}, 1)
	if got := card.Threats(); got != "Goes for: wounded, quest hero" {
		t.Errorf("the card says %q", got)
	}
}
