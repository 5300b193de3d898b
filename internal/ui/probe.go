package ui

import (
	"encoding/json"

	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/tabletop"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sandbox"
	"unseen/internal/ui/table"
)

// Report is what the window shows, for a test that drives it from outside. Lengths are in the
// screen's own pixels.
type Report struct {
	Screen string `json:"screen"`
	Idle   bool   `json:"idle"`
	// Lifts counts the times that a button or the last finger has come up.
	Lifts int `json:"lifts"`
	// Held is whether one is down now.
	Held bool `json:"held"`
	// Widgets lists those that can be reached, bottom first.
	Widgets []Widget `json:"widgets"`
	Texts   []string `json:"texts"`
	Game    *Glimpse `json:"game,omitempty"`
	// Sandbox is set while that is open.
	Sandbox *SandboxGlimpse `json:"sandbox,omitempty"`
}

// Widget is a labelled part of the screen.
type Widget struct {
	Label   string   `json:"label"`
	Rect    kit.Rect `json:"rect"`
	Enabled bool     `json:"enabled"`
}

// Glimpse is the game on the table, as far as the player can see it.
type Glimpse struct {
	// Square is where square [0, 0] is. The others follow in rows and columns.
	Square    kit.Rect      `json:"square"`
	Board     kit.Rect      `json:"board"`
	Title     string        `json:"title"`
	Round     int           `json:"round"`
	Phase     game.Phase    `json:"phase"`
	Decisions int           `json:"decisions"`
	Selected  game.FigureID `json:"selected"`
	Figures   []game.Figure `json:"figures"`
}

// SandboxGlimpse is the sandbox's position, and the answer to it as solve prints that.
type SandboxGlimpse struct {
	// Square is where square [0, 0] is.
	Square   kit.Rect        `json:"square"`
	Position json.RawMessage `json:"position"`
	Answer   []string        `json:"answer"`
}

// Sandbox is the sandbox's table and its screen, or nil.
func (sh *Shell) Sandbox() (*tabletop.Table, *sandbox.Screen) {
	if page := sh.sandbox(); page != nil {
		return page.table, page.screen
	}
	return nil, nil
}

// Kit is the window's toolkit, which knows the last frame's widgets.
func (sh *Shell) Kit() *kit.UI { return sh.u.UI }

// Screen names the screen on top, such as "menu", "table" or "message".
func (sh *Shell) Screen() string { return sh.top().name }

// Table is the table of the game being played, or nil.
func (sh *Shell) Table() *table.Table {
	if p := sh.playing(); p != nil {
		return p.table
	}
	return nil
}

// Session is the game being played, or nil.
func (sh *Shell) Session() *play.Session {
	if p := sh.playing(); p != nil {
		return p.session
	}
	return nil
}

// Idle reports whether nothing more will happen without the player.
func (sh *Shell) Idle() bool {
	if page, inSandbox := sh.top().screen.(*sandboxPage); inSandbox && page.screen.Busy() {
		return false
	}
	if page, inReview := sh.top().screen.(*reviewing); inReview && page.screen.Busy() {
		return false
	}
	p, atTable := sh.top().screen.(*playing)
	return len(sh.waits) == 0 && !sh.stale && (!atTable || p.idle())
}

func (sh *Shell) report() Report {
	scale := sh.u.Scale()
	pixels := func(r kit.Rect) kit.Rect { return kit.R(r.X*scale, r.Y*scale, r.W*scale, r.H*scale) }
	report := Report{Screen: sh.Screen(), Idle: sh.Idle(), Lifts: sh.u.Lifts(), Held: sh.u.Held(),
		Texts: sh.u.Texts()}
	for _, region := range sh.u.Regions() {
		if region.Label != "" {
			report.Widgets = append(report.Widgets, Widget{region.Label, pixels(region.Rect), region.Enabled})
		}
	}
	if p := sh.playing(); p != nil {
		s := p.session.Game.State()
		report.Game = &Glimpse{Square: pixels(p.table.SquareRect(board.Square{})), Board: pixels(p.table.BoardRect()),
			Title: s.Brief().Title, Round: s.Round(), Phase: s.Phase(), Decisions: len(p.session.Game.Log()),
			Selected: p.table.Selected(), Figures: s.Shown()}
	}
	if t, screen := sh.Sandbox(); t != nil {
		report.Sandbox = &SandboxGlimpse{Square: pixels(screen.SquareRect(board.Square{})),
			Position: t.Position().JSON(sh.library)}
		if answer := screen.Answer(); answer != nil {
			report.Sandbox.Answer = answer.Lines()
		}
	}
	return report
}

// probe passes reports to a Launch's Probe.
type probe struct {
	tell func([]byte)
	idle bool
}

func (p *probe) after(sh *Shell, painted bool) {
	if p.tell == nil || !painted && p.idle == sh.Idle() {
		return
	}
	report := sh.report()
	p.idle = report.Idle
	if data, err := json.Marshal(report); err == nil {
		p.tell(data)
	}
}
