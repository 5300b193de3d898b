package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
)

// bottomBar holds whatever the player can do now.
func (t *Table) bottomBar(u *kit.UI) {
	t.hand.overButton, t.hand.about = nil, ""
	step := t.stage.Step()
	switch attack, bracing := t.pendingAttack(); {
	case t.recall != nil:
		onwards := control{kit.Button{Label: "Play it", Keys: enter}, t.recall.Next}
		if t.recall.Step() == nil {
			onwards.Label, onwards.do = "Again", func() { t.openRecall(t.log.recalled) }
		}
		t.captionBar(u, t.caption("Looking back."), []control{onwards, {kit.Button{Label: "Back to the game", Primary: true}, t.closeRecall}})
	case t.playing():
		t.actionBar(u)
	case bracing:
		t.braceBar(u, attack)
	case t.ended:
		t.captionBar(u, "The adventure is over. Click a line of the log to look back.",
			[]control{{kit.Button{Label: "Result", Primary: true, Keys: enter}, func() { t.dialog = endDialog }}})
	case t.options.Replay && t.caughtUp():
		t.captionBar(u, "That is all that has been played.", nil)
	case step != nil && step.Plan == nil:
		t.captionBar(u, t.caption(t.hand.deed), t.playbackControls())
	default:
		t.captionBar(u, t.caption(""), t.playbackControls())
	}
}

var enter = keys(ebiten.KeyEnter, ebiten.KeyNumpadEnter)

// caption is the sentence for what is on the stage.
func (t *Table) caption(otherwise string) string {
	switch st := t.front(); {
	case st.Card != nil && st.Card.Raised:
		return st.State.Tell(st.Card.CardDrawn)
	case st.Plan == nil:
		return otherwise
	case st.Acting >= 0:
		return st.Plan.Activations[st.Acting].Reason
	case st.Plan.Summary != "":
		return st.Plan.Summary
	default:
		var reasons []string
		for _, a := range st.Plan.Activations[:min(3, len(st.Plan.Activations))] {
			reasons = append(reasons, a.Reason)
		}
		return strings.Join(reasons, " ")
	}
}

var speeds = []float64{0.5, 1, 2, 4}

func (t *Table) playbackControls() []control {
	faster := func() {
		next := slices.IndexFunc(speeds, func(s float64) bool { return s > t.speed() })
		t.options.Speed = speeds[max(0, next)]
		t.prefsChanged()
	}
	return []control{
		{kit.Button{Label: fmt.Sprintf("%g×", t.speed()), Icon: "icon-hourglass", Stacked: true, Keys: keys(ebiten.KeyX), Tip: "Speed"}, faster},
		{kit.Button{Label: "Step", Icon: "icon-wait", Stacked: true, Keys: keys(ebiten.KeyM), Selected: t.options.Step, Tip: "Wait for me before each figure"},
			func() { t.options.Step = !t.options.Step; t.prefsChanged() }},
		{kit.Button{Label: "Next", Icon: "icon-move", Stacked: true, Keys: enter, Primary: t.stage.Waiting(), Tip: "Go on"}, t.stage.Next},
		{kit.Button{Label: "Skip", Icon: "icon-quicken", Stacked: true, Keys: keys(ebiten.KeyK), Tip: "Skip to the heroes' next turn"}, func() { t.skipping = true }},
	}
}

// captionBar is a sentence with some buttons. It grows upwards if the sentence is long.
func (t *Table) captionBar(u *kit.UI, text string, controls []control) {
	r, style := t.layout.inBar(1100), kit.Body.Sized(15.5)
	if t.layout.compact {
		style.Size = 13
	}
	widths, total := make([]float64, len(controls)), 0.0
	for i, c := range controls {
		if widths[i] = 62; !c.Stacked {
			widths[i] = u.Width(c.Label, kit.Strong) + 40 + 24*float64(min(1, len(c.Keys)))
		}
		total += widths[i] + 5
	}
	stacked := r.W-total < 260
	textWidth, spare := r.W-total-34, r.H-16
	if stacked {
		textWidth, spare = r.W-24, spare-54
	}
	if extra := u.Height(text, textWidth, style) - spare; extra > 0 {
		r.Y, r.H, spare = r.Y-extra, r.H+extra, spare+extra
	}
	u.Panel(r)
	r = r.Pad(12, 8)
	u.Text(kit.R(r.X, r.Y+(spare-u.Height(text, textWidth, style))/2, textWidth, 0), text, style)
	row := r.Centred(r.W, 66)
	if stacked {
		row = r.CutBottom(50)
	}
	stretch := 1.0
	if row = row.CutRight(min(total, row.W)); stacked {
		row, stretch = kit.R(r.X-5, row.Y, r.W+5, row.H), (r.W+5)/total
	}
	for i, c := range controls {
		cell := row.CutLeft((widths[i] + 5) * stretch)
		if cell.CutLeft(5); !c.Stacked {
			cell = cell.Centred(cell.W, 44)
		}
		c.ShowKey = !t.layout.compact
		c.show(u, cell)
	}
}

// pendingAttack is the attack for which the player must say whether a hero braces.
func (t *Table) pendingAttack() (game.Attack, bool) {
	attack, pending := t.game.State().Pending()
	return attack, pending && t.caughtUp() && t.recall == nil && !t.options.Replay
}

func (t *Table) braceBar(u *kit.UI, attack game.Attack) {
	s := t.facts.State
	attacker, hero := s.Figure(attack.Figure), s.Figure(attack.Target)
	text := fmt.Sprintf("Something unseen attacks %s. Brace? One more defence die this round, but no turn.", hero.Name)
	if odds, err := s.Assess(&attacker, hero.ID, attack.Weapon); !attacker.Hidden && err == nil {
		braced := "or " + hero.BracedOdds(odds).Chance().String() + " if braced"
		if hero.BracedOdds(odds).Defence == odds.Defence {
			braced = "braced or not, since nobody rolls fewer than 2 dice"
		}
		text = fmt.Sprintf("%s attacks %s: %v to wound, %s. Bracing lasts the round, but gives up the hero's turn.",
			attacker.Name, hero.Name, odds.Chance(), braced)
	}
	answer := func(yes bool) func() { return func() { t.do(game.Brace{Yes: yes}) } }
	always := func(policy play.Bracing) func() { return func() { t.options.Brace = policy; t.prefsChanged() } }
	t.captionBar(u, text, []control{
		{kit.Button{Label: "Brace", Icon: "icon-brace", Stacked: true, Keys: keys(ebiten.KeyB)}, answer(true)},
		{kit.Button{Label: "Don't", Icon: "icon-fight", Stacked: true, Keys: enter, Primary: true, Tip: "Keep the hero's turn"}, answer(false)},
		{kit.Button{Label: "Always", Tip: "Brace, and never ask again. Settings can change that."}, always(play.BraceAlways)},
		{kit.Button{Label: "Never", Tip: "Don't brace, and never ask again. Settings can change that."}, always(play.BraceNever)},
	})
}
