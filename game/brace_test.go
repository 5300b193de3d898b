package game_test

import (
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

// untilTurnOf ends the others' turns until an enemy's token is drawn, and reports false if two rounds end first.
func untilTurnOf(t *testing.T, s *game.State, enemy game.FigureID) bool {
	t.Helper()
	for limit := s.Round() + 2; s.Active() != enemy && s.Round() < limit; {
		figures := append(s.Heroes(), s.Enemies()...)
		ready := slices.IndexFunc(figures, func(f game.Figure) bool { return s.Ready(f.ID) })
		scene.Apply(t, s, game.EndTurn{Figure: figures[ready].ID})
	}
	return s.Active() == enemy
}

func TestBracingTakesOneRoundsTurnAndGivesTheDieThatWasPromised(t *testing.T) {
	s := skirmish(t, `AeB`, scene.Cast{'e': "level=9"}, game.EnemyPhase, game.Adventure{})
	hero, enemy := s.Figure(0), s.Figure(2)
	promised := hero.BracedOdds(s.OddsOf(&enemy, &hero, game.Fight))
	events := scene.Apply(t, s, game.Attack{Figure: 2, Target: 0, Weapon: game.Fight}, game.Brace{Yes: true})
	if got := scene.Only[game.Attacked](events)[0].Odds; got != promised {
		t.Errorf("got %+v, want %+v", got, promised)
	}
	scene.Apply(t, s, game.EndTurn{Figure: 1})
	if s.Round() != 2 || s.Figure(0).Braced {
		t.Errorf("in round %d the hero is braced: %v", s.Round(), s.Figure(0).Braced)
	}
}

func TestAHeroThatHasHadItsTurnOrFacesTheOverlordIsNotAskedToBrace(t *testing.T) {
	for name, s := range map[string]*game.State{
		"after its turn":     skirmish(t, `Ae`, scene.Cast{'A': "done"}, game.EnemyPhase, game.Adventure{}),
		"under the Overlord": interrupted(t, `AeB`),
	} {
		attack := game.Attack{Figure: scene.Find(s, 'e').ID, Weapon: game.Fight}
		if got := struck(s, scene.Apply(t, s, attack)); got != "A" {
			t.Errorf("%s, the attack struck %q at once", name, got)
		}
	}
}

// interrupted is the Overlord's card after the turn of the second hero alone.
func interrupted(t *testing.T, picture string) *game.State {
	t.Helper()
	deck := []game.Card{{Number: 1, Order: game.OrderAttack, Interrupt: true}}
	s := scene.Scene{Picture: picture}.Game(t, scene.Terms{Deck: deck})
	scene.Apply(t, s, game.EndTurn{Figure: 1})
	return s
}

func TestAnEnemyDoesNotBraceDuringOrAfterItsTurn(t *testing.T) {
	cast := scene.Cast{'A': "level=9", 'e': "health=9"}
	s := skirmish(t, `Ae.`, cast, game.EnemyPhase, game.Adventure{})
	events := scene.Apply(t, s, scene.Walk(s.Figure(1), "E"), game.EndTurn{Figure: 1})
	fight := game.Attack{Target: 1, Weapon: game.Fight}
	events = append(events, scene.Apply(t, s, scene.Walk(s.Figure(0), "E"), fight)...)
	if struck(s, events) != "ee" || len(scene.Only[game.Braced](events)) > 0 {
		t.Errorf("got %+v, want a free strike and a fight, and no bracing", events)
	}
}

func TestOnlyAMinionRoutsAndOnlyAfterThreeRetreatsRunning(t *testing.T) {
	for _, r := range []struct {
		enemy string
		turns []bool // whether it moves away
		want  game.Fate
	}{
		{"", []bool{true, true, true}, game.Routed},
		{"", []bool{true, true, false, true}, ""},
		{"boss", []bool{true, true, true}, ""},
		{"hunted", []bool{true, true, true}, ""},
	} {
		s := skirmish(t, `A.e....`, scene.Cast{'e': r.enemy}, game.EnemyPhase, game.Adventure{})
		for _, away := range r.turns {
			if !untilTurnOf(t, s, 1) {
				t.Fatalf("%+v: it had no turn", r)
			}
			move := scene.Walk(s.Figure(1), "E W")
			move.Retreat = away
			scene.Apply(t, s, move, game.EndTurn{Figure: 1})
		}
		if got := s.Figure(1).Fate; got != r.want {
			t.Errorf("%+v: its fate is %q", r, got)
		}
	}
}

func TestBracingOrAnIdleTurnBreaksARunOfRetreats(t *testing.T) {
	s := skirmish(t, `Ae`, scene.Cast{'A': "level=9", 'e': "retreats=2"}, game.HeroPhase, game.Adventure{})
	scene.Apply(t, s, game.Attack{Target: 1, Weapon: game.Fight})
	if got := s.Figure(1).Retreats; got != 0 {
		t.Errorf("after bracing it has %d retreats", got)
	}
	s = skirmish(t, `A.........e`, scene.Cast{'e': "retreats=2"}, game.HeroPhase, game.Adventure{})
	passRound(t, s)
	passRound(t, s)
	if got := s.Figure(1).Retreats; got != 0 {
		t.Errorf("after noticing nobody it has %d retreats", got)
	}
}

func TestOnlyAFleeingFigureEscapesAndItNeedNoticeNobody(t *testing.T) {
	for enemy, want := range map[string]game.Fate{"hunted wounds=1": game.Escaped, "hunted lead=[9,0]": ""} {
		s := skirmish(t, `A.........e>`, scene.Cast{'e': enemy}, game.HeroPhase, game.Adventure{})
		if !untilTurnOf(t, s, 1) {
			t.Fatalf("%s: it had no turn", enemy)
		}
		scene.Apply(t, s, scene.Walk(s.Figure(1), "E"), game.EndTurn{Figure: 1})
		if got := s.Figure(1).Fate; got != want {
			t.Errorf("%s: its fate is %q, want %q", enemy, got, want)
		}
	}
}

func TestNoHeroIsAskedToBraceAgainstAHex(t *testing.T) {
	s := skirmish(t, `A.e`, scene.Cast{'e': "spells=hex"}, game.EnemyPhase, game.Adventure{})
	scene.Apply(t, s, game.Cast{Figure: 1, Spell: "hex"})
	if s.Figure(0).Charms.Hexed == 0 {
		t.Errorf("the hex has not landed, in the phase %s", s.Phase())
	}
}
