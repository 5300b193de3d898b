package game_test

import (
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestABlowAtALockIsForeseenWithItsChanceOfOpening(t *testing.T) {
	s := begin(t, `+A`, scene.Cast{'A': "fight=3"}, door(game.Locked, at(0, 0)))
	forecast := foresee(t, s, game.Interact{})
	odds := game.Odds{Attack: 3, Defence: 2, Armour: 2, Need: 1}
	if len(forecast.Blows) != 1 || forecast.Blows[0].Odds != odds || forecast.Opens != odds.Chance() {
		t.Errorf("got %+v, opening by %v; want one blow, and %v", forecast.Blows, forecast.Opens, odds.Chance())
	}
}

func TestAWalkAloneIsForeseenWithWhoWillHearIt(t *testing.T) {
	s := skirmish(t, `A........ef`, nil, game.HeroPhase, game.Adventure{})
	forecast := foresee(t, s, scene.Walk(s.Figure(0), "E"))
	if want := []game.Ear{{Enemy: 1, Sure: true}}; !slices.Equal(forecast.Ears, want) {
		t.Errorf("a radius of %d reaches %+v, want %+v", forecast.Loudest, forecast.Ears, want)
	}
}

func TestAChestMayHoldSomethingThatQuietensItsFinder(t *testing.T) {
	s := skirmish(t, `$A..e`, nil, game.HeroPhase, game.Adventure{})
	forecast := foresee(t, s, game.Interact{})
	if forecast.Quietest != 2 || forecast.Loudest != 4 || !slices.Equal(forecast.Ears, []game.Ear{{Enemy: 1}}) {
		t.Errorf("a radius of %d to %d reaches %+v, want 2 to 4 and a maybe",
			forecast.Quietest, forecast.Loudest, forecast.Ears)
	}
}

func TestAHiddenFriendFarOffCouldShakeAVictimIntoBracing(t *testing.T) {
	s := skirmish(t, `
		A.e
		##.
		##.
		##.
		##.`, scene.Cast{'A': "level=7 shoot=3", 'e': "level=5"}, game.HeroPhase, game.Adventure{})
	toll := foresee(t, s, game.Attack{Target: 1, Weapon: game.Shoot}).Tolls[0]
	steady := game.Odds{Attack: 3, Defence: 2, Armour: 2, Need: 1}
	braced := game.Odds{Attack: 3, Defence: 3, Armour: 2, Need: 1}
	if toll.Least != braced.Chance() || toll.Most != steady.Chance() {
		t.Errorf("got %v to %v, want %v to %v", toll.Least, toll.Most, braced.Chance(), steady.Chance())
	}
}
