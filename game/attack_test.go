package game_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestAttacksAndTheirModifiers(t *testing.T) {
	const hurt = "wounds=2 injured_at=2"
	for _, r := range []struct {
		rule, grid string
		cast       scene.Cast
		weapon     game.Weapon
		want       string // dice, or words of the refusal
	}{
		{"a fight", `Ae`, nil, game.Fight, "5 v 5"},
		{"needs the front arc", `Ae`, scene.Cast{'A': "facing=W"}, game.Fight, "front arc"},
		{"the injured lose a die", `Ae`, scene.Cast{'A': hurt, 'e': hurt}, game.Fight, "4 v 4"},
		{"two foes outnumber", `Ae f.`, nil, game.Fight, "4 v 5"},
		{"but only if both engage", `Ae f.`, scene.Cast{'f': "facing=S"}, game.Fight, "5 v 5"},
		{"so does one larger base", `Aee .ee`, nil, game.Fight, "4 v 5"},
		{"the defender is outnumbered likewise", `AeB`, nil, game.Fight, "5 v 4"},
		{"and loses a die to an attacker behind it", `Ae`, scene.Cast{'e': "facing=E"}, game.Fight, "5 v 4"},
		{"nobody rolls fewer than 2", `AeB`, scene.Cast{'e': "facing=E fight=2 " + hurt}, game.Fight, "5 v 2"},
		{"a shot", `A..o.e`, nil, game.Shoot, "4 v 5"},
		{"at a target in cover loses a die", `A..oe`, nil, game.Shoot, "3 v 5"},
		{"an engaged target has no cover", `A..oe ....B`, nil, game.Shoot, "4 v 5"},
		{"a shot needs the range", `A........e`, nil, game.Shoot, "range"},
		{"and sight", `A.#.e .....`, nil, game.Shoot, "sight"},
		{"and a line of fire", `A.B.e`, nil, game.Shoot, "blocks"},
		{"and a target not behind the back edge", `A..e`, scene.Cast{'A': "facing=W"}, game.Shoot, "behind"},
		{"and a shooter not engaged", `A..e f...`, nil, game.Shoot, "engaged"},
		{"which foes block too", `A.f.e`, nil, game.Shoot, "blocks"},
		{"and Shoot dice", `A..e`, scene.Cast{'A': "shoot=0"}, game.Shoot, "no such attack"},
		{"injury costs a die on both sides of a shot", `A..e`, scene.Cast{'A': hurt, 'e': hurt}, game.Shoot, "3 v 4"},
		{"and of a spell", `A..e`, scene.Cast{'A': hurt, 'e': hurt}, game.Bolt, "3 v 4"},
		{"12 dice at most", `Ae`, scene.Cast{'A': `fight=12 charms={"strengthened":1}`}, game.Fight, "12 v 5"},
		{"a spell is allowed while engaged, and ignores cover", `A.oe f...`, nil, game.Bolt, "4 v 5"},
	} {
		t.Run(r.rule, func(t *testing.T) {
			cast := scene.Cast{'*': "fight=5 shoot=4 spell=4"}
			for letter, fields := range r.cast {
				cast[letter] = fields
			}
			s := begin(t, r.grid, cast, game.Adventure{})
			hero := s.Figure(0)
			odds, err := s.Assess(&hero, scene.Find(s, 'e').ID, r.weapon)
			if got := fmt.Sprint(odds.Attack, " v ", odds.Defence, err); !strings.Contains(got, r.want) {
				t.Errorf("got %s, want %s", got, r.want)
			}
		})
	}
}

func TestHitsAddUpToOneWoundAndExactHitsLeaveBones(t *testing.T) {
	met := map[string]bool{}
	for seed := range uint64(200) {
		s := scene.Scene{Picture: `AeB`, Cast: scene.Cast{'*': "fight=3", 'e': "fight=2 toughness=2 health=1 skeletal"}}.
			Game(t, scene.Terms{Deck: quiet, Seed: seed})
		hits := 0
		for hero := game.FigureID(0); hero < 2 && hits < 2; hero++ {
			hits += scene.Only[game.Attacked](scene.Apply(t, s, game.Attack{Figure: hero, Target: 2, Weapon: game.Fight}))[0].Roll.Hits()
		}
		if enemy := s.Figure(2); enemy.Standing() != (hits < 2) || enemy.Wounds > 1 || (len(s.Bones()) == 1) != (hits == 2) {
			t.Fatalf("%d hits left %d wounds and the piles %v", hits, enemy.Wounds, s.Bones())
		}
		if passRound(t, s); s.Figure(2).Hits != 0 {
			t.Fatal("lesser hits outlasted the round")
		}
		met[fmt.Sprint(min(hits, 3))] = true
	}
	if len(met) != 4 {
		t.Errorf("the seeds gave only %v hits", met)
	}
}

func TestSpells(t *testing.T) {
	s := begin(t, `A.B.. ...ef`, scene.Cast{'A': "spell=3 spells=heal,weaken,quicken,fireball", 'B': "wounds=2", '*': "health=9"}, game.Adventure{})
	friend, foe := scene.Find(s, 'B'), scene.Find(s, 'e')
	cast := func(spell string, on game.Figure) (events []game.Event) {
		events = scene.Apply(t, s, game.Cast{Spell: spell, At: on.At})
		passRound(t, s)
		return events
	}
	refuses(t, s, game.Cast{Spell: "heal", At: foe.At}, "for a friend")
	refuses(t, s, game.Cast{Spell: "heal"}, "no wound")
	refuses(t, s, game.Cast{Spell: "hex", At: foe.At}, "does not know")
	if cast("heal", friend); scene.Find(s, 'B').Wounds != 1 {
		t.Error("Heal removed no wound")
	}
	cast("weaken", foe)
	if foe = s.Figure(foe.ID); foe.Protection() != 1 {
		t.Error("Weaken should last through the next round")
	}
	cast("quicken", friend)
	if foe, friend = s.Figure(foe.ID), s.Figure(friend.ID); foe.Protection() != 2 || friend.Pace() != 7 {
		t.Errorf("Armour is %d and Move %d, want 2 and 7", foe.Protection(), friend.Pace())
	}
	refuses(t, s, game.Cast{Spell: "heal", At: friend.At}, "recharging")
	if attacks := scene.Only[game.Attacked](cast("fireball", foe)); len(attacks) != 2 {
		t.Errorf("Fireball made %d attacks, want one on each foe and none on the friend", len(attacks))
	}
	refuses(t, s, game.Cast{Spell: "heal", At: friend.At}, "")
}

func TestFeats(t *testing.T) {
	for feat, attacks := range map[game.Feat]int{game.Whirlwind: 2, game.Volley: 3, game.Storm: 3, game.Ambush: 1, game.Shove: 0, game.Rally: 0} {
		s := begin(t, `
			.....
			.aAb.
			..B..
			..c..`, scene.Cast{'A': "shoot=2 spell=2 feat=" + string(feat), 'B': "wounds=1", 'a': "facing=W", 'b': "facing=E health=9"}, game.Adventure{})
		use := game.UseFeat{Target: scene.Find(s, 'b').ID}
		if got := len(scene.Only[game.Attacked](scene.Apply(t, s, use))); got != attacks {
			t.Errorf("%s made %d attacks, want %d", feat, got, attacks)
		}
		shoved, healed := scene.Find(s, 'a').At.X == 0 && scene.Find(s, 'b').At.X == 4, scene.Find(s, 'B').Wounds == 0
		if shoved != (feat == game.Shove) || healed != (feat == game.Rally) {
			t.Errorf("%s: shoved %v, healed %v", feat, shoved, healed)
		}
		passRound(t, s)
		refuses(t, s, use, "no use of its feat left")
	}
}

func TestAFriendCannotBeAttacked(t *testing.T) {
	refuses(t, begin(t, `AB`, nil, game.Adventure{}), game.Attack{Target: 1, Weapon: game.Fight}, "no such foe")
}

func TestHitsCountTowardsOneWoundAndOnlyTheSkeletalLeaveBones(t *testing.T) {
	s := begin(t, `AeB`, scene.Cast{'A': "fight=12", 'e': "toughness=3 hits=2"}, game.Adventure{})
	attack := scene.Only[game.Attacked](scene.Apply(t, s, game.Attack{Target: 2, Weapon: game.Fight}))[0]
	if foe := s.Figure(2); attack.Odds.Need != 1 || foe.Wounds != 1 || foe.Hits != 0 {
		t.Errorf("it needed %d hits, and left %d wounds and %d hits", attack.Odds.Need, foe.Wounds, foe.Hits)
	}
	exact := 0
	for seed := range uint64(10) {
		s := scene.Scene{Picture: `Ae`, Cast: scene.Cast{'e': "health=1"}}.Game(t, scene.Terms{Seed: seed})
		events := scene.Apply(t, s, game.Attack{Target: 1, Weapon: game.Fight})
		if scene.Only[game.Attacked](events)[0].Roll.Hits() == 1 {
			exact++
		}
		if len(s.Bones()) > 0 {
			t.Fatal("a living figure left bones")
		}
	}
	if exact == 0 {
		t.Error("no seed felled it with no hit to spare")
	}
}

func TestTheDiceHaveSixFaces(t *testing.T) {
	s := begin(t, `Ae`, scene.Cast{'*': "fight=12"}, game.Adventure{})
	faces := map[int]bool{}
	for range 4 {
		events := scene.Apply(t, s, game.Attack{Target: 1, Weapon: game.Fight})
		roll := scene.Only[game.Attacked](events)[0].Roll
		for _, face := range slices.Concat(roll.Attack, roll.Defence) {
			faces[face] = true
		}
		passRound(t, s)
	}
	if got := slices.Sorted(maps.Keys(faces)); !slices.Equal(got, []int{1, 2, 3, 4, 5, 6}) {
		t.Errorf("96 dice showed %v", got)
	}
}

func TestCoversIsWhereAFoeCouldBeAttacked(t *testing.T) {
	s := begin(t, `
		.......
		.A.B...
		.......`, scene.Cast{'A': "facing=E shoot=2 range=3"}, game.Adventure{})
	hero := s.Figure(0)
	for w, want := range map[game.Weapon]string{
		game.Fight: `
			.xx....
			.AxB...
			.xx....`,
		game.Shoot: `
			.xxx...
			.AxB...
			.xxx...`,
		game.Bolt: `
			.......
			.A.B...
			.......`,
	} {
		for y, row := range strings.Fields(want) {
			for x, mark := range row {
				if got := s.Covers(&hero, at(x, y).Base(), w); mark == 'x' && !got || mark == '.' && got {
					t.Errorf("%s covers %v: %v", w, at(x, y), got)
				}
			}
		}
	}
}
