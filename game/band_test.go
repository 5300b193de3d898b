package game_test

import (
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

// hall is a corridor with a hero at its west end, and a row beneath it.
func hall(below string) string {
	const length = 24
	return "A" + strings.Repeat(".", length-1) + " " + below + strings.Repeat(".", length-len(below))
}

func banded(every int, lairColumns ...int) game.Adventure {
	a := game.Adventure{Bands: every}
	for _, x := range lairColumns {
		a.Lairs = append(a.Lairs, game.Lair{At: at(x, 0), Kind: "orc", Stats: game.PlainStats()})
	}
	return a
}

// busyRound passes a round in which each card gives one of the enemies a turn.
func (s table) busyRound() []game.Event {
	s.t.Helper()
	s.standStill()
	for _, occasion := range []game.Occasion{game.FirstCard, game.SecondCard} {
		s.proceedTo(occasion, game.OrderStep)
		s.apply(scene.Walk(s.Available()[0], ""))
	}
	return s.passRound()
}

func TestWhereABandIsAnnounced(t *testing.T) {
	for _, r := range []struct {
		rule, grid string
		lairs      []int
		column     int
	}{
		{"at the lair nearest to five steps off", hall(""), []int{3, 6, 9}, 6},
		{"as near as three", hall(""), []int{2, 3, 9}, 3},
		{"as far as twelve", hall(""), []int{2, 12}, 12},
		{"with none in range, at an exit", hall("........>"), []int{2, 13}, 8},
		{"or else on any square", hall(""), []int{13}, 5},
	} {
		s := layout{grid: r.grid, adventure: banded(3, r.lairs...)}.set(t)
		if band, _ := s.Band(); band.At.X != r.column || band.Kind != "orc" || band.Size != 4 || band.Due != 3 {
			t.Errorf("%s: got %+v, want four orcs in column %d in 3 rounds", r.rule, band, r.column)
		}
	}
}

func TestWithNoLairABandIsOfTheOverlordsKind(t *testing.T) {
	s := layout{grid: hall(""), adventure: banded(3)}.set(t)
	overlord, _ := s.Library().Overlord(s.Brief().Overlord)
	if band, _ := s.Band(); band.Kind == "" || band.Kind != overlord.Band {
		t.Errorf("got %+v, want the kind %q", band, overlord.Band)
	}
}

func TestBandsNeedTheStandardRulesAnOverlordAndAMapThatHasThem(t *testing.T) {
	skirmish := banded(1, 5)
	skirmish.AI = game.SkirmishAI
	for _, l := range []layout{
		{adventure: banded(1, 5), rules: game.Classic}, {adventure: skirmish}, {adventure: banded(0, 5)},
	} {
		l.grid = hall("")
		if band, announced := l.set(t).Band(); announced {
			t.Errorf("%+v has the band %+v", l, band)
		}
	}
}

func TestABandArrivesWhenItIsDueAndTheNextIsAnnounced(t *testing.T) {
	s := layout{grid: hall("......ab"), adventure: banded(2, 3)}.set(t)
	if early := scene.Only[game.Arrived](s.busyRound()); len(early) > 0 {
		t.Fatalf("%v came a round early", early)
	}
	events := s.busyRound()
	arrivals := scene.Only[game.Arrived](events)
	if next := scene.Only[game.BandAnnounced](events); len(arrivals) != 4 || len(next) != 1 || next[0].Band.Due != 2 {
		t.Fatalf("%v arrived, and %+v was announced", arrivals, next)
	}
	for _, arrival := range arrivals {
		if f := s.Figure(arrival.Figure); !f.InBand || f.Kind != "orc" || f.At.X < 2 || f.At.X > 4 {
			t.Errorf("got %+v, want an orc of a band beside the lair", f)
		}
	}
}

func TestEachCardThatMovesNobodyBringsTheBandARoundNearer(t *testing.T) {
	for every, want := range map[int]int{9: 2, 2: 1, 1: 0} {
		hastened := 0
		s := layout{grid: hall(""), adventure: banded(every, 5)}.set(t)
		for _, told := range scene.Only[game.BandAnnounced](s.passRound()) {
			if told.Hastened {
				hastened++
			}
		}
		if hastened != want {
			t.Errorf("a band due in %d was hastened %d times, want %d", every, hastened, want)
		}
	}
}

func TestAnIdleInterruptHastensNoBand(t *testing.T) {
	deck := []game.Card{{Number: 1, Order: game.OrderAttack, Interrupt: true}}
	s := scene.Scene{Picture: hall("B")}.Game(t, scene.Terms{Rules: game.Standard, Deck: deck, Adventure: banded(9, 5)})
	scene.Apply(t, s, game.EndTurn{})
	if band, _ := s.Band(); band.Due != 9 {
		t.Errorf("it is due in %d", band.Due)
	}
}

func TestABandWaitsWhileTheBoardIsCrowded(t *testing.T) {
	for _, r := range []struct {
		below, last string
		arrivals    int
	}{
		{"...abcdefgh", "", 4}, {"...abcdefghi", "", 0}, {"...abcdefghi", "boss", 4},
		{"...abcdefghi", "asleep", 4}, {"...abcdefgh.......i", "", 4},
	} {
		s := layout{grid: hall(r.below), cast: scene.Cast{'i': r.last}, adventure: banded(1, 5)}.set(t)
		if got := len(scene.Only[game.Arrived](s.passRound())); got != r.arrivals {
			t.Errorf("%+v: %d arrived", r, got)
		}
	}
}

func TestABandThatIsLeftBehindTurnsAndKeepsItsTime(t *testing.T) {
	s := layout{grid: hall(""), cast: scene.Cast{'A': "move=20"}, adventure: banded(9, 5, 23)}.set(t)
	s.walk('A', strings.Repeat("E ", 18))
	s.passRound()
	if band, _ := s.Band(); band.At.X != 23 || band.Due != 6 {
		t.Errorf("got %+v, want it at the far lair in 6 rounds", band)
	}
}

func TestABandNeedNotBeCleared(t *testing.T) {
	a := banded(1, 5)
	a.Goal = game.GoalClear
	s := layout{grid: hall("a"), cast: scene.Cast{'A': "fight=12", 'a': "health=1 armour=1"}, adventure: a}.set(t)
	s.passRound()
	s.apply(game.Attack{Target: s.id('a'), Weapon: game.Fight})
	if len(s.Enemies()) != 4 || s.Outcome() != game.Victory {
		t.Errorf("with %d enemies left the outcome is %q", len(s.Enemies()), s.Outcome())
	}
}

func TestABandUsesAnOpenDoorway(t *testing.T) {
	a := banded(9)
	a.Doors = []game.Door{{Squares: []board.Square{at(8, 0)}, Open: true}}
	if band, _ := (layout{grid: hall(""), adventure: a}).set(t).Band(); band.At != at(8, 0) {
		t.Errorf("got %+v, want it in the doorway", band)
	}
}

func TestALairOfBossesIsRefused(t *testing.T) {
	a := banded(3, 5)
	a.Lairs[0].Boss = true
	a.Grid, a.Starts = scene.Scene{Picture: hall(">")}.Position(t).Grid, []game.Start{{}}
	a.Goal = game.GoalExit
	_, err := game.New(a, game.Setup{Library: assets.Library()})
	if err == nil || !strings.Contains(err.Error(), "minions") {
		t.Errorf("got %v", err)
	}
}
