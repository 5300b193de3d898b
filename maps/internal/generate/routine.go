package generate

import (
	"image"
	"slices"

	"unseen/game"
	"unseen/maps/internal/paint"
)

// giveRoutines is for a skirmish. In each room the rabble and the brutes sleep, the
// first of the others patrols, and of the rest every second one sleeps.
func (d *dungeon) giveRoutines(library *game.Library) {
	for _, r := range d.rooms {
		others := 0
		for i := range d.pieces {
			piece := &d.pieces[i]
			kind, isFigure := library.Kind(piece.Sprite)
			if !isFigure || kind.Boss || !r.holds(piece.Area.Min) {
				continue
			}
			idle := kind.Width > 1 || slices.Contains(piece.Properties, feeble)
			if !idle {
				others++
			}
			if idle || others%2 == 0 {
				piece.Properties = append(piece.Properties, paint.Property{Name: "asleep", Value: "true"})
			} else if others == 1 {
				piece.Patrol = d.beat(r, piece.Area.Min)
			}
		}
	}
}

// beat is a walk from a square to the free one of its room that is farthest off, by way of the
// one that is farthest from both. It is nil in a room with no space for one.
func (d *dungeon) beat(r *room, from image.Point) []image.Point {
	corners := []image.Point{from}
	free := slices.DeleteFunc(d.reach(r, 1), func(at image.Point) bool { return !d.free(r, at) })
	if len(free) < 2 {
		return nil
	}
	remoteness := func(at image.Point) int {
		product := 1
		for _, corner := range corners {
			offset := at.Sub(corner)
			product *= offset.X*offset.X + offset.Y*offset.Y
		}
		return product
	}
	for range 2 {
		corners = append(corners, slices.MaxFunc(free, func(a, b image.Point) int { return remoteness(a) - remoteness(b) }))
	}
	return corners
}
