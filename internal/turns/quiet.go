package turns

import (
	"slices"

	"unseen/board"
	"unseen/game"
)

// The quiet actions, which a hero has in a stealthy game.
var (
	Listen   = Tool{Quiet, "listen"}
	Stone    = Tool{Quiet, "stone"}
	Shut     = Tool{Quiet, "shut"}
	TakeDown = Tool{Quiet, "take-down"}
)

// Listeners lists who the player knows could be roused: the unaware enemies in view, and the marks.
func Listeners(s *game.State) []game.Figure {
	var listeners []game.Figure
	for f := range shown(s) {
		if s.Unaware(f) {
			listeners = append(listeners, *f)
		}
	}
	return append(listeners, s.Marks()...)
}

// A course is the moves at one gait of which no listener makes more than so much.
type course struct {
	gait    game.Deeds
	noticed game.Sense
	reach   board.Reach
}

// Quietly is the turns of a hero that takes the quietest way to each stop, even if it is longer.
// It never runs where it could walk. In a game that is not stealthy it is Of.
func Quietly(s *game.State, hero *game.Figure, creeps bool) *Turns {
	t := Of(s, hero)
	if !s.Stealthy() {
		return t
	}
	if !creeps {
		t.Creep = 0
	}
	listeners := Listeners(s)
	creep, walk := t.coursesAt(game.Crept, t.Creep, listeners), t.coursesAt(game.Walked, t.Walk, listeners)
	t.courses = slices.Concat(creep, walk)
	slices.SortStableFunc(t.courses, func(a, b course) int { return int(a.noticed - b.noticed) })
	t.courses = append(t.courses, t.coursesAt(game.Ran, t.Run, listeners)...)
	return t
}

// coursesAt is the courses of so many steps at a gait, the quietest first.
func (t *Turns) coursesAt(gait game.Deeds, steps int, listeners []game.Figure) []course {
	noticed := t.noticedAt(gait, steps, listeners)
	avoided := slices.Concat(noticed[game.Heard], noticed[game.Seen])
	var courses []course
	for sense, squares := range noticed {
		avoided = avoided[len(squares):]
		if sense == int(game.Unnoticed) || len(squares) > 0 {
			courses = append(courses, course{gait: gait, noticed: game.Sense(sense)})
			t.s.ReachAvoiding(&courses[len(courses)-1].reach, t.Figure, steps, avoided)
		}
	}
	return courses
}

// noticedAt lists the squares within so many steps on which a step at a gait would be heard, and seen.
func (t *Turns) noticedAt(gait game.Deeds, steps int, listeners []game.Figure) (noticed [game.Seen + 1][]board.Square) {
	placed := t.Figure.Placed(Nowhere, t.Figure.Facing)
	const ifSeen = 2
	farthest := t.s.RadiusOf(&placed, gait) + ifSeen
	try := func(at board.Square) {
		placed.At = at
		keenest, radius := game.Unnoticed, -1
		for i := range listeners {
			if at == t.Figure.At || !at.Base().Within(farthest, listeners[i].Base()) {
				continue
			}
			if radius < 0 {
				radius = t.s.RadiusOf(&placed, gait)
			}
			keenest = max(keenest, t.s.Senses(&listeners[i], radius, at.Base()))
		}
		if keenest != game.Unnoticed {
			noticed[keenest] = append(noticed[keenest], at)
		}
	}
	for at, distance := range t.Reach.All() {
		if distance <= steps {
			try(at)
		}
	}
	for _, friend := range t.s.Heroes() { // whose squares are passed through, and so are not in Reach
		try(friend.At)
	}
	return noticed
}

// Nowhere is a square far off the board, on which to ask the rules about a figure with nothing else about.
var Nowhere = board.Square{X: -100, Y: -100}

// courseTo is the best course that ends on a square, or nil if that takes no step or none is kept.
func (t *Turns) courseTo(at board.Square) *course {
	for i := range t.courses {
		if c := &t.courses[i]; at != t.Figure.At && c.reach.Steps(at) < board.Far {
			return c
		}
	}
	return nil
}

// Did is all that the figure has done in its turn once it is at a stop.
func (t *Turns) Did(stop Stop) game.Deeds {
	if stop.Steps == 0 && t.s.Active() == t.Figure.ID {
		return t.Figure.Did
	}
	return stop.Gait()
}

// QuietDeed is a quiet action on a square, or on the foe that covers it, legal or not.
func (t *Turns) QuietDeed(tool Tool, at board.Square) Deed {
	id := t.Figure.ID
	d := Deed{Tool: tool, Target: game.Nobody, Aim: at.Base(), span: 1}
	switch tool {
	case Listen:
		d.command, d.Aim = game.Listen{Figure: id}, board.Base{}
	case Stone:
		d.command, d.span = game.Throw{Figure: id, At: at}, game.ThrowRange
	case Shut:
		d.command = game.Shut{Figure: id, At: at}
	default:
		for foe := range shown(t.s) {
			if foe.Base().Overlaps(at.Base()) {
				d.Target, d.Aim = foe.ID, foe.Base()
			}
		}
		d.command = game.TakeDown{Figure: id, Target: d.Target}
	}
	return d
}

// Doorways lists the revealed squares of the open doors that could be closed again.
func Doorways(s *game.State) (squares []board.Square) {
	for _, door := range s.Doors() {
		if door.Open && door.Lock == game.Unlocked && s.Revealed(door.Squares[0]) {
			squares = append(squares, door.Squares...)
		}
	}
	return squares
}

// Halted reports whether some events leave a hero with the rest of its turn to think about afresh.
func Halted(s *game.State, events []game.Event) bool {
	return s.Stealthy() && slices.ContainsFunc(events, func(event game.Event) bool {
		moved, ok := event.(game.Moved)
		return ok && moved.Halted
	})
}
