package stage

import (
	"slices"
	"testing"
	"time"

	"unseen/ai"
	"unseen/assets"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
)

func never(Pause) bool { return false }

// botSteps yields every step of a game between the bots.
func botSteps(t *testing.T, adventure string, seed uint64) func(func(play.Step) bool) {
	return func(yield func(play.Step) bool) {
		setup := game.Setup{Library: assets.Library(), Seed: seed}
		dungeon, err := play.Resolve(adventure, setup)
		if err != nil {
			t.Fatal(err)
		}
		session, err := dungeon.Begin(setup)
		for err == nil && session.Game.State().Phase() != game.GameOver {
			var step play.Step
			step, err = session.Game.Play(ai.Next(session.Game.State()))
			if err == nil && !yield(step) {
				return
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

var quiet = Cues{Sound: func(string) {}, Look: func(kit.Rect) {}, Present: func(kit.Rect) {}}

func TestTheLastBeatLeavesThePiecesAsTheRulesDid(t *testing.T) {
	for _, adventure := range []string{"barrow", "bridge", "hunt", "camp", "feast"} {
		for step := range botSteps(t, adventure, 1) {
			st := New(step.Before, quiet)
			st.Play(step)
			st.beats = append(st.beats, beat{pause: AtFigure, length: time.Hour})
			for len(st.beats) > 1 {
				st.Advance(50*ms, never)
				for _, piece := range st.Pieces {
					if step.After.Figure(piece.ID).Hidden {
						t.Fatalf("%s, step %d: the hidden %s is on the stage", adventure, step.Index, piece.Name)
					}
				}
			}
			for _, f := range step.After.Shown() {
				if got := st.Piece(f.ID); got.At != f.At || got.Wounds != f.Wounds || !got.Standing() || got.ID != f.ID {
					t.Fatalf("%s, step %d: %s is on %v with %d wounds, want %v with %d", adventure, step.Index, f.Name, got.At, got.Wounds, f.At, f.Wounds)
				}
			}
		}
	}
}

func TestAHiddenEnemysTurnIsNeitherSeenNorHeardNorFelt(t *testing.T) {
	turns := 0
	for seed := range uint64(4) {
		for step := range botSteps(t, "hunt", seed) {
			public := func(e game.Event) bool {
				return is[game.RoundBegan](e) || is[game.AlarmRang](e) || is[game.Ended](e) || is[game.Spotted](e)
			}
			if step.Before.Phase() != game.EnemyPhase || !step.After.Figure(step.Before.Active()).Hidden || slices.ContainsFunc(step.Events, public) {
				continue
			}
			turns++
			look := func(kit.Rect) { t.Errorf("step %d moved the camera", step.Index) }
			st := New(step.Before, Cues{Sound: func(name string) { t.Errorf("step %d played %q", step.Index, name) }, Look: look, Present: look})
			st.Play(step)
			if _, ended := st.Advance(0, func(Pause) bool { return true }); ended == nil || Visible(step) || len(st.effects) > 0 {
				t.Errorf("seed %d, step %d took time: %#v", seed, step.Index, step.Events)
			}
		}
	}
	if turns == 0 {
		t.Error("no hidden enemy took a turn")
	}
}

func TestAPlanIsDrawnBeforeAnyFigureMovesAndWaitsWhenHeld(t *testing.T) {
	for step := range botSteps(t, "barrow", 1) {
		if step.Before.Phase() != game.EnemyPhase || len(step.Plan.Activations) == 0 || len(step.Plan.Activations[0].Path) < 2 {
			continue
		}
		st, first := New(step.Before, quiet), step.Plan.Activations[0]
		st.Play(step)
		st.Advance(time.Minute, func(p Pause) bool { return p == AtPlan })
		if !st.Waiting() || st.Plan != step.Plan || st.Piece(first.Figure).At != first.Path[0] {
			t.Fatalf("the stage did not stop at the plan")
		}
		st.Next()
		if _, ended := st.Advance(time.Minute, never); ended == nil || st.Piece(first.Figure).At != first.End() {
			t.Fatalf("the stage did not play the plan out")
		}
		return
	}
	t.Fatal("no enemy moved")
}
