package play

import (
	"slices"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

func TestAResultHasEachHerosDeedsAndTheMedalsOfAVictory(t *testing.T) {
	sc := scene.Scene{Picture: `Ae~ B$.`, Cast: scene.Cast{'A': "abilities=barge", 'e': "toughness=99"}}
	byTimer := map[int][]string{9: {"Unbowed", "Swift", "Unsnared"}, 0: {"Unbowed", "Thorough", "Unsnared"}}
	for timer, want := range byTimer {
		g := Begin(sc.Game(t, scene.Terms{Rules: game.Standard, Deck: []game.Card{{Number: 2, Order: game.OrderAttack}},
			Adventure: game.Adventure{Goal: game.GoalClear, Timer: timer}}))
		if _, err := g.Do(game.Interact{Figure: 1, At: board.Square{X: 1, Y: 1}}); err != nil {
			t.Fatal(err)
		}
		if won := g.Result().Won(); len(won) > 0 {
			t.Errorf("it has won %v before the game", won)
		}
		if _, err := g.Do(game.UseAbility{Ability: "barge", At: board.Square{X: 1}}); err != nil {
			t.Fatal(err)
		}
		r := g.Result()
		a, b := r.Deeds[0], r.Deeds[1]
		if a.Felled != 1 || a.Dealt != 1 || a.Chests != 0 || b.Felled != 0 || b.Chests != 1 ||
			!slices.Equal(r.Won(), want) {
			t.Errorf("the result is %+v, %+v and %v", a, b, r.Won())
		}
	}
}

func TestWhatLosesEachMedal(t *testing.T) {
	for lost, r := range map[string]struct {
		ai    game.AI
		event game.Event
		timer int
	}{
		"Unbowed":  {game.OverlordAI, game.Departed{Fate: game.Downed}, 3},
		"Unsnared": {game.OverlordAI, game.Trapped{}, 3},
		"Unseen":   {game.SkirmishAI, game.Called{}, 3},
		"Swift":    {game.SkirmishAI, game.Called{Body: true}, 12},
	} {
		s := scene.Scene{Picture: `A*`}.Game(t, scene.Terms{Rules: game.Standard,
			Adventure: game.Adventure{AI: r.ai, Goal: game.GoalObjectives, Timer: 3}})
		scene.Apply(t, s, game.Interact{At: board.Square{X: 1}})
		c := chronicle{s: s}
		c.note([]game.Event{r.event})
		if won := (Result{Medals: c.medals(r.timer)}).Won(); len(won) != 2 || slices.Contains(won, lost) {
			t.Errorf("%+v left %v, and should have lost %s", r, won, lost)
		}
	}
}
