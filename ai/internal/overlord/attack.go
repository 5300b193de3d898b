package overlord

import (
	"fmt"
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

func init() { orders[game.OrderAttack] = order{play: (*turn).attack} }

// weapons lists the attacks, the least preferred first.
var weapons = []game.Weapon{game.Fight, game.Shoot, game.Bolt}

// strike is one possible attack, after a move.
type strike struct {
	by, hero *game.Figure
	weapon   game.Weapon
	from     board.Square
	facing   board.Facing
	odds     game.Odds
}

// strikes keeps the first attack by the ranking of the Attack order.
type strikes struct {
	plan.Best[strike]
	ties int
	// rivals has the best key of each figure against each hero, to explain the choice.
	rivals map[[2]game.FigureID][6]int64
}

// merits says why a hero was chosen, by the first part of the key that set it apart.
var merits = [...]string{
	"no attack on another hero rolls as many dice",
	"the dice are equal, and a spell comes before a shot and a shot before a fight",
	"of the heroes it can hit as hard, this is the highest threat",
	"of equal threats, this is the nearest",
	"of equal threats, this is the likeliest to be wounded",
	"of equal threats, this needs the shortest move",
	"a die chose among equal threats",
}

func (t *turn) attack() (plan.Plan, bool) {
	if t.commands() == 0 {
		return plan.Plan{}, false
	}
	var best strikes
	for i := range t.available {
		t.offerStrikes(&best, &t.available[i])
	}
	return t.strikePlan(&best)
}

func (t *turn) brutalAttack() (plan.Plan, bool) {
	for i := range t.available {
		var best strikes
		if t.offerStrikes(&best, &t.available[i]); best.Found {
			return t.strikePlan(&best)
		}
	}
	return plan.Plan{}, false
}

// offerStrikes offers every attack that f could make after any move.
func (t *turn) offerStrikes(best *strikes, f *game.Figure) {
	reached := false
	for h := range t.heroes {
		hero := &t.heroes[h]
		if f.Base().Span(hero.Base()) > f.Pace()+max(1, f.Range*min(1, f.Shoot+f.Spell)) {
			continue
		}
		steps, threat := t.steps(f, hero), t.s.Threat(t.play.Card, f, hero).Total
		if f.Is(game.Brutal) {
			if threat = 0; steps > t.s.StepsToHeroes(f.Base()) {
				continue
			}
		}
		if !reached {
			t.findReach(f)
			reached = true
		}
		for rank, weapon := range weapons {
			if f.Dice(weapon) > 0 {
				t.offerSquares(best, strike{by: f, hero: hero, weapon: weapon}, plan.Key(0, rank, threat, -steps))
			}
		}
	}
}

// offerSquares offers an attack from each square in reach, completing its key.
func (t *turn) offerSquares(best *strikes, attack strike, key [6]int64) {
	placed, target := *attack.by, attack.hero.Base()
	for at, steps := range t.reach.All() {
		placed.At = at
		if attack.weapon == game.Fight && !placed.Base().Adjacent(target) {
			continue
		}
		for _, placed.Facing = range plan.Facings(placed.Base(), target) {
			odds, err := t.s.Assess(&placed, attack.hero.ID, attack.weapon)
			if err != nil {
				if placed.Base().Behind(placed.Facing, target) {
					continue
				}
				break
			}
			key[0], key[4], key[5] = int64(odds.Attack), int64(odds.Chance()), int64(-steps)
			better := best.Against(key)
			if better >= 0 && !t.allowed(attack.by, at, placed.Facing) {
				continue
			}
			attack.from, attack.facing, attack.odds = at, placed.Facing, odds
			best.offer(attack, key, better, t)
			break
		}
	}
}

func (b *strikes) offer(attack strike, key [6]int64, better int, t *turn) {
	pair := [2]game.FigureID{attack.by.ID, attack.hero.ID}
	if b.rivals == nil {
		b.rivals = map[[2]game.FigureID][6]int64{}
	}
	if known, met := b.rivals[pair]; !met || slices.Compare(key[:], known[:]) > 0 {
		b.rivals[pair] = key
	}
	switch {
	case better > 0:
		b.ties = 1
		b.Set(attack, key)
	case better == 0:
		if b.ties++; t.dice.IntN(b.ties) == 0 {
			b.Set(attack, key)
		}
	}
}

func sharedMerits(a, b [6]int64) int {
	n := 0
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}

// decider says why the attacker chose its hero over the others that it could
// attack, and lists those that it could not.
func (b *strikes) decider(heroes []game.Figure) (why string, unreached []game.FigureID) {
	by, closest := b.Value.by.ID, -1
	chosen := b.rivals[[2]game.FigureID{by, b.Value.hero.ID}]
	for i := range heroes {
		if key, reached := b.rivals[[2]game.FigureID{by, heroes[i].ID}]; !reached {
			unreached = append(unreached, heroes[i].ID)
		} else if heroes[i].ID != b.Value.hero.ID {
			closest = max(closest, sharedMerits(key, chosen))
		}
	}
	if closest < 0 {
		return "it can get at no other hero", unreached
	}
	return merits[closest], unreached
}

func (t *turn) strikePlan(best *strikes) (plan.Plan, bool) {
	if !best.Found {
		return plan.Plan{}, false
	}
	attack := best.Value
	f := attack.by
	why, unreached := best.decider(t.heroes)
	t.findReach(f)
	if f.Is(game.Brutal) {
		why, unreached = "it is brutal, and goes for the nearest hero", nil
	}
	lead := t.spare() + plan.Verb(attack.weapon)
	a := plan.Walk(f, &t.reach, attack.from, attack.facing).Attacking(attack.hero.ID, attack.weapon, attack.odds)
	p, _ := t.single(game.OrderAttack, f, a.Because(f, "%s %s (%s): %s", lead, attack.hero.Name, dice(attack.odds), why))
	p.Unreached = unreached
	return p, true
}

func dice(o game.Odds) string { return fmt.Sprintf("%d dice, %v to wound", o.Attack, o.Chance()) }
