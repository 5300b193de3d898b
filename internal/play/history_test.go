package play

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
)

func turnOnTheSpot(g *Game) game.Command {
	hero := g.State().Heroes()[0]
	return game.Move{Figure: hero.ID, Path: []board.Square{hero.At}, Facing: (hero.Facing + 1) % 4}
}

func TestUndoAndRedoOfAQuietMove(t *testing.T) {
	g := begin("barrow", game.Setup{}).Game
	wantError(t, g.Undo(true), "nothing to undo")
	before := asJSON(g.State())
	must(g.Do(turnOnTheSpot(g)))
	after := asJSON(g.State())
	if succeed(t, g.Undo(false)); asJSON(g.State()) != before || len(g.Log()) != 0 {
		t.Error("undo did not go back")
	}
	if succeed(t, g.Redo()); asJSON(g.State()) != after || len(g.Log()) != 1 {
		t.Error("redo did not come back")
	}
	succeed(t, g.Undo(false))
	must(g.Do(turnOnTheSpot(g)))
	wantError(t, g.Redo(), "nothing to redo")
}

func TestARefusedDecisionLeavesNoTrace(t *testing.T) {
	s := underWay()
	before := asJSON(s.Game.State()) + asJSON(s.Game.Log())
	for _, commands := range [][]game.Command{nil, {game.EndTurn{Figure: 999}}} {
		if _, err := s.Game.Do(commands...); err == nil || asJSON(s.Game.State())+asJSON(s.Game.Log()) != before {
			t.Errorf("%v: got %v, or the game changed", commands, err)
		}
	}
}

// secrets is what undo must not let a player try out: the dice, and what is hidden.
func secrets(s *game.State) string {
	var seen struct {
		Dice, Revealed json.RawMessage
		Overlord       struct{ Deck json.RawMessage }
	}
	if err := json.Unmarshal([]byte(asJSON(s)), &seen); err != nil || seen.Dice == nil {
		panic("the state has no dice")
	}
	return asJSON(seen)
}

func TestEveryRollDrawAndRevealStopsUndo(t *testing.T) {
	for seed := range uint64(6) {
		g := begin(randomSetup(rand.New(rand.NewPCG(seed, 0)), game.OverlordAI.Values()[seed%2])).Game
		for g.State().Phase() != game.GameOver && len(g.Log()) < 250 {
			step := must(g.Play(ai.Next(g.State())))
			if secrets(step.Before) != secrets(step.After) || len(step.After.Shown()) > len(step.Before.Shown()) {
				if g.CanUndo(false) == nil {
					t.Fatalf("seed %d: undo would take back %#v", seed, step.Events)
				}
			}
		}
	}
}

// The plain model keeps every state.
func TestUndoRedoAndRecallAgainstAListOfStates(t *testing.T) {
	for seed := range uint64(4) {
		r := rand.New(rand.NewPCG(seed, 7))
		s := begin("bridge", game.Setup{Seed: seed, AI: game.OverlordAI.Values()[seed%2], Difficulty: game.Easy})
		states, events := []*game.State{s.Game.Start()}, [][]game.Event{}
		for range 60 {
			g := s.Game
			switch r.IntN(6) {
			case 0:
				for n := r.IntN(8); n > 0 && g.CanUndo(true) == nil; n-- {
					if succeed(t, g.Undo(true)); g.State().Phase() != game.HeroPhase {
						t.Fatalf("undo stopped in the phase %s", g.State().Phase())
					}
				}
			case 1:
				for n := r.IntN(8); n > 0 && g.CanRedo(); n-- {
					succeed(t, g.Redo())
				}
			case 2:
				s.Game = Resume(g.Start(), g.State().Clone(), g.Log())
			default:
				for n := r.IntN(40); n > 0 && g.State().Phase() != game.GameOver; n-- {
					step := must(g.Play(<-g.Think()))
					states, events = append(states[:step.Index+1], step.After), append(events[:step.Index], step.Events)
				}
			}
			played := len(s.Game.Log())
			if asJSON(s.Game.State()) != asJSON(states[played]) {
				t.Fatalf("seed %d: the state after %d decisions is wrong", seed, played)
			}
			if played == 0 {
				continue
			}
			i := r.IntN(played)
			if step := must(s.Game.Recall(i)); asJSON(step.Before) != asJSON(states[i]) || asJSON(step.After) != asJSON(states[i+1]) ||
				!reflect.DeepEqual(step.Events, events[i]) || step.Plan == nil {
				t.Fatalf("seed %d: decision %d came back otherwise", seed, i)
			}
		}
		_, err := s.Game.Recall(len(s.Game.Log()))
		wantError(t, err, "no longer in the log")
	}
}

func TestAGameFromOtherRulesPlaysOnButIsNotReplayed(t *testing.T) {
	s := underWay()
	// The same commands no longer lead from the start to the snapshot.
	var start game.State
	succeed(t, json.Unmarshal([]byte(strings.Replace(asJSON(s.Game.Start()), `"serial":0`, `"serial":1`, 1)), &start))
	g := Resume(&start, s.Game.State().Clone(), s.Game.Log())
	_, err := g.Recall(0)
	for _, err := range []error{err, g.CanUndo(true), g.Undo(true)} {
		if !errors.Is(err, errRulesChanged) {
			t.Errorf("got %v", err)
		}
	}
	step := must(g.Play(ai.Next(g.State())))
	must(g.Recall(step.Index))
	if succeed(t, g.Undo(true)); asJSON(g.State()) != asJSON(s.Game.State()) || asJSON(g.Log()) != asJSON(s.Game.Log()) {
		t.Error("what was played since loading was not undone")
	}
}

func TestTheLogGivesReasonsAndNamesNoHiddenEnemy(t *testing.T) {
	for _, enemy := range game.OverlordAI.Values() {
		g, tones := begin("barrow", game.Setup{Seed: 2, AI: enemy}).Game, map[Tone]bool{}
		for g.State().Phase() != game.GameOver && len(g.Log()) < 600 {
			step := must(g.Play(ai.Next(g.State())))
			for _, line := range g.Log()[step.Index].Lines {
				tones[line.Tone] = true
				for _, f := range step.After.Enemies() {
					if f.Hidden && step.Before.Figure(f.ID).Hidden && strings.HasPrefix(line.Text, f.Name+" ") {
						t.Fatalf("%q gives away %s", line.Text, f.Name)
					}
				}
			}
		}
		if !tones[Heading] || !tones[Reason] || !tones[Harm] || !tones[""] {
			t.Errorf("%s: the log has only the tones %v", enemy, tones)
		}
	}
}
