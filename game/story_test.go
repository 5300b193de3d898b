package game_test

import (
	"testing"

	"unseen/game"
)

func trapAfterStory(story, trap int) game.Adventure {
	a := plot(game.Trigger{When: game.OnEnter, Squares: squares(story, 0), Say: "Mind the floor."})
	a.Traps = []game.Trap{{Squares: squares(trap, 0), Wounds: 1}}
	return a
}

func TestStoryStopsAHeroWhoKeepsTheRestOfItsMove(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		q := begin(`A.....`, trapAfterStory(1, 3))
		whole := q.Allowance(new(q.hero()))
		tells(t, q.walk("E E E E"), "moves 1", "Mind the floor.", "!trap")
		if left := q.Allowance(new(q.hero())); left.Walk != whole.Walk-1 || left.Run != whole.Run-1 || !left.Acts {
			t.Errorf("of %+v, %+v is left", whole, left)
		}
		q.walk("W")
		if left := q.Allowance(new(q.hero())); left.Run != 0 {
			t.Errorf("after going on, %+v is left", left)
		}
		q.rest()
		if next := q.Allowance(new(q.hero())); next != whole {
			t.Errorf("the next turn has %+v, want %+v", next, whole)
		}
		tells(t, q.walk("E E E E"), "moves 3", "springs a trap")
	})
}

func TestStoryOnATrapIsToldBeforeTheWound(t *testing.T) {
	everyWay(t, func(t *testing.T, begin beginQuest) {
		q := begin(`A.....`, trapAfterStory(2, 2))
		tells(t, q.walk("E E E E"), "moves 2", "Mind the floor.", "springs a trap")
		if left := q.Allowance(new(q.hero())); left.Run != 0 {
			t.Errorf("the trap left %+v", left)
		}
	})
}
