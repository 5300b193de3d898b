package ui_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui"
	"unseen/internal/ui/uitest"
)

// savedCampaign is the latest autosave of a campaign.
func savedCampaign(t *testing.T) *play.Session {
	t.Helper()
	store := save.OpenStore()
	saves, _ := store.List()
	s, err := store.Load(saves[slices.IndexFunc(saves, func(s save.Saved) bool { return s.Campaign != nil })].ID)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// winOffScreen has the party bot play a session's adventure until it wins, and puts a mail shirt in
// the first hero's pack beforehand.
func winOffScreen(t *testing.T, s *play.Session) *play.Session {
	t.Helper()
	s.Setup.Party[0].Items = []string{"mail-shirt"}
	s.Game = must(s.Begin(s.Setup)).Game
	for attempt := uint64(1); ; attempt++ {
		ui.Finish(s.Game)
		if s.Game.State().Outcome() == game.Victory {
			return s
		}
		if attempt == 50 {
			t.Fatal("the party bot never won")
		}
		s.Setup.Seed = attempt
		s.Game = must(s.Begin(s.Setup)).Game
	}
}

// launchWon opens the saved campaign with its adventure won.
func launchWon(t *testing.T) func() ui.Launch {
	return func() ui.Launch { return ui.Launch{Session: winOffScreen(t, savedCampaign(t))} }
}

func TestPartyGoesOnToTheNextAdventureAcrossRestarts(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(nil, func(w *uitest.Window) {
		for _, label := range []string{"Campaign", "Berserker", "Mage", "Easy", "Classic",
			"Optional rules", "Guards", "Begin", "Begin", "End turn"} {
			w.Click(label)
		}
		c := w.Session().Campaign
		if c == nil || len(c.Party) != 2 || c.Difficulty != game.Easy || c.Rules != game.Classic ||
			!slices.Equal(c.Variants, []game.Variant{game.Guards}) {
			t.Fatalf("the campaign is %+v", c)
		}
	})
	player.Play(launchWon(t), func(w *uitest.Window) {
		w.Click("Make camp")
		w.Expect("Level 2", "Mail Shirt")
		w.Click("Shieldbearer: Grit")
		w.Expect("Ranger must choose") // and the window is closed
	})
	player.Play(nil, func(w *uitest.Window) {
		w.Click("Continue")
		w.Click("Ranger: Keen Eye")
		if _, ready := w.Find("Onward"); !ready {
			t.Fatal("the first pick is lost")
		}
		w.Click("Save as")
		w.Click("Cancel")
		w.Click("Shieldbearer: Stride")
		w.Click("Back")
		w.Click("Tutorial") // something else in between
		w.Click("Begin")
		w.Click("End turn")
	})
	player.Play(nil, func(w *uitest.Window) {
		w.Click("Campaign")
		w.Click("Resume")
		camped := savedCampaign(t).Campaign
		w.Press(ebiten.KeyEnter)
		s := w.Session()
		if s == nil || s.Name != camped.Adventures[1] || s.Campaign.Won != 1 {
			t.Fatalf("the session is %+v", s)
		}
		party := s.Game.State().Party()
		want := [][]string{append(camped.Party[0].Items, "stride"), append(camped.Party[1].Items, "keen-eye")}
		if got := [][]string{party[0].Items, party[1].Items}; !reflect.DeepEqual(got, want) ||
			!slices.Contains(got[0], "mail-shirt") || !slices.Contains(got[0], "stride") ||
			party[0].Level != 2 || party[1].Level != 2 {
			t.Errorf("the party is %+v, but should carry %v", party, want)
		}
		if saves := must(save.OpenStore().List()); len(saves) != 2 || s.Game.State().Brief().Rules != game.Classic {
			t.Errorf("a campaign and a lesson have %d saves, or the rules have changed", len(saves))
		}
	})
}

func TestDefeatIsRetriedAndTheLastWinEndsTheCampaign(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(func() ui.Launch {
		c := play.NewCampaign([]string{"tutorial"}, game.Setup{Party: []game.Member{{Kind: "berserker"}}})
		d, err := play.Resolve("tutorial", game.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		s, err := d.Begin(c.Setup(nil))
		if err != nil {
			t.Fatal(err)
		}
		// The berserker stands still until it falls.
		for g := s.Game; err == nil && g.State().Phase() != game.GameOver; {
			if g.State().Phase() == game.HeroPhase {
				_, err = g.Do(game.EndTurn{})
			} else {
				_, err = g.Play(<-g.Think())
			}
		}
		s.Campaign = &c
		return ui.Launch{Session: s}
	}, func(w *uitest.Window) {
		w.Click("Try again")
		if s := w.Session(); s.Campaign.Defeats != 1 || s.Campaign.Won != 0 || s.Game.State().Party()[0].Wounds != 0 {
			t.Errorf("the second attempt is %+v", s.Campaign)
		}
	})
	player.Play(launchWon(t), func(w *uitest.Window) {
		w.Click("Make camp")
		w.Expect("The Mountain Sleeps", "Wins: 1 · Defeats: 1")
		w.Click("Main menu")
		if w.Says("Continue") {
			t.Error("the menu offers to continue a campaign that is over")
		}
	})
}

func TestCampOutfitsThePartyAndTheMenuKeepsItsResult(t *testing.T) {
	t.Parallel()
	uitest.NewPlayer(t).Play(func() ui.Launch {
		setup := game.Setup{Party: []game.Member{{Kind: "berserker"}, {Kind: "shieldbearer"}}, Difficulty: game.Easy}
		return ui.Launch{Session: winOffScreen(t, must(play.NewCampaign([]string{"barrow", "bridge"}, setup).Begin()))}
	}, func(w *uitest.Window) {
		w.Click("Make camp")
		w.Expect("goblin silver")
		for _, label := range []string{"Next", "Berserker: Grit", "Shieldbearer: Grit", "Next", "Berserker: Pounce",
			"Next", "Berserker: Mail Shirt", "To Baggage", "Prize: Eelskin Belt", "To Shieldbearer", "Onward"} {
			w.Click(label)
		}
		c, party := w.Session().Campaign, w.Session().Game.State().Party()
		if party[0].Abilities[0].Name != "pounce" || !slices.Contains(c.Baggage, "mail-shirt") ||
			!party[1].Has(game.Slippery) {
			t.Errorf("the party set out as %+v, and left %v", party, c.Baggage)
		}
		if best := must(save.OpenStore().Records())["barrow"]; best.Rounds == 0 || best.Difficulty != game.Easy {
			t.Errorf("the best result is %+v", best)
		}
	})
}

func TestCampShowsNumbersAndTheMenaceAndDropsNothingUnasked(t *testing.T) {
	t.Parallel()
	uitest.NewPlayer(t).Play(func() ui.Launch {
		s := must(play.NewCampaign([]string{"barrow", "bridge"}, game.Setup{}).Begin())
		s.Campaign.Party = []game.Member{
			{Kind: "berserker", Level: play.SecondAbilityLevel, Abilities: []string{"barge", "pounce"}},
			{Kind: "ranger", Level: 1}}
		s.Campaign.Won, s.Campaign.Camped = 1, true
		return ui.Launch{Session: &play.Session{Campaign: s.Campaign}}
	}, func(w *uitest.Window) {
		for _, page := range []string{"Story", "Training", "Abilities", "Packs"} {
			w.Click(page)
			w.Expect("This time: +1 to the size of each band.")
		}
		w.Click("Prize: Eelskin Belt")
		w.Expect("Who takes the Eelskin Belt?", "Take a prize")
		w.Click("To Ranger")
		w.Click("Finish training")
		w.Expect("Berserker must choose")
		w.Click("Berserker: Stride")
		w.Click("Abilities")
		w.Click("Berserker: Skull Ringer")
		w.Click("Drop Pounce")
		party := savedCampaign(t).Campaign.Party
		if !slices.Equal(party[0].Abilities, []string{"barge", "skull-ringer"}) ||
			!slices.Equal(party[1].Items, []string{"eelskin-belt"}) {
			t.Errorf("the party is %+v", party)
		}
		const numbers = "Berserker|Level 6|5|8|5|2|" // its Health, its Move with the stride, Fight and Armour
		if said := strings.Join(w.Kit().Texts(), "|"); !strings.Contains(said, numbers) {
			t.Errorf("the page says %s", said)
		}
	})
}
