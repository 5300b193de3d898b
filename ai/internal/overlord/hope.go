package overlord

import (
	"math"
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// mightLead is false if no attack by f on a hero could match the best so far, from any square.
// Asking is much cheaper than working out where f can go, which each command would do for every figure.
func (t *turn) mightLead(best *strikes, f, hero *game.Figure) bool {
	const longMove = 8 // for which it pays to look for room first
	armed := f.Shoot+f.Spell+len(f.Spells) > 0
	switch {
	case !armed && t.keepsClear(f) && !f.Base().Adjacent(hero.Base()):
		return false
	case !armed && f.Pace() >= longMove && !t.roomBeside(f, hero):
		return false
	case !best.Found:
		return true
	}
	key := plan.Key(0, 0, t.threat(f, hero), -t.steps(f, hero))
	key[4] = math.MaxInt64
	for _, w := range turns.Weapons {
		blasts := w == game.Bolt && len(f.Spells) > 0
		if f.Dice(w) == 0 && !blasts {
			continue
		}
		key[0], key[1] = int64(t.mostDice(f, hero, w)), int64(weaponRanks[w]+plan.Count(blasts))
		if best.Against(key) >= 0 {
			return true
		}
	}
	return false
}

// mostDice is what f would roll from right behind a hero or, if that is more, with nobody near it.
func (t *turn) mostDice(f, hero *game.Figure, w game.Weapon) int {
	back := (hero.Facing + 2).Ahead()
	offset := func(along int) int { return max(0, along)*hero.Width + min(0, along)*f.Width }
	placed := f.Placed(hero.At.Plus(board.Square{X: offset(back.X), Y: offset(back.Y)}), hero.Facing)
	behind := t.s.OddsOf(&placed, hero, w).Attack
	if w != game.Fight {
		return behind
	}
	placed.At = turns.Nowhere
	return max(behind, t.s.OddsOf(&placed, hero, w).Attack)
}

// roomBeside reports whether f could stand next to a hero, on a square that is not shut in.
func (t *turn) roomBeside(f, hero *game.Figure) bool {
	var near []board.Base
	for other := range t.shown {
		if other != f && other.Base().Near(f.Width, hero.Base()) {
			near = append(near, other.Base())
		}
	}
	overlapping := board.Base{At: hero.At.Plus(board.Square{X: 1 - f.Width, Y: 1 - f.Width}), Side: hero.Width + f.Width - 1}
	for at := range overlapping.Ring() {
		if there := f.Base().On(at); t.s.Grid().Fits(there) && !slices.ContainsFunc(near, there.Overlaps) && t.liesOpen(f, at) {
			return true
		}
	}
	return false
}

// liesOpen is false if f, were it on a square, could get neither far from there nor to where it is.
func (t *turn) liesOpen(f *game.Figure, at board.Square) bool {
	const far = 7
	t.s.Reach(&t.probe, new(f.Placed(at, f.Facing)), far)
	for to, steps := range t.probe.All() {
		if steps == far || to == f.At {
			return true
		}
	}
	return false
}
