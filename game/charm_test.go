package game_test

import (
	"fmt"
	"slices"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestALastingEffectEndsWithTheNextRound(t *testing.T) {
	attackDice := func(s *game.State, f game.Figure) int {
		return s.OddsOf(&f, new(scene.Find(s, 'A')), game.Fight).Attack
	}
	armour := func(s *game.State, f game.Figure) int {
		return s.OddsOf(new(scene.Find(s, 'A')), &f, game.Fight).Armour
	}
	steps := func(s *game.State, f game.Figure) int { return s.Allowance(&f).Walk }
	for _, r := range []struct {
		spell  string
		on     rune
		number func(*game.State, game.Figure) int
		want   []int // before the spell, in its round, and in the next two
	}{
		{"strengthen", 'B', attackDice, []int{4, 5, 5, 4}},
		{"hex", 'e', attackDice, []int{4, 3, 3, 4}},
		{"weaken", 'e', armour, []int{4, 3, 3, 4}},
		{"quicken", 'B', steps, []int{4, 7, 7, 4}},
	} {
		s := begin(t, `B.A.e`, scene.Cast{'*': "fight=4 armour=4", 'A': "spells=" + r.spell}, game.Adventure{})
		got := []int{r.number(s, scene.Find(s, r.on))}
		scene.Apply(t, s, game.Cast{Spell: r.spell, At: scene.Find(s, r.on).At})
		for range 3 {
			got = append(got, r.number(s, scene.Find(s, r.on)))
			passRound(t, s)
		}
		if !slices.Equal(got, r.want) {
			t.Errorf("%s: got %v, want %v", r.spell, got, r.want)
		}
	}
}

func TestAMajorSpellSitsOutThreeRoundsAndAMinorNone(t *testing.T) {
	for spell, want := range map[string][]int{"fireball": {4, 3, 2, 1, 0}, "hex": {0, 0, 0, 0, 0}} {
		s := begin(t, `A.e.B`, scene.Cast{'A': "spells=" + spell, 'e': "health=9"}, game.Adventure{})
		scene.Apply(t, s, game.Cast{Spell: spell, At: at(2, 0)})
		waits := []int{new(s.Figure(0)).Wait(spell)}
		for range 4 {
			passRound(t, s)
			waits = append(waits, new(s.Figure(0)).Wait(spell))
		}
		if !slices.Equal(waits, want) {
			t.Errorf("%s waits %v in rounds 1 to 5, want %v", spell, waits, want)
		}
		refuses(t, s, game.Cast{Spell: spell, At: at(2, 0)}, "")
	}
}

func TestASpellNeedsAUseAndALineOfFire(t *testing.T) {
	for _, r := range []struct{ grid, enemy, spell, refusal string }{
		{`A...e`, "", "hex", ""},
		{`A...e`, `charms={"hexed":1}`, "hex", "already under"},
		{`A...e`, "armour=1", "weaken", "already 1"},
		{`A...B`, "", "hex", "for a foe"},
		{`A.f.e`, "", "hex", "line of fire"},
		{`A.f.+`, "", "break-ward", "line of fire"},
	} {
		cast := scene.Cast{'A': "spells=" + r.spell, 'e': r.enemy}
		var a game.Adventure
		if r.spell == "break-ward" {
			a = door(game.Warded, at(4, 0))
		}
		refuses(t, begin(t, r.grid, cast, a), game.Cast{Spell: r.spell, At: at(4, 0)}, r.refusal)
	}
	s := begin(t, `A...+`, scene.Cast{'A': "spells=break-ward"}, door(game.Locked, at(4, 0)))
	refuses(t, s, game.Cast{Spell: "break-ward", At: at(4, 0)}, "no warded door")
}

// struck has the name of the target of each attack.
func struck(s *game.State, events []game.Event) (names string) {
	for _, attack := range scene.Only[game.Attacked](events) {
		names += s.Figure(attack.Target).Name
	}
	return names
}

const guarding = `guarding={"kind":"furniture","at":[0,0]}`

func TestAFireballCatchesTheFoesNextToItsTargetButNoFriendOrDistantGuard(t *testing.T) {
	s := begin(t, `
		A...ef.
		...Bg.h`, scene.Cast{'A': "spells=fireball", 'g': guarding}, game.Adventure{})
	if got := struck(s, scene.Apply(t, s, game.Cast{Spell: "fireball", At: at(4, 0)})); got != "ef" {
		t.Errorf("it struck %q, want e and f", got)
	}
}

func TestAPoolIsTheDiceAsTheyStand(t *testing.T) {
	for cast, want := range map[string]string{ // fight, shoot and spell
		"fight=4 shoot=3": "4 3 0",
		"fight=0 spell=1": "2 0 2",
		"fight=4 shoot=4 spell=4 wounds=1 injured_at=1":       "3 3 3",
		"fight=4 wounds=1 injured_at=2":                       "4 0 0",
		`fight=4 shoot=2 charms={"hexed":1}`:                  "3 2 0",
		`fight=12 spell=3 charms={"strengthened":2}`:          "12 0 4",
		`fight=4 shoot=4 charms={"strengthened":1,"hexed":2}`: "4 4 0",
	} {
		s := begin(t, `A.e`, scene.Cast{'A': cast}, game.Adventure{})
		hero, foe := s.Figure(0), s.Figure(1)
		if got := fmt.Sprint(hero.Pool(game.Fight), hero.Pool(game.Shoot), hero.Pool(game.Bolt)); got != want {
			t.Errorf("%s: got %s, want %s", cast, got, want)
		}
		for _, w := range []game.Weapon{game.Fight, game.Shoot, game.Bolt} {
			if rolled := s.OddsOf(&hero, &foe, w).Attack; hero.Pool(w) > 0 && rolled != hero.Pool(w) {
				t.Errorf("%s: to %s it rolls %d dice, but its pool is %d", cast, w, rolled, hero.Pool(w))
			}
		}
	}
}
