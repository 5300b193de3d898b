package ai_test

import (
	"slices"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

func TestADieSettlesTheLastTie(t *testing.T) {
	for _, r := range []ruling{
		{rule: "of attacks", grid: `A.e.B`, cast: scene.Cast{'A': "facing=E", 'B': "facing=W"}, card: card(1, game.OrderAttack)},
		{rule: "of targets", grid: `A......e......B`, card: card(1, game.OrderSupport)},
		{rule: "in a ranking", grid: `A..e..B`, card: card(1, game.OrderGangUp)},
	} {
		chosen := map[game.FigureID]bool{}
		for seed := range uint64(20) {
			chosen[ai.Next(r.rehearse(t, seed)).Activations[0].Target] = true
		}
		if len(chosen) != 2 {
			t.Errorf("%s: 20 seeds chose only %v", r.rule, chosen)
		}
	}
}

func TestAGuardStaysForGoodAndIsAlert(t *testing.T) {
	s := scene.Scene{Picture: `
		A.......
		......*a
		........`, Cast: scene.Cast{'A': "shoot=3 range=9 move=9", 'a': "move=0 health=9"}}.
		Game(t, scene.Terms{Variants: []game.Variant{game.Guards}, Deck: []game.Card{card(1, game.OrderSurround)}})
	hero, id := scene.Find(s, 'A'), scene.Find(s, 'a').ID
	scene.Apply(t, s, game.EndTurn{Figure: hero.ID})
	playOut(t, s)
	if s.Figure(id).Guarding == nil {
		t.Fatal("the minion wears no token")
	}
	if s.Check(game.Attack{Figure: hero.ID, Target: id, Weapon: game.Shoot}) == nil {
		t.Error("a shot from beyond distance 2 could hit a guard")
	}
	scene.Apply(t, s, scene.Walk(hero, "E E E E SE"), game.Attack{Figure: hero.ID, Target: id, Weapon: game.Shoot})
	scene.Apply(t, s, scene.Walk(s.Figure(hero.ID), "E"), game.EndTurn{Figure: hero.ID})
	if plans, _ := playOut(t, s); len(plans) > 0 {
		t.Errorf("a guard took a later order: %q", summaries(s, plans))
	}
	if strikes := scene.Only[game.Attacked](scene.Apply(t, s, scene.Walk(s.Figure(hero.ID), "W"))); len(strikes) != 1 || !strikes[0].FreeStrike {
		t.Errorf("breaking away from a guard gave %+v, want a free strike", strikes)
	}
}

func TestARaisedFigureIsNotReady(t *testing.T) {
	s := ruling{grid: `A.%`, card: card(2, game.OrderSupport), overlord: "necromancer"}.rehearse(t, 0)
	plans, _ := playOut(t, s)
	if got := summaries(s, plans); len(got) != 1 || len(s.Enemies()) != 1 || len(s.Bones()) != 0 {
		t.Errorf("got %q, %d enemies and piles %v; want one raising and no more", got, len(s.Enemies()), s.Bones())
	}
}

func TestAFigureHasOneTurnAcrossBothCardsAndAnotherInEachInterrupt(t *testing.T) {
	interrupt := card(2, game.OrderAttack)
	interrupt.Interrupt = true
	s := scene.Scene{Picture: `AeB.C`, Cast: scene.Cast{'*': "health=9"}}.Game(t, scene.Terms{Deck: []game.Card{interrupt}})
	var attacks []int
	for _, hero := range s.Heroes() {
		scene.Apply(t, s, game.EndTurn{Figure: hero.ID})
		_, events := playOut(t, s)
		attacks = append(attacks, len(scene.Only[game.Attacked](events)))
	}
	if !slices.Equal(attacks, []int{1, 1, 1}) || s.Round() != 2 {
		t.Errorf("got attacks %v by round %d, want one in each interrupt and one in the Overlord's turn", attacks, s.Round())
	}
}

func TestCommandCards(t *testing.T) {
	round := func(picture string, effect game.TimerEffect) (*game.State, []game.Event) {
		s := scene.Scene{Picture: picture, Cast: scene.Cast{'A': "health=9"}}.Game(t, scene.Terms{
			Adventure: game.Adventure{Timer: 5, Commands: 1}, Deck: []game.Card{card(1, game.OrderAttack)},
			Timer: []game.TimerEffect{effect}, Variants: []game.Variant{game.CommandCards}})
		events := scene.Apply(t, s, game.EndTurn{})
		_, more := playOut(t, s)
		if s.Timer() != 4 || s.Round() != 2 {
			t.Errorf("%s: %d timer cards in round %d, want 4 in round 2", effect, s.Timer(), s.Round())
		}
		return s, append(events, more...)
	}
	if _, events := round(`aAb .cd`, game.ExtraCommand); len(scene.Only[game.Attacked](events)) != 3 {
		t.Error("an extra command should make a third attack after two cards of one")
	}
	if s, _ := round(`A.%.%~e`, game.Raising); len(s.Enemies()) != 2 || s.Enemies()[1].At.X != 2 {
		t.Error("a raising should raise the nearest pile")
	}
	if s, _ := round(`e~A........`, game.Reinforcements); len(s.Enemies()) != 2 || s.Enemies()[1].At.X != 8 {
		t.Error("a reinforcement should arrive 6 steps away")
	}
	s, _ := round(`aAb`, game.BonusDie)
	scene.Apply(t, s, game.EndTurn{})
	_, events := playOut(t, s)
	if attacks := scene.Only[game.Attacked](events); attacks[0].Odds.Attack != 3 || attacks[1].Odds.Attack != 2 {
		t.Errorf("a bonus die should go to the next attack alone: %+v", attacks)
	}
}

func TestAKeptTimerCardForcesOneInterrupt(t *testing.T) {
	for _, saysYes := range []bool{false, true} {
		s := scene.Scene{Picture: `ABC~e`}.Game(t, scene.Terms{
			Adventure: game.Adventure{Timer: 5}, Deck: []game.Card{{Number: 1, Order: game.OrderAttack, Interrupt: saysYes}},
			Timer: []game.TimerEffect{game.KeptInterrupt}, Variants: []game.Variant{game.CommandCards}})
		var interrupts []int
		for _, id := range []game.FigureID{0, 1, 2, 0, 1} {
			events := scene.Apply(t, s, game.EndTurn{Figure: id})
			_, more := playOut(t, s)
			drawn := scene.Only[game.CardDrawn](append(events, more...))
			interrupts = append(interrupts, len(slices.DeleteFunc(drawn, func(c game.CardDrawn) bool { return !c.Interrupt })))
		}
		if want := map[bool][]int{false: {0, 0, 0, 1, 0}, true: {1, 1, 0, 1, 1}}[saysYes]; !slices.Equal(interrupts, want) {
			t.Errorf("with cards that say %v: interrupts %v, want %v", saysYes, interrupts, want)
		}
	}
}
