package save

import (
	"reflect"
	"slices"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
)

// walkOver is a session's adventure with the same party, won at its first action.
func walkOver(s *play.Session) *play.Session {
	grid := must(board.Parse([]string{"...", "..."}))
	a := game.Adventure{Grid: grid, Goal: game.GoalObjectives, Starts: []game.Start{{}},
		Objectives: []game.Objective{{}}}
	s.Game = play.Begin(must(game.New(a, s.Setup)))
	must(s.Game.Do(game.Interact{}))
	return s
}

// win has the bot play a session's adventure, and try again until it has won.
func win(t *testing.T, s *play.Session) *play.Session {
	t.Helper()
	const mostTries, mostDecisions = 30, 5000
	for range mostTries {
		if advance(s, mostDecisions).Game.State().Outcome() == game.Victory {
			return s
		}
		s = must(s.Restart(s.Map, 1)())
	}
	t.Fatalf("%s was not won in %d tries", s.Name, mostTries)
	return nil
}

func TestAFormat1CampaignPlaysOnToItsEndWithAllThatItsHeroesHad(t *testing.T) {
	library := assets.Library()
	for _, name := range []string{"camp.unseen", "campaign.unseen"} {
		t.Run(name, func(t *testing.T) {
			s := decode(sample(name))
			had := s.Campaign.Party
			for {
				if !s.InCamp() {
					s = decode(must(Encode(must(win(t, s).Camp()))))
				}
				wantKept(t, had, *s.Campaign)
				if s.Campaign.Finished() {
					return
				}
				had = s.Campaign.Party
				for hero := range had {
					if open := s.Campaign.Improvements(library, hero); len(open) > 0 {
						s.Campaign = new(must(s.Campaign.Pick(library, hero, open[0].Name)))
					}
				}
				s = decode(must(Encode(must(s.Onward(library)()))))
			}
		})
	}
}

// wantKept allows for the supplies that a hero may have used up.
func wantKept(t *testing.T, had []game.Member, c play.Campaign) {
	t.Helper()
	for i, before := range had {
		now := c.Party[i]
		for _, name := range before.Items {
			if item, _ := assets.Library().Item(name); item.Effect == "" && !slices.Contains(now.Items, name) {
				t.Errorf("after %d wins the %s has lost its %s", c.Won, before.Kind, name)
			}
		}
		if now.Level < before.Level || len(now.Abilities)+len(c.Baggage) > 0 {
			t.Errorf("after %d wins %+v has become %+v, with the baggage %v", c.Won, before, now, c.Baggage)
		}
	}
}

func TestACampsChoicesAndAnAbilitysUseAreSavedAndUndone(t *testing.T) {
	library := assets.Library()
	begun := must(play.NewCampaign([]string{"barrow", "bridge"}, game.Setup{}).Begin())
	s := must(walkOver(begun).Camp())
	c := must(must(s.Campaign.Claim(library, "eelskin-belt")).Prepare(library, 3, "mist"))
	s.Campaign = new(must(c.Give(library, "eelskin-belt", 0, play.Baggage)))
	loaded := decode(must(Encode(s)))
	if asJSON(loaded.Campaign) != asJSON(s.Campaign) ||
		!reflect.DeepEqual(loaded.Campaign.Baggage, []string{"eelskin-belt"}) {
		t.Fatalf("the camp came back as %+v", loaded.Campaign)
	}
	s = must(must(loaded.Campaign.Provision(library)).Begin())
	before := asJSON(s.Game.State())
	must(s.Game.Do(game.UseAbility{Figure: 3, Ability: "mist"}))
	g := decode(must(Encode(s))).Game
	if g.State().Figure(3).Charms.Veiled == 0 {
		t.Error("the save lost the veil")
	}
	succeed(t, g.Undo(true))
	if asJSON(g.State()) != before {
		t.Error("undo did not take the ability back")
	}
}
