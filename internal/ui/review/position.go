package review

import (
	"slices"

	"unseen/game"
	"unseen/internal/review"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/viewport"
	"unseen/internal/ui/table/words"
	"unseen/maps"
)

// A position is the board as it stood before a decision, with the turn that was played and the better one.
type position struct {
	canvas   *canvas.Canvas
	viewport *viewport.Viewport
	stage    *stage.Stage
	verdict  review.Verdict
	// better is no turn if the played one was as good, and played is none for an order to the whole party.
	played, better intent.Intent
	// framed is the part of the window for which the camera was last aimed.
	framed kit.Rect
}

func newPosition(m *maps.Map, first *game.State) *position {
	p := &position{canvas: canvas.New(m), viewport: viewport.New(first.Grid()), stage: stage.New(first, stage.Cues{})}
	p.canvas.Marks = p.mark
	return p
}

func (p *position) close() { p.canvas.Close() }

func (p *position) show(v review.Verdict) {
	p.stage.Reset(v.Known)
	p.verdict, p.played, p.better, p.framed = v, intent.Intent{}, intent.Intent{}, kit.Rect{}
	if v.Judged {
		p.played = intent.For(v.Known, v.Hero()).Of(v.Commands...)
	}
	if v.Cost() >= review.Noticeable {
		hero := v.Better.Activations[0].Figure
		p.better = intent.For(v.Known, hero).Of(slices.Concat(v.Better.Commands, v.Better.Then)...)
	}
}

func (p *position) mark(painter view.Painter) {
	if p.played.Possible() {
		canvas.MarkTurn(painter, p.played, "Played: "+words.Estimate(p.verdict.After), true)
	}
	if p.better.Possible() {
		canvas.MarkTurn(painter, p.better, "Better: "+words.Estimate(p.verdict.Before), false)
	}
}

// extent is the part of the board that the two turns take up.
func (p *position) extent() (r kit.Rect) {
	for _, turn := range []intent.Intent{p.played, p.better} {
		if turn.Possible() {
			r = r.Union(view.Span(turn.Path...)).Union(view.Extent(turn.Hero.Base())).Union(view.Extent(turn.Target))
		}
	}
	return r
}

// frame lets the player pan and zoom, and paints the board in a part of the window.
func (p *position) frame(u *kit.UI, r kit.Rect) {
	camera := &p.viewport.Camera
	camera.Place(u, r)
	if r != p.framed {
		p.framed = r
		p.viewport.Open(p.stage.State, game.Nobody)
		if extent := p.extent(); !extent.Empty() {
			camera.Centre(extent)
		}
		camera.Keep(p.extent())
	}
	p.viewport.Input(u, p.stage.State)
	camera.Arrive()
	if u.Painting() {
		subject := canvas.Subject{Stage: p.stage, Sketch: hand.Sketch{Selected: game.Nobody}}
		p.canvas.Paint(u, camera, subject, func([]explain.Key) kit.Rect { return kit.Rect{} })
	}
}
