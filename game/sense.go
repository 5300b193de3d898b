package game

import "unseen/board"

// Stealthy reports whether the game is a skirmish in which enemies can be crept past.
func (s *State) Stealthy() bool { return s.now.Rules.Stealth && s.skirmish() }

// Unaware reports whether f is an enemy of a Stealthy game that has found no hero. It may be
// asleep, at its Routine, or searching for what it heard.
func (s *State) Unaware(f *Figure) bool {
	return f.Side == Enemy && !f.Alert && f.Standing() && s.Stealthy() && !s.fleeing(f)
}

// sleeps reports whether f is a sleeping skirmisher. One of the Overlord's only waits for its commands.
func (s *State) sleeps(f *Figure) bool { return f.Asleep && s.skirmish() }

// Beholds reports whether an enemy sees a base. An Unaware one sees only its field: its front arc
// and the quarter of the board ahead of it, and asleep, nothing. The enemy may be a Placed copy.
func (s *State) Beholds(enemy *Figure, b board.Base) bool {
	if s.Unaware(enemy) && (enemy.Asleep || !inField(enemy.Base(), enemy.Facing, b)) {
		return false
	}
	return s.Sees(enemy.Base(), b)
}

func inField(eye board.Base, facing board.Facing, b board.Base) bool {
	// These run from centre to centre, in half squares.
	dx := 2*(b.At.X-eye.At.X) + b.Side - eye.Side
	dy := 2*(b.At.Y-eye.At.Y) + b.Side - eye.Side
	way := facing.Ahead()
	ahead, aside := dx*way.X+dy*way.Y, dx*way.Y+dy*way.X
	return ahead >= max(aside, -aside) || eye.Fronts(facing, b)
}

// Sense is how well an enemy makes something out.
type Sense int

// The senses, from the dullest.
const (
	Unnoticed Sense = iota
	Heard           // within half the radius of its noise
	Seen            // within the whole radius, by an enemy that Beholds it
)

// Senses is what an enemy makes of noise of a radius from a base. In a Stealthy game it
// sees whatever is in its front arc, however quiet. The enemy may be a Placed copy.
func (s *State) Senses(enemy *Figure, radius int, from board.Base) Sense {
	near := from.Within(radius, enemy.Base())
	if near && s.Beholds(enemy, from) || s.Stealthy() && s.fronts(enemy, from) {
		return Seen
	}
	return hearing(radius, from, enemy.Base())
}

// SensesAlong is what an enemy would make of a noise by walking through some places: it looks from
// each, and listens from the last.
func (s *State) SensesAlong(places []Figure, radius int, from board.Base) Sense {
	sense := Unnoticed
	for i := 0; i < len(places) && sense != Seen; i++ {
		sense = s.Senses(&places[i], radius, from)
	}
	return sense
}

func hearing(radius int, from, to board.Base) Sense {
	if Muffling*Muffling*from.DistanceSquared(to) <= radius*radius {
		return Heard
	}
	return Unnoticed
}
