package game_test

import (
	"slices"
	"testing"

	"unseen/game"
)

func TestOddsAgreeWithThePublishedTable(t *testing.T) {
	for _, row := range []struct {
		attack, defence int
		want            []uint64
	}{{2, 2, []uint64{581, 420, 295}}, {2, 3, []uint64{4816, 1981, 979}}, {3, 3, []uint64{17871, 12348, 10017, 6420}}} {
		if got, _, _ := (game.Odds{Attack: row.attack, Defence: row.defence, Armour: 1}).Counts(); !slices.Equal(got, row.want) {
			t.Errorf("%d against %d: got %v, want %v", row.attack, row.defence, got, row.want)
		}
	}
}

func TestOddsAgreeWithEveryRoll(t *testing.T) {
	for _, pools := range [][2]int{{1, 0}, {2, 2}, {4, 2}, {2, 4}, {3, 3}, {5, 1}} {
		for armour := 1; armour <= 5; armour++ {
			odds := game.Odds{Attack: pools[0], Defence: pools[1], Armour: armour}
			got, total, _ := odds.Counts()
			want := make([]uint64, odds.Attack+1)
			for n := range int(total) {
				faces := make([]int, odds.Attack+odds.Defence)
				for i := range faces {
					faces[i], n = 1+n%6, n/6
				}
				roll := game.Roll{Attack: faces[:odds.Attack], Defence: faces[odds.Attack:], Armour: armour}
				for _, pool := range [][]int{roll.Attack, roll.Defence} {
					slices.Sort(pool)
					slices.Reverse(pool)
				}
				want[roll.Hits()]++
			}
			if !slices.Equal(got, want) {
				t.Errorf("%+v: got %v, want %v", odds, got, want)
			}
		}
	}
}

func TestDiceArePairedHighToLowAboveTheArmour(t *testing.T) {
	for want, attack := range map[int][]int{2: {5, 4, 3}, 1: {6, 6, 2}} {
		if got := (game.Roll{Attack: attack, Defence: []int{6, 2}, Armour: 2}).Hits(); got != want {
			t.Errorf("%v against 6, 2: %d hits, want %d", attack, got, want)
		}
	}
}

func TestTheLargestPoolsAreCountedExactly(t *testing.T) {
	odds := game.Odds{Attack: game.MaxDice, Defence: game.MaxDice, Armour: 3}
	if _, total, _ := odds.Counts(); total != uint64(game.Certain) || odds.Chance() != game.Certain {
		t.Errorf("got %d rolls", total)
	}
}
