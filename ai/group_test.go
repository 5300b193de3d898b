package ai_test

import (
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/ai/internal/overlord"
	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

func TestTheLeaderAndTheRanking(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "the leader is the figure nearest to a hero, and the ranking is its reading",
			grid: `
			a.A.....B...b`,
			cast: scene.Cast{'a': "character=cunning move=0", 'b': "move=0", 'B': "quest", 'A': "level=3"},
			card: card(1, game.OrderPin), ranking: "BA"},
		{rule: "of equally near figures the higher level leads",
			grid: `
			a.A.....B.b`,
			cast: scene.Cast{'a': "character=cunning move=0", 'b': "move=0 level=2", 'B': "quest", 'A': "level=3"},
			card: card(1, game.OrderPin), ranking: "AB"},
		{rule: "then the first listed",
			grid: `
			a.A.....B.b`,
			cast: scene.Cast{'a': "character=cunning move=0", 'b': "move=0", 'B': "quest", 'A': "level=3"},
			card: card(1, game.OrderPin), ranking: "BA"},
		{rule: "a brutal figure never leads",
			grid: `
			a~A.....B...b`,
			cast: scene.Cast{'a': "character=brutal move=0", 'b': "character=cunning move=0", 'B': "quest", 'A': "level=3"},
			card: card(1, game.OrderPin), ranking: "BA"},
		{rule: "ties in the ranking go to the hero nearest the leader",
			grid: `
			A.....B.b`,
			cast: scene.Cast{'b': "move=0"},
			card: card(1, game.OrderPin), ranking: "BA"},
	})
}

func TestGangUp(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "as many as fit go on the target, and the rest on the next hero",
			grid: `
			#A#######
			#..a.b.c.
			#.......B`,
			cast: scene.Cast{'A': "level=5 facing=N", '*': "move=6"},
			card: card(3, game.OrderGangUp), score: "[2 1]",
			want: []string{"? order", "? order", "? order"}},
		{rule: "a plan moves no more figures than there are commands",
			grid: `
			a.A.b
			.....
			..c..`,
			card: card(2, game.OrderGangUp), score: "[2]",
			want: []string{"? order", "? order"}},
		{rule: "turning on the spot takes a command",
			grid: `
			Aa`,
			cast: scene.Cast{'A': "facing=E", 'a': "facing=E"},
			card: card(1, game.OrderGangUp), score: "[1]",
			want: []string{"a order 1,0 W fight A"}},
		{rule: "enemies that do not move count too, and the fewest commands win",
			grid: `
			aA..b`,
			cast: scene.Cast{'a': "facing=E", 'A': "facing=W"},
			card: card(1, game.OrderGangUp), score: "[2]",
			want: []string{"b order 2,0"}},
		{rule: "making room takes a command",
			grid: `
			####.###
			A...ab..
			########`,
			cast: scene.Cast{'a': "move=1", 'b': "move=4"},
			card: card(2, game.OrderGangUp), score: "[1]",
			want: []string{"a order 4,0 ? none", "b order 1,1 W fight A"}},
		{rule: "figures move one after another, so the front one goes round to the far side",
			grid: `
			.A.#
			...#
			##a#
			##b#`,
			cast: scene.Cast{'a': "move=2", 'b': "move=2", 'A': "facing=N"},
			card: card(2, game.OrderGangUp), score: "[2]",
			want: []string{"a order", "b order"}},
		{rule: "a 2×2 base holds two heroes at once, and fights the highest ranked",
			grid: `
			A..ee
			...ee
			B....`,
			cast: scene.Cast{'B': "level=2"},
			card: card(1, game.OrderGangUp), score: "[1 1]",
			want: []string{"e order ? ? fight B"}},
		{rule: "it fights the highest ranked even if another is its own highest threat",
			grid: `
			lA.B
			#..#
			##m#`,
			cast: scene.Cast{'l': "facing=E", 'A': "level=2 facing=W", 'm': "character=cunning", 'B': "quest"},
			card: card(1, game.OrderGangUp), ranking: "AB", score: "[2 1]",
			want: []string{"m order ? ? fight A"}},
		{rule: "a 3×3 base cannot use a gap of two",
			grid: `
			A.#.eee
			....eee
			....eee`,
			card: card(1, game.OrderGangUp), score: "[0]"},
	})
}

func TestPin(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "hold every hero once before doubling up",
			grid: `
			A...a...B
			....b....`,
			cast: scene.Cast{'A': "level=9"},
			card: card(2, game.OrderPin), score: "[1 1 1 1]",
			want: []string{"? order", "? order"}},
		{rule: "then double up in ranking order",
			grid: `
			A...a...B
			....b....
			....c....`,
			cast: scene.Cast{'B': "level=9"},
			card: card(3, game.OrderPin), ranking: "BA", score: "[1 2 2 1]",
			want: []string{"? order", "? order", "? order"}},
		{rule: "one figure that holds both heroes is preferred to two",
			grid: `
			.B#.A
			.a#..
			..b..`,
			cast: scene.Cast{'*': "move=2", 'A': "level=9", 'B': "level=4"},
			card: card(2, game.OrderPin), score: "[1 1 1 1]",
			want: []string{"? order", "? spare"}},
		{rule: "each figure fights its own highest threat, not the leader's",
			grid: `
			lA.B
			#..#
			##m#`,
			cast: scene.Cast{'l': "facing=E", 'A': "level=2 facing=W", 'm': "character=cunning", 'B': "quest"},
			card: card(1, game.OrderPin), ranking: "AB",
			want: []string{"m order ? ? fight B"}},
	})
}

func TestSurround(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "a front arc seals a corridor three squares wide",
			grid: `
			#########
			#.....e.#
			#A......>
			#.......#
			#########`,
			card: card(1, game.OrderSurround), score: "[1 cut]",
			want: []string{"e order ? ? none"}},
		{rule: "where it cannot seal the way it makes it long",
			grid: `
			...#....
			........
			...#....
			...#....
			.A.#...>
			.....e..
			...#....`,
			cast: scene.Cast{'e': "move=0 facing=E"},
			card: card(1, game.OrderSurround), score: "[0 7]",
			want: []string{"e order 5,5"}},
		{rule: "cutting off any hero beats lengthening the way of the first",
			grid: `
			...#......
			..........
			...#......
			...#......
			.A.#.....>
			.....e....
			...#......
			#######.##
			#######.##
			#######B##`,
			cast: scene.Cast{'e': "move=1 facing=N", 'A': "level=5"},
			card: card(1, game.OrderSurround), ranking: "AB",
			want: []string{"e order 6,6"}},
		{rule: "even if that takes a command more",
			grid: `
			.#.....a
			........
			.A>...#B
			#..#..>.
			...b....`,
			cast: scene.Cast{'*': "move=2", 'A': "level=9", 'B': "level=4"},
			card: card(2, game.OrderSurround), ranking: "AB", score: "[1 1 cut]",
			want: []string{"? order", "? order"}},
		{rule: "it uses no more commands than the score needs",
			grid: `
			.e.......b.
			>.>.......>
			.....d.....
			.>........c
			.......A...
			...........
			.......a...
			...........`,
			cast: scene.Cast{'*': "move=3"},
			card: card(4, game.OrderSurround), score: "[1 cut]",
			want: []string{"? order", "? order", "? order", "? spare"}},
		{rule: "a figure adjacent to a hero neither moves nor turns in the plan",
			grid: `
			>.Ae`,
			cast: scene.Cast{'e': "facing=E", 'A': "facing=W"},
			card: card(1, game.OrderSurround), score: "[0 2]",
			want: []string{"e spare 3,0 W fight A"}},
		{rule: "though turning would cut the hero off",
			grid: `
			A.>
			.e.`,
			cast: scene.Cast{'e': "facing=S", 'A': "facing=W"},
			card: card(1, game.OrderSurround), score: "[0 2]",
			want: []string{"e spare"}},
		{rule: "no step may end adjacent to a hero",
			grid: `
			e......
			...A..>
			.......`,
			cast: scene.Cast{'e': "move=9 fight=0"},
			card: card(1, game.OrderSurround), score: "[0 3]",
			want: []string{"e spare"}},
		{rule: "the squares beside a closed door are ways out, and a hero on one scores 0",
			grid: `
			+A...B.~e`,
			cast: scene.Cast{'A': "level=2"},
			card: card(1, game.OrderSurround), score: "[0 0 4]"},
		{rule: "with no exit or door the start squares are the ways out",
			grid: `
			A...~e`,
			card: card(1, game.OrderSurround), score: "[0 0]"},
		{rule: "other heroes do not bar an escape",
			grid: `
			AB.>.~e`,
			cast: scene.Cast{'A': "level=2"},
			card: card(1, game.OrderSurround), score: "[0 3 2]"},
		{rule: "an arc on the flank of a diagonal step does not stop it",
			grid: `
			#>#
			A..
			##e`,
			cast: scene.Cast{'e': "move=0"},
			card: card(1, game.OrderSurround), score: "[0 1]"},
		{rule: "a figure may move only to let another through",
			grid: `
			#######.###
			A..>...ab..
			###########`,
			cast: scene.Cast{'a': "move=1", 'b': "move=4"},
			card: card(2, game.OrderSurround), score: "[1 cut]",
			want: []string{"a order 7,0 ? none", "b order 4,1"}},
	})
}

func TestGuards(t *testing.T) {
	checkRulings(t, []ruling{
		{rule: "a minion near an objective, and closer to it than to a hero, guards it",
			grid: `
			A.......
			.....*.a
			........`,
			card: card(1, game.OrderSurround), variants: []game.Variant{game.Guards},
			want: []string{"a order 4,1 ? guard"}},
		{rule: "even so it keeps from touching a hero",
			grid: `
			A.###
			#.*.a`,
			card: card(1, game.OrderSurround), variants: []game.Variant{game.Guards},
			want: []string{"a order 2,1 ? guard"}},
		{rule: "not from beyond distance 2",
			grid: `
			A...*..a`,
			cast: scene.Cast{'a': "move=0"},
			card: card(1, game.OrderSurround), variants: []game.Variant{game.Guards}},
		{rule: "not when a hero is as close",
			grid: `
			A.a.*`,
			cast: scene.Cast{'a': "move=0"},
			card: card(1, game.OrderSurround), variants: []game.Variant{game.Guards}},
		{rule: "a boss does not guard",
			grid: `
			A....*a`,
			cast: scene.Cast{'a': "move=0 boss"},
			card: card(1, game.OrderSurround), variants: []game.Variant{game.Guards}},
		{rule: "only under Surround",
			grid: `
			A....*a`,
			cast: scene.Cast{'a': "move=0"},
			card: card(1, game.OrderPin), variants: []game.Variant{game.Guards}},
		{rule: "the main objective comes first, then doors, chests and furniture",
			grid: `
			A.....oa...$b...+...*d
			................c.....`,
			cast: scene.Cast{'*': "move=0"},
			card: card(4, game.OrderSurround), variants: []game.Variant{game.Guards},
			want: []string{"d order ? ? guard", "c order ? ? guard", "b order ? ? guard", "a order ? ? guard"}},
		{rule: "an objective has at most two guards",
			grid: `
			A.....a.
			.....b*c`,
			cast: scene.Cast{'*': "move=0"},
			card: card(3, game.OrderSurround), variants: []game.Variant{game.Guards},
			want: []string{"? order ? ? guard", "? order ? ? guard"}},
		{rule: "the remaining commands play Surround",
			grid: `
			*a...A......
			............
			.........b.>`,
			cast: scene.Cast{'a': "move=0", 'b': "move=1"},
			card: card(2, game.OrderSurround), variants: []game.Variant{game.Guards}, score: "[1 cut]",
			want: []string{"a order ? ? guard", "b order"}},
	})
}

func TestNeitherAnOpenDoorNorAnExitBehindAClosedOneIsAWayOut(t *testing.T) {
	s := scene.Scene{Picture: `
		+A....+>
		#~######
		#e######`}.Game(t, scene.Terms{Deck: []game.Card{card(1, game.OrderSurround)}})
	scene.Apply(t, s, game.Interact{})
	if got := ai.Next(s).Group.Score; !slices.Equal(got, []int{0, 4}) {
		t.Errorf("the score is %v, want the 4 steps to the closed door", got)
	}
}

func TestWithNoExitRevealedTheStartSquaresAreTheWaysOut(t *testing.T) {
	s := scene.Scene{Picture: `e~A.#>`}.Game(t, scene.Terms{Deck: []game.Card{card(1, game.OrderSurround)}})
	scene.Apply(t, s, scene.Walk(s.Figure(0), "E"), game.EndTurn{})
	if got := ai.Next(s).Group.Score; !slices.Equal(got, []int{0, 1}) {
		t.Errorf("the score is %v, want the 1 step back to the start", got)
	}
}

func TestASearchThatRunsOutOfBudgetPlaysTheBestPlanFoundAsUnproven(t *testing.T) {
	s := ruling{grid: `
		.................b
		...l....D.........
		...B..............
		....j....g....>...
		.............>....
		........C.........
		............>...>.
		.....d..A.c>......
		>......k.........a
		.....i.e...h..f...`,
		cast: scene.Cast{'*': "move=9", 'A': "level=9", 'B': "level=4"},
		card: card(8, game.OrderSurround)}.rehearse(t, 0)
	plan := overlord.NextWithin(20_000, s)
	if plan.Group.Proven || len(plan.Activations) == 0 {
		t.Errorf("got %d moves, proven %v", len(plan.Activations), plan.Group.Proven)
	}
}

func TestAPlanThatLeftFiguresOutOfItsSearchSaysSo(t *testing.T) {
	p := scene.Scene{Picture: `
		A..........
		...........
		..a........` + strings.Repeat(" ...........", 7)}.Position(t)
	minion := p.Figures[1]
	p.Figures = p.Figures[:1]
	for at := range (board.Base{At: board.Square{X: 2, Y: 1}, Side: 9}).Squares() {
		p.Figures = append(p.Figures, minion.Placed(at, board.North))
	}
	p.Card = new(card(2, game.OrderGangUp))
	s, err := game.Rehearse(p, game.Setup{Library: assets.Library()})
	if err != nil {
		t.Fatal(err)
	}
	plan := ai.Next(s)
	if plan.Group.Proven || len(plan.Activations) != 2 || !strings.Contains(plan.Summary, "not a proven one") {
		t.Errorf("with 81 minions to choose from it gave %q, proven %v", plan.Summary, plan.Group.Proven)
	}
}
