// Package viewport is the part of the window that looks at the board. It works the camera, for the
// player and for the game, and turns the pointer into a square. It knows nothing of turns, so any
// screen with a board can use it.
package viewport

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// ArrowKeys are in the order of the facings.
var ArrowKeys = [4]ebiten.Key{ebiten.KeyUp, ebiten.KeyRight, ebiten.KeyDown, ebiten.KeyLeft}

// A Viewport is a camera on a board, with its controls.
type Viewport struct {
	Camera view.Camera

	opened  bool
	pointer kit.Point // at the last Input
}

// New is a viewport on a grid. It has no picture until it is placed and opened.
func New(grid *board.Grid) *Viewport { return &Viewport{Camera: view.NewCamera(grid)} }

// Opened reports whether the first picture has been framed.
func (v *Viewport) Opened() bool { return v.opened }

// Open frames the first picture at once: the party in its surroundings, and a hero, who may be
// game.Nobody, with its foes. Place the Camera first.
func (v *Viewport) Open(s *game.State, hero game.FigureID) {
	v.opened = true
	v.Camera.Open(partyExtent(s), surroundings(s), s.Brief().AI == game.SkirmishAI)
	v.Follow(s, hero)
	v.Camera.Arrive()
}

func partyExtent(s *game.State) (r kit.Rect) {
	for _, hero := range s.Heroes() {
		r = r.Union(view.Extent(hero.Base()))
	}
	return r
}

// surroundings is the revealed part of the board near the heroes.
func surroundings(s *game.State) kit.Rect {
	const near = 9
	r := partyExtent(s)
	for _, hero := range s.Heroes() {
		around := board.Base{At: hero.At.Plus(board.Square{X: -near, Y: -near}), Side: 2*near + 1}
		for at := range around.Squares() {
			if s.Revealed(at) {
				r = r.Union(view.Span(at))
			}
		}
	}
	if r.Empty() {
		return view.Span(s.Starts()...)
	}
	return r
}

// Follow brings a hero into view, together with as many of its foes as fit. A band on its way counts as one.
func (v *Viewport) Follow(s *game.State, id game.FigureID) {
	hero := s.Figure(id)
	if !v.opened || !hero.Standing() {
		return
	}
	var foes []kit.Rect
	for _, f := range s.Shown() {
		if f.Side == game.Enemy {
			foes = append(foes, view.Extent(f.Base()))
		}
	}
	if band, announced := s.Band(); announced {
		foes = append(foes, view.Span(band.At))
	}
	v.Camera.Gather(view.Extent(hero.Base()), foes)
}

// Holds reports whether a base will be in view when the camera comes to rest.
func (v *Viewport) Holds(b board.Base) bool { return v.Camera.Holds(view.Extent(b).Inset(0.2)) }

// Show moves the camera, if need be, to bring a base into view.
func (v *Viewport) Show(b board.Base) { v.Camera.Show(view.Extent(b)) }

// Moving reports whether the camera is on its way somewhere.
func (v *Viewport) Moving() bool { return v.opened && v.Camera.Gliding() }

// Steer moves the camera for a tick: by the arrow keys, or on to where it is going at a pace of
// animation. It reports whether it moved.
func (v *Viewport) Steer(u *kit.UI, tick time.Duration, pace float64) (moved bool) {
	const unitsASecond = 760
	for side, key := range ArrowKeys {
		if u.Down(key) {
			v.Camera.Pan(view.Direction(board.Facing(side)).Mul(-unitsASecond * tick.Seconds()))
			moved = true
		}
	}
	gliding := v.Camera.Gliding()
	if u.Still {
		v.Camera.Arrive()
	} else if gliding {
		v.Camera.Glide(tick.Seconds() * max(1, pace))
	}
	return moved || gliding
}
