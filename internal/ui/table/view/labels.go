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
	// Badge stands before the text on a disc, and Icon names a sprite to stand there instead.
	Badge, Icon string
	Colour      kit.Colour
}

// Labels places labels where they hide least, each tied to its subject.
type Labels struct {
	waiting []Label
	taken   []kit.Rect
}

// Add asks for a label. Earlier ones get the better places.
func (l *Labels) Add(label Label) { l.waiting = append(l.waiting, label) }

// Avoid keeps labels off a part of the window, if they can go elsewhere.
func (l *Labels) Avoid(r kit.Rect) { l.taken = append(l.taken, r) }

// PaintLabels draws the labels that were added.
func (p Painter) PaintLabels() {
	const height = 22
	u, style := p.UI, kit.Strong.Sized(12.5)
	var places []kit.Rect
	labels := slices.DeleteFunc(p.Labels.waiting, func(l Label) bool { return p.Rect(l.About).Intersect(p.Frame).Empty() })
	for _, label := range labels {
		width := min(u.Width(label.Text, style)+15, p.Frame.W-height)
		if label.Badge != "" || label.Icon != "" {
			width += height - 3
		}
		subject := p.Rect(label.About)
		r := p.place(subject, width, height)
		places = append(places, r)
		// Taking the place three times over makes a label worse to cover than a figure.
		p.Labels.taken = append(p.Labels.taken, r.Inset(-2), r, r)
		from := kit.Around(subject.Centre(), 0, 0).Within(r.Pad(height/2, height/2)).Centre()
		tie := Trim([]kit.Point{from, subject.Centre()}, 0, subject.W*0.36)
		u.Line(3.5, kit.Fade(kit.Black, 0.6), tie...)
		u.Line(1.5, label.Colour, tie...)
	}
	for i, label := range labels {
		r := places[i]
		u.Round(r, height/2, kit.Fade(kit.Black, 0.9))
		u.Outline(r, height/2, 1.3, label.Colour)
		if label.Badge != "" {
			Medal(u, r.CutLeft(height).Centre(), height/2-1, label.Badge, label.Colour)
			r = r.Pad(-3, 0).Move(-1, 0)
		} else if label.Icon != "" {
			u.Sprite(label.Icon, r.CutLeft(height).Inset(2).Move(3, 0))
			r = r.Pad(-3, 0).Move(-1, 0)
		}
		u.Label(r, label.Text, style.Aligned(kit.Centre))
	}
}

func (p Painter) place(subject kit.Rect, width, height float64) kit.Rect {
	var best kit.Rect
	least := math.Inf(1)
	for ring := range 7 {
		for _, way := range [...]kit.Point{{Y: -1}, {Y: 1}, {X: 1}, {X: -1}, {X: 0.7, Y: -1}, {X: -0.7, Y: -1}, {X: 0.7, Y: 1}, {X: -0.7, Y: 1}} {
			gap := 4 + float64(ring)*p.Side()*0.42
			centre := subject.Centre().Add(kit.Pt(way.X*(subject.W/2+width/2+gap), way.Y*(subject.H*0.68+height/2+gap)))
			r := kit.Around(centre, width, height).Within(p.Frame)
			cost := gap * 5
			for _, taken := range p.Labels.taken {
				shared := r.Intersect(taken)
				cost += shared.W * shared.H
			}
			if cost < least {
				best, least = r, cost
			}
		}
	}
	return best
}
