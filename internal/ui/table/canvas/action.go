package canvas

import (
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// Action is what nothing may cover: the figure that acts, where it will stand, its target, and where
// it would push anyone.
func (s Subject) Action() []board.Base {
	var bases []board.Base
	st, sketch := s.Stage, s.Sketch
	turn, acts := st.Turn()
	switch {
	case s.Pending != nil:
		bases = []board.Base{st.Piece(s.Pending.Figure).Base(), st.Piece(s.Pending.Target).Base()}
	case acts:
		actor, target := st.Before.Figure(turn.Figure), st.Before.Figure(turn.Target)
		bases = []board.Base{actor.Base(), {At: turn.End(), Side: max(1, actor.Width)}, target.Base()}
	case sketch.Playing() && sketch.Preview.Possible():
		bases = []board.Base{sketch.Planner.Hero.Base(), sketch.Preview.Hero.Base(), sketch.Preview.Target}
		for _, push := range sketch.Preview.Pushes {
			bases = append(bases, push.Towards)
		}
	case sketch.Playing() && sketch.Pinned:
		bases = []board.Base{sketch.At.Base()}
	case sketch.Playing():
		bases = []board.Base{sketch.Planner.Hero.Base()}
	case s.Telling:
		bases = []board.Base{st.Piece(sketch.Selected).Base()}
	}
	return slices.DeleteFunc(bases, func(b board.Base) bool { return b.Side == 0 })
}

// Framed is the part of the board that the camera keeps in view. It is the Action, less what the mouse
// only passes over: the board must not move under that.
func (s Subject) Framed() (r kit.Rect) {
	if s.Sketch.Playing() && !s.Sketch.Held() {
		return view.Extent(s.Sketch.Planner.Hero.Base())
	}
	for _, base := range s.Action() {
		r = r.Union(view.Extent(base))
	}
	return r
}

// Spared is where the Action is in the window.
func (s Subject) Spared(camera *view.Camera) (places []kit.Rect) {
	for _, base := range s.Action() {
		places = append(places, camera.Rect(base))
	}
	return places
}

// Sights is where the rest of what the player plans by is in the window: the figures, the square of a band,
// and those of signature moves.
func (s Subject) Sights(camera *view.Camera) (places []kit.Rect) {
	for _, piece := range s.Stage.Pieces {
		if piece.Standing() || piece.Fate == game.Downed {
			places = append(places, camera.Rect(piece.Base()))
		}
	}
	if band, announced := s.Stage.State.Band(); announced {
		places = append(places, camera.Rect(band.At.Base()))
	}
	for _, peril := range s.Stage.State.Perils() {
		for _, at := range peril.Squares {
			places = append(places, camera.Rect(at.Base()))
		}
	}
	return framed(camera, places)
}

// Consequences is where the window shows what a preview leads to: the walk, where the face-up card would
// send foes and, once it is held, the ring of its noise.
func (s Subject) Consequences(camera *view.Camera) (places []kit.Rect) {
	preview := s.Sketch.Preview
	for _, at := range preview.Path {
		places = append(places, camera.Rect(at.Base()))
	}
	if s.Sight.Omen != nil {
		for _, turn := range s.Sight.Turns {
			places = append(places, camera.Rect(turn.End().Base()))
		}
	}
	if s.Sketch.Held() && s.Skirmish() && preview.Loudest > 0 {
		end := camera.Rect(preview.Hero.Base())
		places = append(places, end.Inset(-end.W*float64(preview.Loudest)))
	}
	return framed(camera, places)
}

// framed cuts places down to what is in the camera's frame.
func framed(camera *view.Camera, places []kit.Rect) []kit.Rect {
	for i, r := range places {
		places[i] = r.Intersect(camera.Frame)
	}
	return slices.DeleteFunc(places, kit.Rect.Empty)
}
