package ai_test

import (
	"strings"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
)

func TestAttack(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "the most attack dice come first",
			grid: `
			a.A...B.b`,
			cast: scene.Cast{'a': "fight=3", 'B': "level=9"},
			card: card(1, game.OrderAttack),
			want: []string{"a order 1,0 E fight A"}},
		{rule: "dice count after modifiers",
			grid: `
			a.A...B.b`,
			cast: scene.Cast{'a': "fight=4 wounds=1 injured_at=1", 'b': "fight=3", 'B': "level=2"},
			card: card(1, game.OrderAttack),
			want: []string{"b order ? ? fight B"}},
		{rule: "cover costs a shot a die",
			grid: `
			A...e...B
			........o`,
			cast: scene.Cast{'e': "shoot=3 move=0", 'B': "level=9"},
			card: card(1, game.OrderAttack),
			want: []string{"e order 4,0 W shoot A"}},
		{rule: "a spell comes before a shot, and a shot before a fight",
			grid: `
			.a.A..b
			.......
			...c...`,
			cast: scene.Cast{'b': "shoot=2", 'c': "spell=2"},
			card: card(3, game.OrderAttack),
			want: []string{"c order ? ? cast", "b order ? ? shoot", "a order ? ? fight"}},
		{rule: "even from a figure that must move to cast it",
			grid: `
			b.A.......c`,
			cast: scene.Cast{'b': "shoot=2", 'c': "spell=2 range=6"},
			card: card(1, game.OrderAttack),
			want: []string{"c order ? ? cast"}},
		{rule: "then the highest threat",
			grid: `
			A.e..B`,
			cast: scene.Cast{'B': "spell=3"},
			card: card(1, game.OrderAttack, game.Spellcaster),
			want: []string{"e order 4,0 E fight B"}},
		{rule: "then the nearest hero, before moving",
			grid: `
			A.e..B`,
			cast: scene.Cast{'A': "armour=5"},
			card: card(1, game.OrderAttack),
			want: []string{"e order 1,0 W fight A"}},
		{rule: "then the best chance to wound, which is from behind",
			grid: `
			..e..
			.....
			..A.#
			....#`,
			cast: scene.Cast{'A': "fight=4"},
			card: card(1, game.OrderAttack),
			want: []string{"e order 1,3 ? fight A"}},
		{rule: "then the shortest move",
			grid: `
			A...e`,
			cast: scene.Cast{'e': "shoot=3"},
			card: card(1, game.OrderAttack),
			want: []string{"e order 4,0 W shoot A"}},
		{rule: "a quickened figure attacks from farther off",
			grid: `
			A.......e`,
			cast: scene.Cast{'e': `charms={"quickened":1}`},
			card: card(1, game.OrderAttack),
			want: []string{"e order 1,0 W fight A"}},
		{rule: "it decides afresh after each attack: the first blocks the second",
			grid: `
			A..ab`,
			card: card(2, game.OrderAttack),
			want: []string{"a order 1,0 W fight A", "b spare 2,0"}},
	})
}

func TestSupport(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "casters go first, then Raise Dead, then figures too far off to attack",
			grid: `
			A..a..c.%......b`,
			cast: scene.Cast{'c': "spells=strengthen"},
			card: card(3, game.OrderSupport), overlord: "necromancer",
			want: []string{"c order 6,0 W cast a", "order 8,0 ? raise", "b order 11,0"}},
		{rule: "a caster may move to cast",
			grid: `
			A.........c`,
			cast: scene.Cast{'c': "spells=hex range=6"},
			card: card(1, game.OrderSupport),
			want: []string{"c order 6,0 W cast A"}},
		{rule: "a spell with no use is not cast",
			grid: `
			A..........c`,
			cast: scene.Cast{'c': "spells=heal"},
			card: card(1, game.OrderSupport),
			want: []string{"c order 7,0 W none A"}},
		{rule: "only a necromancer raises the dead",
			grid: `
			A..%.......b`,
			card: card(1, game.OrderSupport),
			want: []string{"b order 7,0"}},
		{rule: "a pile must be empty and not adjacent to a hero",
			grid: `
			%A.%.%`,
			card: card(3, game.OrderSupport), overlord: "necromancer",
			want: []string{"order 3,0 ? raise", "order 5,0 ? raise"}},
		{rule: "the nearest pile rises first",
			grid: `
			%.%.A`,
			card: card(1, game.OrderSupport), overlord: "necromancer",
			want: []string{"order 2,0 ? raise"}},
		{rule: "a caster heals itself",
			grid: `
			A.....c`,
			cast: scene.Cast{'c': "spells=heal wounds=1"},
			card: card(1, game.OrderSupport),
			want: []string{"c order 6,0 ? cast c"}},
		{rule: "but strengthens only others",
			grid: `
			A.......c`,
			cast: scene.Cast{'c': "spells=strengthen"},
			card: card(1, game.OrderSupport),
			want: []string{"c order 4,0 W none A"}},
		{rule: "raising takes at most half the commands, rounded up, while figures could advance",
			grid: `
			A..%%%........a
			..............b`,
			card: card(3, game.OrderSupport), overlord: "necromancer",
			want: []string{"order ? ? raise", "order ? ? raise", "a order"}},
		{rule: "with nobody to advance, raising takes them all",
			grid: `
			A..%%%`,
			card: card(3, game.OrderSupport), overlord: "necromancer",
			want: []string{"order ? ? raise", "order ? ? raise", "order ? ? raise"}},
		{rule: "those that could not attack advance nearest first, and the rest are spare",
			grid: `
			b.......A.a
			...........
			..........c`,
			cast: scene.Cast{'c': "move=0"},
			card: card(3, game.OrderSupport),
			want: []string{"b order 4,0", "a spare ? ? fight A"}},
	})
}

func TestSupportPrefersStrengthenThenHealHexWeakenAndQuicken(t *testing.T) {
	leastWantedFirst := []string{"quicken", "weaken", "hex", "heal", "strengthen"}
	for i, want := range leastWantedFirst {
		known := leastWantedFirst[:i+1]
		cast := scene.Cast{'c': "spells=" + strings.Join(known, ","), 'f': "wounds=1"}
		s := ruling{grid: `A...c.f`, cast: cast, card: card(1, game.OrderSupport)}.rehearse(t, 0)
		if got := ai.Next(s).Activations[0].Using; got != want {
			t.Errorf("of %v it cast %q", known, got)
		}
	}
}
