package game_test

import (
	"slices"
	"strings"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

// heroFirst is a skirmish in which the bag gives the heroes the first turn, before any enemy's token has passed.
func heroFirst(t *testing.T, sc scene.Scene, a game.Adventure) *game.State {
	t.Helper()
	a.AI = game.SkirmishAI
	for seed := uint64(0); ; seed++ {
		s := sc.Game(t, scene.Terms{Adventure: a, Seed: seed})
		if s.Phase() == game.HeroPhase && !slices.ContainsFunc(s.Enemies(), func(e game.Figure) bool { return e.Done }) {
			return s
		}
	}
}

func foresee(t *testing.T, s *game.State, commands ...game.Command) game.Forecast {
	t.Helper()
	forecast, err := s.Foresee(0, commands...)
	must(t, err)
	return forecast
}

func TestAVolleysHitsAddUp(t *testing.T) {
	s := scene.Scene{Picture: `A...e`, Cast: scene.Cast{'A': "shoot=3 feat=volley", 'e': "toughness=2 health=1"}}.Game(t, scene.Terms{})
	shot := foresee(t, s, game.Attack{Target: 1, Weapon: game.Shoot}).Tolls[0]
	volley := foresee(t, s, game.UseFeat{Target: 1}).Tolls[0]
	if shot.Wound.String() != "44%" || volley.Wound.PerMille() != 914 || volley.Fall != volley.Wound {
		t.Errorf("a shot is %v and a volley %+v", shot.Wound, volley)
	}
}

func TestAFreeStrikeMayInjureBeforeTheAction(t *testing.T) {
	cast := scene.Cast{'A': "spell=3 injured_at=1 armour=1 facing=E", 'e': "facing=W toughness=2"}
	s := scene.Scene{Picture: `.Ae`, Cast: cast}.Game(t, scene.Terms{})
	f := foresee(t, s, scene.Walk(s.Figure(0), "W"), game.Attack{Target: 1, Weapon: game.Bolt})
	struck, sound := share(f.Tolls[0].Wound), f.Blows[1].Odds
	hurt := sound
	hurt.Attack--
	want := struck*share(hurt.Chance()) + (1-struck)*share(sound.Chance())
	if got := share(f.Tolls[1].Wound); f.Tolls[0].Figure != 0 || got < want-1e-12 || got > want+1e-12 {
		t.Errorf("got %+v, want %v", f.Tolls, want)
	}
}

func TestAFireballIsForeseenOnEachFoeItCatches(t *testing.T) {
	s := scene.Scene{Picture: `
		A..ab.d
		....c..`, Cast: scene.Cast{'A': "spell=3 spells=fireball", 'b': "armour=4"}}.Game(t, scene.Terms{})
	var got []string
	for _, toll := range foresee(t, s, game.Cast{Spell: "fireball", At: at(3, 0)}).Tolls {
		got = append(got, s.Figure(toll.Figure).Name+" "+toll.Wound.String())
	}
	three := game.Odds{Attack: 3, Defence: 2, Armour: 2, Need: 1}
	mailed := game.Odds{Attack: 3, Defence: 2, Armour: 4, Need: 1}
	want := []string{"a " + three.Chance().String(), "b " + mailed.Chance().String(), "c " + three.Chance().String()}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAStormOnACrowdKeepsEachFoesOwnChance(t *testing.T) {
	s := scene.Scene{Picture: `
		abcdefg
		hijAklm
		npqrstu`, Cast: scene.Cast{'A': "spell=3 feat=storm"}}.Game(t, scene.Terms{})
	f := foresee(t, s, game.UseFeat{})
	for i, toll := range f.Tolls {
		if want := f.Blows[i].Odds.Chance(); toll.Wound.PerMille() != want.PerMille() {
			t.Errorf("%s: got %v, want %v", s.Figure(toll.Figure).Name, toll.Wound, want)
		}
	}
	if len(f.Tolls) != 20 {
		t.Errorf("it strikes %d foes", len(f.Tolls))
	}
}

func TestAVictimThatWillBraceIsForeseenBraced(t *testing.T) {
	s := heroFirst(t, scene.Scene{Picture: `A...e`, Cast: scene.Cast{'A': "spell=3 level=9"}}, game.Adventure{})
	if odds := foresee(t, s, game.Attack{Target: 1, Weapon: game.Bolt}).Blows[0].Odds; odds.Defence != 3 {
		t.Errorf("got %+v", odds)
	}
}

func TestWhoeverSeesTheVictimIsRoused(t *testing.T) {
	cast := scene.Cast{'A': "spell=3", '*': "level=9"}
	s := heroFirst(t, scene.Scene{Picture: "A..a" + strings.Repeat(".", 20) + "b", Cast: cast}, game.Adventure{})
	want := []game.Ear{{Enemy: 1, Sure: true}, {Enemy: 2, Sure: true}}
	if got := foresee(t, s, game.Attack{Target: 1, Weapon: game.Bolt}).Ears; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := foresee(t, s, game.EndTurn{}).Ears; len(got) != 0 {
		t.Errorf("a still hero is noticed by %+v", got)
	}
}

func TestADoorMayShowTheHeroToAHiddenEnemy(t *testing.T) {
	for _, picture := range []string{`A.+..e`, `A.+.#e`} {
		s := heroFirst(t, scene.Scene{Picture: picture}, game.Adventure{})
		f := foresee(t, s, scene.Walk(s.Figure(0), "E"), game.Interact{At: at(2, 0)})
		if f.Quietest != 8 || f.Loudest != 8 || f.IfSeen != 10 || f.Opens != game.Certain || f.Surprise {
			t.Errorf("%s: got %+v", picture, f)
		}
	}
}

func TestFellingTheOnlyWatcherIsQuieter(t *testing.T) {
	s := heroFirst(t, scene.Scene{Picture: `Ae`, Cast: scene.Cast{'e': "health=1"}}, game.Adventure{})
	if f := foresee(t, s, game.Attack{Target: 1, Weapon: game.Fight}); f.Quietest != 10 || f.Loudest != 12 || f.IfSeen != 0 {
		t.Errorf("got %+v", f)
	}
}

func TestAWalkIntoTheDarkWarnsOfASurprise(t *testing.T) {
	s := heroFirst(t, scene.Scene{Picture: `A..........#e`}, game.Adventure{Sight: 3})
	if foresee(t, s, scene.Walk(s.Figure(0), "E")).Surprise || !foresee(t, s, scene.Walk(s.Figure(0), "E E E")).Surprise {
		t.Error("only the walk up to the edge of sight could be cut short")
	}
}
