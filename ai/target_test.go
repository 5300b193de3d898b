package ai_test

import (
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

const (
	// The large e cannot enter the passage to get at A, who is nearer than B.
	baitInAPassage = `
		###A#####
		###.#####
		..ee.....
		..ee...B.
		.........`
	// B engages e across a corner, though A is fewer steps away.
	engagedAcrossACorner = `
		..######
		.B######
		##e..A..
		##......`
)

func TestABrutalFigureGoesForTheNearestHeroThatItCanGetAt(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "not one in a passage too narrow for it",
			grid: baitInAPassage,
			cast: scene.Cast{'e': "character=brutal"},
			card: card(1, game.OrderAttack),
			want: []string{"e brutal ? ? fight B"}},
		{rule: "nor does it advance on that one",
			grid: baitInAPassage,
			cast: scene.Cast{'e': "character=brutal move=1"},
			card: card(1, game.OrderAttack),
			want: []string{"e spare 3,2 E none B"}},
		{rule: "engaged, it fights the hero that holds it",
			grid: engagedAcrossACorner,
			cast: scene.Cast{'e': "character=brutal", 'B': "facing=E"},
			card: card(1, game.OrderAttack),
			want: []string{"e brutal 2,2 ? fight B"}},
		{rule: "a shot gets at a hero to whom it has no path",
			grid: `
			A.~e`,
			cast: scene.Cast{'e': "character=brutal shoot=2"},
			card: card(1, game.OrderPin),
			want: []string{"e brutal 3,0 W shoot A"}},
		{rule: "of two as near it takes the likelier to be wounded, whatever their threat",
			grid: `
			A.e.B`,
			cast: scene.Cast{'e': "character=brutal", 'B': "level=9 armour=5"},
			card: card(1, game.OrderAttack),
			want: []string{"e brutal 1,0 W fight A"}},
	})
}

func TestTargetIsWhomAnEnemyGoesForAndWhy(t *testing.T) {
	const brutal, prey = "character=brutal", "the nearest hero that it can get at"
	for _, r := range []struct{ grid, enemy, hero, why string }{
		{`A..e...B`, "", "B", "its highest threat (4)"},
		{`Ae.....B`, "", "A", "the nearest of its highest threats (4)"},
		{`A..e.~.B`, "", "A", "its highest threat (2)"},
		{`A.~e.~.B`, "", "", ""},
		{`A..e...B`, brutal, "A", prey},
		{`A.~e.~.B`, brutal, "", ""},
		{baitInAPassage, brutal, "B", prey},
		{engagedAcrossACorner, brutal, "B", prey},
	} {
		cast := scene.Cast{'A': "level=2", 'B': "shoot=2 facing=E", 'e': r.enemy}
		s := scene.Scene{Picture: r.grid, Cast: cast}.Game(t, scene.Terms{})
		id, why := ai.Target(s, scene.Find(s, 'e').ID, card(1, game.OrderAttack, game.Marksman))
		if got := s.Figure(id).Name; got != r.hero || why != r.why {
			t.Errorf("%s %s: got %q, %q; want %q, %q", r.grid, r.enemy, got, why, r.hero, r.why)
		}
	}
}

func TestOnlyAnEnemyOnTheBoardHasATarget(t *testing.T) {
	s := scene.Scene{Picture: `A.B.e`, Cast: scene.Cast{'e': "fate=fallen"}}.Game(t, scene.Terms{})
	for _, id := range []game.FigureID{game.Nobody, 0, 2, 9} {
		if hero, why := ai.Target(s, id, card(1, game.OrderAttack)); hero != game.Nobody {
			t.Errorf("figure %d goes for %d, %s", id, hero, why)
		}
	}
}
