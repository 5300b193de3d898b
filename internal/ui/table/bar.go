package table

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/flow"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/panel"
)

// bottomBar holds whatever the player can do now.
func (p *panels) bottomBar(u *kit.UI) {
	p.hand.LeaveButtons()
	subject := p.subject()
	narration, step := panel.Narration(subject.Stage), subject.Stage.Step()
	switch {
	case p.flow.Recalled() != nil:
		p.recallBar(u, p.flow.Recalled())
	case p.hand.Playing():
		p.dock.Actions(u, p.layout, p.hand, subject.Skirmish())
	case subject.Pending != nil:
		p.caption(u, intent.BraceQuestion(subject.Stage.State, *subject.Pending), p.braceControls()...)
	case p.flow.Over():
		result := kit.Button{Label: "Result", Primary: true, Keys: panel.Enter}
		p.caption(u, "The adventure is over. Click a line of the log to look back.",
			panel.Control{Button: result, Do: func() { p.dialog = endDialog }})
	case p.flow.Mode() == flow.Replaying && p.flow.CaughtUp():
		p.caption(u, "That is all that has been played.")
	case step != nil && step.Plan == nil:
		p.caption(u, cmp.Or(narration, p.hand.Deed()), p.playbackControls()...)
	default:
		p.caption(u, narration, p.playbackControls()...)
	}
}

func (p *panels) caption(u *kit.UI, text string, controls ...panel.Control) {
	p.dock.Caption(u, p.layout, p.subject(), text, controls...)
}

func (p *panels) recallBar(u *kit.UI, recall *flow.Recall) {
	back := panel.Control{Button: kit.Button{Label: "Back to the game", Primary: true}, Do: p.closeRecall}
	if recall.Round > 0 {
		p.caption(u, fmt.Sprintf("Looking back: the board as round %d began.", recall.Round), back)
		return
	}
	onwards := panel.Control{Button: kit.Button{Label: "Play it", Keys: panel.Enter}, Do: recall.Stage.Next}
	if recall.Stage.Step() == nil {
		onwards.Label, onwards.Do = "Again", func() { p.recall(recall.Asked) }
	}
	p.caption(u, cmp.Or(panel.Narration(recall.Stage), "Looking back."), onwards, back)
}

// prefer is a button's action that changes a preference, and tells the shell.
func (p *panels) prefer(change func(*Prefs)) func() {
	return func() {
		change(&p.flow.Prefs)
		p.prefsChanged(p.flow.Prefs)
	}
}

// nextSpeed is the next faster speed or, after the fastest, the slowest.
func nextSpeed(now float64) float64 {
	speeds := []float64{0.5, 1, 2, 4}
	return speeds[max(0, slices.IndexFunc(speeds, func(speed float64) bool { return speed > now }))]
}

func (p *panels) playbackControls() []panel.Control {
	st := p.flow.Stage()
	speed := kit.Button{Label: fmt.Sprintf("%g×", p.flow.Speed()), Icon: "icon-hourglass", Stacked: true,
		Keys: panel.Keys(ebiten.KeyX), Tip: "Speed", Once: true}
	step := kit.Button{Label: "Step", Icon: "icon-wait", Stacked: true,
		Keys: panel.Keys(ebiten.KeyM), Tip: "Wait for me before each figure", Selected: p.flow.Prefs.Step, Once: true}
	next := kit.Button{Label: "Next", Icon: "icon-move", Stacked: true,
		Keys: panel.Enter, Tip: "Go on", Primary: st.Waiting()}
	skip := kit.Button{Label: "Skip", Icon: "icon-quicken", Stacked: true,
		Keys: panel.Keys(ebiten.KeyK), Tip: "Skip to the heroes' next turn", Once: true}
	return []panel.Control{
		{Button: speed, Do: p.prefer(func(prefs *Prefs) { prefs.Speed = nextSpeed(p.flow.Speed()) })},
		{Button: step, Do: p.prefer(func(prefs *Prefs) { prefs.Step = !prefs.Step })},
		{Button: next, Do: st.Next},
		{Button: skip, Do: p.flow.Skip},
	}
}

func (p *panels) braceControls() []panel.Control {
	brace := kit.Button{Label: "Brace", Icon: "icon-brace", Stacked: true, Keys: panel.Keys(ebiten.KeyB)}
	stand := kit.Button{Label: "Don't", Icon: "icon-fight", Stacked: true, Keys: panel.Enter, Primary: true,
		Tip: "Keep the hero's turn"}
	always := kit.Button{Label: "Always", Tip: "Brace, and never ask again. Settings can change that."}
	never := kit.Button{Label: "Never", Tip: "Don't brace, and never ask again. Settings can change that."}
	brace.Once, stand.Once, always.Once, never.Once = true, true, true, true
	return []panel.Control{
		{Button: brace, Do: func() { p.hand.Do(game.Brace{Yes: true}) }},
		{Button: stand, Do: func() { p.hand.Do(game.Brace{Yes: false}) }},
		{Button: always, Do: p.prefer(func(prefs *Prefs) { prefs.Brace = play.BraceAlways })},
		{Button: never, Do: p.prefer(func(prefs *Prefs) { prefs.Brace = play.BraceNever })},
	}
}
