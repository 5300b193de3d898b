package scene

import (
	"testing"

	"unseen/board"
	"unseen/game"
)

// vault has three rooms, and something of everything: doors, an alarm, a chest, cover, feats, spells,
// archers, a large brute and a boss.
var vault = Scene{
	Picture: `
		#######################
		#.....#.......#.......#
		#.AB..#...a...#..g....#
		#.CD..+.....b.+.....h.#
		#.....#..o....#.......#
		#$....#...c.d.#..ii...#
		###.###.......#..ii.f.#
		#.....#####+###.......#
		#..#..+.......+.......#
		#e....#.......#.......#
		#######################`,
	Cast: Cast{
		'*': "facing=W toughness=2 health=1 level=4",
		'A': "facing=E toughness=1 health=9 injured_at=4 level=2 fight=5 move=6 feat=whirlwind",
		'B': "facing=E toughness=1 health=9 injured_at=4 level=2 fight=4 armour=4 feat=shove",
		'C': "facing=E toughness=1 health=8 injured_at=2 level=1 fight=3 move=6 shoot=3 feat=volley",
		'D': "facing=E toughness=1 health=8 injured_at=2 level=1 spell=3 spells=hex,fireball,heal feat=storm",
		'b': "shoot=2 role=shooter",
		'c': "character=cowardly fight=3",
		'f': "shoot=2 role=shooter",
		'h': "boss health=3 spell=3 spells=hex,strengthen role=support",
		'i': "character=brutal fight=4 health=2",
	},
}

// Vault begins a small dungeon for tests that need whole games. Its goal is to fell the boss, h.
func Vault(t testing.TB, enemy game.AI, seed uint64) *game.State {
	t.Helper()
	adventure := game.Adventure{Title: "The Vault", AI: enemy, Goal: game.GoalBoss, Timer: 20, Commands: 3}
	adventure.Doors = []game.Door{{Squares: []board.Square{{X: 6, Y: 3}}, Alarm: true}}
	return vault.Game(t, Terms{Adventure: adventure, Seed: seed})
}
