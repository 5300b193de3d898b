package party

import (
	"slices"
	"testing"

	"unseen/ai/internal/overlord"
	"unseen/ai/internal/skirmish"
	"unseen/game"
	"unseen/internal/turns"
	"unseen/maps"
)

// plainBestDeed tries every deed from a stop.
func plainBestDeed(t *turn, stop turns.Stop) (best *turns.Deed, most int) {
	for turn := range t.moves.From(stop) {
		if !turn.Shifts() && t.worth(turn) > most {
			best, most = turn.Deed, t.worth(turn)
		}
	}
	return best, most
}

func checkShortCuts(t *testing.T, s *game.State) {
	t.Helper()
	v := newView(s.Known(), Habits{ReadsCard: true})
	e := v.errand()
	turn := v.newTurn(v.nextHero(e), e)
	toll := turn.freeStrikes()
	plain := slices.MaxFunc(turn.choices(toll), func(a, b choice) int { return a.net() - b.net() })
	if got := turn.favourite(toll); got != plain {
		t.Fatalf("round %d: the favourite is %+v, but the best choice is %+v", s.Round(), got, plain)
	}
	if turn.sneak != nil {
		return
	}
	for stop := range turn.moves.Stops() {
		got, worth := turn.bestDeed(stop, hopeless)
		if want, most := plainBestDeed(turn, stop); got != want || worth != most {
			t.Fatalf("round %d, from %v: %+v for %d, but trying all gives %+v for %d: is its ceiling too low?",
				s.Round(), stop.At, got, worth, want, most)
		}
	}
}

func TestTheShortCutsChooseAsTryingEverythingDoes(t *testing.T) {
	parties := [][]game.Member{nil, {
		{Kind: "rogue", Abilities: []string{"tumble"}}, {Kind: "priest", Abilities: []string{"step-in"}},
		{Kind: "mage", Abilities: []string{"gust"}}, {Kind: "ranger", Abilities: []string{"overwatch"}},
	}}
	for i, listing := range maps.Builtins() {
		t.Run(listing.Name, func(t *testing.T) {
			s := begin(t, listing.Name, parties[i%2])
			for s.Phase() != game.GameOver && s.Round() <= 12 {
				if s.Phase() == game.HeroPhase {
					checkShortCuts(t, s)
				}
				for _, command := range commands(s) {
					_, _ = s.Apply(command) // one may be overtaken
				}
			}
		})
	}
}

func begin(t *testing.T, name string, party []game.Member) *game.State {
	t.Helper()
	m, err := maps.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	adventure, _, err := m.Adventure(maps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s, err := game.New(adventure, game.Setup{Library: m.Library(), Party: party, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func commands(s *game.State) []game.Command {
	switch {
	case s.Phase() != game.EnemyPhase:
		return Next(s, Habits{}).Commands
	case s.Brief().AI == game.SkirmishAI:
		return skirmish.Next(s).Commands
	}
	return overlord.Next(s).Commands
}
