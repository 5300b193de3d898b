package sandbox

import (
	"image"
	"slices"
	"strings"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/position"
	"unseen/internal/tabletop"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/panel"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/viewport"
	"unseen/internal/wording"
)

// framing is what the camera was last fitted to.
type framing struct {
	squares image.Point
	frame   kit.Rect
}

// frameBoard fits the camera to the grid whenever that or the window changes size. Of a grid that is too large
// for that, it shows the heroes.
func (s *Screen) frameBoard(u *kit.UI) {
	const smallestSide, largestSide = 24, 72
	p := s.table.Position()
	width, height := p.Grid.Size()
	wanted := framing{image.Pt(width, height), s.layout.board}
	if s.framed == wanted {
		s.viewport.Camera.Place(u, s.layout.board)
		return
	}
	s.framed, s.viewport = wanted, viewport.New(p.Grid)
	camera, subject := &s.viewport.Camera, kit.R(0, 0, float64(width), float64(height))
	camera.Place(u, s.layout.board)
	side := min(largestSide, camera.Frame.W/subject.W, camera.Frame.H/subject.H)
	if heroes := p.Side(game.Hero); side < smallestSide && len(heroes) > 0 {
		side, subject = 36, view.Span(heroes[0].At)
	}
	camera.Open(kit.Rect{}, subject, false)
	camera.Zoom(float64(int(side))/camera.Side(), camera.Frame.Centre())
}

// restage puts the position on the stage and asks for its answer, if it has changed.
func (s *Screen) restage() {
	if s.staged == s.table.Version() {
		return
	}
	s.staged = s.table.Version()
	if s.shown().Index(s.selected) < 0 && s.drag == nil {
		s.selected = ""
	}
	s.oracle.ask(s.shown(), s.table.Setup())
	if s.stage != nil && s.rolling() {
		return // its figures move with the answer
	}
	if state, err := tabletop.Board(s.shown(), s.library); err == nil { // every change has been checked
		s.setStage(state)
	}
}

func (s *Screen) setStage(state *game.State) {
	s.stage = stage.New(state, stage.Cues{})
	for i := range s.stage.Pieces {
		piece := &s.stage.Pieces[i]
		piece.Spent = piece.Done && !s.rolling()
	}
}

func (s *Screen) stageAnswer() {
	if answer := s.oracle.solution; answer != nil && answer.Pending != nil && s.rolling() {
		s.setStage(answer.After)
	}
}

// pictures is those of the answer's plans, the one that matters most first: the one being rolled, or a group's.
func pictures(answer *position.Solution) []explain.Picture {
	if answer == nil {
		return nil
	}
	var all []explain.Picture
	for i := range answer.Plans {
		plan := &answer.Plans[i]
		picture := explain.Picture{State: answer.Boards[i], Plan: plan, Acting: -1}
		switch {
		case answer.Pending != nil && i == len(answer.Plans)-1:
			attacks := func(a ai.Activation) bool { return a.Figure == answer.Pending.Figure }
			picture.Acting = max(0, slices.IndexFunc(plan.Activations, attacks))
			return []explain.Picture{picture}
		case plan.Group != nil && (len(all) == 0 || all[0].Plan.Group == nil):
			all = slices.Insert(all, 0, picture)
		case len(plan.Activations) > 0:
			all = append(all, picture)
		}
	}
	return all
}

// roomyForLabels is the smallest square beside which a label of each hero's threat leaves the board in view.
const roomyForLabels = 44

// unranked is a plan without its labels of threat.
func unranked(plan *ai.Plan) *ai.Plan {
	bare := *plan
	bare.Threats = nil
	return &bare
}

func (s *Screen) paintBoard(u *kit.UI) {
	if s.scenery.canvas == nil {
		u.Fill(u.Bounds(), view.Backdrop)
		return
	}
	subject, plans := canvas.Subject{Stage: s.stage, Sketch: s.sketch()}, pictures(s.oracle.solution)
	s.stage.Plan = nil
	if len(plans) > 0 && (len(plans[0].Plan.Activations) > 0 || !subject.Skirmish()) {
		s.stage.Plan, s.stage.Before, s.stage.Acting = plans[0].Plan, plans[0].State, plans[0].Acting
		plans = plans[1:]
		if s.viewport.Camera.Side() < roomyForLabels {
			s.stage.Plan = unranked(s.stage.Plan)
		}
	}
	if attack, waits := s.pending(); waits {
		subject.Pending = &game.Attack{Figure: attack.Figure, Target: attack.Target, Weapon: attack.Weapon}
	}
	c := s.scenery.canvas
	c.Overlays, c.Marks = s.overlays, func(p view.Painter) { s.marks(p, plans) }
	c.Paint(u, &s.viewport.Camera, subject, func(keys []explain.Key) kit.Rect {
		return s.legend.Place(u, panel.Layout{Board: s.layout.board.Inset(gap)}, keys, s.wouldHide)
	})
}

// wouldHide reports whether something in the window would cover a part of the grid.
func (s *Screen) wouldHide(r kit.Rect) bool { return !r.Intersect(s.gridRect()).Empty() }

func (s *Screen) gridRect() kit.Rect {
	return s.viewport.Camera.InWindow(kit.R(0, 0, float64(s.framed.squares.X), float64(s.framed.squares.Y)))
}

// sketch points at the selected figure. With none, the loudest hero's noise stands out.
func (s *Screen) sketch() hand.Sketch {
	sketch, loudest := hand.Sketch{Selected: game.Nobody}, -board.Far
	for _, piece := range s.stage.Pieces {
		if piece.Standing() && piece.Name == s.selected {
			sketch.At, sketch.Aiming = piece.At, true
		}
		if piece.Standing() && piece.Side == game.Hero && piece.Noise > loudest {
			sketch.Selected, loudest = piece.ID, piece.Noise
		}
	}
	return sketch
}

// marks draws what the game's own board has no need of: the card's other plans, and which figure is which.
func (s *Screen) marks(p view.Painter, plans []explain.Picture) {
	s.scenery.ink(p, s.shown().Grid)
	for _, picture := range plans {
		picture.Painter, picture.Plan = p, unranked(picture.Plan)
		picture.Under()
		picture.Over()
	}
	for _, piece := range s.stage.Pieces {
		if !piece.Standing() || !p.Shows(piece.Base()) {
			continue
		}
		s.nameTag(p, piece.Figure)
		if piece.Name == s.selected {
			p.Brackets(piece.Base(), kit.Gold)
		}
	}
	for facing, r := range s.handles() {
		ahead := view.Direction(facing)
		p.UI.Disc(r.Centre(), p.Side()*0.26, kit.Fade(kit.Black, 0.7))
		p.UI.Arrowhead(r.Centre().Add(ahead.Mul(p.Side()*0.18)), ahead, p.Side()*0.3, kit.Gold)
	}
}

// nameTag has what tells a figure from others of its kind.
func (s *Screen) nameTag(p view.Painter, f game.Figure) {
	kind, _ := s.library.Kind(f.Kind)
	text := wording.Cut(wording.Line(strings.TrimPrefix(f.Name, kind.Title)), 7)
	if text == "" {
		return
	}
	style, r := kit.Strong.Sized(max(10, min(13, p.Side()*0.3))).Aligned(kit.Centre), p.Rect(f.Base())
	width, height := p.UI.Width(text, style)+7, style.Size+3
	tag := kit.R(r.Right()-width+1, r.Bottom()-height+1, width, height)
	if width > r.W/2 { // it would hide the wounds
		tag = kit.Around(r.At(0.5, 0), width, height)
	}
	p.UI.Round(tag, 4, kit.Fade(kit.Black, 0.85))
	p.UI.Label(tag, text, style)
}
