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
