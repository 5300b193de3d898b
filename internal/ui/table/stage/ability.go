package stage

import (
	"math"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// abilityEvent acts out what abilities and perks do.
func (sc *script) abilityEvent(event game.Event) {
	switch e := event.(type) {
	case game.AbilityUsed:
		ability, _ := sc.step.After.Library().Ability(e.Ability)
		sc.announce(e.Figure, ability.Title+"!", "spell")
	case game.Shifted:
		sc.shift(e)
	case game.Plunged:
		sc.plunge(e)
	case game.Charmed:
		sc.charm(e)
	case game.Spared:
		sc.announce(e.Figure, "Still standing!", "spell")
	}
}

func between(from, to board.Square) kit.Point {
	return kit.Pt(float64(to.X-from.X), float64(to.Y-from.Y))
}

// shift flies a hero to its square in an arc, while any friend slides the other way.
func (sc *script) shift(e game.Shifted) {
	sc.add(beat{length: 450 * ms, begin: func() {
		sc.cues.Look(view.Span(e.From, e.To))
		hero := sc.Piece(e.Figure)
		hero.At, hero.Facing = e.To, e.Facing
		if e.With != game.Nobody {
			sc.Piece(e.With).At = e.From
		}
	}, run: func(t float64) {
		hero := sc.Piece(e.Figure)
		hero.Offset, hero.Lift = between(e.To, e.From).Mul(1-t), 0.7*math.Sin(t*math.Pi)
		if e.With != game.Nobody {
			sc.Piece(e.With).Offset = between(e.From, e.To).Mul(1 - t)
		}
	}})
	sc.at(func() { sc.cues.Sound("step") })
}

// plunge tips a foe over the edge, or has it teeter there.
func (sc *script) plunge(e game.Plunged) {
	var edge board.Square
	sc.add(beat{length: 400 * ms, begin: func() {
		piece := sc.Piece(e.Figure)
		edge = piece.At
		if !e.Clings {
			piece.At = e.At
		}
		sc.float(piece.Base(), "Over the edge!", warning)
	}, run: func(t float64) {
		piece := sc.Piece(e.Figure)
		if e.Clings {
			piece.Offset = between(edge, e.At).Mul(0.4 * math.Sin(t*math.Pi))
		} else {
			piece.Offset = between(e.At, edge).Mul(1 - t)
		}
	}})
}

var charmCries = map[game.Manoeuvre]string{
	game.Daze: "Dazed", game.Protect: "Guarded", game.Veil: "Veiled", game.Poise: "Ready",
}

func (sc *script) charm(e game.Charmed) {
	colour := good
	if e.By == game.Daze {
		colour = magic
	}
	sc.add(beat{length: 250 * ms, begin: func() {
		piece := sc.Piece(e.Target)
		piece.Charms = sc.step.After.Figure(e.Target).Charms
		sc.burst(piece.Base(), colour)
		sc.float(piece.Base(), charmCries[e.By], colour)
	}})
}
