package sandbox

import (
	"iter"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/position"
	"unseen/internal/tabletop"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// A tool is what a tap on the board does: it lays a terrain, or puts down a figure of the box. The zero tool
// does neither, and leaves dragging to the camera.
type tool struct {
	terrain board.Terrain
	side    game.Side
	name    string
}

// A drag is a stroke of terrain, or a figure being carried. The table changes only when it ends.
type drag struct {
	draft   position.Position
	terrain board.Terrain
	figure  game.Figure
	// grip is the square of a large base that it is held by.
	grip board.Square
	// at is the square under the pointer, and off says that it is not one of the grid's.
	at    board.Square
	off   bool
	began kit.Point
	moved bool
}

func (s *Screen) boardInput(u *kit.UI) {
	if s.stage == nil {
		return
	}
	if pointing := s.viewport.Input(u, s.stage.State); pointing.Clicked && !s.rolling() {
		s.tapSquare(pointing.At)
	}
	if s.rolling() {
		return
	}
	if s.tool.terrain != 0 {
		s.paintInput(u)
	}
	for facing, r := range s.handles() {
		if s.region(u, "Face "+facing.String(), r).Clicked {
			p := s.table.Position()
			s.change(p.Figures[p.Index(s.selected)], func(f *game.Figure) { f.Facing = facing })
		}
	}
	for _, f := range s.table.Position().Figures {
		if s.viewport.Camera.Shows(f.Base()) {
			s.figureInput(u, f)
		}
	}
	if s.drag != nil && !u.Painting() {
		s.followDrag(u)
	}
}

// handles yields the places round the selected figure that turn it to face them, if no tool is in hand.
func (s *Screen) handles() iter.Seq2[board.Facing, kit.Rect] {
	return func(yield func(board.Facing, kit.Rect) bool) {
		p := s.table.Position()
		i := p.Index(s.selected)
		if i < 0 || s.tool != (tool{}) || s.drag != nil && s.drag.moved || s.rolling() {
			return
		}
		f, camera := p.Figures[i], &s.viewport.Camera
		for facing := range board.Facing(4) {
			middle := camera.Middle(f.Base()).Add(view.Direction(facing).Mul(camera.Side() * float64(f.Width+1) / 2))
			_, taken := tabletop.FigureAt(p, camera.SquareAt(middle))
			if facing != f.Facing && !taken && !yield(facing, kit.Around(middle, camera.Side(), camera.Side())) {
				return
			}
		}
	}
}

// region is a part of the board that takes presses, and leaves the wheel and two fingers to the camera.
func (s *Screen) region(u *kit.UI, label string, r kit.Rect) kit.Response {
	response := u.Region(label, r.Intersect(s.layout.board))
	if response.Zoom != 1 {
		s.viewport.Camera.Zoom(response.Zoom, u.Pointer())
	}
	if u.Fingers() > 1 && response.Drag != (kit.Point{}) {
		s.viewport.Camera.Pan(response.Drag)
	}
	return response
}

func (s *Screen) pointed(u *kit.UI) board.Square { return s.viewport.Camera.SquareAt(u.Pointer()) }

func (s *Screen) paintInput(u *kit.UI) {
	response, at := s.region(u, "Paint", s.gridRect()), s.pointed(u)
	switch {
	case response.Held && u.Pressing():
		s.drag = &drag{draft: s.table.Position(), terrain: s.tool.terrain, at: at}
	case response.Clicked:
		s.try(tabletop.Paint(s.table.Position(), s.tool.terrain, at, at), nil)
	}
}

func (s *Screen) figureInput(u *kit.UI, f game.Figure) {
	response, at := s.region(u, "Figure: "+f.Name, s.viewport.Camera.Rect(f.Base())), s.pointed(u)
	switch {
	case response.Held && u.Pressing():
		s.pickUp(u, f, board.Square{X: at.X - f.At.X, Y: at.Y - f.At.Y})
	case response.Secondary, response.Clicked && s.selected == f.Name:
		s.turn(f)
	case response.Clicked:
		s.selected, s.tool = f.Name, tool{}
	}
}

func (s *Screen) pickUp(u *kit.UI, f game.Figure, grip board.Square) {
	s.drag = &drag{draft: s.table.Position(), figure: f, grip: grip, began: u.Pointer()}
}

func (s *Screen) followDrag(u *kit.UI) {
	const slop = 8
	d, at := s.drag, s.pointed(u)
	if u.Fingers() > 1 || u.Pressed(ebiten.KeyEscape) {
		s.drag, s.staged = nil, -1
		return
	}
	if d.terrain != 0 {
		s.redraft(tabletop.Paint(d.draft, d.terrain, d.at, at))
		d.at = at
	} else if d.moved || u.Pointer().Sub(d.began).Len() > slop {
		s.carry(at, !s.layout.board.Contains(u.Pointer()) || !d.draft.Grid.Contains(at))
	}
	if !u.Held() {
		s.drag, s.staged = nil, -1
		s.table.Set(d.draft)
	}
}

// carry moves the figure in hand. Where it does not fit, it stays on the last square where it did.
func (s *Screen) carry(at board.Square, off bool) {
	d := s.drag
	if d.moved && d.at == at && d.off == off {
		return
	}
	d.moved, d.at, d.off, s.selected = true, at, off, d.figure.Name
	if off {
		s.redraft(tabletop.Remove(s.table.Position(), d.figure.Name))
		return
	}
	p, err := tabletop.Put(s.table.Position(), d.figure, board.Square{X: at.X - d.grip.X, Y: at.Y - d.grip.Y})
	if err == nil {
		s.redraft(p)
	} else if d.draft.Index(d.figure.Name) < 0 {
		s.succeeds(err)
		s.redraft(s.table.Position())
	}
}

func (s *Screen) redraft(p position.Position) {
	unchanged := s.drag.terrain != 0 && p.Grid == s.drag.draft.Grid
	if !unchanged && tabletop.Check(p, s.library) == nil {
		s.drag.draft, s.staged = p, -1
	}
	if p.Index(s.drag.figure.Name) >= 0 {
		s.notice.Clear()
	}
}

// paintCarried shows a figure that is in hand and off the board.
func (s *Screen) paintCarried(u *kit.UI) {
	if d := s.drag; d != nil && d.moved && d.draft.Index(d.figure.Name) < 0 {
		u.Faded(0.8, func() { u.Sprite(u.Figure(d.figure.Kind), kit.Around(u.Pointer(), 64, 64).Move(0, -16)) })
	}
}

// tapSquare puts down the figure in hand. With none it opens a door, or lets go of the selected figure.
func (s *Screen) tapSquare(at board.Square) {
	p := s.table.Position()
	figure, inHand := s.inHand()
	switch {
	case inHand && p.Grid.Contains(at):
		figure = tabletop.Another(p, figure)
		s.try(tabletop.Put(p, figure, at))
		s.selected = figure.Name
		s.takeNextHero(figure)
	case p.Grid.At(at) == board.Door:
		s.try(tabletop.Paint(p, board.Floor, at, at), nil)
	default:
		s.selected = ""
	}
}

func (s *Screen) inHand() (game.Figure, bool) {
	for _, f := range s.boxed(s.tool.side) {
		if f.Name == s.tool.name {
			return f, true
		}
	}
	return game.Figure{}, false
}

// takeNextHero follows a hero that has been put down with the next of the party that has not.
func (s *Screen) takeNextHero(placed game.Figure) {
	p := s.table.Position()
	if placed.Side != game.Hero || p.Index(placed.Name) < 0 {
		return
	}
	s.tool = tool{}
	for _, hero := range s.table.Box().Party {
		if p.Index(hero.Name) < 0 && len(p.Side(game.Hero)) < game.MaxParty {
			s.tool = tool{side: game.Hero, name: hero.Name}
			return
		}
	}
}

// change alters one figure, or says why it cannot.
func (s *Screen) change(f game.Figure, alter func(*game.Figure)) {
	id := f.Name
	alter(&f)
	s.try(tabletop.Replace(s.table.Position(), id, f, s.library))
}

func (s *Screen) turn(f game.Figure) {
	s.change(f, func(f *game.Figure) { f.Facing = (f.Facing + 1) % 4 })
}
