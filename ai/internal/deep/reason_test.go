package deep

import (
	"context"
	"slices"
	"testing"

	"unseen/ai/internal/party"
	"unseen/game"
	"unseen/internal/scene"
)

func TestAReasonTellsTheGainAndTheRisk(t *testing.T) {
	const heroA, heroB, foe = 0, 1, 2
	s := scene.Scene{Picture: `B.Ac`, Cast: scene.Cast{'c': "health=1"}}.Game(t, scene.Terms{Rules: game.Standard})
	x := newSearch(context.Background(), s)
	attack, err := party.OptionOf(x.known, []game.Command{game.Attack{Figure: heroA, Target: foe, Weapon: game.Fight}})
	if err != nil {
		t.Fatal(err)
	}
	attack.Activations[0].Target = foe
	blow := func(share int) incident { return incident{topic{kind: foeStruck, figure: foe, by: heroA}, share} }
	pinned := func(hero game.FigureID, share int) incident {
		return incident{topic{kind: struck, figure: hero, order: game.OrderPin}, share}
	}
	down := incident{topic{kind: downed, figure: heroB}, 600}
	for want, c := range map[string]struct{ with, without tale }{
		"A may fell c.":                                       {tale{blow(500)}, nil},
		"A should fell c.":                                    {tale{blow(990)}, nil},
		"A keeps itself out of the coming Pin.":               {nil, tale{pinned(heroA, 900)}},
		"A helps to keep itself out of the coming Pin.":       {tale{pinned(heroA, 400)}, tale{pinned(heroA, 900)}},
		"A helps to keep B out of the coming Pin.":            {nil, tale{pinned(heroB, 900)}},
		"A may fell c. But B is more likely to go down.":      {tale{blow(500), pinned(heroB, 900), down}, nil},
		"A may fell c. But A is more open to the coming Pin.": {tale{blow(500), pinned(heroA, 900)}, nil},
		"": {tale{down}, nil},
	} {
		turn := &candidate{Option: attack, results: []result{{tale: c.with}}}
		foil := &candidate{Option: attack, results: []result{{tale: c.without}}}
		if got := x.reasonFor(turn, foil); got != want {
			t.Errorf("the reason is %q, want %q", got, want)
		}
	}
}

func TestATrapThatOnlyFriendsUndoIsTold(t *testing.T) {
	deck := slices.Repeat([]game.Card{{Number: 2, Order: game.OrderPin}}, 8)
	terms := scene.Terms{Adventure: game.Adventure{Commands: 2}, Deck: deck, Rules: game.Standard}
	s := scene.Scene{Picture: `
		......
		cAB..d
		......`, Cast: scene.Cast{'*': "health=5"}}.Game(t, terms)
	x := newSearch(context.Background(), s)
	stay, err := party.OptionOf(x.known, []game.Command{game.EndTurn{Figure: 0}})
	if err != nil {
		t.Fatal(err)
	}
	pinned := func(hero game.FigureID) incident {
		return incident{topic{kind: trapped, figure: hero, order: game.OrderPin}, Certain}
	}
	undone := &candidate{Option: stay, results: []result{{}}}
	if order, left := x.trapLeftToOthers(undone); !left || order != game.OrderPin {
		t.Errorf("the trap that B is to undo is %q", order)
	}
	sprung := &candidate{Option: stay, results: []result{{tale: tale{pinned(0), pinned(1)}}}}
	if _, left := x.trapLeftToOthers(sprung); left {
		t.Error("a trap that is sprung anyway is left to the others")
	}
}
