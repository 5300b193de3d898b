package play

import (
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

func TestUndoStopsAtWhatAPlotGivesAway(t *testing.T) {
	ahead := []board.Square{{X: 1}}
	for name, r := range map[string]struct {
		plot   game.Plot
		undone bool
	}{
		"nothing": {undone: true},
		"a story": {plot: game.Plot{Triggers: []game.Trigger{{When: game.OnEnter, Squares: ahead, Say: "Hush."}}}},
		"a gift":  {plot: game.Plot{Triggers: []game.Trigger{{When: game.OnEnter, Squares: ahead, Give: "grit"}}}},
		"a trap":  {plot: game.Plot{Traps: []game.Trap{{Squares: ahead, Wounds: 1}}}},
	} {
		g := Begin(scene.Scene{Picture: "A.."}.Game(t, scene.Terms{Adventure: game.Adventure{Plot: r.plot}}))
		if _, err := g.Do(scene.Walk(g.State().Figure(0), "E E")); err != nil {
			t.Fatal(err)
		}
		if err := g.Undo(false); (err == nil) != r.undone {
			t.Errorf("after %s, undo gives %v", name, err)
		}
	}
}
