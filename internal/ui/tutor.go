package ui

import (
	"cmp"
	"slices"

	"unseen/board"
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
	advice   coach.Advice
	asked    question
	folded   bool
	subjects []board.Square // that the note should not cover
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
	t.subjects = slices.Concat(t.advice.Squares, t.advice.Also)
	for _, hero := range g.State().Heroes() {
		if q.holding || hero.ID == q.selected {
			t.subjects = append(t.subjects, hero.At)
		}
	}
	if t.advice.Title != before.Title || !slices.Equal(t.advice.Squares, before.Squares) {
		t.folded = false
		over.Highlight(t.advice.Squares...)
		if q.resting && t.advice.Title != "" {
			over.LookAt(t.subjects...)
		}
	}
	if t.advice.ShowArcs != before.ShowArcs {
		over.SetOverlay(table.Arcs, t.advice.ShowArcs)
	}
	u.Redraw()
}

func (t *tutor) frame(u *sheet.UI, over *table.Table) {
	a := t.advice
	if a.Reading && u.Pressed(sheet.Enter...) {
		t.Read(a)
	}
	// The board keeps a strip free for the note, even between notes, so that it does not jump.
	// A phone on its side has no height to spare, and there the note floats.
	floating, strip := u.Bounds().H < 440, kit.Rect{}
	if floating {
		over.Reserve(u.UI, 0)
	} else {
		strip = over.Reserve(u.UI, stripHeight)
	}
	over.Frame(u.UI)
	if a.Title == "" || u.UnderModal() {
		return
	}
	area, style := over.BoardRect().Inset(6), kit.Body.In(kit.Ink)
	if u.Compact() {
		style.Size = 13.5
	}
	width, height := min(strip.W, 640), 48.0
	if floating {
		width = min(area.W, max(250, area.W*0.4))
	}
	dice := 0.0 // their width
	if a.Roll != nil {
		dice = min(width/4, 30*float64(max(len(a.Roll.Attack), len(a.Roll.Defence))))
	}
	if !t.folded {
		height += u.Height(a.Text, width-32-dice, style) + 8
	}
	r := kit.R(strip.Centre().X-width/2, strip.Y, width, height)
	if floating {
		r = t.place(over, area, width, height)
	}
	u.Paper(r)
	r = r.Pad(16, 8)
	head := r.CutTop(32)
	button := sheet.Act("Hide", func() { t.folded = !t.folded })
	if a.Reading {
		button = sheet.Act("Got it", func() { t.Read(a) })
		button.Primary = true
	} else if t.folded {
		button.Label = "Show"
	}
	u.Offer(head.CutRight(76).Centred(76, 28).Move(4, 0), button)
	u.Sprite("icon-hint", head.CutLeft(26))
	u.Headline(head.Pad(6, 0), a.Title, kit.Style{Font: kit.Caps, Size: 19, Colour: kit.Ink})
	if a.Roll != nil {
		u.Roll(r.CutRight(dice).Move(4, 0), *a.Roll)
	}
	if !t.folded {
		u.Text(r.Move(0, 2), a.Text, style)
	}
}

// place puts the note at whichever edge of the board hides least of what it is about.
func (t *tutor) place(over *table.Table, area kit.Rect, width, height float64) kit.Rect {
	top := kit.R(area.Centre().X-width/2, area.Y, width, height)
	right, down := (area.W-width)/2, max(0, area.H-height)
	places := []kit.Rect{top, top.Move(right, 0), top.Move(-right, 0),
		top.Move(0, down), top.Move(right, down), top.Move(-right, down)}
	hidden := func(note kit.Rect) (sum float64) {
		for _, at := range t.subjects {
			covered := over.SquareRect(at).Intersect(note)
			sum += covered.W * covered.H
		}
		return sum
	}
	return slices.MinFunc(places, func(a, b kit.Rect) int { return cmp.Compare(hidden(a), hidden(b)) })
}
