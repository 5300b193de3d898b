package dungeon

import (
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// patrolClass is one that a patrol's line may have, but need not.
const patrolClass = "patrol"

func isLine(o *tmx.Object) bool { return o.Shape == tmx.Polyline || o.Shape == tmx.Polygon }

// patrol is the loop of corners that an enemy walks: round a polygon, or along a polyline and back.
// A mistake is only a warning, since the first release opened such a map.
func (l *linker) patrol(p piece, from board.Square) []board.Square {
	line := l.patrolLine(p)
	if line == nil {
		return nil
	}
	var corners []board.Square
	for _, point := range line.Points {
		at := l.squareAt(line.Place.Apply(point))
		floor, found := l.floorNear(at, from)
		if !found {
			l.warn("%s: the patrol's corner at %v is not on floor, so it is left out", line.Label(), at)
			continue
		}
		corners = append(corners, floor)
	}
	corners = slices.Compact(corners)
	closed := len(corners) > 2 && corners[0] == corners[len(corners)-1]
	switch {
	case len(corners) < 2:
		l.warn("%s: its patrol has fewer than two corners on floor, so it stands sentry", p.Label())
		return nil
	case closed:
		return corners[:len(corners)-1]
	case line.Shape == tmx.Polygon:
		return corners
	}
	back := slices.Clone(corners[1 : len(corners)-1])
	slices.Reverse(back)
	return append(corners, back...)
}

// patrolLine is the line that an enemy's patrol names, or nil.
func (l *linker) patrolLine(p piece) *tmx.Object {
	const mostCorners = game.MaxPatrol / 2 // a polyline is walked both ways
	value := p.form["patrol"]
	if value == "" || value == "0" { // Tiled writes 0 for none
		return nil
	}
	lines := slices.DeleteFunc(slices.Clone(l.objects(value)), func(o *tmx.Object) bool { return !isLine(o) })
	for _, line := range lines {
		l.routes[line] = true
	}
	switch {
	case len(lines) != 1:
		l.warn("%s: patrol must name one polyline or polygon, but %s names %d; it stands sentry",
			p.Label(), wording.Quote(value), len(lines))
	case len(lines[0].Points) > mostCorners:
		l.warn("%s: its patrol has more than the limit of %d corners, so it stands sentry", p.Label(), mostCorners)
	default:
		return lines[0]
	}
	return nil
}

// reviewRoutines speaks of the sleepers, patrols and lines that will come to nothing.
func (r *reader) reviewRoutines() {
	skirmish := r.a.AI == game.SkirmishAI
	hasRoutine := func(e game.Placement) bool { return e.Asleep || len(e.Patrol) > 0 }
	if !skirmish && slices.ContainsFunc(r.a.Enemies, hasRoutine) {
		r.note("asleep and patrol count only in a skirmish; set the map's ai to skirmish, or play with --ai skirmish")
	}
	const advice = "no enemy's patrol names this line, so nobody walks it"
	noted := false
	for _, line := range r.idleLines() {
		if skirmish || wording.Fold(line.Class) == patrolClass {
			r.warn("%s: %s", line.Label(), advice)
		} else if !noted {
			r.note("%s: %s", line.Label(), advice)
			noted = true
		}
	}
}

// idleLines lists those that no patrol names, and that are drawn for nothing else.
func (r *reader) idleLines() (lines []*tmx.Object) {
	for _, l := range r.m.Layers {
		for _, o := range l.Objects {
			plain := r.terrain && o.Class == "" && o.Property("terrain")+l.Properties["terrain"] == ""
			classed := r.quest && wording.Fold(o.Class) == patrolClass
			if isLine(o) && !r.routes[o] && (plain || classed) {
				lines = append(lines, o)
			}
		}
	}
	return lines
}

// floorNear is a square if it can be stood on, or else the one beside it that can, nearest to another.
// A corner that is snapped to the grid lies on the edge of its square.
func (r *reader) floorNear(at, towards board.Square) (floor board.Square, found bool) {
	if r.plan.at(at).Walkable() {
		return at, true
	}
	distance := func(s board.Square) int {
		return 1000*s.Base().DistanceSquared(at.Base()) + s.Base().Span(towards.Base())
	}
	for beside := range at.Base().Ring() {
		if r.plan.at(beside).Walkable() && (!found || distance(beside) < distance(floor)) {
			floor, found = beside, true
		}
	}
	return floor, found
}
