package ui

import (
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/coach"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table"
)

// lessonSeed gives every newcomer the same dice.
const lessonSeed = 1

func (sh *Shell) beginLesson(name string) {
	sh.beginBuiltin(name, game.Setup{Seed: lessonSeed}, nil, entrance{story: true})
}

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

func (t *tutor) update(sh *Shell, p *playing) {
	g := p.session.Game
	q := question{len(g.Log()), t.Readings(), p.table.Selected(), !p.table.Busy(), t.Holding(), sh.u.Touch()}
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
		p.table.Highlight(t.advice.Squares...)
		if q.resting && !q.holding && t.advice.Title != "" {
			p.table.LookAt(t.subjects...)
		}
	}
	if t.advice.ShowArcs != before.ShowArcs {
		p.table.SetOverlay(table.Arcs, t.advice.ShowArcs)
	}
	sh.u.Redraw()
}

func (t *tutor) frame(u *sheet.UI, over *table.Table) {
	a := t.advice
	if a.Reading && u.Pressed(sheet.Enter...) {
		t.Read(a)
	}
	over.Frame(u.UI)
	if a.Title == "" || u.UnderModal() {
		return
	}
	area, style := over.BoardRect().Inset(6), kit.Body.In(kit.Ink)
	if u.Compact() {
		style.Size = 13.5
	}
	width, height := min(area.W, 560), 48.0
	if !t.folded {
		height += u.Height(a.Text, width-32, style) + 8
	}
	r := t.place(over, area, width, height)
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
	if !t.folded {
		u.Text(r.Move(0, 2), a.Text, style)
	}
}

// place puts the note at the top or the bottom of the board, whichever hides less of what it is about.
func (t *tutor) place(over *table.Table, area kit.Rect, width, height float64) kit.Rect {
	top := kit.R(area.Centre().X-width/2, area.Y, width, height)
	bottom, balance := top.Move(0, area.H-height), 0.0
	for _, at := range t.subjects {
		square := over.SquareRect(at)
		balance += square.Intersect(top).H*square.Intersect(top).W - square.Intersect(bottom).H*square.Intersect(bottom).W
	}
	if balance > 0 {
		return bottom
	}
	return top
}
