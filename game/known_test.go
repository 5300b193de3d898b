package game_test

import (
	"bytes"
	"reflect"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestKnownBlanksHiddenEnemiesAndClosedChests(t *testing.T) {
	chests := []game.Chest{{At: at(0, 0), Item: "mail-shirt"}, {At: at(2, 0), Item: "runed-blade"}}
	s := begin(t, `$A$e+h`, nil, game.Adventure{Chests: chests})
	scene.Apply(t, s, game.Interact{})
	before := snapshot(t, s)
	known := s.Known()
	blank := game.Figure{ID: 2, Side: game.Enemy, Hidden: true, Fate: game.Routed}
	if !reflect.DeepEqual(known.Figure(2), blank) || !reflect.DeepEqual(known.Shown(), s.Shown()) {
		t.Errorf("the hidden enemy is %+v, and the shown figures %+v", known.Figure(2), known.Shown())
	}
	if got := known.Chests(); got[0].Item != "mail-shirt" || got[1].Item != "" {
		t.Errorf("the chests are %+v, want only the open one's item", got)
	}
	if !bytes.Equal(before, snapshot(t, s)) {
		t.Error("Known changed its game")
	}
}

func TestKnownTellsNothingOfTheDiceOrTheDecksOrder(t *testing.T) {
	s := scene.Scene{Picture: `A.e+h`}.Game(t, scene.Terms{
		Adventure: game.Adventure{Timer: 9}, Variants: []game.Variant{game.CommandCards}})
	passRound(t, s)
	for seed := range uint64(3) {
		twin := scene.Twin(t, s, seed)
		if bytes.Equal(snapshot(t, s), snapshot(t, twin)) {
			t.Fatal("the twin does not differ")
		}
		if !bytes.Equal(snapshot(t, s.Known()), snapshot(t, twin.Known())) {
			t.Errorf("seed %d: what is known of the twins differs", seed)
		}
	}
}

func TestKnownKeepsOnlyTheGrudgesOfShownEnemies(t *testing.T) {
	s := skirmish(t, `
		A...e
		####.
		####h`, scene.Cast{'A': "shoot=2", '*': "level=9"}, game.HeroPhase, game.Adventure{})
	scene.Apply(t, s, game.Attack{Target: 1, Weapon: game.Shoot})
	grudges := func(s *game.State) int { return bytes.Count(snapshot(t, s), []byte(`"until"`)) }
	if !s.Figure(2).Hidden || grudges(s) != 2 || grudges(s.Known()) != 1 {
		t.Errorf("%d of %d grudges are known, want 1 of 2", grudges(s.Known()), grudges(s))
	}
}

func TestAnApparentMindLeavesOutHiddenFriends(t *testing.T) {
	s := skirmish(t, `
		A.e........f
		##.#########
		##h#########`, scene.Cast{'A': "level=4 noise=5", 'e': "level=5"}, game.HeroPhase, game.Adventure{})
	id := scene.Find(s, 'e').ID
	if m := s.Mind(id); m.Nerve != 4 || m.Choice != game.ReactMelee {
		t.Errorf("beside its hidden friend it has %+v, want nerve 4 and melee", m)
	}
	if m := s.ApparentMind(id); m.Nerve != 2 || m.Choice != game.ReactSupport {
		t.Errorf("two moves from the friend on the table it seems to have %+v, want nerve 2 and support", m)
	}
}

func TestAShoveIntoAHiddenEnemyIsAllowedAndFindsIt(t *testing.T) {
	s := skirmish(t, `Aeh.i`, scene.Cast{'A': "feat=shove"}, game.HeroPhase, game.Adventure{Sight: 1})
	events := scene.Apply(t, s, game.UseFeat{})
	spotted := scene.Only[game.Spotted](events)
	if len(spotted) != 1 || spotted[0].Figure != scene.Find(s, 'h').ID {
		t.Errorf("it found %v, want h alone", spotted)
	}
	if hero, foe := s.Figure(0), scene.Find(s, 'e'); foe.At.X != 1 || hero.FeatsLeft != 0 {
		t.Errorf("the foe is at %v and %d feats are left, want it unmoved and the feat spent", foe.At, hero.FeatsLeft)
	}
	inSight := skirmish(t, `Aeh`, scene.Cast{'A': "feat=shove"}, game.HeroPhase, game.Adventure{})
	refuses(t, inSight, game.UseFeat{}, "nobody")
}
