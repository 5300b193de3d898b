package ui

import (
	"slices"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/coach"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table"
)

// lesson leads to one of the tutorial's maps.
func (d *desk) lesson(name string) route {
	return d.embark(entrance{story: true}, func() (*play.Session, error) {
		setup := game.Setup{Seed: coach.Seed(name)}
		dungeon, err := play.Resolve(name, setup)
		if err != nil {
			return nil, err
		}
		return dungeon.Begin(setup)
	})
}

// stripHeight is room for a note of three lines.
const stripHeight = 118

// tutor shows the coach's advice over the table.
type tutor struct {
	coach.Coach
	advice coach.Advice
	asked  question
	folded bool
	scroll kit.Scroll
}

// question is all that the coach's advice can change with.
type question struct {
	decisions, readings    int
	selected               game.FigureID
	resting, holding, taps bool
}

func (t *tutor) update(u *sheet.UI, g *play.Game, over *table.Table) {
	if over.BoardRect().Empty() { // there is no camera to point until the first frame
		return
	}
	q := question{decisions: len(g.Log()), readings: t.Readings(), selected: over.Selected(),
		holding: t.Holding(), taps: u.Touch()}
	// Once a decision has been shown, the note stays while the camera moves or a hint is sought.
	q.resting = !q.holding && (!over.Busy() || t.asked.resting && t.asked.decisions == q.decisions)
	if q == t.asked {
		return
	}
	before := t.advice
	t.asked, t.advice = q, coach.Advice{}
	if q.resting || q.holding {
		t.advice = t.Advise(g, q.selected, q.taps)
	}
	subjects := slices.Concat(t.advice.Squares, t.advice.Also)
	for _, hero := range g.State().Heroes() {
		if q.holding || hero.ID == q.selected {
			subjects = append(subjects, hero.At)
		}
	}
	if t.advice.Title != before.Title || !slices.Equal(t.advice.Squares, before.Squares) {
		t.folded, t.scroll = false, kit.Scroll{}
		over.Highlight(t.advice.Squares...)
		if q.resting && t.advice.Title != "" {
			over.LookAt(subjects...)
		}
	}
	if t.advice.ShowArcs != before.ShowArcs {
		over.SetOverlay(table.Arcs, t.advice.ShowArcs)
	}
	u.Redraw()
}

func (t *tutor) frame(u *sheet.UI, over *table.Table) {
	if t.advice.Reading && u.Pressed(sheet.Enter...) {
		t.Read(t.advice)
	}
	place := t.reserve(u, over)
	over.Frame(u.UI)
	if !place.Empty() && !u.UnderModal() {
		t.show(u, place)
	}
}

// reserve finds the note a place off the board, or none if there is no note to show.
func (t *tutor) reserve(u *sheet.UI, over *table.Table) kit.Rect {
	silent, column := t.advice.Title == "", over.Column(u.UI)
	switch {
	case column.Empty():
		// The board keeps a strip free even between notes, so that it does not jump.
		strip := over.Reserve(u.UI, stripHeight)
		if silent {
			return kit.Rect{}
		}
		width := min(strip.W, 640)
		return kit.R(strip.Centre().X-width/2, strip.Y, width, t.height(u, width))
	case silent || over.Previewing(): // which takes the whole column
		return over.Reserve(u.UI, 0)
	}
	return over.Reserve(u.UI, t.height(u, column.W))
}

// The margins of a note.
const noteSides, noteEnds = 12, 8

// headHeight is that of a note's title and button.
func headHeight(u *sheet.UI) float64 {
	if u.Touch() {
		return u.Finger()
	}
	return 30
}

func (t *tutor) height(u *sheet.UI, width float64) float64 {
	height := headHeight(u) + 2*noteEnds
	if t.folded {
		return height
	}
	return height + u.Measure(func() float64 { return t.write(u, kit.R(0, 0, width-2*noteSides, 0)) })
}

func (t *tutor) show(u *sheet.UI, r kit.Rect) {
	a := t.advice
	whole := r.H >= t.height(u, r.W)
	u.Paper(r)
	r = r.Pad(noteSides, noteEnds)
	head := r.CutTop(headHeight(u))
	button := sheet.Act("Hide", func() { t.folded = !t.folded })
	if a.Reading {
		button = sheet.Act("Got it", func() { t.Read(a) })
		button.Primary = true
	} else if t.folded {
		button.Label = "Show"
	}
	u.Offer(head.CutRight(62).Move(4, 0), button)
	if head.W > 200 {
		u.Sprite("icon-hint", head.CutLeft(26))
		head.CutLeft(6)
	}
	u.Headline(head, a.Title, kit.Style{Font: kit.Caps, Size: min(19, head.W/8), Colour: kit.Ink})
	switch {
	case t.folded:
	case whole:
		t.write(u, r)
	default:
		r.W += 8 // the bar goes in the margin
		u.UI.Scroll(r, &t.scroll, func(r kit.Rect) float64 { return t.write(u, r) })
	}
}

// write puts the note's words and any dice at the top of r, and returns their height.
func (t *tutor) write(u *sheet.UI, r kit.Rect) float64 {
	const margin, die = 3, 30
	style, top := kit.Body.In(kit.Ink), r.Y
	if u.Compact() {
		style.Size = 13
	}
	r.CutTop(margin)
	if roll := t.advice.Roll; roll != nil {
		width := die * float64(max(len(roll.Attack), len(roll.Defence)))
		if r.W > 3*width {
			place := r.CutRight(width)
			u.Roll(kit.R(place.X, place.Y, width, 2*die), *roll)
		} else {
			u.Roll(kit.R(r.X, r.Y, r.W, 2*die).Centred(min(r.W, width), 2*die), *roll)
			r.Y += 2 * die
		}
	}
	return r.Y - top + u.Text(r, u.Keymap.Spell(t.advice.Text), style) + margin
}
