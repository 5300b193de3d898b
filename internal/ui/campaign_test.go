package ui_test

import (
	"reflect"
	"slices"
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
	s, err := store.Load(saves[slices.IndexFunc(saves, func(s save.Saved) bool { return s.InCampaign })].ID)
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
	for seed := range uint64(50) {
		s.Setup.Seed = seed
		attempt, err := s.Begin(s.Setup)
		for err == nil && attempt.Game.State().Phase() != game.GameOver {
			_, err = attempt.Game.Play(<-attempt.Game.Think())
		}
		if err != nil {
			t.Fatal(err)
		}
		if attempt.Game.State().Outcome() == game.Victory {
			attempt.Campaign = s.Campaign
			return attempt
		}
	}
	t.Fatal("the party bot never won")
	return nil
}

func TestPartyGoesOnToTheNextAdventureAcrossRestarts(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(nil, func(w *uitest.Window) {
		for _, label := range []string{"Campaign", "Berserker", "Mage", "Easy", "Optional rules", "Guards", "Begin"} {
			w.Click(label)
		}
		if c := w.Session().Campaign; c == nil || len(c.Party) != 2 || c.Difficulty != game.Easy || !slices.Equal(c.Variants, []game.Variant{game.Guards}) {
			t.Fatalf("the campaign is %+v", c)
		}
	})
	player.Play(func() ui.Launch { return ui.Launch{Session: winOffScreen(t, savedCampaign(t))} }, func(w *uitest.Window) {
		w.Click("Make camp")
		w.Expect("Level 2", "Mail Shirt")
		w.Click("Shieldbearer: Stride")
		w.Expect("Ranger must choose")
		w.Click("Back")
		w.Click("Tutorial") // something else in between
	})
	player.Play(nil, func(w *uitest.Window) {
		w.Click("Campaign")
		w.Click("Resume")
		camped := savedCampaign(t).Campaign
		w.Click("Ranger: Keen Eye")
		w.Press(ebiten.KeyEnter)
		s := w.Session()
		if s == nil || s.Name != camped.Adventures[1] || s.Campaign.Won != 1 {
			t.Fatalf("the session is %+v", s)
		}
		party := s.Game.State().Party()
		want := [][]string{camped.Party[0].Items, append(camped.Party[1].Items, "keen-eye")}
		if got := [][]string{party[0].Items, party[1].Items}; !reflect.DeepEqual(got, want) ||
			!slices.Contains(got[0], "mail-shirt") || !slices.Contains(got[0], "stride") || party[0].Level != 2 || party[1].Level != 2 {
			t.Errorf("the party is %+v, but should carry %v", party, want)
		}
	})
}

func TestDefeatIsRetriedAndTheLastWinEndsTheCampaign(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(func() ui.Launch {
		c := play.NewCampaign([]string{"tutorial"}, game.Setup{Party: []game.Member{{Kind: "mage"}}})
		d, err := play.Resolve("tutorial", game.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		s, err := d.Begin(c.Setup(nil))
		if err != nil {
			t.Fatal(err)
		}
		// The mage opens the door, and then stands still until it falls.
		for g := s.Game; err == nil && g.State().Phase() != game.GameOver; {
			if g.State().Phase() == game.HeroPhase && g.State().Doors()[0].Open {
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
	player.Play(func() ui.Launch { return ui.Launch{Session: winOffScreen(t, savedCampaign(t))} }, func(w *uitest.Window) {
		w.Click("Make camp")
		w.Expect("The Mountain Sleeps", "Wins: 1 · Defeats: 1")
		w.Click("Main menu")
		if w.Says("Continue") {
			t.Error("the menu offers to continue a campaign that is over")
		}
	})
}
