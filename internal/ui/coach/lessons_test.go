package coach

import (
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/scene"
	"unseen/internal/turns"
)

// taskFor reads every explanation, and returns the task that follows.
func taskFor(g *play.Game, hero rune) Advice {
	c, id := new(Coach), scene.Find(g.State(), hero).ID
	for {
		a := c.Advise(g, id, false)
		if !a.Reading {
			return a
		}
		c.Read(a)
	}
}

func do(t *testing.T, g *play.Game, commands ...game.Command) {
	t.Helper()
	_, err := g.Do(commands...)
	if err != nil {
		t.Fatal(err)
	}
}

// sneak begins a skirmish for an exit, with the first seed that gives a hero the first turn.
func sneak(t *testing.T, picture string, cast scene.Cast) *play.Game {
	t.Helper()
	terms := scene.Terms{Adventure: game.Adventure{AI: game.SkirmishAI, Goal: game.GoalExit}}
	for ; ; terms.Seed++ {
		s := scene.Scene{Picture: picture, Cast: cast}.Game(t, terms)
		if s.Phase() == game.HeroPhase {
			return play.Begin(s)
		}
	}
}

func TestUndoIsOfferedOnlyWhenItWouldWork(t *testing.T) {
	for walk, spots := range map[string]bool{"E": false, "E E E E": true} {
		g := sneak(t, "H............> ####.######### ####.######### ####e#########", nil)
		do(t, g, scene.Walk(scene.Find(g.State(), 'H'), walk))
		a := taskFor(g, 'H')
		if a.Title != "End the turn" || strings.Contains(a.Text, "Undo") == spots || (g.Undo(false) == nil) == spots {
			t.Errorf("after %q the coach says %+v", walk, a)
		}
	}
}

func TestTheLastHeroToActIsNotSentThroughADoor(t *testing.T) {
	s := scene.Scene{Picture: "A+..+..e B#..#..."}.Game(t, scene.Terms{})
	first := game.Interact{Figure: scene.Find(s, 'A').ID, At: board.Square{X: 1}}
	g := play.Begin(s)
	do(t, g, first)
	for g.State().Phase() == game.EnemyPhase {
		do(t, g, game.Proceed{})
	}
	if a := taskFor(g, 'B'); a.Title != "Wait by the door" || slices.Contains(a.Squares, board.Square{X: 4}) {
		t.Errorf("the last hero is told %+v", a)
	}
	do(t, g, game.EndTurn{Figure: scene.Find(s, 'B').ID})
	for g.State().Phase() == game.EnemyPhase {
		do(t, g, game.Proceed{})
	}
	if a := taskFor(g, 'A'); a.Title != "The next room" || !strings.Contains(a.Text, "while the B can still strike") {
		t.Errorf("the first hero of the next round is told %+v", a)
	}
}

func TestNoRunToTheExitIsPromisedUnderTheOverlord(t *testing.T) {
	terms := scene.Terms{Adventure: game.Adventure{Goal: game.GoalExit}}
	for picture, title := range map[string]string{"H...>": "Get out", "H.....>": "Move closer"} {
		if a := taskFor(play.Begin(scene.Scene{Picture: picture}.Game(t, terms)), 'H'); a.Title != title {
			t.Errorf("%s: the coach says %+v", picture, a)
		}
	}
}

func TestGatheringIsExplained(t *testing.T) {
	const hall = "H...............abcd ................efgi ................jklm"
	p := &pupil{Game: play.Begin(scene.Scene{Picture: hall}.Game(t, scene.Terms{Rules: game.Standard}))}
	do(t, p.Game, game.EndTurn{Figure: scene.Find(p.State(), 'H').ID})
	for p.State().Phase() == game.EnemyPhase {
		p.play(t, ai.Next(p.State()))
	}
	p.hearNews()
	if !slices.Contains(p.heard, "Gathering") {
		t.Errorf("the coach said %q", p.heard)
	}
}

func TestStandingWronglyIsWarnedOfAndThenExplained(t *testing.T) {
	for order, picture := range map[game.Order]string{
		game.OrderPin:      "A...e....> B...f.....",
		game.OrderSurround: "A..B.....e> .........f.",
	} {
		terms := scene.Terms{Rules: game.Standard, Adventure: game.Adventure{Opening: []game.Order{order}}}
		p := &pupil{Game: play.Begin(scene.Scene{Picture: picture}.Game(t, terms))}
		if a := taskFor(p.Game, 'A'); !strings.HasPrefix(a.Text, answers[order]) {
			t.Errorf("before %s the coach says %+v", order, a)
		}
		for p.State().Round() == 1 && p.State().Phase() != game.GameOver {
			plan := ai.Plan{Commands: turns.Rest(p.State())}
			if p.State().Phase() == game.EnemyPhase {
				plan = ai.Next(p.State())
			}
			p.play(t, plan)
		}
		p.hearNews()
		if !slices.Contains(p.heard, "Trapped by "+order.Title()) {
			t.Errorf("after %s the coach said %q", order, p.heard)
		}
	}
}

func TestAClickThatMarchesIsNotSaidToOpenTheDoor(t *testing.T) {
	for picture, title := range map[string]string{
		"A..+.e B..#..":                   "Open the door",
		"A...........+.e B...........#..": "March",
	} {
		g := play.Begin(scene.Scene{Picture: picture}.Game(t, scene.Terms{Rules: game.Standard}))
		if a := openDoor(observe(g, scene.Find(g.State(), 'A').ID, false)); a.Title != title {
			t.Errorf("%s: the coach says %+v", picture, a)
		}
	}
}
