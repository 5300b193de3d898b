// Package sandbox is the screen for a real table: it sets a position up, and shows the enemy's answer to it.
// The board is the game's own, from table's viewport, stage and canvas, and tabletop has all that is not drawn.
package sandbox

import (
	"cmp"
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/position"
	"unseen/internal/tabletop"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/panel"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/viewport"
	"unseen/internal/ui/table/words"
)

// A Request is what the player asks of the shell in a frame.
type Request int

// The requests.
const (
	Nothing Request = iota
	Leave
	More
)

// A Screen shows one table.
type Screen struct {
	table   *tabletop.Table
	library *game.Library

	viewport *viewport.Viewport
	framed   framing
	scenery  scenery
	stage    *stage.Stage
	oracle   oracle
	overlays [canvas.OverlayCount]bool
	legend   panel.Legend
	notice   panel.Notice
	// staged is the version of the table that the stage has, or -1 for one that a drag has changed.
	staged int

	layout   layout
	tab      tab
	tool     tool
	drag     *drag
	selected string // a figure's id
	dialog   dialog
	// reading is the answer's place, and longReading that of its own tab.
	reading, longReading kit.Scroll
}

// A dialog covers the screen until it reports that it is closed.
type dialog interface {
	frame(s *Screen, u *sheet.UI) (closed bool)
}

// New is the screen of a table.
func New(t *tabletop.Table) *Screen {
	s := &Screen{table: t, library: t.Setup().Library, staged: -1, tab: figuresTab}
	s.overlays[canvas.Noise] = true
	return s
}

// Start puts another position on the table, as a step that can be undone.
func (s *Screen) Start(start tabletop.Start) {
	s.table.Set(start.Position)
	s.framed, s.selected, s.tool, s.drag, s.dialog = framing{}, "", tool{}, nil, nil
	if start.Scenery != nil {
		s.scenery.show(start.Scenery, start.Position.Grid)
	}
	if len(start.Position.Figures) > 0 {
		s.tab = enemyTab
	}
}

// Close frees the screen's pictures.
func (s *Screen) Close() { s.scenery.close() }

// Say shows a sentence over the board.
func (s *Screen) Say(text string) { s.notice.Say(text) }

// shown is the position on the board, which during a drag is not yet the table's.
func (s *Screen) shown() position.Position {
	if s.drag != nil {
		return s.drag.draft
	}
	return s.table.Position()
}

// rolling reports whether a plan waits for its dice, and so nothing else may change.
func (s *Screen) rolling() bool { return s.table.Position().Progress.Accepted }

// try makes a change to the table, or says why it cannot.
func (s *Screen) try(p position.Position, err error) {
	if s.succeeds(cmp.Or(err, tabletop.Check(p, s.library))) {
		s.table.Set(p)
	}
}

func (s *Screen) succeeds(err error) bool {
	s.notice.Clear()
	if err != nil {
		s.notice.Say(words.Sentence(err))
	}
	return err == nil
}

// Update takes up whatever has been worked out in the background.
func (s *Screen) Update(u *kit.UI) {
	s.restage()
	answered := s.oracle.update()
	if answered {
		s.stageAnswer()
	}
	painted := s.scenery.update(u, s.table.Position().Grid)
	faded := s.notice.Update(time.Second / time.Duration(ebiten.TPS()))
	if answered || painted || faded {
		u.Redraw()
	}
}

// Busy reports whether the picture has yet to catch up with the table.
func (s *Screen) Busy() bool {
	return s.staged != s.table.Version() || s.oracle.busy() || !s.scenery.fits(s.table.Position().Grid)
}

// Answer is the answer on show, or nil.
func (s *Screen) Answer() *position.Solution { return s.oracle.solution }

// SquareRect is where a square is in the window.
func (s *Screen) SquareRect(at board.Square) kit.Rect {
	if s.viewport == nil {
		return kit.Rect{}
	}
	return s.viewport.Camera.Rect(at.Base())
}

// Frame draws the whole window.
func (s *Screen) Frame(u *sheet.UI) Request {
	s.layout = arrange(u.UI)
	s.restage()
	s.frameBoard(u.UI)
	s.boardInput(u.UI)
	if u.Painting() {
		s.paintBoard(u.UI)
	}
	s.legend.Show(u.UI)
	s.selection(u, s.layout.selection)
	s.panels(u)
	request := s.topBar(u)
	s.paintCarried(u.UI)
	if s.dialog != nil && s.dialog.frame(s, u) {
		s.dialog = nil
	}
	s.notice.Show(u.UI, panel.Layout{Board: s.layout.board})
	return request
}

func (s *Screen) topBar(u *sheet.UI) (request Request) {
	r := s.layout.top
	u.Plaque(r)
	u.Region("", r)
	r = r.Pad(5, 4)
	leave := sheet.Act("Back", func() { request = Leave })
	if s.tool == (tool{}) && s.selected == "" {
		leave = leave.Leaving()
	} else if s.dialog == nil && u.Pressed(ebiten.KeyEscape) {
		s.tool, s.selected = tool{}, ""
	}
	u.Offer(r.CutLeft(56), leave)
	offer := func(width float64, a sheet.Action) {
		u.Offer(r.CutRight(width), a)
		r.CutRight(4)
	}
	offer(56, sheet.Act("More", func() { request = More }))
	offer(56, s.unlessRolling(sheet.Act("Rules", func() { s.dialog = &terms{} })))
	offer(42, sheet.Action{Do: s.table.Redo, Button: kit.Button{Label: "Redo", Icon: "icon-undo", IconOnly: true,
		Mirror: true, Keys: panel.Keys(ebiten.KeyY), Tip: u.Keymap.Spell("Redo ({Y})"), Disabled: !s.table.CanRedo()}})
	offer(42, sheet.Action{Do: s.table.Undo, Button: kit.Button{Label: "Undo", Icon: "icon-undo", IconOnly: true,
		Keys: panel.Keys(ebiten.KeyZ), Tip: u.Keymap.Spell("Undo ({Z})"), Disabled: !s.table.CanUndo()}})
	r.CutLeft(8)
	s.status(u, r)
	return request
}

func (s *Screen) unlessRolling(a sheet.Action) sheet.Action {
	a.Disabled = a.Disabled || s.rolling()
	return a
}

func (s *Screen) status(u *sheet.UI, r kit.Rect) {
	p := s.table.Position()
	detail := string(cmp.Or(p.Rules, game.Classic)) + " rules"
	if p.Progress.Timed {
		detail = fmt.Sprintf("timer %d · %s", p.Timer, cmp.Or(p.Rules, game.Classic))
	}
	u.Headline(r.CutTop(r.H*0.56), fmt.Sprint("Round ", max(1, p.Progress.Round)), kit.Heading.Sized(17))
	u.Headline(r, detail, kit.Small.Sized(12))
}
