package game_test

import (
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

const lying = "fate=downed bleeding=2 wounds=5"

// trapA plays a face-up Pin, whose trap deals A its last wound.
func trapA(t *testing.T, grid string) table {
	t.Helper()
	s := layout{grid: grid, cast: scene.Cast{'A': "wounds=4", 'a': "facing=W"}, order: game.OrderPin}.set(t)
	s.standStill()
	s.rank()
	s.apply(game.Proceed{})
	return s
}

func TestADownedHeroIsLostAtTheSecondRoundEnd(t *testing.T) {
	s := trapA(t, `BAa`)
	hero := s.find('A')
	if hero.Fate != game.Downed || snared(*hero) || hero.Trapped || slices.Contains(s.Play().Ranking, hero.ID) {
		t.Fatalf("got %+v, with the ranking %v", hero, s.Play().Ranking)
	}
	s.passRound()
	if s.Outcome() != "" {
		t.Fatalf("after one round end the outcome is %q", s.Outcome())
	}
	s.passRound()
	if s.Outcome() != game.HeroFell || s.find('A').Fate != game.Fallen {
		t.Errorf("after two the outcome is %q, and its fate %q", s.Outcome(), s.find('A').Fate)
	}
}

func TestTheGameIsLostWhenNobodyIsLeftToHelp(t *testing.T) {
	s := layout{grid: `Aa B.`, cast: scene.Cast{'*': "wounds=4 facing=W"}, order: game.OrderPin}.set(t)
	s.standStill()
	s.rank()
	s.apply(game.Proceed{})
	if s.Outcome() != game.HeroFell {
		t.Errorf("the outcome is %q", s.Outcome())
	}
}

func TestThePartyCannotLeaveADownedHeroBehind(t *testing.T) {
	s := layout{grid: `A.B>`, cast: scene.Cast{'A': lying}, adventure: game.Adventure{Goal: game.GoalExit}}.set(t)
	s.walk('B', "E")
	if s.Outcome() != game.HeroFell {
		t.Errorf("the outcome is %q", s.Outcome())
	}
}

func TestAFriendHelpsAHeroUp(t *testing.T) {
	s := layout{grid: `C.B.A .....`, cast: scene.Cast{'A': lying, 'B': "facing=E"}}.set(t)
	help := game.Interact{Figure: s.id('B'), At: at(4, 0)}
	refuses(t, s.State, help, "next to")
	s.walk('B', "E")
	told := scene.Only[game.HelpedUp](s.apply(help))
	hero := s.find('A')
	if !hero.Standing() || hero.At != at(4, 0) || hero.Wounds != 3 || hero.Bleeding != 0 || len(told) != 1 {
		t.Errorf("got %+v, want it up where it lay with two wounds to spare", hero)
	}
	if s.Ready(hero.ID) || s.Ready(s.id('B')) || hero.Facing != s.find('B').Facing {
		t.Error("both should have had their turns, and face the same way")
	}
}

func TestAHeroWhoseSquareIsTakenRisesBesideItsHelper(t *testing.T) {
	for grid, refusal := range map[string]string{`CAB.`: "", `CAB#`: "no room", `CAB#. .##.. .....`: "no room"} {
		s := layout{grid: grid, cast: scene.Cast{'A': lying}}.set(t)
		s.walk('C', "E")
		s.apply(game.EndTurn{Figure: s.id('C')})
		help := game.Interact{Figure: s.id('B'), At: at(1, 0)}
		refuses(t, s.State, help, refusal)
		if refusal == "" {
			s.apply(help)
			if got := s.find('A').At; got != at(3, 0) {
				t.Errorf("it rose at %v", got)
			}
		}
	}
}

func TestAHeroThatIsHelpedUpLooksAround(t *testing.T) {
	s := layout{grid: `BA............a`, cast: scene.Cast{'A': lying, 'a': "asleep"}}.set(t)
	s.apply(game.Interact{Figure: s.id('B'), At: at(1, 0)})
	if s.find('a').Asleep {
		t.Error("a foe in its sight sleeps on")
	}
}

func TestADownedHeroHasNoPlight(t *testing.T) {
	s := layout{grid: `AB`, cast: scene.Cast{'A': lying, 'B': "armour=4"}}.set(t)
	if plight := s.Plight(s.find('A')); plight != (game.Plight{}) {
		t.Errorf("got %+v", plight)
	}
}

func TestAnInterruptThatDownsTheLastHeroToActEndsTheHeroesTurn(t *testing.T) {
	terms := scene.Terms{Rules: game.Standard, Deck: []game.Card{{Number: 1, Order: game.OrderAttack, Interrupt: true}}}
	cast := scene.Cast{'A': "wounds=4 armour=1", 'a': "facing=W fight=12"}
	s := table{scene.Scene{Picture: `B.Aa`, Cast: cast}.Game(t, terms), t}
	s.apply(game.EndTurn{Figure: s.id('B')}, game.Attack{Figure: s.id('a'), Weapon: game.Fight}, game.Proceed{})
	if s.find('A').Fate != game.Downed || s.Phase() != game.EnemyPhase || s.Play().Occasion != game.FirstCard {
		t.Errorf("its fate is %q, the phase %s and the play %+v", s.find('A').Fate, s.Phase(), s.Play())
	}
}

func TestOnlyAFigureThatHasMovedMayStillAttackADownedHero(t *testing.T) {
	cast := scene.Cast{'A': lying, '*': "facing=W spell=2 spells=fireball"}
	for _, attack := range []game.Command{
		game.Attack{Figure: 2, Weapon: game.Fight}, game.Cast{Figure: 2, Spell: "fireball", At: at(3, 0)},
	} {
		s := layout{grid: `B..A.a`, cast: cast}.set(t)
		s.standStill()
		if s.Check(attack) == nil {
			t.Errorf("%+v was allowed before a move", attack)
		}
		s.walk('a', "W")
		for _, blow := range scene.Only[game.Attacked](s.apply(attack)) {
			if blow.Target == s.id('A') {
				t.Errorf("%+v struck the downed hero", attack)
			}
		}
	}
}
