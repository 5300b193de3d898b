package panel

import (
	"strings"

	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/stage"
)

// Narration is the sentence for what is on a stage, or "".
func Narration(st *stage.Stage) string {
	switch {
	case st.Card != nil && st.Card.Raised:
		return st.State.Tell(st.Card.CardDrawn)
	case st.Gathering():
		return st.Step().Plan.Summary
	case st.Plan == nil:
		return ""
	case st.Acting >= 0:
		return st.Plan.Activations[st.Acting].Reason
	case st.Plan.Summary != "":
		return st.Plan.Summary
	}
	var reasons []string
	for _, a := range st.Plan.Activations[:min(3, len(st.Plan.Activations))] {
		reasons = append(reasons, a.Reason)
	}
	return strings.Join(reasons, " ")
}

// controlGap is the space before each button of a caption.
const controlGap = 5

func (c Control) width(u *kit.UI) float64 {
	if c.Stacked {
		return controlGap + 62
	}
	return controlGap + u.Width(c.Label, kit.Strong) + 40 + 24*float64(min(1, len(c.Keys)))
}

// Caption fills the bar with a sentence and some buttons. It grows upwards if the sentence is long.
func Caption(u *kit.UI, l Layout, text string, controls ...Control) {
	r, style := l.inBar(1100), kit.Body.Sized(15.5)
	if l.compact {
		style.Size = 13
	}
	total := 0.0
	for _, c := range controls {
		total += c.width(u)
	}
	buttonsBelow := r.W-total < 260
	textWidth, room := r.W-total-34, r.H-16
	if buttonsBelow {
		textWidth, room = r.W-24, room-54
	}
	height := u.Height(text, textWidth, style)
	if extra := height - room; extra > 0 {
		r.Y, r.H, room = r.Y-extra, r.H+extra, height
	}
	u.Panel(r)
	r = r.Pad(12, 8)
	u.Text(kit.R(r.X, r.Y+(room-height)/2, textWidth, 0), text, style)

	row, stretch := r.Centred(r.W, 66), 1.0
	if buttonsBelow {
		row = kit.R(r.X-controlGap, r.Bottom()-50, r.W+controlGap, 50)
		stretch = row.W / total
	} else {
		row = row.CutRight(total)
	}
	for _, c := range controls {
		cell := row.CutLeft(c.width(u) * stretch)
		cell.CutLeft(controlGap)
		if !c.Stacked {
			cell = cell.Centred(cell.W, 44)
		}
		c.ShowKey = !l.compact
		c.show(u, cell)
	}
}
