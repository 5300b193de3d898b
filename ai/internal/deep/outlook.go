package deep

import (
	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

// A sign is something on the board, as a round begins, that tells how the next few will go.
// Most are summed over the heroes, and those about a hero's danger grow with the cost of its next wound.
type sign int

const (
	anyBoard  sign = iota
	beset          // the risk from the foes beside a hero
	exposed        // from those that could walk up to it
	crowded        // from those, so far as they are too many to fell first
	inRange        // from those that could shoot or cast at it
	hunted         // from those that are two moves off
	snared         // it is pinned or cut off
	frail          // its next wound is its last
	hurt           // its wounds
	alone          // how far it is from its nearest friend
	paired         // it stands next to one
	scattered      // how far it is from all its friends
	cornered       // the squares round it on which no foe can stand
	idle           // it has no foe within a turn's reach
	muzzled        // it would rather shoot, and a foe is beside it
	onQuarry       // it has a foe that the goal needs within a turn's reach
	byQuarry       // it stands beside one
	down           // the heroes that are down
	forsaken       // those of them that no friend can reach
	guarded        // the foes beside those
	foesNear       // the foes within two moves of the party
	bandDue        // a band comes when this round ends
	signs
)

type reading [signs]int

// outlook is the points that the coming rounds are likely to gain, for a game whose round has just begun.
func outlook(s *game.State) int {
	r := read(s)
	return weighed(r[:], outlookWeights[:])
}

// weighed sums some amounts by their weights, which are in thousandths.
func weighed(amounts, weights []int) (sum int) {
	for i, amount := range amounts {
		sum += amount * weights[i]
	}
	return sum / 1000
}

// whole is the amount of a sign that is simply there.
const whole = 100

func read(s *game.State) (r reading) {
	var heroes, fallen, foes []*game.Figure
	figures := s.Figures()
	for i := range figures {
		switch f := &figures[i]; {
		case f.Side == game.Hero && f.Standing():
			heroes = append(heroes, f)
		case f.Fate == game.Downed:
			fallen = append(fallen, f)
		case f.Standing() && !f.Hidden && !f.Asleep && !s.Unaware(f):
			foes = append(foes, f)
		}
	}
	r[anyBoard] = whole
	for _, hero := range heroes {
		r.addDanger(s, hero, foes)
		r.addCompany(hero, heroes, len(foes) > 0)
		r.addReach(s, hero, foes)
	}
	for _, hero := range fallen {
		r.addDowned(s, hero, heroes, foes)
	}
	for _, foe := range foes {
		r[foesNear] += whole * plan.Count(nearest(foe, heroes) <= 2*foe.Pace())
	}
	if band, coming := s.Band(); coming && band.Due <= 1 {
		r[bandDue] = whole
	}
	return r
}

// nearest is the squares from a figure to the nearest of some others.
func nearest(f *game.Figure, others []*game.Figure) int {
	least := board.Far
	for _, other := range others {
		if other != f {
			least = min(least, f.Base().Span(other.Base()))
		}
	}
	return least
}

// risk is the thousandths that so many of a foe's dice wound a hero, wherever the two stand.
func risk(foe, hero *game.Figure, dice int) int {
	odds := game.Odds{Attack: dice, Defence: hero.Defence(), Armour: hero.Protection(), Need: hero.Toughness}
	if foe.Feeble {
		odds.Armour = max(odds.Armour, 4)
	}
	return odds.Chance().PerMille()
}

func (r *reading) addDanger(s *game.State, hero *game.Figure, foes []*game.Figure) {
	left := hero.Health - hero.Wounds
	cost, comers, coming := woundCost(left), 0, 0
	for _, foe := range foes {
		span := hero.Base().Span(foe.Base())
		if span > max(2*foe.Pace(), foe.Pace()+foe.Range) {
			continue
		}
		blow := cost * risk(foe, hero, foe.Fight+1) / 1000
		switch steps := s.Steps(foe.Base(), hero.Base()); {
		case span == 1:
			r[beset] += blow
			comers, coming = comers+1, coming+blow
		case steps <= foe.Pace()+1:
			r[exposed] += blow
			comers, coming = comers+1, coming+blow
		case steps <= 2*foe.Pace():
			r[hunted] += blow
		}
		if dice := max(foe.Shoot, foe.Spell); dice > 0 && span <= foe.Pace()+foe.Range {
			r[inRange] += cost * risk(foe, hero, dice) / 1000
		}
	}
	r[crowded] += coming * max(0, comers-2) / max(1, comers)
	r[snared] += cost * (plan.Count(hero.Pinned) + plan.Count(hero.CutOff))
	r[frail] += whole * plan.Count(left == 1)
	r[hurt] += whole * hero.Wounds
	for at := range hero.Base().Ring() {
		r[cornered] += cost / 8 * plan.Count(comers > 0 && !s.Grid().At(at).Walkable())
	}
}

func (r *reading) addCompany(hero *game.Figure, heroes []*game.Figure, opposed bool) {
	const together, far = 2, 8
	if len(heroes) == 1 || !opposed {
		return
	}
	cost, span := woundCost(hero.Health-hero.Wounds), nearest(hero, heroes)
	r[alone] += cost * max(0, min(span, far)-together) / far
	r[paired] += cost * plan.Count(span == 1)
	for _, friend := range heroes {
		r[scattered] += whole * min(hero.Base().Span(friend.Base()), 2*far) / far
	}
}

func (r *reading) addReach(s *game.State, hero *game.Figure, foes []*game.Figure) {
	span, reach := nearest(hero, foes), hero.Pace()+1
	if hero.Shoot+hero.Spell > 0 {
		reach = hero.Pace()/2 + hero.Range
	}
	r[idle] += whole * plan.Count(span > reach)
	r[muzzled] += whole * plan.Count(span == 1 && hero.Shoot >= hero.Fight)
	var quarries []*game.Figure
	for _, foe := range foes {
		if isQuarry(s, foe) {
			quarries = append(quarries, foe)
		}
	}
	r[onQuarry] += whole * plan.Count(nearest(hero, quarries) <= reach)
	r[byQuarry] += whole * plan.Count(nearest(hero, quarries) == 1)
}

func (r *reading) addDowned(s *game.State, hero *game.Figure, friends, foes []*game.Figure) {
	helpers := 0
	for _, friend := range friends {
		helpers += plan.Count(s.Steps(friend.Base(), hero.Base()) <= friend.Pace())
	}
	r[down] += whole
	r[forsaken] += whole / (1 + helpers*helpers)
	for _, foe := range foes {
		r[guarded] += whole * plan.Count(foe.Base().Span(hero.Base()) <= 2)
	}
}

func isQuarry(s *game.State, foe *game.Figure) bool {
	return foe.Side == game.Enemy && !foe.Minion() && s.Brief().Goal == game.GoalBoss
}
