package sandbox

import (
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

const (
	gap       = 4
	rowHeight = 36
	// tabbedHeight has room for the tabs, and the four rows of the tallest section.
	tabbedHeight = 5*(rowHeight+gap) + 2*gap
	turnHeight   = 44
)

// layout is where the parts of the screen go.
type layout struct {
	top, board, selection kit.Rect
	// answer has the words and the buttons of play, and tools the sections.
	answer, tools kit.Rect
	// stacked shows every section at once, and otherwise there are tabs.
	stacked bool
	// together is a window so low that the answer takes a tab too.
	together bool
}

func arrange(u *kit.UI) layout {
	rest := u.Bounds()
	l := layout{top: rest.CutTop(44)}
	switch {
	case rest.W < rest.H:
		l.tools = rest.CutBottom(tabbedHeight)
		l.answer = rest.CutBottom(turnHeight + max(56, min(150, rest.H-rest.W-2*turnHeight)))
	case rest.H >= 570 && rest.W >= 900:
		side := rest.CutRight(min(420, max(360, rest.W*0.3)))
		l.stacked, l.tools, l.answer = true, side.CutTop(400), side
	default:
		side := rest.CutRight(min(360, rest.W*0.5))
		l.tools, l.answer, l.together = side, side, side.H < tabbedHeight+3*turnHeight
		if !l.together {
			l.tools = l.answer.CutBottom(tabbedHeight)
		}
	}
	l.selection = rest.CutBottom(turnHeight).Pad(gap, gap/2).Centred(560, turnHeight)
	l.board = rest
	return l
}

// A tab is a section of the tools.
type tab int

const (
	terrainTab tab = iota
	figuresTab
	enemyTab
	answerTab
)

func (s *Screen) panels(u *sheet.UI) {
	l := s.layout
	for _, r := range []kit.Rect{l.tools, l.answer} {
		u.Plaque(r)
		u.Region("", r)
	}
	tools := l.tools.Inset(gap + 2)
	switch {
	case l.together && s.rolling():
		s.answer(u, tools)
	case s.rolling():
		u.Scroll(tools, &s.longReading, func(r *kit.Rect) { s.tellTurns(u, r) })
	case l.stacked:
		s.terrainTools(u, &tools)
		u.Divider(tools.CutTop(10))
		s.figureTools(u, &tools)
		u.Divider(tools.CutTop(10))
		s.enemyTools(u, &tools)
	default:
		s.tabs(u, tools)
	}
	if !l.together {
		s.answer(u, l.answer.Inset(gap+2))
	}
}

func (s *Screen) tabs(u *sheet.UI, r kit.Rect) {
	labels := []string{"Terrain", "Figures", "Card", "Answer"}
	if s.table.Position().Card == nil {
		labels[enemyTab] = "Noise"
	}
	chosen := int(s.tab)
	if u.Choice(row(&r), labels, &chosen) {
		s.tool = tool{}
	}
	s.tab = tab(chosen)
	r.CutTop(2)
	switch s.tab {
	case terrainTab:
		s.terrainTools(u, &r)
	case figuresTab:
		s.figureTools(u, &r)
	case enemyTab:
		s.enemyTools(u, &r)
	case answerTab:
		if s.layout.together {
			s.answer(u, r)
		} else {
			u.Scroll(r, &s.longReading, func(r *kit.Rect) { s.tellTurns(u, r) })
		}
	}
}

// row cuts a row of buttons off the top of r.
func row(r *kit.Rect) kit.Rect {
	cut := r.CutTop(rowHeight)
	r.CutTop(gap)
	return cut
}

// offerRow shares r out between some actions.
func offerRow(u *sheet.UI, r kit.Rect, actions ...sheet.Action) {
	for i, a := range actions {
		u.Offer(r.Column(i, len(actions), gap), a)
	}
}

// lit is an action that shows whether it is on.
func lit(label string, on bool, do func()) sheet.Action {
	a := sheet.Act(label, do)
	a.Selected = on
	return a
}

// stepper paints a value between buttons that lower and raise it.
func stepper(u *sheet.UI, r kit.Rect, name, value string, step func(by int)) {
	for _, by := range []int{-1, 1} {
		button, label := r.CutLeft, "Less "+name
		if by > 0 {
			button, label = r.CutRight, "More "+name
		}
		place := button(36)
		if u.Button(place, kit.Button{Label: label, IconOnly: true}) {
			step(by)
		}
		sign := kit.Around(place.Centre(), 13, 13)
		u.Line(2.5, kit.Ivory, sign.At(0, 0.5), sign.At(1, 0.5))
		if by > 0 {
			u.Line(2.5, kit.Ivory, sign.At(0.5, 0), sign.At(0.5, 1))
		}
	}
	u.Headline(r.CutTop(r.H*0.56), value, kit.Strong.Aligned(kit.Centre))
	u.Headline(r, name, kit.Small.Sized(11.5).Aligned(kit.Centre))
}
