package play

import (
	"slices"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
)

// winByLooting plays an adventure whose one objective is beside a chest of mail.
func winByLooting(t *testing.T, c Campaign) *game.State {
	t.Helper()
	grid, err := board.Parse([]string{".o", ".."})
	if err != nil {
		t.Fatal(err)
	}
	chest, goal := board.Square{X: 1}, board.Square{Y: 1}
	s, err := game.New(game.Adventure{Grid: grid, AI: game.SkirmishAI, Goal: game.GoalObjectives,
		Starts:     []game.Start{{}},
		Chests:     []game.Chest{{At: chest, Item: "mail-shirt"}},
		Objectives: []game.Objective{{At: goal}}}, c.Setup(assets.Library()))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := c.Camp(s); err == nil {
		t.Error("the party camped before it had won")
	}
	for _, at := range []board.Square{chest, goal} {
		if _, err := s.Apply(game.Interact{At: at}); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func TestCampaignKeepsItemsAndGivesOneImprovementALevel(t *testing.T) {
	library := assets.Library()
	first := NewCampaign([]string{"a", "b"}, game.Setup{Party: []game.Member{{Kind: "ranger"}}})
	won := winByLooting(t, first)
	camped, _ := first.Camp(won)
	camped, _ = camped.Camp(won)
	if camped.Won != 1 || camped.Party[0].Level != 2 || first.Party[0].Level != 0 {
		t.Fatalf("camping twice gave %+v from %+v", camped, first)
	}
	if _, err := camped.Onward(library); err == nil {
		t.Error("the party left with an improvement unchosen")
	}
	if _, err := camped.Pick(library, 0, "deep-study"); err == nil {
		t.Error("a ranger learnt a mage's training")
	}
	trained, _ := camped.Pick(library, 0, "grit")
	trained, _ = trained.Pick(library, 0, "keen-eye")
	second, err := trained.Onward(library)
	if err != nil {
		t.Fatal(err)
	}
	if second.Retry().Setup(library).Seed == second.Setup(library).Seed {
		t.Error("a second attempt has the dice of the first")
	}
	won = winByLooting(t, second)
	plain, _ := library.Kind("ranger")
	if hero := won.Party()[0]; hero.Level != 2 || hero.Shoot != plain.Shoot+1 || hero.Armour != plain.Armour+1 ||
		!slices.Equal(hero.Items, []string{"mail-shirt", "keen-eye"}) {
		t.Errorf("the second adventure had %+v", hero)
	}
	last, _ := second.Camp(won)
	if _, err := last.Onward(library); !last.Finished() || err == nil || last.Validate() != nil {
		t.Errorf("after its last adventure the campaign is %+v", last)
	}
}
