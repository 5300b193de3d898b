package turns_test

import (
	"slices"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/turns"
)

func calmScene(t *testing.T, picture string, cast scene.Cast, goal game.Goal) *game.State {
	terms := scene.Terms{Rules: game.Standard, Adventure: game.Adventure{Goal: goal}}
	return scene.Scene{Picture: picture, Cast: cast}.Game(t, terms)
}

func marched(t *testing.T, s *game.State, column int) (columns []int) {
	t.Helper()
	commands, err := turns.March(s, board.Square{X: column})
	if err != nil {
		t.Fatal(err)
	}
	scene.Apply(t, s, commands...)
	for _, hero := range s.Heroes() {
		columns = append(columns, hero.At.X)
	}
	return columns
}

func TestAMarchTakesThePartyTowardsASquareAndEndsItsRound(t *testing.T) {
	for _, c := range []struct {
		name, picture string
		cast          scene.Cast
		to            int
		want          []int
	}{
		{"the foremost goes first", "ABC...........", scene.Cast{'*': "move=4"}, 13, []int{4, 5, 6}},
		{"the quick wait for the slow", "AB............", scene.Cast{'A': "move=2", 'B': "move=9"}, 13, []int{2, 5}},
		{"they close round the square", "ABC...........", scene.Cast{'*': "move=9"}, 6, []int{7, 5, 6}},
		{"they stop at a door", "AB....+...", scene.Cast{'*': "move=9"}, 6, []int{4, 5}},
		{"one that is ahead stays", "A...........B.", scene.Cast{'*': "move=3"}, 13, []int{3, 12}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := calmScene(t, c.picture, c.cast, "")
			if got := marched(t, s, c.to); !slices.Equal(got, c.want) || s.Round() != 2 {
				t.Errorf("in round %d they are in columns %v, want %v in round 2", s.Round(), got, c.want)
			}
		})
	}
}

func TestAMarchLeavesOutThoseWhoHaveActedAndEndsATurnUnderWay(t *testing.T) {
	s := calmScene(t, "ABC.........", scene.Cast{'*': "move=5"}, "")
	scene.Apply(t, s, game.EndTurn{Figure: scene.Find(s, 'A').ID}, scene.Walk(scene.Find(s, 'C'), "E"))
	if got, want := marched(t, s, 11), []int{0, 6, 3}; !slices.Equal(got, want) {
		t.Errorf("they are in columns %v, want %v", got, want)
	}
}

func TestOnlyAMarchToAnExitLeavesTheDungeon(t *testing.T) {
	s := calmScene(t, "AB..>...", scene.Cast{'*': "move=4"}, game.GoalExit)
	if got := marched(t, s, 7); len(got) != 2 {
		t.Fatalf("a march past the exit left heroes in columns %v", got)
	}
	marched(t, s, 4)
	if s.Outcome() != game.Victory {
		t.Errorf("a march to the exit left %v", s.Heroes())
	}
}

func TestAMarchThatGoesNowhereIsRefused(t *testing.T) {
	s := calmScene(t, "AB+..", nil, "")
	for _, x := range []int{1, 2, 4} {
		if commands, err := turns.March(s, board.Square{X: x}); err == nil {
			t.Errorf("the march to column %d is %v", x, commands)
		}
	}
}

func TestItIsCalmUntilAHeroSeesAnEnemy(t *testing.T) {
	for picture, want := range map[string]bool{"A..": true, "A.e": false, "A#e .#. ...": true, "A+e": true} {
		if got := turns.Calm(calmScene(t, picture, nil, "")); got != want {
			t.Errorf("%q is calm: %v", picture, got)
		}
	}
}
