package table_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/scene"
	"unseen/internal/ui/coach"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/words"
)

// shownTo is what the table and the coach would tell a player who picks a hero and points about.
func shownTo(s *game.State, hero game.FigureID, seed uint64) (told []string) {
	say := func(things ...any) { told = append(told, fmt.Sprintf("%+v", things)) }
	squares := func(set *board.Set) []board.Square { return slices.Collect(set.All()) }
	preview := func(in intent.Intent) { say(in.Title, in.Refusal, in.Commands, in.Forecast, in.Account) }

	planner, random := intent.For(s, hero), rand.New(rand.NewPCG(seed, 0))
	say(squares(&planner.Walks), squares(&planner.Runs), squares(&planner.Engaging))
	for range 8 {
		preview(planner.At(intent.Obvious, planner.Hero.At.Plus(sq(random.IntN(15)-7, random.IntN(9)-4))))
	}
	for _, action := range planner.Actions() {
		say(action)
		if len(action.Targets) > 0 {
			preview(planner.At(action.Tool, action.Targets[random.IntN(len(action.Targets))]))
		}
	}

	facts := explain.About(s)
	say(words.Briefing(facts.State), facts.Nearest().Name)
	say(squares(facts.Fought(game.Nobody)), squares(facts.Shot(game.Nobody)))
	for _, f := range s.Shown() {
		say(squares(facts.Sight(f.Base())), squares(facts.Earshot(f.Base(), f.Radius())))
		if f.Side == game.Enemy {
			say(facts.Mind(f.ID), facts.Quarry(f.ID))
		}
	}

	teacher, g := new(coach.Coach), play.Begin(s.Clone())
	for reading := true; reading; {
		advice := teacher.Advise(g, hero, false)
		say(advice)
		teacher.Read(advice)
		reading = advice.Reading
	}
	return told
}

// reveals reports whether an event may show the player something that was hidden.
func reveals(event game.Event) bool {
	switch e := event.(type) {
	case game.Attacked, game.DoorStruck, game.DoorOpened, game.ChestOpened, game.Spotted, game.Braced,
		game.CardDrawn, game.TokenDrawn, game.TimerTurned, game.NoiseMade, game.Listened, game.Called,
		game.UnrestChanged:
		return true
	case game.Moved:
		return e.Halted
	}
	return false
}

// loggedBeforeAReveal is the lines of a plan's decision up to the first that may tell of something hidden.
func loggedBeforeAReveal(t *testing.T, s *game.State, plan ai.Plan) (lines []play.Line, revealed bool) {
	t.Helper()
	g := play.Begin(s.Clone())
	step, err := g.Play(plan)
	must(t, err)
	lines, first := g.Log()[0].Lines, slices.IndexFunc(step.Events, reveals)
	if first < 0 {
		return lines, false
	}
	cut := slices.IndexFunc(lines, func(line play.Line) bool {
		tells := func(e game.Event) bool { return step.After.Tell(e) == line.Text }
		return slices.ContainsFunc(step.Events[first:], tells)
	})
	if cut < 0 {
		return lines, false
	}
	return lines[:cut], true
}

// compareLogs counts the lines that it could hold two twins to. An enemy in view that acts otherwise
// in one has revealed the difference, and a hidden one says nothing whatever it does.
func compareLogs(t *testing.T, s, twin *game.State) int {
	t.Helper()
	plan, other := ai.Next(s), ai.Next(twin)
	if s.Phase() == game.EnemyPhase && s.Brief().AI == game.SkirmishAI && !s.Figure(s.Active()).Hidden {
		mine, its := plan.Activations[0], other.Activations[0]
		if !reflect.DeepEqual(plan.Commands, other.Commands) || mine.Mind.Choice != its.Mind.Choice {
			return 0
		}
	}
	got, revealed := loggedBeforeAReveal(t, s, plan)
	want, revealedToTwin := loggedBeforeAReveal(t, twin, other)
	if revealed || revealedToTwin {
		shared := min(len(got), len(want))
		got, want = got[:shared], want[:shared]
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the log has %v, and its twin's %v", got, want)
	}
	return len(got)
}

func TestWhatIsHiddenChangesNothingThatThePlayerIsTold(t *testing.T) {
	for _, mode := range game.OverlordAI.Values() {
		sayings, lines := 0, 0
		for seed := range uint64(3) {
			g := play.Begin(scene.Vault(t, mode, seed))
			for g.State().Phase() != game.GameOver {
				s, next, salt := g.State(), ai.Next(g.State()), uint64(len(g.Log()))
				twin := scene.Twin(t, s, salt)
				lines += compareLogs(t, s, twin)
				if s.Phase() == game.HeroPhase {
					hero := next.Activations[0].Figure
					sayings += compareTold(t, shownTo(s, hero, salt), shownTo(twin, hero, salt))
				}
				_, err := g.Play(next)
				must(t, err)
			}
		}
		t.Logf("%s: %d things told and %d lines of the log were compared", mode, sayings, lines)
		if sayings < 1000 || lines < 50 {
			t.Error("that is too few")
		}
	}
}

func compareTold(t *testing.T, got, want []string) int {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("the player is told\n%s\nand in the twin\n%s", got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("the player is told %d things, and in the twin %d", len(got), len(want))
	}
	return len(got)
}
