package review

import (
	"encoding/json"
	"runtime"
	"slices"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/scene"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// dawdled is a race for the exit, lost in its first turn, in which the hero walks the wrong way. Each
// later turn is given a step at a time.
func dawdled(t *testing.T) *play.Game {
	adventure := game.Adventure{Goal: game.GoalExit, Timer: 1}
	g := play.Begin(scene.Scene{Picture: `....A......>`}.Game(t, scene.Terms{Adventure: adventure, Rules: game.Standard}))
	walk := func(squares ...int) game.Move {
		move := game.Move{Figure: 0}
		for _, x := range squares {
			move.Path = append(move.Path, board.Square{X: x})
		}
		return move
	}
	must(g.Do(walk(4, 3, 2, 1, 0), game.EndTurn{Figure: 0}))
	for g.State().Phase() != game.GameOver {
		if g.State().Phase() == game.EnemyPhase {
			must(g.Play(ai.Next(g.State())))
			continue
		}
		must(g.Do(walk(0, 1, 2)))
		must(g.Do(game.EndTurn{Figure: 0}))
	}
	return g
}

func finish(r *Review) {
	for r.Start(); r.Busy(); r.Update() {
		runtime.Gosched()
	}
}

func TestTheCostliestDecisionIsTheOneThatLostTheGame(t *testing.T) {
	r := must(Of(dawdled(t)))
	finish(r)
	if len(r.Verdicts) != 2 || len(r.Verdicts[1].Commands) != 2 || r.Outcome != game.OutOfTime {
		t.Fatalf("a game lost to %q has the verdicts %+v", r.Outcome, r.Verdicts)
	}
	better := r.Verdicts[0].Better.Activations[0]
	if !slices.Equal(r.Costliest(), []int{0}) || better.End().X <= 4 || r.Verdicts[1].Before != 0 {
		t.Errorf("the costliest are %v, and it was better to go to %v", r.Costliest(), better.End())
	}
}

func TestChoicesAndLuckAddUpToTheResult(t *testing.T) {
	sc := scene.Scene{Picture: `AB..a.b`, Cast: scene.Cast{'*': "health=2", 'A': "fight=4", 'B': "shoot=3"}}
	ends := map[bool]int{true: Certain, false: 0}
	for _, enemy := range game.OverlordAI.Values() {
		adventure := game.Adventure{AI: enemy, Goal: game.GoalClear, Timer: 4}
		g := play.Begin(sc.Game(t, scene.Terms{Adventure: adventure, Rules: game.Standard}))
		for g.State().Phase() != game.GameOver {
			must(g.Play(ai.Next(g.State())))
		}
		r := must(Of(g))
		finish(r)
		totals := r.Totals()
		got := r.Verdicts[0].Before - totals.Cost + totals.Luck + totals.Hindsight
		if want := ends[r.Outcome == game.Victory]; got != want || totals.Cost < 0 {
			t.Errorf("%s: with %+v the game ends at %d, want %d", enemy, totals, got, want)
		}
	}
}

func TestThereIsNoLuckWhereNothingIsLeftToChance(t *testing.T) {
	deck := slices.Repeat([]game.Card{{Number: 1, Order: game.OrderAttack}}, 8)
	terms := scene.Terms{Adventure: game.Adventure{Goal: game.GoalClear}, Deck: deck, Rules: game.Standard}
	g := play.Begin(scene.Scene{Picture: `A.Bc`}.Game(t, terms))
	must(g.Do(game.EndTurn{Figure: 0}))
	for g.State().Phase() == game.EnemyPhase {
		must(g.Play(ai.Next(g.State())))
	}
	must(g.Do(game.Attack{Figure: 1, Target: 2, Weapon: game.Fight}))
	r := must(Of(g))
	finish(r)
	if len(r.Verdicts) != 2 || r.Verdicts[0].Chancy || !r.Verdicts[1].Chancy {
		t.Fatalf("the verdicts are %+v", r.Verdicts)
	}
	if got, want := r.Totals().Hindsight, r.Verdicts[1].Before-r.Verdicts[0].After; got != want {
		t.Errorf("hindsight is %d, want %d", got, want)
	}
}

func TestAStoppedReviewGoesOnToTheSameVerdicts(t *testing.T) {
	whole, stopped := must(Of(dawdled(t))), must(Of(dawdled(t)))
	finish(whole)
	for stopped.Start(); !stopped.Update(); {
		runtime.Gosched()
	}
	stopped.Stop()
	if stopped.Update() || stopped.Busy() || stopped.Done() {
		t.Fatal("a stopped review went on")
	}
	finish(stopped)
	same := func(a, b Verdict) bool { return a.Entry == b.Entry && a.Before == b.Before && a.After == b.After }
	if !slices.EqualFunc(whole.Verdicts, stopped.Verdicts, same) {
		t.Errorf("the verdicts are %+v, and after a stop %+v", whole.Verdicts, stopped.Verdicts)
	}
}

func TestAnOrderToTheWholePartyCostsNothing(t *testing.T) {
	g := play.Begin(scene.Scene{Picture: `AB....>`}.Game(t, scene.Terms{Adventure: game.Adventure{Goal: game.GoalExit}}))
	must(g.Do(game.EndTurn{Figure: 0}, game.EndTurn{Figure: 1}))
	r := must(Of(g))
	finish(r)
	if len(r.Verdicts) != 1 || r.Verdicts[0].Judged || r.Verdicts[0].Cost() != 0 {
		t.Errorf("the verdicts are %+v", r.Verdicts)
	}
}

func TestPlayingOnFromADecisionLeavesTheGameAsItWas(t *testing.T) {
	session := &play.Session{Game: dawdled(t), Campaign: new(play.Campaign)}
	end, entries := string(must(json.Marshal(session.Game.State()))), len(session.Game.Log())
	for _, d := range must(Of(session.Game)).Decisions {
		fork := must(session.Fork(d.Entry))
		if string(must(json.Marshal(fork.Game.State().Known()))) != string(must(json.Marshal(d.Known))) {
			t.Errorf("the fork at %d is not the game as it stood", d.Entry)
		}
		if fork.Campaign != nil || fork.Identity().Game == session.Identity().Game {
			t.Error("the fork is no game of its own")
		}
		must(fork.Game.Do(game.EndTurn{Figure: 0}))
		if err := fork.Game.Undo(true); err != nil || len(fork.Game.Log()) != d.Entry {
			t.Errorf("undo in the fork leaves %d entries: %v", len(fork.Game.Log()), err)
		}
	}
	if string(must(json.Marshal(session.Game.State()))) != end || len(session.Game.Log()) != entries {
		t.Error("the forks changed the game")
	}
}
