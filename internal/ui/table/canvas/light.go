package canvas

import (
	"math"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// How far each kind of light goes, in squares.
const lanternReach, torchReach, flareReach = 7, 5, 4

// mostTorches bounds the work for a lake of lava.
const mostTorches = 48

var (
	lantern   = kit.Light{R: 0.24, G: 0.2, B: 0.12}
	torchFire = kit.Light{R: 0.8, G: 0.48, B: 0.08}
)

// shine lights the board by the heroes, the torches and the flares, and dims what no hero sees.
func (c *Canvas) shine(p painting, pieces []view.Piece) {
	var lamps []view.Lamp
	for _, piece := range pieces {
		if piece.Side == game.Hero && piece.Standing() {
			at := view.Extent(piece.Base()).Centre().Add(piece.Offset)
			lamps = append(lamps, view.Lamp{At: at, Reach: lanternReach, Light: lantern, Sight: p.Sight(piece.Base())})
		}
	}
	heroes := lamps
	seen := func(at board.Square) bool {
		return len(heroes) == 0 || slices.ContainsFunc(heroes, func(hero view.Lamp) bool { return hero.Sight.Has(at) })
	}
	flames := c.scenery.Survey(p.Painter, p.subject.Stage.State)
	for i := 0; i < len(flames); i += 1 + len(flames)/mostTorches {
		lamps = append(lamps, p.lamp(view.Span(flames[i]).Centre(), torchReach, torchFire))
	}
	for _, flare := range c.flares {
		light := kit.Light{R: float32(flare.Colour.R), G: float32(flare.Colour.G), B: float32(flare.Colour.B)}
		lamps = append(lamps, p.lamp(flare.At, flareReach, kit.Light{}.Plus(light, float32(flare.Colour.A)/255/255)))
	}
	c.flares = c.flares[:0]
	c.lighting.Shine(p.Visible().Inset(-1), seen, p.State.Brief().Sight > 0, lamps)
}

// lamp is a light at a place. One on a wall shines from the floor before it, and not through the wall.
func (p painting) lamp(at kit.Point, reach int, light kit.Light) view.Lamp {
	from := board.Square{X: int(math.Floor(at.X)), Y: int(math.Floor(at.Y))}
	steps := []board.Square{{}, {Y: 1}, {X: 1}, {X: -1}, {Y: -1}}
	open := func(step board.Square) bool { return p.State.Grid().At(from.Plus(step)) != board.Wall }
	floor := from.Plus(steps[max(0, slices.IndexFunc(steps, open))])
	return view.Lamp{At: at, Reach: float64(reach), Light: light, Sight: p.Lit(floor, reach)}
}
