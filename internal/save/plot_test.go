package save

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/scene"
)

// plotEvents is every kind of event that a plot can bring about.
var plotEvents = []game.Event{
	game.Said{}, game.LeverPulled{}, game.DoorFound{}, game.KeyTurned{}, game.TrapFound{}, game.TrapSprung{},
	game.TrapDisarmed{}, game.CaptiveFreed{}, game.Spawned{}, game.Given{}, game.TimerChanged{},
	game.DoorOpened{}, game.ChestOpened{}, game.ObjectiveDone{}, game.AlarmRang{},
	game.Ended{Outcome: game.Victory}, game.Ended{Outcome: game.Doomed},
}

func kindOf(event game.Event) string {
	if ended, ok := event.(game.Ended); ok {
		return string(ended.Outcome)
	}
	return fmt.Sprintf("%T", event)
}

func TestUndoSavesAndReplayHoldAcrossEveryKindOfEvent(t *testing.T) {
	const mostGames = 80
	untried := slices.Clone(plotEvents)
	for seed := uint64(0); seed < mostGames && (len(untried) > 0 || seed < 8); seed++ {
		setup := game.Setup{Seed: seed, AI: game.OverlordAI.Values()[seed/2%2], Rules: game.Standard.Values()[seed/4%2]}
		s := begin("../../docs/example/"+[]string{"sluice.tmx", "belfry.tmx"}[seed%2], setup)
		var played [][]game.Event
		for s.Game.State().Phase() != game.GameOver {
			step := must(s.Game.Play(ai.Next(s.Game.State())))
			played = append(played, step.Events)
			before := len(untried)
			untried = slices.DeleteFunc(untried, func(kind game.Event) bool {
				return slices.ContainsFunc(step.Events, func(e game.Event) bool { return kindOf(e) == kindOf(kind) })
			})
			if len(untried) < before {
				s = reloaded(t, s)
				undoAndRedo(t, s.Game)
			}
		}
		replayed := reloaded(t, s).Game
		for i := range played {
			if i%16 != 0 && len(scene.Only[game.Said](played[i])) == 0 {
				continue
			}
			if got := must(replayed.Recall(i)).Events; !reflect.DeepEqual(got, played[i]) {
				t.Fatalf("seed %d: decision %d replays as %+v, want %+v", seed, i, got, played[i])
			}
		}
	}
	if len(untried) > 0 {
		t.Errorf("no game had %#v", untried)
	}
}

func reloaded(t *testing.T, s *play.Session) *play.Session {
	t.Helper()
	loaded := must(Decode(must(Encode(s)))).Session
	if asJSON(loaded.Game.State()) != asJSON(s.Game.State()) {
		t.Fatal("the save opens as another game")
	}
	return loaded
}

func undoAndRedo(t *testing.T, g *play.Game) {
	t.Helper()
	now := asJSON(g.State())
	succeed(t, g.Undo(true))
	if asJSON(g.State()) == now {
		t.Fatal("undo changed nothing")
	}
	succeed(t, g.Redo())
	if asJSON(g.State()) != now {
		t.Fatal("undo and redo led to another game")
	}
}
