package stage

import (
	"slices"
	"testing"
	"time"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/scene"
	"unseen/internal/ui/kit"
)

func never(Pause) bool { return false }

// botSteps yields every step of some games of the vault between the bots.
func botSteps(t *testing.T, enemy game.AI, games uint64) func(func(play.Step) bool) {
	return func(yield func(play.Step) bool) {
		for seed := range games {
			g := play.Begin(scene.Vault(t, enemy, seed))
			for g.State().Phase() != game.GameOver {
				step, err := g.Play(ai.Next(g.State()))
				if err != nil {
					t.Fatal(err)
				}
				if !yield(step) {
					return
				}
			}
		}
	}
}

var quiet = Cues{Sound: func(string) {}, Look: func(kit.Rect) {}, Present: func(kit.Rect) {}}

func TestTheLastBeatLeavesThePiecesAsTheRulesDid(t *testing.T) {
	for _, enemy := range game.OverlordAI.Values() {
		for step := range botSteps(t, enemy, 3) {
			st := New(step.Before, quiet)
			st.Play(step)
			st.beats = append(st.beats, beat{pause: AtFigure, length: time.Hour})
			for len(st.beats) > 1 {
				st.Advance(50*ms, never)
				for _, piece := range st.Pieces {
					if step.After.Figure(piece.ID).Hidden {
						t.Fatalf("%s, step %d: the hidden %s is on the stage", enemy, step.Index, piece.Name)
					}
				}
			}
			for _, f := range step.After.Shown() {
				got := st.Piece(f.ID)
				if got.At != f.At || got.Wounds != f.Wounds || !got.Standing() || got.ID != f.ID {
					t.Fatalf("%s, step %d: %s is on %v with %d wounds, want %v with %d",
						enemy, step.Index, f.Name, got.At, got.Wounds, f.At, f.Wounds)
				}
			}
		}
	}
}

func TestAHiddenEnemysTurnIsNeitherSeenNorHeardNorFelt(t *testing.T) {
	public := func(e game.Event) bool {
		return is[game.RoundBegan](e) || is[game.AlarmRang](e) || is[game.Ended](e) || is[game.Spotted](e)
	}
	unseen := 0
	for step := range botSteps(t, game.SkirmishAI, 4) {
		hidden := step.Before.Phase() == game.EnemyPhase && step.After.Figure(step.Before.Active()).Hidden
		if !hidden || slices.ContainsFunc(step.Events, public) {
			continue
		}
		unseen++
		look := func(kit.Rect) { t.Errorf("step %d moved the camera", step.Index) }
		sound := func(name string) { t.Errorf("step %d played %q", step.Index, name) }
		st := New(step.Before, Cues{Sound: sound, Look: look, Present: look})
		st.Play(step)
		_, ended := st.Advance(0, func(Pause) bool { return true })
		if ended == nil || Visible(step) || len(st.effects) > 0 {
			t.Errorf("step %d took time: %#v", step.Index, step.Events)
		}
	}
	if unseen == 0 {
		t.Error("no hidden enemy took a turn")
	}
}

func TestAPlanIsDrawnBeforeAnyFigureMovesAndWaitsWhenHeld(t *testing.T) {
	for step := range botSteps(t, game.OverlordAI, 1) {
		acts := step.Before.Phase() == game.EnemyPhase && len(step.Plan.Activations) > 0
		if !acts || len(step.Plan.Activations[0].Path) < 2 {
			continue
		}
		st, first := New(step.Before, quiet), step.Plan.Activations[0]
		st.Play(step)
		st.Advance(time.Minute, func(p Pause) bool { return p == AtPlan })
		if !st.Waiting() || st.Plan != step.Plan || st.Piece(first.Figure).At != first.Path[0] {
			t.Fatalf("the stage did not stop at the plan")
		}
		st.Next()
		_, ended := st.Advance(time.Minute, never)
		if ended == nil || st.Piece(first.Figure).At != first.End() {
			t.Fatalf("the stage did not play the plan out")
		}
		return
	}
	t.Fatal("no enemy moved")
}
