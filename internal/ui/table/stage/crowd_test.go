package stage

import (
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/scene"
	"unseen/internal/ui/kit"
)

func TestMinionsGatherAndABandArrivesAllAtOnceWithNoPause(t *testing.T) {
	terms := scene.Terms{Rules: game.Standard, Deck: []game.Card{{Number: 1, Order: game.OrderAttack}}}
	terms.Adventure = game.Adventure{Commands: 1, Bands: 1}
	sc := scene.Scene{Picture: "A..........a ...........b ...........c ...........d", Cast: scene.Cast{'*': "move=3"}}
	g := play.Begin(sc.Game(t, terms))
	var step play.Step
	for !gathering(step.Plan) {
		var err error
		step, err = g.Play(ai.BlindBot.Next(g.State()))
		if err != nil {
			t.Fatal(err)
		}
	}
	look := func(kit.Rect) {}
	st := New(step.Before, Cues{Sound: func(string) {}, Look: look, Present: look})
	st.Play(step)
	walking, rising := 0, 0
	for st.Step() != nil && !st.Waiting() {
		st.Advance(20*ms, func(Pause) bool { return true })
		walk, rise := 0, 0
		for _, piece := range st.Pieces {
			if piece.Lift > 0 {
				walk++
			} else if piece.Lift < 0 {
				rise++
			}
		}
		walking, rising = max(walking, walk), max(rising, rise)
	}
	gatherers, band := len(step.Plan.Activations), len(scene.Only[game.Arrived](step.Events))
	if st.Waiting() || walking != gatherers || rising != band || min(gatherers, band) < 2 {
		t.Errorf("%d of %d walked together, %d of %d arrived together, paused: %v",
			walking, gatherers, rising, band, st.Waiting())
	}
}
