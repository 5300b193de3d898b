package hand

import (
	"runtime"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/scene"
	"unseen/internal/ui/table/viewport"
)

// A desk is a game that only thinks.
type desk struct{ *play.Game }

func (d desk) Known() *game.State              { return d.State().Known() }
func (desk) Accepts() bool                     { return true }
func (desk) Do(...game.Command) error          { return nil }
func (desk) DoWhileCalm(...game.Command) error { return nil }

// A listener is a voice that keeps its last offer.
type listener struct{ choices []Choice }

func (*listener) Say(string)                          {}
func (l *listener) Offer(_ string, choices ...Choice) { l.choices = choices }
func (l *listener) Lapse()                            { l.choices = nil }

// hinted is a hand that has the quick answer to a hint.
func hinted(t *testing.T) (*Hand, *game.State) {
	s := scene.Vault(t, game.OverlordAI, 1)
	h := New(desk{play.Begin(s)}, viewport.New(s.Grid()), new(listener))
	h.PickUp(game.Nobody)
	for h.ToggleHint(); !h.Update(); {
		runtime.Gosched()
	}
	return h, s
}

func TestAHintIsTheQuickAnswerAndThenTheSearchsTurns(t *testing.T) {
	h, s := hinted(t)
	if hint := h.Sketch().Hint; !hint.Searching || hint.Turn().Activations[0].Reason != ai.Next(s).Activations[0].Reason {
		t.Fatalf("the first answer is %+v", hint)
	}
	for ; h.Waiting(); h.Update() {
		runtime.Gosched()
	}
	for shown := range 3 {
		sketch := h.Sketch()
		turn := sketch.Hint.Turn()
		if sketch.Hint.Shown != shown || sketch.Selected != turn.Activations[0].Figure || !sketch.Preview.Possible() {
			t.Fatalf("turn %d is shown as %+v", shown, sketch)
		}
		h.ToggleHint()
	}
	if h.Armed() {
		t.Error("the hint stays after its last turn")
	}
}

func TestWhateverPutsAHintAwayCancelsItsSearch(t *testing.T) {
	for name, act := range map[string]func(*Hand){
		"cancelling":    (*Hand).Cancel,
		"asking again":  (*Hand).ToggleHint,
		"ending a turn": (*Hand).EndTurn,
		"another hero":  func(h *Hand) { h.PickUp(1) },
		"another aim":   func(h *Hand) { h.nudge(0) },
	} {
		h, _ := hinted(t)
		cancel, cancelled := h.inquiry.cancel, false
		h.inquiry.cancel = func() { cancel(); cancelled = true }
		act(h)
		if !cancelled || h.Waiting() || h.Update() || h.Sketch().Hint != nil {
			t.Errorf("after %s the hint goes on", name)
		}
	}
}
