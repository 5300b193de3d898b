package ai_test

import (
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestTargets(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "an enemy's target is the hero of highest threat",
			grid: `
			A.....e.......B`,
			cast: scene.Cast{'e': "move=2", 'B': "level=2"},
			card: card(1, game.OrderSupport),
			want: []string{"e order 8,0 E none B"}},
		{rule: "it must have a path to its target",
			grid: `
			A.....e...~...B`,
			cast: scene.Cast{'e': "move=2", 'B': "level=2"},
			card: card(1, game.OrderSupport),
			want: []string{"e order 4,0 W none A"}},
		{rule: "a large base needs a path that it fits",
			grid: `
			......ee..#######
			A.....ee........B`,
			cast: scene.Cast{'e': "move=2", 'B': "level=2"},
			card: card(1, game.OrderSupport),
			want: []string{"e order 4,0 W none A"}},
		{rule: "ties go to the nearest, by steps and not by distance",
			grid: `
			A#e......B
			.#.#######
			.#.#######
			.#.#######
			...#######`,
			cast: scene.Cast{'e': "move=2"},
			card: card(1, game.OrderSupport),
			want: []string{"e order 4,0 E none B"}},
		{rule: "a figure that cannot get nearer stays, and uses no command",
			grid: `
			A......ba....c`,
			cast: scene.Cast{'*': "move=2", 'b': "move=0"},
			card: card(1, game.OrderSupport),
			want: []string{"c order 11,0"}},
		{rule: "the Overlord never breaks away: an engaged enemy only turns",
			grid: `
			Ae..B`,
			cast: scene.Cast{'A': "facing=E", 'e': "facing=E", 'B': "level=9"},
			card: card(1, game.OrderAttack),
			want: []string{"e order 1,0 W fight A"}},
	})
}

func TestBrutalFigures(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "brutal figures go first, nearest first, and each takes a command",
			grid: `
			a..A.b
			...c..`,
			cast: scene.Cast{'a': "character=brutal", 'b': "character=brutal", 'c': "fight=6"},
			card: card(2, game.OrderAttack),
			want: []string{"b brutal ? ? fight A", "a brutal ? ? fight A"}},
		{rule: "a brutal figure ignores the order and threat",
			grid: `
			A.e..B`,
			cast: scene.Cast{'e': "character=brutal", 'B': "level=9"},
			card: card(1, game.OrderSurround),
			want: []string{"e brutal 1,0 W fight A"}},
		{rule: "it takes no part in the order, and advances with a spare command",
			grid: `
			A........e.........B`,
			cast: scene.Cast{'e': "character=brutal", 'B': "level=9"},
			card: card(1, game.OrderPin),
			want: []string{"e spare 5,0 W none A"}},
		{rule: "it attacks only a nearest hero, though it could shoot another",
			grid: `
			A.#.....
			..#.....
			....e...
			........
			........
			........
			........
			....B...`,
			cast: scene.Cast{'e': "character=brutal move=0 shoot=3"},
			card: card(1, game.OrderAttack)},
		{rule: "the order gets the commands that are left",
			grid: `
			b.A..c
			......
			..d...`,
			cast: scene.Cast{'b': "character=brutal"},
			card: card(2, game.OrderGangUp), score: "[2]",
			want: []string{"b brutal", "? order"}},
	})
}

func TestSpareCommands(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "spare commands go to Attack and then to advancing",
			grid: `
			#a#######
			.A......b
			#.#######
			#.#######
			#c#######`,
			cast: scene.Cast{'a': "facing=S", 'b': "move=2", 'c': "move=0 shoot=3", 'A': "facing=W"},
			card: card(3, game.OrderPin), score: "[1 1]",
			want: []string{"c spare 1,4 N shoot A", "a spare 1,0 ? fight A", "b spare 6,1 W none A"}},
		{rule: "a spare command never lowers the score, so it does not turn to its own highest threat",
			grid: `
			lA..
			..e.
			...B`,
			cast: scene.Cast{'l': "facing=E level=2", 'e': "fight=4 character=cunning", 'A': "level=2", 'B': "quest"},
			card: card(1, game.OrderGangUp), score: "[2 0]",
			want: []string{"e spare 2,1 ? fight A"}},
		{rule: "nor does it leave a way that it seals, though it could reach the hero",
			grid: `
			###......
			###......
			>.e....A.
			###......
			###......`,
			cast: scene.Cast{'e': "facing=E move=4"},
			card: card(1, game.OrderSurround), score: "[1 cut]",
			want: []string{"e spare 4,2 ? none A"}},
		{rule: "after a Surround plan spare commands keep from stepping next to a hero",
			grid: `
			#########
			#.....a.#
			b..A....>
			#.......#
			#########`,
			cast: scene.Cast{'a': "move=1 facing=N", 'b': "move=2"},
			card: card(2, game.OrderSurround), score: "[1 cut]",
			want: []string{"a order", "b spare 1,2 E none A"}},
		{rule: "brutal figures are excepted",
			grid: `
			####>####
			####.####
			ca......A
			##.......`,
			cast: scene.Cast{'a': "move=2 facing=W", 'c': "character=brutal move=9"},
			card: card(2, game.OrderSurround),
			want: []string{"a order", "c spare ? ? fight A"}},
		{rule: "a Surround that needs no move leaves its commands to Attack",
			grid: `
			b..A..a..>`,
			cast: scene.Cast{'a': "facing=W move=0"},
			card: card(1, game.OrderSurround), score: "[1 cut]",
			want: []string{"b spare 2,0 E fight A"}},
	})
}

func TestUndeadTies(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "undead exactly as far from a hero act too, free",
			grid: `
			a..A..b
			.......
			.......
			.......
			...c...`,
			cast: scene.Cast{'*': "character=undead", 'a': "fight=3"},
			card: card(1, game.OrderAttack),
			want: []string{"a order ? ? fight A", "b tie ? ? fight A"}},
		{rule: "the tie is with the commanded undead that was farthest",
			grid: `
			b..Aa
			.d..e
			...c.`,
			cast: scene.Cast{'*': "character=undead", 'a': "fight=4", 'c': "fight=3"},
			card: card(2, game.OrderAttack),
			want: []string{"a order", "c order", "d tie"}},
		{rule: "only undead tie, and only when an undead was commanded",
			grid: `
			a..A..b`,
			cast: scene.Cast{'a': "fight=3", 'b': "character=undead"},
			card: card(1, game.OrderAttack),
			want: []string{"a order"}},
		{rule: "tied undead play a group order too, each by its own nearest hero",
			grid: `
			a..A.....B..b`,
			cast: scene.Cast{'*': "character=undead", 'A': "level=2"},
			card: card(1, game.OrderPin), score: "[1 1 1 1]",
			want: []string{"a order 2,0 ? fight A", "b tie 10,0 ? fight B"}},
		{rule: "tied undead that the order cannot use attack or advance",
			grid: `
			a.....A.....b`,
			cast: scene.Cast{'*': "character=undead move=2"},
			card: card(1, game.OrderGangUp),
			want: []string{"a spare 2,0", "b tie 10,0"}},
	})
}
