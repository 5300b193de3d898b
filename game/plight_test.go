package game_test

import (
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestAPlightIsWhatTheDiceShow(t *testing.T) {
	cast := scene.Cast{'e': "facing=E fight=3", 'f': "facing=W", 'A': "facing=W fight=3 armour=1", 'B': "armour=3"}
	sc := scene.Scene{Picture: "eAf .B.", Cast: cast}
	s := sc.Game(t, scene.Terms{Rules: game.Standard})
	foe, hero := scene.Find(s, 'e'), scene.Find(s, 'A')
	hero.Pinned, hero.CutOff = true, true
	plight, odds := s.Plight(&hero), s.OddsOf(&foe, &hero, game.Fight)
	if min(plight.Pinned, plight.CutOff, plight.Outnumbered, plight.Shielded) == 0 ||
		odds.Attack != foe.Fight+plight.Pinned+plight.CutOff+plight.Outnumbered ||
		odds.Defence != hero.Fight+plight.Shielded {
		t.Errorf("the plight is %+v, and the odds %+v", plight, odds)
	}
	classic := sc.Game(t, scene.Terms{})
	if plight := classic.Plight(new(scene.Find(classic, 'A'))); plight != (game.Plight{}) {
		t.Errorf("under the classic rules it is %+v", plight)
	}
}
