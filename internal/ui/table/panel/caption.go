package panel

import (
	"strings"

	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/stage"
)

// Narration is the sentence for what is on a stage, or "". The picture tells the rest of a plan, and the log
// has its working.
func Narration(st *stage.Stage) string {
	switch {
	case st.Card != nil && st.Card.Raised:
		return st.State.Tell(st.Card.CardDrawn)
	case st.Gathering():
		return st.Step().Plan.Summary
	case st.Plan == nil:
		return ""
	case st.Acting < 0 && st.Plan.Summary != "":
		return firstSentence(st.Plan.Summary)
	}
	turn, _ := st.Turn()
	return turn.Reason
}

func firstSentence(text string) string {
	if first, _, more := strings.Cut(text, ". "); more {
		return first + "."
	}
	return text
}

// controlGap is the space before each button of a caption.
const controlGap = 4

func (c Control) width(u *kit.UI) float64 {
	if c.Stacked {
		return controlGap + 62
	}
	return controlGap + u.Width(c.Label, kit.Strong) + 40 + 24*float64(min(1, len(c.Keys)))
}

// Caption fills the bar with a sentence and some buttons. It grows upwards if the sentence is long.
func (d *Dock) Caption(u *kit.UI, l Layout, subject canvas.Subject, text string, controls ...Control) {
	const margin = 6
	width, style := min(1100, l.bar.W), kit.Body.Sized(15.5)
	if l.compact {
		style.Size = 13
	}
	total := 0.0
	for _, c := range controls {
		total += c.width(u)
	}
	textWidth, below, above := width-total-34, 0.0, 0.0
	if width-total < 260 {
		textWidth, below = width-24, max(44, u.Finger())+margin
	}
	figure := l.unlisted(subject)
	if figure.Standing() {
		above = u.Finger() + margin
	}
	height := u.Height(text, textWidth, style)
	needed := above + height + below + 2*margin
	if !l.sideways {
		needed = max(needed, l.bar.H)
	}
	r := l.inBar(width, needed)
	u.Panel(r)
	l.Stand(r)
	r = r.Inset(margin)
	if figure.Standing() {
		d.figureStrip(u, r.CutTop(u.Finger()), &figure)
		r.CutTop(margin)
	}
	row := kit.R(r.Right()-total-margin, r.Y, total, r.H).Centred(total, 66)
	if below > 0 {
		row = r.CutBottom(below)
		row = kit.R(row.X-controlGap, row.Y+margin, row.W+controlGap, row.H-margin)
	}
	write := func(r kit.Rect) float64 { return u.Text(r, text, style) }
	d.read(u, kit.R(r.X+margin, r.Y, textWidth, r.H), text, height, write)
	showControls(u, row, total, !l.compact, controls)
}

// showControls shares a row out among some controls, whose own widths add up to a total.
func showControls(u *kit.UI, row kit.Rect, total float64, showKeys bool, controls []Control) {
	even := row.W / float64(max(1, len(controls)))
	stretch := row.W / total
	for _, c := range controls {
		width := c.width(u) * stretch
		if stretch < 1 && len(controls) > 2 {
			width = even
		}
		cell := row.CutLeft(width)
		cell.CutLeft(controlGap)
		if !c.Stacked {
			cell = cell.Centred(cell.W, max(44, u.Finger()))
		}
		c.ShowKey = showKeys
		c.show(u, cell)
	}
}
