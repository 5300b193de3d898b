package canvas

import (
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/omen"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
)

// A Subject is what there is to show in one frame. The panels read it too.
type Subject struct {
	Stage  *stage.Stage
	Sketch hand.Sketch
	// Sight is what the face-up card would do. It is empty unless the player has a hero in hand.
	Sight omen.Sight
	// Pending is the attack for which the player must say whether a hero braces, or nil.
	Pending *game.Attack
	// Telling is whether a story holds the game, which may be in the middle of a hero's turn.
	Telling bool
}

// Skirmish reports whether the enemy is the skirmish AI.
func (s Subject) Skirmish() bool { return s.Stage.State.Brief().AI == game.SkirmishAI }

// PointedAt is the figure under the pointer. It does not stand if there is none.
func (s Subject) PointedAt() game.Figure {
	for _, piece := range s.Stage.Pieces {
		if s.Sketch.Aiming && piece.Standing() && piece.Base().Overlaps(s.Sketch.At.Base()) {
			return piece.Figure
		}
	}
	return s.Stage.State.Figure(game.Nobody)
}

// NoiseOf is the noise that a hero would make by what is previewed, has made so far in its turn, or
// made in its last.
func (s Subject) NoiseOf(hero *view.Piece) explain.Source {
	state, preview := s.Stage.State, s.Sketch.Preview
	switch {
	case hero.ID == s.Sketch.Selected && preview.Possible() && !preview.Marches:
		return explain.Foreseen(preview.Forecast)
	case hero.ID == state.Active():
		return explain.Made(hero.Base(), state.NoiseOf(&hero.Figure, hero.Did).Radius)
	}
	return explain.Made(hero.Base(), hero.Radius())
}

// RefusalColour is the colour of a refusal. It is muted for what the mouse only passes over.
func (s Subject) RefusalColour(u *kit.UI) kit.Colour {
	if s.Sketch.Pinned {
		return u.Palette.Bad
	}
	return kit.Muted
}

// DealsFaceUp reports whether the game lays its cards face up.
func DealsFaceUp(s *game.State) bool {
	return s.Brief().AI == game.OverlordAI && s.Brief().Rules != game.Classic
}
