package overlord

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

func init() { orders[game.OrderAttack] = order{play: (*turn).attack} }

// weaponRanks puts a spell before a shot, and a shot before a fight.
var weaponRanks = map[game.Weapon]int{game.Fight: 0, game.Shoot: 1, game.Bolt: 2}

// strike is one possible attack, after a move.
type strike struct {
	by, hero *game.Figure
	deed     turns.Deed
	stop     turns.Stop
	facing   board.Facing
}

// strikes keeps the first attack by the ranking of the Attack order.
type strikes struct {
	plan.Best[strike]
	ties int
	// rivals has the best key of each figure against each hero, to explain the choice.
	rivals []rival
}

type rival struct {
	by, hero *game.Figure
	key      [6]int64
}

func (b *strikes) keyOf(by, hero *game.Figure) (key [6]int64, found bool) {
	for _, r := range b.rivals {
		if r.by == by && r.hero == hero {
			return r.key, true
		}
	}
	return key, false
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
		t.offerStrikes(&best, t.available[i])
	}
	return t.strikePlan(&best)
}

func (t *turn) brutalAttack() (plan.Plan, bool) {
	for i := range t.available {
		var best strikes
		t.offerStrikes(&best, t.available[i])
		if best.Found {
			return t.strikePlan(&best)
		}
	}
	return plan.Plan{}, false
}

// offerStrikes offers every attack that f could make after any move.
func (t *turn) offerStrikes(best *strikes, f *game.Figure) {
	heroes := t.withinStrikingDistance(f)
	if len(heroes) > 0 && f.Is(game.Brutal) {
		heroes = t.prey(f)
	}
	if !slices.ContainsFunc(heroes, func(hero *game.Figure) bool { return t.mightLead(best, f, hero) }) {
		return
	}
	moves := t.findMoves(f)
	for _, hero := range heroes {
		threat := t.threat(f, hero)
		deeds := moves.Attacks(hero)
		for i := range deeds {
			key := plan.Key(0, rankOf(deeds[i]), threat, -t.steps(f, hero))
			t.offerStops(best, f, hero, &deeds[i], key)
		}
	}
}

func (t *turn) threat(f, hero *game.Figure) int {
	if f.Is(game.Brutal) {
		return 0
	}
	return t.s.Threat(t.play.Card, f, hero).Total
}

// withinStrikingDistance spares the search the heroes that are plainly too far off. It is good until the next call.
func (t *turn) withinStrikingDistance(f *game.Figure) []*game.Figure {
	span := f.Pace() + 1
	if f.Shoot+f.Spell+len(f.Spells) > 0 {
		span += f.Range
	}
	near := t.near[:0]
	for i := range t.heroes {
		if hero := t.heroes[i]; f.Base().Span(hero.Base()) <= span {
			near = append(near, hero)
		}
	}
	t.near = near
	return near
}

// rankOf orders attacks that roll as many dice. A blast is the best of spells.
func rankOf(deed turns.Deed) int {
	if deed.Kind == turns.Spell {
		return len(weaponRanks)
	}
	return weaponRanks[game.Weapon(deed.Name)]
}

// offerStops offers an attack from each square in reach, with the most direct facing that is allowed.
func (t *turn) offerStops(best *strikes, f, hero *game.Figure, deed *turns.Deed, key [6]int64) {
	attack := strike{by: f, hero: hero, deed: *deed}
	sameFromAnywhere := attack.deed.Tool != turns.With(game.Fight) && !t.s.InCover(attack.hero)
	// An aloof figure ranks its stops by their distance from the heroes, and not by their nearness to itself.
	backsOff := attack.deed.Tool != turns.With(game.Fight) && t.s.Aloof(attack.by)
	enough := board.Far
	for turn := range t.moves.With(deed) {
		if sameFromAnywhere && !backsOff && turn.Steps > enough {
			return
		}
		attack.stop = turn.Stop
		facings := plan.Facings(turn.Placed.Base(), attack.hero.Base())
		for _, facing := range facings {
			legal := true
			if facing != facings[0] {
				turn, legal = t.moves.TryFacing(attack.stop, facing, deed)
			}
			if !legal {
				continue
			}
			odds := turn.OddsAgainst(attack.hero.ID)
			key[0], key[4], key[5] = int64(odds.Attack), int64(odds.Chance()), int64(-turn.Steps)
			if backsOff {
				key[5] = int64(t.s.StepsToHeroes(turn.Placed.Base()))
			}
			if best.Against(key) < 0 || t.allowed(attack.by, turn.At, facing) {
				attack.facing, enough = facing, turn.Steps
				best.offer(&attack, key, t.dice)
				break
			}
		}
	}
}

func (b *strikes) offer(attack *strike, key [6]int64, dice *rand.Rand) {
	// A figure's attacks on one hero are offered together.
	if last := len(b.rivals) - 1; last < 0 || b.rivals[last].by != attack.by || b.rivals[last].hero != attack.hero {
		b.rivals = append(b.rivals, rival{attack.by, attack.hero, key})
	} else if known := &b.rivals[last].key; slices.Compare(key[:], known[:]) > 0 {
		*known = key
	}
	switch better := b.Against(key); {
	case better > 0:
		b.ties = 1
		b.Set(*attack, key)
	case better == 0:
		b.ties++
		if dice.IntN(b.ties) == 0 {
			b.Set(*attack, key)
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
func (b *strikes) decider(heroes []*game.Figure) (why string, unreached []game.FigureID) {
	by, closest := b.Value.by, -1
	chosen, _ := b.keyOf(by, b.Value.hero)
	for i := range heroes {
		if key, reached := b.keyOf(by, heroes[i]); !reached {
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
	moves := t.findMoves(f)
	turn, _ := moves.TryFacing(attack.stop, attack.facing, &attack.deed)
	a := plan.Take(moves, turn)
	if t.terse {
		return t.single(game.OrderAttack, f, a)
	}
	why, unreached := best.decider(t.heroes)
	if f.Is(game.Brutal) {
		why, unreached = "it is brutal, and goes for the nearest hero that it can get at", nil
	}
	if t.s.Aloof(f) && attack.deed.Tool != turns.With(game.Fight) {
		why += ", and it keeps its distance"
	}
	a = a.Saying(f, "%s%s %s (%s): %s", t.spare(), a.Verb(t.s.Library()), attack.hero.Name, dice(*a.Odds), why)
	p, _ := t.single(game.OrderAttack, f, a)
	p.Unreached = unreached
	return p, true
}

func dice(o game.Odds) string {
	if o.Attack == 1 {
		return fmt.Sprintf("1 die, %v to wound", o.Chance())
	}
	return fmt.Sprintf("%d dice, %v to wound", o.Attack, o.Chance())
}
