package viewport

import (
	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// Pointing is what the mouse or a finger does on the board in a frame.
type Pointing struct {
	At board.Square
	// Edge is the side of that square whose middle is pointed at, if OnEdge.
	Edge   board.Facing
	OnEdge bool
	// Hovered is a mouse over the board and no panel, and Moved a pointer that is somewhere new.
	Hovered, Moved     bool
	Clicked, Secondary bool
	Finger             bool
}

// Input pans and zooms as the player asks, and returns the rest of what the pointer did. Call it
// before anything is put over the board. The state is the one on show.
func (v *Viewport) Input(u *kit.UI, s *game.State) Pointing {
	response := u.Region("Board", u.Bounds())
	if response.Drag != (kit.Point{}) {
		v.Camera.Pan(response.Drag)
	}
	if response.Zoom != 1 {
		v.Camera.Zoom(response.Zoom, u.Pointer())
	}
	v.keys(u, s)

	p := Pointing{
		At:      v.Camera.SquareAt(u.Pointer()),
		Hovered: response.Hovered, Moved: u.Pointer() != v.pointer,
		Clicked: response.Clicked, Secondary: response.Secondary, Finger: u.Touch(),
	}
	v.pointer = u.Pointer()
	p.Edge, p.OnEdge = edgeAt(v.Camera.ToBoard(v.pointer).Sub(view.Span(p.At).Centre()))
	return p
}

func (v *Viewport) keys(u *kit.UI, s *game.State) {
	const notch = 1.15
	if u.Repeated(ebiten.KeyEqual) || u.Repeated(ebiten.KeyNumpadAdd) {
		v.Camera.Zoom(notch, v.Camera.Frame.Centre())
	}
	if u.Repeated(ebiten.KeyMinus) || u.Repeated(ebiten.KeyNumpadSubtract) {
		v.Camera.Zoom(1/notch, v.Camera.Frame.Centre())
	}
	if u.Pressed(ebiten.KeyC) {
		v.Camera.Centre(partyExtent(s))
	}
}

// edgeAt is the side of a square whose middle is near a place, given in squares from its centre.
func edgeAt(offset kit.Point) (board.Facing, bool) {
	const near = 0.2
	for side := range board.Facing(4) {
		if offset.Sub(view.Direction(side).Mul(0.45)).Len() < near {
			return side, true
		}
	}
	return 0, false
}
