package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/scene"
)

func TestCardsComeBetweenHeroesAndThenTwoForTheOverlord(t *testing.T) {
	for interrupt, want := range map[bool]string{false: "[0 0 4 2]", true: "[2 2 4 2]"} {
		s := scene.Scene{Picture: `ABC.e`}.Game(t, scene.Terms{Adventure: game.Adventure{Commands: 4},
			Deck: []game.Card{{Number: 2, Order: game.OrderPin, Interrupt: interrupt}}})
		var commands []int
		for _, drawn := range scene.Only[game.CardDrawn](passRound(t, s)) {
			commands = append(commands, drawn.Commands)
		}
		if fmt.Sprint(commands) != want {
			t.Errorf("with interrupt %v the cards gave %v commands, want %s", interrupt, commands, want)
		}
	}
}

func TestTheDeckIsTheStandardCardsAndTheOverlordsReshuffledWhenEmpty(t *testing.T) {
	for _, overlord := range assets.Library().Overlords {
		s := scene.Scene{Picture: `A`}.Game(t, scene.Terms{Adventure: game.Adventure{Overlord: overlord.Name}})
		var deck, drawn []string
		for _, card := range slices.Concat(assets.Library().Cards, overlord.Cards) {
			deck = append(deck, fmt.Sprint(card))
		}
		for len(drawn) < 2*len(deck) {
			for _, e := range scene.Only[game.CardDrawn](passRound(t, s)) {
				drawn = append(drawn, fmt.Sprint(e.Card))
			}
		}
		first, second := drawn[:len(deck)], drawn[len(deck):2*len(deck)]
		if slices.Equal(first, deck) || slices.Equal(first, second) {
			t.Errorf("%s: the deck was not shuffled", overlord.Name)
		}
		for _, pass := range [][]string{deck, first, second} {
			slices.Sort(pass)
		}
		if !slices.Equal(first, deck) || !slices.Equal(second, deck) {
			t.Errorf("%s: a pass through the deck did not hold each card once", overlord.Name)
		}
	}
}

func TestNTimerCardsGiveOneRoundMore(t *testing.T) {
	timed, untimed := begin(t, `A`, nil, game.Adventure{Timer: 3}), begin(t, `A`, nil, game.Adventure{})
	for range 9 {
		passRound(t, timed)
		passRound(t, untimed)
	}
	if timed.Round() != 4 || timed.Outcome() != game.OutOfTime || untimed.Outcome() != "" {
		t.Errorf("the timed game ended in round %d with %q, and the untimed has %q", timed.Round(), timed.Outcome(), untimed.Outcome())
	}
}

func TestAnUnchartedZoneAddsThreeTimerCardsAndCommandsFollowTheLevels(t *testing.T) {
	s := begin(t, `A+.`, nil, game.Adventure{Uncharted: true})
	first := s.Timer()
	if scene.Apply(t, s, game.Interact{At: at(1, 0)}); first != 3 || s.Timer() != 3+3-1 {
		t.Errorf("got %d cards, then %d after a door and a round", first, s.Timer())
	}
	for level, want := range map[int]int{1: 2, 2: 2, 3: 3, 4: 3, 5: 4, 10: 4} {
		if got := begin(t, `ABCD`, scene.Cast{'*': fmt.Sprint("level=", level)}, game.Adventure{Uncharted: true}).Brief().Commands; got != want {
			t.Errorf("a level sum of %d gives %d commands, want %d", 4*level, got, want)
		}
	}
}

func TestThreat(t *testing.T) {
	for _, r := range []struct{ grid, hero, enemy, conditions, want string }{
		{`A.e`, "level=4", "", "quest", "4 = 4"},
		{`Ae`, "level=2 armour=4", "", "armoured", "(2 + 3 armoured) × 2 = 10"},
		{`Ae`, "level=2", "facing=E", "", "2 × 2 adjacent = 4"},
		{`A.e`, "spells=heal", "", "spellcaster marksman", "1 + 3 spellcaster = 4"},
		{`A.e`, `armour=4 charms={"weakened":1}`, "", "armoured", "1 = 1"},
		{`A.e`, "spell=2", "behaviour=tactical", "", "1 + 6 tactical = 7"},
		{`A.e`, "spell=2 shoot=2", "", "spellcaster marksman", "1 + 3 spellcaster + 3 marksman = 7"},
		{`A.e`, "armour=3", "", "armoured unarmoured", "1 = 1"},
		{`A.e`, "quest", "", "unarmoured quest", "1 + 3 unarmoured + 3 quest = 7"},
		{`A.e`, "", "", "wounded weakest", "1 = 1"},
		{`A.e.B`, "wounds=1", "", "wounded weakest", "1 + 3 wounded = 4"},
		{`A.e.B`, "wounds=2", "", "weakest", "1 + 3 weakest = 4"},
		{`A.e.B`, "wounds=1", "character=cowardly", "", "1 + 3 cowardly: wounded = 4"},
		{`A.e.B`, "wounds=2", "character=cowardly", "", "1 + 3 cowardly: wounded + 3 cowardly: weakest = 7"},
		{`A.e`, "quest", "character=cunning", "", "1 + 6 cunning: quest = 7"},
		{`A.e`, "quest", "character=cunning behaviour=unconcerned", "", "1 = 1"},
		{`A.e`, "shoot=2", "behaviour=tactical", "", "1 + 6 tactical = 7"},
		{`A.e`, "quest shoot=2", "character=cunning behaviour=watchful watches=marksman", "quest", "1 + 3 marksman = 4"},
	} {
		s := begin(t, r.grid, scene.Cast{'A': r.hero, 'e': r.enemy, 'B': "wounds=2"}, game.Adventure{})
		var card game.Card
		for _, condition := range strings.Fields(r.conditions) {
			card.Threats = append(card.Threats, game.Condition(condition))
		}
		hero, enemy := scene.Find(s, 'A'), scene.Find(s, 'e')
		if threat := s.Threat(card, &enemy, &hero); fmt.Sprint(threat, " = ", threat.Total) != r.want {
			t.Errorf("%+v: got %v = %d", r, threat, threat.Total)
		}
	}
}

func TestAZonesMinionsTakeOneBehaviourWhenItIsRevealed(t *testing.T) {
	reveal := func(variant game.Variant, seed uint64) *game.State {
		s := scene.Scene{Picture: `A+..efb.. B#.......`, Cast: scene.Cast{'e': "character=undead", 'b': "boss"}}.Game(t, scene.Terms{
			Seed: seed, Variants: []game.Variant{variant}, Deck: []game.Card{{Number: 1, Order: game.OrderPin, Threats: []game.Condition{game.Marksman}}}})
		scene.Apply(t, s, game.Interact{At: at(1, 0)})
		if e, f := scene.Find(s, 'e'), scene.Find(s, 'f'); e.Behaviour != f.Behaviour || e.Is(game.Undead) || scene.Find(s, 'b').Behaviour != "" {
			t.Fatal("the minions, and only they, should share a behaviour in place of their characters")
		}
		return s
	}
	if watches := scene.Find(reveal(game.ZoneCard, 0), 'e').Watches; !slices.Equal(watches, []game.Condition{game.Marksman}) {
		t.Errorf("by card they watch for %v", watches)
	}
	enemies := map[game.Behaviour]int{}
	for seed := range uint64(60) {
		s := reveal(game.ZoneDie, seed)
		enemies[scene.Find(s, 'e').Behaviour] = len(s.Enemies())
	}
	if want := "map[brutal:3 cowardly:3 cunning:3 horde:5 tactical:3 unconcerned:3]"; fmt.Sprint(enemies) != want {
		t.Errorf("by die the zone has %v enemies, want %s", enemies, want)
	}
}

func TestACommandGoesOnlyToAFigureOfTheStepAndOnlyWhileOneIsLeft(t *testing.T) {
	s := begin(t, `A...bef`, scene.Cast{'b': "character=brutal"}, game.Adventure{Commands: 1})
	stay := func(letter rune) game.Move { return scene.Walk(scene.Find(s, letter), "") }
	scene.Apply(t, s, game.EndTurn{})
	refuses(t, s, stay('e'), "not for that figure")
	scene.Apply(t, s, game.Proceed{})
	refuses(t, s, stay('b'), "not for that figure")
	scene.Apply(t, s, stay('e'))
	refuses(t, s, stay('f'), "no command is left")
}

func TestUndeadTieWithTheFarthestCommandedWhicheverWentLastAndCostNothing(t *testing.T) {
	s := begin(t, `
		A.a.b
		..c.d`, scene.Cast{'*': "character=undead"}, game.Adventure{Commands: 2})
	stay := func(letter rune) game.Move { return scene.Walk(scene.Find(s, letter), "") }
	scene.Apply(t, s, game.EndTurn{}, stay('b'), stay('a'), game.Proceed{})
	refuses(t, s, stay('c'), "not for that figure")
	scene.Apply(t, s, stay('d'))
	if left := s.Play().Left; left != 0 {
		t.Errorf("%d commands are left after a free turn", left)
	}
}

func TestOnlySupportRaisesAndOnlyFromARevealedFreePile(t *testing.T) {
	for order, want := range map[game.Order]string{game.OrderSupport: "[[4, 0]]", game.OrderAttack: "[]"} {
		deck := []game.Card{{Number: 2, Order: order}}
		s := scene.Scene{Picture: `A.%e%+%`}.Game(t, scene.Terms{Deck: deck})
		scene.Apply(t, s, game.EndTurn{}, scene.Walk(scene.Find(s, 'e'), "W"))
		if got := fmt.Sprint(s.Raisable()); got != want {
			t.Errorf("%s could raise %s, want %s", order, got, want)
		}
	}
}

// afterTimerCard plays a round in which nobody does anything, and that ends with a timer card's effect.
func afterTimerCard(t *testing.T, picture string, effect game.TimerEffect) (*game.State, []game.Event) {
	t.Helper()
	s := scene.Scene{Picture: picture}.Game(t, scene.Terms{
		Adventure: game.Adventure{Timer: 5}, Deck: []game.Card{{Number: 3, Order: game.OrderPin}},
		Timer: []game.TimerEffect{effect}, Variants: []game.Variant{game.CommandCards}})
	return s, passRound(t, s)
}

func TestAnExtraCommandIsUnderTheLastCard(t *testing.T) {
	_, events := afterTimerCard(t, `A.e`, game.ExtraCommand)
	if extra := scene.Only[game.CardDrawn](events)[2]; extra.Card.Order != game.OrderPin || extra.Commands != 1 {
		t.Errorf("got %+v", extra)
	}
}

func TestATimerCardRaisesTheNearestPileAndReinforcesOutOfSight(t *testing.T) {
	if s, _ := afterTimerCard(t, `%.%.A`, game.Raising); s.Enemies()[0].At != at(2, 0) {
		t.Errorf("the dead rose at %v", s.Enemies()[0].At)
	}
	s, _ := afterTimerCard(t, `
		A.......
		#######.
		#######.`, game.Reinforcements)
	if arrival := s.Enemies()[0]; s.Sees(s.Heroes()[0].Base(), arrival.Base()) {
		t.Errorf("the reinforcement came in plain sight, at %v", arrival.At)
	}
}

func TestTheBonusDieWaitsForTheEnemy(t *testing.T) {
	s, _ := afterTimerCard(t, `Ae`, game.BonusDie)
	events := scene.Apply(t, s, game.Attack{Target: 1, Weapon: game.Fight}, game.Attack{Figure: 1, Weapon: game.Fight})
	if attacks := scene.Only[game.Attacked](events); attacks[0].Odds.Attack != 2 || attacks[1].Odds.Attack != 3 {
		t.Errorf("got %+v, want 2 dice for the hero and then 3 for the enemy", attacks)
	}
}
