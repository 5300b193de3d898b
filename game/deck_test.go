package game_test

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestTheStandardDeckHasMoreAndLargerGroupCards(t *testing.T) {
	printed := []game.Card{
		{Number: 1, Order: game.OrderAttack}, {Number: 1, Order: game.OrderSurround},
		{Number: 5, Order: game.OrderGangUp}, {Number: 1, Order: game.OrderPin, Interrupt: true},
	}
	for commands, least := range map[int]int{4: 3, 2: 2} {
		terms := scene.Terms{Rules: game.Standard, Deck: printed, Adventure: game.Adventure{Commands: commands}}
		s := scene.Scene{Picture: `A`}.Game(t, terms)
		faceUp, _ := s.FaceUp()
		got := map[game.Order][]int{}
		for _, card := range append(s.Deck(), faceUp) {
			got[card.Order] = append(got[card.Order], card.Number)
		}
		want := map[game.Order][]int{game.OrderAttack: {1}, game.OrderSurround: {least, least, least},
			game.OrderGangUp: {5, 5}, game.OrderPin: {least - 1, least - 1}}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("with %d commands the deck is %v, want %v", commands, got, want)
		}
	}
}

func TestTheFaceUpCardIsPlayedFirstAndIsNeverAlsoInTheDeck(t *testing.T) {
	deck := []game.Card{{Number: 1, Order: game.OrderAttack}, {Number: 2, Order: game.OrderAttack},
		{Number: 1, Order: game.OrderSupport}}
	terms := scene.Terms{Rules: game.Standard, Deck: deck, Adventure: game.Adventure{Commands: 4}}
	s := table{scene.Scene{Picture: `ABCD..a`}.Game(t, terms), t}
	for range 6 {
		faceUp, dealt := s.FaceUp()
		same := func(card game.Card) bool { return reflect.DeepEqual(card, faceUp) }
		for _, drawn := range scene.Only[game.CardDrawn](s.standStill()) {
			if same(drawn.Card) != (drawn.Commands > 0) {
				t.Fatalf("%+v was drawn with %+v face up", drawn, faceUp)
			}
		}
		if _, still := s.FaceUp(); !dealt || still || !same(s.Play().Card) || s.Play().Commands != 4 {
			t.Fatalf("%+v lay face up, and the play is %+v", faceUp, s.Play())
		}
		announced := scene.Only[game.CardDealt](s.passRound())
		next, _ := s.FaceUp()
		if !reflect.DeepEqual(announced, []game.CardDealt{{Card: next, Commands: 4}}) {
			t.Fatalf("%+v was announced, and %+v dealt", announced, next)
		}
		byOrder := func(a, b game.Card) int { return cmp.Or(cmp.Compare(a.Order, b.Order), a.Number-b.Number) }
		if !slices.IsSortedFunc(s.Deck(), byOrder) {
			t.Fatalf("the deck shows its order: %+v", s.Deck())
		}
	}
}

func TestNoCardLiesFaceUpUnderTheClassicRules(t *testing.T) {
	s := layout{grid: `A.a`, rules: game.Classic}.set(t)
	_, dealt := s.FaceUp()
	if _, err := s.Suppose(0); dealt || err == nil {
		t.Errorf("dealt is %v, and supposing gave %v", dealt, err)
	}
}

func TestSupposingPlaysAMiddlingTurnAndChangesNothing(t *testing.T) {
	for hero, fate := range map[string]game.Fate{"fight=9": game.Fallen, "fight=2": ""} {
		cast := scene.Cast{'A': "facing=E " + hero, 'a': "facing=W health=1 armour=4"}
		s := layout{grid: `BAa..b`, cast: cast, order: game.OrderPin}.set(t)
		before := string(snapshot(t, s.State))
		supposed, err := s.Suppose(0, game.Attack{Target: s.id('a'), Weapon: game.Fight})
		must(t, err)
		play := supposed.Play()
		if got := scene.Find(supposed, 'a').Fate; got != fate || play.Occasion != game.FirstCard || play.Left != 3 {
			t.Errorf("%s: the foe's fate is %q, and the play %+v", hero, got, play)
		}
		passRound(t, supposed)
		if supposed.Phase() != game.GameOver || string(snapshot(t, s.State)) != before {
			t.Errorf("%s: the supposed game went on past its card, or changed the real one", hero)
		}
		if _, err := s.Suppose(0, game.Attack{Target: s.id('b'), Weapon: game.Fight}); err == nil {
			t.Error("an illegal turn was supposed")
		}
		s.standStill()
		if _, err := s.Suppose(0); err == nil {
			t.Error("a card that is being played was supposed")
		}
	}
}

func TestASupposedGameHoldsNothingHidden(t *testing.T) {
	supposed, err := layout{grid: `A.+.a`}.set(t).Suppose(0)
	must(t, err)
	if hidden := supposed.Figure(1); hidden.Name != "" || hidden.At != at(0, 0) {
		t.Errorf("got %+v", hidden)
	}
}

func TestASupposedTurnMayEndWithTheLastHeroDown(t *testing.T) {
	s := layout{grid: `.Aa`, cast: scene.Cast{'A': "health=1", 'a': "facing=W fight=12"}}.set(t)
	supposed, err := s.Suppose(0, scene.Walk(*s.find('A'), "W"), game.EndTurn{})
	must(t, err)
	if supposed.Figure(0).Fate != game.Downed || supposed.Phase() != game.GameOver {
		t.Errorf("its fate is %q, and the phase %s", supposed.Figure(0).Fate, supposed.Phase())
	}
}

func TestASupposedBlowLandsWhenItIsMoreLikelyThanNot(t *testing.T) {
	for dice := 2; dice <= 6; dice++ {
		for armour := 1; armour <= 5; armour++ {
			cast := scene.Cast{'A': fmt.Sprint("facing=E fight=", dice), 'a': fmt.Sprint("facing=W armour=", armour)}
			s := layout{grid: `Aa`, cast: cast}.set(t)
			supposed, err := s.Suppose(0, game.Attack{Target: 1, Weapon: game.Fight})
			must(t, err)
			chance := s.OddsOf(s.find('A'), s.find('a'), game.Fight).Chance()
			if landed := supposed.Figure(1).Wounds > 0; landed != (chance >= game.Certain/2) {
				t.Errorf("with a chance of %v, landed is %v", chance, landed)
			}
		}
	}
}
