package game_test

import (
	"fmt"
	"testing"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/scene"
)

// scaled sets a scene out for so many of its heroes at a difficulty.
func scaled(t *testing.T, sc scene.Scene, a game.Adventure, heroes int, difficulty game.Difficulty) *game.State {
	t.Helper()
	p := sc.Position(t)
	a.Grid = p.Grid
	for _, f := range p.Figures {
		if f.Side == game.Hero {
			a.Starts = append(a.Starts, game.Start{At: f.At})
		} else {
			a.Enemies = append(a.Enemies, game.Placement{Name: f.Name, At: f.At, Hunted: f.Hunted, Stats: f.Stats})
		}
	}
	library := assets.Library()
	party := a.Party(library)[:heroes]
	s, err := game.New(a, game.Setup{Library: library, Rules: game.Classic, Party: party, Difficulty: difficulty})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPartySizeAndDifficultyChangeTheDungeon(t *testing.T) {
	sixteenMinions := scene.Scene{Picture: `
		AB..abcdefgh.y
		CD..ijklmnpq.z`, Cast: scene.Cast{'y': "hunted health=20", 'z': "boss health=20"}}
	type dungeon struct{ minions, bossHealth, commands, timer, unchartedTimer int }
	for _, r := range []struct {
		heroes     int
		difficulty game.Difficulty
		want       dungeon
	}{
		{4, game.Normal, dungeon{16, 20, 5, 100, 3}},
		{3, game.Normal, dungeon{12, 16, 4, 125, 6}},
		{2, game.Normal, dungeon{8, 12, 4, 150, 9}},
		{1, game.Normal, dungeon{4, 8, 3, 175, 12}},
		{4, game.Easy, dungeon{12, 19, 4, 130, 6}},
		{4, game.Hard, dungeon{16, 21, 6, 90, 3}},
		{2, game.Easy, dungeon{6, 11, 3, 180, 12}},
		{2, game.Hard, dungeon{8, 13, 5, 140, 9}},
	} {
		s := scaled(t, sixteenMinions, game.Adventure{Commands: 5, Timer: 100}, r.heroes, r.difficulty)
		uncharted := scaled(t, sixteenMinions, game.Adventure{Uncharted: true}, r.heroes, r.difficulty)
		hunted, boss := scene.Find(s, 'y'), scene.Find(s, 'z')
		got := dungeon{len(s.Enemies()) - 2, boss.Health, s.Brief().Commands, s.Timer(), uncharted.Timer()}
		if got != r.want || hunted.Health != r.want.bossHealth {
			t.Errorf("%d heroes, %s: got %+v and a hunted figure with Health %d, want %+v",
				r.heroes, r.difficulty, got, hunted.Health, r.want)
		}
	}
}

func TestDifficultyChangesEachEnemysFightAndLevel(t *testing.T) {
	sc := scene.Scene{Picture: `A..abcd`, Cast: scene.Cast{
		'a': "fight=2", 'b': "fight=3", 'c': "fight=4", 'd': "fight=5 level=4 boss"}}
	for difficulty, want := range map[game.Difficulty]string{
		game.Easy:   "fight [2 3 3 4], level [1 1 1 4]",
		game.Normal: "fight [2 3 4 5], level [1 1 1 4]",
		game.Hard:   "fight [3 4 4 5], level [3 3 3 6]",
	} {
		var fight, level []int
		for _, f := range scaled(t, sc, game.Adventure{}, 1, difficulty).Enemies() {
			fight, level = append(fight, f.Fight), append(level, f.Level)
		}
		if got := fmt.Sprintf("fight %v, level %v", fight, level); got != want {
			t.Errorf("%s: got %s, want %s", difficulty, got, want)
		}
	}
}

func TestAnAdventureIsWrittenForAsManyHeroesAsItHasStartSquares(t *testing.T) {
	s := scaled(t, scene.Scene{Picture: `AB..abcd`}, game.Adventure{Commands: 3, Timer: 8}, 2, game.Normal)
	if got := fmt.Sprint(len(s.Enemies()), s.Brief().Commands, s.Timer()); got != "4 3 8" {
		t.Errorf("the enemies, commands and timer are %s, want them as written", got)
	}
}

func TestCommandsFollowTheLevelSumOfAFullParty(t *testing.T) {
	for level, want := range map[int]int{5: 2, 6: 3, 10: 3} {
		s := begin(t, `ABCD`, scene.Cast{'A': fmt.Sprint("level=", level)}, game.Adventure{})
		if s.Brief().Commands != want {
			t.Errorf("a level sum of %d gives %d commands, want %d", level+3, s.Brief().Commands, want)
		}
	}
	if got := begin(t, `AB`, scene.Cast{'A': "level=8", 'B': "level=9"}, game.Adventure{}).Brief().Commands; got != 4 {
		t.Errorf("a level sum of 17 gives %d commands, want 4", got)
	}
	pair := scaled(t, scene.Scene{Picture: `ABCD`}, game.Adventure{Level: 5}, 2, game.Normal)
	if got := pair.Brief().Commands; got != 4-1 {
		t.Errorf("two of four heroes of level 5 meet %d commands, want one fewer than all four", got)
	}
}
