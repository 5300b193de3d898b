package stage

import (
	"fmt"
	"math"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/table/view"
)

func (sc *script) attack(e game.Attacked) {
	if !e.FreeStrike {
		sc.turnTo(e.Figure)
	}
	target := func() board.Base { return sc.Piece(e.Target).Base() }
	throw := &Throw{Attacker: sc.step.After.Figure(e.Figure), Defender: sc.step.After.Figure(e.Target), Attacked: e}
	sc.roll(throw, target)
	sc.at(func() {
		switch hits := e.Roll.Hits(); {
		case hits == 0:
			sc.float(target(), "Miss", plain)
			sc.cues.Sound("miss")
		case hits < e.Odds.Need:
			sc.Piece(e.Target).Hits += hits
			sc.float(target(), fmt.Sprintf("%d short", e.Odds.Need-hits), warning)
			sc.cues.Sound("blow")
		}
	})
	if e.Roll.Hits() < e.Odds.Need {
		sc.add(beat{length: 550 * ms})
	}
}

func (sc *script) strikeDoor(e game.DoorStruck) {
	throw := &Throw{Attacker: sc.step.After.Figure(e.Figure), Defender: game.Figure{Name: "The lock"},
		Attacked: game.Attacked{Figure: e.Figure, Target: game.Nobody, Weapon: game.Fight, Odds: e.Odds, Roll: e.Roll}}
	sc.roll(throw, e.At.Base)
	sc.add(beat{length: 400 * ms, begin: func() { sc.cues.Sound("blow") }})
}

// roll throws the dice, and then plays the blow or the shot.
func (sc *script) roll(throw *Throw, target func() board.Base) {
	from := func() board.Base { return sc.Piece(throw.Figure).Base() }
	sc.add(beat{length: 1000 * ms, begin: func() {
		throw.Where = view.Extent(from()).Union(view.Extent(target()))
		sc.Throw = throw
		sc.cues.Look(throw.Where)
		sc.cues.Sound("dice")
	}, run: func(t float64) { throw.progress, throw.until = t, sc.clock+3200*ms }})
	if throw.Weapon != game.Fight {
		sc.shoot(from, target, throw.Weapon)
		return
	}
	lunge := func(share float64) {
		way := view.Extent(target()).Centre().Sub(view.Extent(from()).Centre()).Unit()
		sc.Piece(throw.Figure).Offset = way.Mul(0.42 * share)
	}
	sc.add(beat{length: 170 * ms, run: func(t float64) { lunge(t * (2.2*t - 1.2)) }})
	sc.at(func() { sc.during(180*ms, effect{run: func(t float64) { lunge(1 - t) }}) })
}

func (sc *script) shoot(from, to func() board.Base, weapon game.Weapon) {
	const flight = 260 * ms
	sc.add(beat{length: flight, begin: func() {
		sc.missile(from(), to(), weapon, flight)
		sc.cues.Sound(map[game.Weapon]string{game.Shoot: "shot", game.Bolt: "spell"}[weapon])
	}})
}

func (sc *script) wound(e game.Wounded) {
	if !sc.sees(e.Figure) {
		return
	}
	sc.add(beat{length: 450 * ms, begin: func() {
		piece := sc.Piece(e.Figure)
		piece.Wounds, piece.Hits = e.Wounds, 0
		if piece.Wounds < piece.Health {
			sc.float(piece.Base(), "Wound!", bad)
		}
		sc.burst(piece.Base(), bad)
		sc.cues.Sound("blow")
	}, run: func(t float64) {
		piece := sc.Piece(e.Figure)
		piece.Flash, piece.Offset.X = (1-t)*(1-t), 0.07*(1-t)*math.Sin(t*28)
	}})
}

var departures = map[game.Fate]string{
	game.Fallen: "Falls", game.Exited: "Out", game.Routed: "Routs", game.Escaped: "Escapes",
}

func (sc *script) depart(e game.Departed) {
	if !sc.sees(e.Figure) {
		return
	}
	if e.Fate == game.Downed {
		sc.goDown(e.Figure)
		return
	}
	sc.add(beat{length: 450 * ms, begin: func() {
		sc.float(sc.Piece(e.Figure).Base(), departures[e.Fate], plain)
		if e.Fate == game.Fallen {
			sc.cues.Sound("fall")
		}
		if e.Bones {
			sc.State = sc.step.After.Known()
		}
	}, run: func(t float64) {
		piece := sc.Piece(e.Figure)
		piece.Faint = t * t
		if e.Fate == game.Fallen {
			piece.Tilt = t
		}
	}})
	sc.at(func() { sc.Piece(e.Figure).Fate = e.Fate })
}

func (sc *script) affect(e game.Affected) {
	if !sc.sees(e.Figure) || !sc.sees(e.Target) {
		return
	}
	target := func() board.Base {
		if e.Target == game.Nobody {
			return e.At.Base()
		}
		return sc.Piece(e.Target).Base()
	}
	if e.Figure != e.Target {
		sc.turnTo(e.Figure)
		sc.shoot(func() board.Base { return sc.Piece(e.Figure).Base() }, target, game.Bolt)
	}
	sc.add(beat{length: 550 * ms, begin: func() {
		tone, piece := magic, sc.Piece(e.Target)
		if e.Effect.Friendly() {
			tone = good
		}
		piece.Charms = sc.step.After.Figure(e.Target).Charms
		if e.Effect == game.Heal {
			piece.Wounds--
		}
		sc.cues.Look(view.Extent(target()))
		sc.burst(target(), tone)
		sc.float(target(), e.Source, tone)
	}})
}
