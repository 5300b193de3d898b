package game_test

import (
	"slices"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

func snared(f game.Figure) bool  { return f.Pinned || f.CutOff }
func trapped(f game.Figure) bool { return f.Trapped }
func wounded(f game.Figure) bool { return f.Wounds > 0 }

var facingWest = scene.Cast{'a': "facing=W"}

func TestSnaresAndTraps(t *testing.T) {
	for _, r := range []struct {
		rule, grid      string
		order           game.Order
		snared, trapped string
	}{
		{"a Pin traps a held hero next to a friend", `BAa`, game.OrderPin, "A", "A"},
		{"each of them", `Aa B.`, game.OrderPin, "AB", "AB"},
		{"but not one that stands apart", `B.Aa`, game.OrderPin, "A", ""},
		{"or is parted from its friend by a seam", `.... .B#. .#Aa`, game.OrderPin, "A", ""},
		{"a Surround traps a hero that is cut off alone", `A.BC..a.>`, game.OrderSurround, "ABC", "A"},
		{"but not one with a way out", `A..a.B.>`, game.OrderSurround, "A", "A"},
		{"nor a party of one", `A..a.>`, game.OrderSurround, "A", ""},
		{"a Gang Up snares nobody", `BAa.>`, game.OrderGangUp, "", ""},
	} {
		t.Run(r.rule, func(t *testing.T) {
			s := layout{grid: r.grid, cast: facingWest, order: r.order}.set(t)
			s.standStill()
			if early := s.heroesThat(snared); early != "" {
				t.Errorf("%s was snared before the plan began", early)
			}
			told := scene.Only[game.Snared](s.rank())
			if got := s.heroesThat(snared); got != r.snared || len(told) != len(r.snared) {
				t.Errorf("%q are snared, with the events %+v, want %q", got, told, r.snared)
			}
			sprung := scene.Only[game.Trapped](s.apply(game.Proceed{}))
			caught, hurt := s.heroesThat(trapped), s.heroesThat(wounded)
			if caught != r.trapped || hurt != r.trapped || len(sprung) != len(r.trapped) {
				t.Errorf("%q are trapped and %q wounded, want %q", caught, hurt, r.trapped)
			}
			again := scene.Only[game.Wounded](s.passRound())
			if len(again) > 0 || s.heroesThat(trapped) != "" || s.heroesThat(snared) != r.snared {
				t.Errorf("the round ended with more wounds %v and the party %+v", again, s.Party())
			}
		})
	}
}

func TestOnlyTheFaceUpCardTraps(t *testing.T) {
	s := layout{grid: `BAa`, cast: facingWest, order: game.OrderPin}.set(t)
	s.standStill()
	s.proceedTo(game.SecondCard, game.OrderStep)
	s.rank()
	s.passRound()
	if s.heroesThat(snared) != "A" || s.heroesThat(wounded) != "" {
		t.Errorf("got %+v, want A pinned and unhurt", s.Party())
	}
}

func TestASpareCommandPinsNobody(t *testing.T) {
	s := layout{grid: `BA.a`, cast: facingWest, order: game.OrderPin}.set(t)
	s.standStill()
	s.rank()
	s.proceedTo(game.FirstCard, game.SpareStep)
	s.walk('a', "W")
	if s.heroesThat(snared) != "" {
		t.Error("a hero was pinned")
	}
}

func TestTheClassicRulesHaveNoSnares(t *testing.T) {
	s := layout{grid: `BAa`, cast: facingWest, order: game.OrderPin, rules: game.Classic}.set(t)
	s.standStill()
	s.rank()
	s.apply(game.Proceed{})
	if s.heroesThat(snared)+s.heroesThat(wounded) != "" {
		t.Errorf("got %+v", s.Party())
	}
}

func TestASupposedTrapIsMarkedButDealsNoWound(t *testing.T) {
	supposed, err := layout{grid: `BAa`, cast: facingWest, order: game.OrderPin}.set(t).Suppose(0)
	must(t, err)
	s := table{supposed, t}
	s.rank()
	s.apply(game.Proceed{})
	if s.heroesThat(trapped) != "A" || s.heroesThat(wounded) != "" {
		t.Errorf("got %+v", s.Party())
	}
}

func TestAHeroIsFreedOnceItIsHeldOrCutOffNoLonger(t *testing.T) {
	cast := scene.Cast{'a': "facing=W health=1 fight=1 armour=1", 'A': "pinned cut_off health=20"}
	s := layout{grid: `.Aa.>`, cast: cast}.set(t)
	want := []game.Snared{{By: game.OrderPin, Freed: true}}
	if got := scene.Only[game.Snared](s.walk('A', "W")); !slices.Equal(got, want) || !s.find('A').CutOff {
		t.Errorf("stepping back gave %+v, want %+v", got, want)
	}
	s.standStill()
	s.walk('a', "E E")
	s.passRound()
	s.standStill()
	if !s.find('A').CutOff {
		t.Error("it was freed while the foe stood on the exit")
	}
	s = layout{grid: `A.... ..... ..a.. ..... ....>`, cast: scene.Cast{'A': "cut_off"}}.set(t)
	s.walk('A', "E")
	if s.find('A').CutOff {
		t.Error("it is still cut off with a way out")
	}
}

func TestWhatCutsAHeroOff(t *testing.T) {
	for _, r := range []struct {
		rule, grid, facing string
		cutOff             bool
	}{
		{"an arc across the way", `A.... ...a> .....`, "W", true},
		{"a body in a corridor", `A..a.>`, "N", true},
		{"not one that can be passed behind", `A..a.> ......`, "N", false},
		{"a diagonal needs room on one side", `A.#.> ...#. ##a..`, "S", true},
	} {
		s := layout{grid: r.grid, cast: scene.Cast{'a': "facing=" + r.facing}, order: game.OrderSurround}.set(t)
		s.standStill()
		s.rank()
		if got := s.find('A').CutOff; got != r.cutOff {
			t.Errorf("%s: cut off is %v", r.rule, got)
		}
	}
}

func TestWaysOutLeadWhereThePartyWantsToGo(t *testing.T) {
	quest := game.Adventure{Goal: game.GoalQuest, Chests: []game.Chest{{At: at(5, 0), Quest: true}, {At: at(0, 0)}}}
	for _, r := range []struct {
		rule, grid string
		adventure  game.Adventure
		columns    []int
	}{
		{"the exit, and no door, when it is the goal", `.+.A.>`, game.Adventure{Goal: game.GoalExit}, []int{5}},
		{"a door, while the exit is out of view", `A..+.>`, game.Adventure{Goal: game.GoalExit}, []int{2}},
		{"beside an objective", `>A..*.+.`, game.Adventure{Goal: game.GoalObjectives}, []int{3, 5}},
		{"beside the quest's chest", `$>A..$`, quest, []int{4}},
		{"round the boss, and clear of its arc", `>A...b...c`, game.Adventure{Goal: game.GoalBoss}, []int{3, 4, 6, 7}},
		{"a door that leads on, before an exit", `>A..+.`, game.Adventure{}, []int{3}},
		{"not a door between known places", `>A.+. .....`, game.Adventure{}, []int{0}},
		{"with nothing else, the start", `..A..`, game.Adventure{}, []int{2}},
	} {
		s := layout{grid: r.grid, cast: scene.Cast{'b': "boss"}, adventure: r.adventure}.set(t)
		if got := columns(s.WaysOut()); !slices.Equal(got, r.columns) {
			t.Errorf("%s: the ways out are in the columns %v, want %v", r.rule, got, r.columns)
		}
	}
}

func TestWaysOutMoveOnWithTheGoal(t *testing.T) {
	quest := game.Adventure{Goal: game.GoalQuest, Chests: []game.Chest{{At: at(0, 0), Quest: true}}}
	for _, l := range []layout{
		{grid: `$A.>.+.`, adventure: quest},
		{grid: `*A..*`, adventure: game.Adventure{Goal: game.GoalObjectives}},
	} {
		s := l.set(t)
		s.apply(game.Interact{At: at(0, 0)})
		if got := columns(s.WaysOut()); !slices.Equal(got, []int{3}) {
			t.Errorf("%s: the ways out are in the columns %v, want 3", l.grid, got)
		}
	}
}

func columns(squares []board.Square) (xs []int) {
	for _, square := range squares {
		xs = append(xs, square.X)
	}
	slices.Sort(xs)
	return slices.Compact(xs)
}

func TestAnOrderWithNoPlanSpringsNoTrap(t *testing.T) {
	s := layout{grid: `BAa`, cast: scene.Cast{'A': "pinned", 'a': "facing=W"}, order: game.OrderPin}.set(t)
	s.passRound()
	if got := s.heroesThat(wounded); got != "" {
		t.Errorf("%s was wounded", got)
	}
}

func TestALargeHeroNeedsAWideWayOut(t *testing.T) {
	for grid, cutOff := range map[string]bool{`AA...> AA.#.. ~~~~~a`: true, `AA...> AA.... ~~~~~a`: false} {
		s := layout{grid: grid, cast: scene.Cast{'a': "facing=S"}, order: game.OrderSurround}.set(t)
		s.standStill()
		s.rank()
		if s.find('A').CutOff != cutOff {
			t.Errorf("%s: cut off is %v", grid, !cutOff)
		}
	}
}

func TestOpeningADoorFreesAHeroThatWasCutOff(t *testing.T) {
	l := layout{grid: `>+A..a.>`, cast: scene.Cast{'A': "cut_off"}, adventure: game.Adventure{Goal: game.GoalExit}}
	s := l.set(t)
	s.walk('A', "")
	before := s.find('A').CutOff
	s.apply(game.Interact{At: at(1, 0)})
	if !before || s.find('A').CutOff {
		t.Errorf("cut off was %v, and is %v", before, s.find('A').CutOff)
	}
}
