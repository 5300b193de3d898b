package game_test

import (
	"slices"
	"testing"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/scene"
)

// commanded is a game in which the Overlord is about to play an order.
func commanded(t *testing.T, sc scene.Scene, order game.Order, terms scene.Terms) *game.State {
	t.Helper()
	terms.Deck = []game.Card{{Number: 1, Order: order}}
	s := sc.Game(t, terms)
	scene.Apply(t, s, game.EndTurn{})
	return s
}

func postKinds(s *game.State) (kinds []game.PostKind) {
	for _, post := range s.Posts(new(scene.Find(s, 'e'))) {
		kinds = append(kinds, post.Kind)
	}
	return kinds
}

var withGuards = []game.Variant{game.Guards}

func TestWhatAMinionCouldGuard(t *testing.T) {
	quest := game.Adventure{Goal: game.GoalQuest, Chests: []game.Chest{{Quest: true}}}
	wideDoor := door(game.Unlocked, at(0, 0), at(0, 1), at(0, 2))
	const atTheDoor = `guarding={"kind":"door","at":[0,0]}`
	for _, r := range []struct {
		rule, grid string
		adventure  game.Adventure
		cast       scene.Cast
		want       game.PostKind
	}{
		{"furniture within distance 2", `o.e...A`, game.Adventure{}, nil, game.FurniturePost},
		{"but no farther", `o..e....A`, game.Adventure{}, nil, ""},
		{"by the straight line", `o...... ..e...A`, game.Adventure{}, nil, ""},
		{"and nearer than any hero", `o.e.A`, game.Adventure{}, nil, ""},
		{"a hunted figure is no minion", `oe...A`, game.Adventure{}, scene.Cast{'e': "hunted"}, ""},
		{"a quest chest is the main objective", `$e...A`, quest, nil, game.MainPost},
		{"so is the exit that is the goal", `>e...A`, game.Adventure{Goal: game.GoalExit}, nil, game.MainPost},
		{"but no other exit", `>e...A`, game.Adventure{}, nil, ""},
		{"a wide door has two guards in all", `+f.... +g.... +e...A`, wideDoor,
			scene.Cast{'f': atTheDoor, 'g': atTheDoor}, ""},
	} {
		terms := scene.Terms{Adventure: r.adventure, Variants: withGuards}
		s := commanded(t, scene.Scene{Picture: r.grid, Cast: r.cast}, game.OrderSurround, terms)
		want := []game.PostKind{r.want}
		if r.want == "" {
			want = nil
		}
		if got := postKinds(s); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", r.rule, got, want)
		}
	}
}

func TestGuardsArePostedOnlyInTheirVariantAndUnderSurround(t *testing.T) {
	sc := scene.Scene{Picture: `oe...A`}
	if got := postKinds(commanded(t, sc, game.OrderSurround, scene.Terms{})); got != nil {
		t.Errorf("without the variant it could guard %q", got)
	}
	if got := postKinds(commanded(t, sc, game.OrderPin, scene.Terms{Variants: withGuards})); got != nil {
		t.Errorf("under Pin it could guard %q", got)
	}
}

func TestBesideAPrimaryObjectiveAnotherRanksAsAChest(t *testing.T) {
	p := scene.Scene{Picture: `*e*...A`}.Position(t)
	p.Card = &game.Card{Number: 1, Order: game.OrderSurround}
	p.Objectives[1].Primary = true
	s, err := game.Rehearse(p, game.Setup{Library: assets.Library(), Variants: withGuards})
	if err != nil {
		t.Fatal(err)
	}
	want := []game.Post{{Kind: game.MainPost, At: at(2, 0)}, {Kind: game.ChestPost, At: at(0, 0)}}
	if got := s.Posts(new(scene.Find(s, 'e'))); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAGuardCannotBeHitFromBeyondDistanceTwo(t *testing.T) {
	for grid, refusal := range map[string]string{`A.e`: "", `A..e`: "alert"} {
		s := begin(t, grid, scene.Cast{'A': "shoot=2", 'e': guarding}, game.Adventure{})
		refuses(t, s, game.Attack{Target: 1, Weapon: game.Shoot}, refusal)
	}
}
