package party

import (
	"math/bits"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// exposure estimates, for any square, what the Overlord's coming turn would cost a
// hero that stood there. It counts the foes that could get round it.
type exposure struct {
	*turn
	comers *comers
	fights []int // each near foe's risk, face to face and alone
	shots  []int
}

func (t *turn) newExposure() *exposure {
	e := &exposure{turn: t, comers: &t.spare.comers}
	e.comers.reset(t.s.Grid(), around(t.hero.Base(), t.moves.Run+t.longestShift()+1))
	alone := t.hero.Placed(turns.Nowhere, board.North)
	alone.Pinned, alone.CutOff = false, false
	for i, foe := range t.near[:min(len(t.near), 64)] {
		ahead := foe.Placed(turns.Nowhere.Plus(board.Square{Y: -foe.Width}), board.South)
		e.fights = append(e.fights, t.risk(&ahead, &alone, game.Fight))
		e.shots = append(e.shots, t.risk(&ahead, &alone, turns.Weapons[1:]...))
		t.s.Reach(&e.comers.reach, foe, t.stride(foe))
		e.comers.add(i, foe.Width)
	}
	return e
}

// longestShift is how far beyond a stop an ability could take the hero.
func (t *turn) longestShift() (squares int) {
	for _, learnt := range t.hero.Abilities {
		if ability, _ := t.s.Library().Ability(learnt.Name); ability.Effect.Shifts() {
			squares = max(squares, ability.Power+board.MaxSide)
		}
	}
	return squares
}

// stride is how far a foe could move once this hero has let go of it.
func (t *turn) stride(foe *game.Figure) int {
	if held := t.s.Engagers(foe); len(held) == 1 && held[0] == t.hero.ID && foe.Guarding == nil {
		return foe.Pace()
	}
	return t.s.Allowance(foe).Walk
}

// at is the points that standing somewhere is likely to cost.
func (e *exposure) at(hero *game.Figure) int {
	var comers uint64
	places, behind := 0, 0
	for at := range hero.Base().Ring() {
		if here := e.comers.at(at); here != 0 {
			comers |= here
			places++
			if !hero.Fronts(at.Base()) {
				behind = 1
			}
		}
	}
	risk, crowd := 0, min(places, bits.OnesCount64(comers), e.s.Brief().Commands)
	for i, foe := range e.near[:len(e.fights)] {
		if comers>>i&1 != 0 {
			risk += e.fights[i] * crowd / bits.OnesCount64(comers)
		} else if hero.Base().Within(foe.Pace()+foe.Range, foe.Base()) {
			risk += e.shots[i] / 3
		}
	}
	risk = risk * (100 + 30*min(2, max(0, crowd-1)) + 20*behind) / 100
	cost := risk*likelyShare/100*e.frailty(hero)/1000 + e.formation(hero, crowd > 0)
	return cost * e.caution / 100
}

// formation is the points that standing beside a friend, or alone, is likely to cost
// under the face-up card. Only the friends who have had their turn will still be there.
func (e *exposure) formation(hero *game.Figure, inReach bool) int {
	card, reads := e.cardToAnswer()
	cost := 0
	switch {
	case !reads:
	case card.Order == game.OrderPin:
		for _, friend := range e.friendsBeside(hero) {
			cost += (e.trapCost(friend, card.Order) + e.trapCost(hero, card.Order)) * pinShare / 100
		}
		if !inReach {
			cost /= 3
		}
	case card.Order == game.OrderSurround:
		beside := e.friendsBeside(hero)
		if len(beside) == 0 && e.toAct() < len(e.heroes) {
			cost = e.trapCost(hero, card.Order) / e.toAct() * surroundShare / 100
		}
		for _, friend := range beside {
			if len(e.friendsBeside(friend)) == 0 {
				cost -= e.trapCost(friend, card.Order) * surroundShare / 100
			}
		}
	}
	return cost
}

// leastDanger is no more than the danger of any stop. Only saving friends from a Surround makes that negative.
func (t *turn) leastDanger() (least int) {
	if card, reads := t.cardToAnswer(); reads && card.Order == game.OrderSurround {
		for i := range t.heroes {
			least -= plan.Count(t.heroes[i].Done) * t.trapCost(&t.heroes[i], card.Order)
		}
	}
	return least
}

var proofs = map[game.Order]game.Perk{game.OrderPin: game.Unpinnable, game.OrderSurround: game.Wayfinder}

// trapCost is the points that an order's trap would cost a hero, which is none if it is proof against it.
func (v *view) trapCost(hero *game.Figure, order game.Order) int {
	if hero.Charms.Guarded > 0 || hero.Has(proofs[order]) {
		return 0
	}
	return v.frailty(hero)
}

func (v *view) friendsBeside(hero *game.Figure) (friends []*game.Figure) {
	for i := range v.heroes {
		if friend := &v.heroes[i]; friend.Done && friend.Base().Adjacent(hero.Base()) {
			friends = append(friends, friend)
		}
	}
	return friends
}
