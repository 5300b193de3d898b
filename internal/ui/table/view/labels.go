package view

import (
	"math"
	"slices"

	"unseen/board"
	"unseen/internal/ui/kit"
)

// A Label is a few words about something on the board.
type Label struct {
	About board.Base
	Text  string
	// Icon names a sprite to stand before the text.
	Icon   string
	Colour kit.Colour
	// Dim makes the words recede.
	Dim bool
}

// Labels places labels where they hide least, each tied to its subject.
type Labels struct {
	stacks [][]Label // one for each subject
	taken  []kit.Rect
	barred []kit.Rect
}

// Add asks for a label. Earlier ones get the better places, and those about one base stand together.
func (l *Labels) Add(label Label) {
	if i := slices.IndexFunc(l.stacks, func(stack []Label) bool { return stack[0].About == label.About }); i >= 0 {
		l.stacks[i] = append(l.stacks[i], label)
	} else {
		l.stacks = append(l.stacks, []Label{label})
	}
}

// Avoid keeps labels off a part of the window, if they can go elsewhere.
func (l *Labels) Avoid(r kit.Rect) { l.taken = append(l.taken, r) }

// Bar keeps labels off a part of the window. One that can go nowhere else is left out.
func (l *Labels) Bar(r kit.Rect) { l.barred = append(l.barred, r) }

const labelHeight = 22

var labelStyle = kit.Strong.Sized(12.5).Aligned(kit.Centre)

// PaintLabels draws the labels whose subjects are in the frame.
func (p Painter) PaintLabels() {
	outOfFrame := func(stack []Label) bool { return p.Rect(stack[0].About).Intersect(p.Frame).Empty() }
	stacks := slices.DeleteFunc(p.Labels.stacks, outOfFrame)
	places := make([]kit.Rect, len(stacks))
	for i := range stacks {
		stack := p.wrapped(stacks[i])
		stacks[i] = stack
		width, subject := 0.0, p.Rect(stack[0].About)
		for _, label := range stack {
			width = max(width, label.width(p.UI))
		}
		r := p.place(subject, min(width, p.Frame.W), float64(len(stack))*labelHeight)
		if r.Empty() {
			continue
		}
		places[i] = r
		p.Labels.Bar(r.Inset(-1))
		from := kit.Around(subject.Centre(), 0, 0).Within(r.Inset(labelHeight / 2)).Centre()
		tie := Trim([]kit.Point{from, subject.Centre()}, 0, subject.W*0.56)
		p.UI.Line(3.5, kit.Fade(kit.Black, 0.6), tie...)
		p.UI.Line(1.5, stack[0].Colour, tie...)
	}
	for i, stack := range stacks {
		if places[i].Empty() {
			continue
		}
		p.UI.Cover(places[i])
		p.UI.Round(places[i], labelHeight/2, kit.Fade(kit.Black, 0.9))
		p.UI.Outline(places[i], labelHeight/2, 1.3, stack[0].Colour)
		for _, label := range stack {
			r := places[i].CutTop(labelHeight).Centred(label.width(p.UI), labelHeight)
			if label.Icon != "" {
				p.UI.Sprite(label.Icon, r.CutLeft(labelHeight-4).Move(5, 0))
			}
			ink := pale(label.Colour)
			if !label.Dim {
				ink = kit.Mix(kit.Ivory, ink, 0.35)
			}
			p.UI.Label(r, label.Text, labelStyle.In(ink))
		}
	}
}

// wrapped is a stack with each label that is too wide for the frame made into several.
func (p Painter) wrapped(stack []Label) (lines []Label) {
	const widest = 300
	for _, label := range stack {
		for _, line := range p.UI.Wrap(label.Text, min(widest, p.Frame.W)-16-labelHeight, labelStyle) {
			label.Text = line
			lines = append(lines, label)
			label.Icon = ""
		}
	}
	return lines
}

func (l Label) width(u *kit.UI) float64 {
	width := u.Width(l.Text, labelStyle) + 16
	if l.Icon != "" {
		width += labelHeight - 4
	}
	return width
}

// labelWays are the directions in which a label may stand from its subject, the best first.
var labelWays = [...]kit.Point{
	{Y: -1}, {Y: 1}, {X: 1}, {X: -1},
	{X: 0.7, Y: -1}, {X: -0.7, Y: -1}, {X: 0.7, Y: 1}, {X: -0.7, Y: 1},
}

func (p Painter) place(subject kit.Rect, width, height float64) kit.Rect {
	var best kit.Rect
	least := math.Inf(1)
	for ring := range 7 {
		for _, way := range labelWays {
			gap := 4 + float64(ring)*p.Side()*0.42
			centre := subject.Centre().Add(kit.Pt(way.X*(subject.W/2+width/2+gap), way.Y*(subject.H*0.68+height/2+gap)))
			r := kit.Around(centre, width, height).Within(p.Frame)
			cost := gap*5 + r.Shared(p.Labels.taken...)
			if cost < least && r.Shared(p.Labels.barred...) == 0 {
				best, least = r, cost
			}
		}
	}
	return best
}
