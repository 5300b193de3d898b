// Package overlord plays the cards of the Invisible Overlord.
package overlord

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// order is how one kind of card is played.
type order struct {
	// play makes the order's next plan, or reports that it is finished.
	play func(*turn) (plan.Plan, bool)
	// defend, for an order with a score, tests spare moves against it.
	defend func(*turn) defence
}

// orders is filled in by each order's own file.
var orders = map[game.Order]order{}

// defence reports whether moving a figure keeps the score of the card's order.
type defence func(f *game.Figure, to board.Square, facing board.Facing) bool

// turn is one decision's view of the game.
type turn struct {
	s         *game.State
	play      game.Play
	why       plan.Why
	heroes    []*game.Figure
	available []*game.Figure // nearest to a hero first
	near      []*game.Figure // scratch
	probe     board.Reach    // scratch
	dice      *rand.Rand
	moves     turns.Turns // of the figure last given to findMoves
	keeps     defence     // nil unless this is a spare command after a group plan
	wary      bool        // no step may end next to a hero
	cleanUp   []func()
	terse     bool // the plan need not explain itself
	budget    int  // of a group search
}

var whyOfStep = map[game.Step]plan.Why{
	game.BrutalStep:    plan.Brutal,
	game.OrderStep:     plan.Ordered,
	game.SpareStep:     plan.Spare,
	game.TiedOrderStep: plan.Tie,
	game.TiedSpareStep: plan.Tie,
	game.GatherStep:    plan.Gather,
}

// Next is the Overlord's next decision in the card that it is playing.
func Next(s *game.State) plan.Plan { return next(s, nodeBudget, false) }

// Tersely is the same decision with no words, threats or escapes, for a game that nobody watches.
func Tersely(s *game.State) plan.Plan { return next(s, nodeBudget, true) }

// NextWithin is Tersely with a budget of so many nodes for a group search.
func NextWithin(budget int, s *game.State) plan.Plan { return next(s, budget, true) }

func next(s *game.State, budget int, terse bool) plan.Plan {
	t := newTurn(s)
	defer t.release()
	t.budget, t.terse = budget, terse
	for i := range s.Figures() {
		if f := &s.Figures()[i]; s.IsAvailable(f) {
			t.available = append(t.available, f)
		}
	}
	t.sortNearestFirst(t.available)
	if p, ok := t.decide(); ok {
		return p
	}
	return plan.Plan{Commands: []game.Command{game.Proceed{}}}
}

// spareTurns lends each decision the memory of an earlier one.
var spareTurns = sync.Pool{New: func() any { return new(turn) }}

// newTurn has no available figures yet. Release it after use.
func newTurn(s *game.State) *turn {
	t := spareTurns.Get().(*turn)
	t.s, t.play, t.dice = s, s.Play(), s.TieBreaker()
	t.why = whyOfStep[t.play.Step]
	for i := range s.Figures() {
		if f := &s.Figures()[i]; f.Side == game.Hero && f.Standing() {
			t.heroes = append(t.heroes, f)
		}
	}
	return t
}

// release keeps nothing of the game alive.
func (t *turn) release() {
	for _, done := range t.cleanUp {
		done()
	}
	clear(t.heroes)
	clear(t.available)
	clear(t.near[:cap(t.near)])
	t.heroes, t.available = t.heroes[:0], t.available[:0]
	t.s, t.keeps, t.wary, t.terse, t.cleanUp = nil, nil, false, false, nil
	t.moves.Forget()
	spareTurns.Put(t)
}

// sortNearestFirst sorts by steps to a hero, then the higher level, then as listed.
func (t *turn) sortNearestFirst(figures []*game.Figure) {
	if len(figures) < 2 {
		return
	}
	type place struct {
		f     *game.Figure
		steps int
	}
	places := make([]place, 0, 16)
	for _, f := range figures {
		places = append(places, place{f, t.s.StepsToHeroes(f.Base())})
	}
	slices.SortStableFunc(places, func(a, b place) int {
		return cmp.Or(cmp.Compare(a.steps, b.steps), b.f.Level-a.f.Level)
	})
	for i, p := range places {
		figures[i] = p.f
	}
}

// shown yields the figures in play, of both sides.
func (t *turn) shown(yield func(*game.Figure) bool) {
	figures := t.s.Figures()
	for i := range figures {
		if f := &figures[i]; f.Standing() && !f.Hidden && !yield(f) {
			return
		}
	}
}

func (t *turn) decide() (plan.Plan, bool) {
	order := orders[t.play.Card.Order]
	switch step := t.play.Step; {
	case step == game.OrderStep || step == game.TiedOrderStep:
		if order.play == nil {
			return plan.Plan{}, false // the commands of an unknown order are spare
		}
		return order.play(t)
	case step == game.GatherStep:
		return t.gather()
	case t.commands() == 0:
		return plan.Plan{}, false
	case step == game.BrutalStep:
		return t.brutalAttack()
	}
	if t.play.Ranking != nil && order.defend != nil {
		t.keeps = order.defend(t)
	}
	if p, ok := t.attack(); ok {
		return p, true
	}
	return t.advance(t.available, t.spare()+"advances on %s, %s")
}

// spare starts the reason for a turn that a spare command pays for.
func (t *turn) spare() string {
	if t.why == plan.Spare {
		return "has a spare command and "
	}
	return ""
}

// commands is how many figures may still be given a turn in this step.
func (t *turn) commands() int {
	if t.why == plan.Tie {
		return len(t.available)
	}
	return t.play.Left
}

// findMoves works out f's turns. They are good until it is next called.
func (t *turn) findMoves(f *game.Figure) *turns.Turns {
	if !t.keepsClear(f) {
		t.moves.Find(t.s, f, board.Far)
	} else {
		t.moves.Find(t.s, f, 0)
		t.moves.Reach.Find(t.s.Grid(), f.Base(), t.moves.Walk, t.shunningHeroes(f))
	}
	return &t.moves
}

// keepsClear reports whether f may not step next to a hero.
func (t *turn) keepsClear(f *game.Figure) bool { return t.wary && !f.Is(game.Brutal) }

// shunningHeroes is what stands in the way of a figure that may not step next to a hero.
func (t *turn) shunningHeroes(f *game.Figure) []board.Obstacle {
	var obstacles []board.Obstacle
	for other := range t.shown {
		if other.Side == game.Hero {
			obstacles = append(obstacles, board.Obstacle{Base: other.Base(), Hindrance: board.Shunned})
		} else if other.ID != f.ID {
			obstacles = append(obstacles, board.Obstacle{Base: other.Base()})
		}
	}
	return obstacles
}

func (t *turn) allowed(f *game.Figure, to board.Square, facing board.Facing) bool {
	return t.keeps == nil || t.keeps(f, to, facing)
}

func (t *turn) hero(id game.FigureID) *game.Figure {
	return t.heroes[slices.IndexFunc(t.heroes, func(h *game.Figure) bool { return h.ID == id })]
}

func (t *turn) steps(f, hero *game.Figure) int { return t.s.Steps(f.Base(), hero.Base()) }

// single is the plan of one figure's turn.
func (t *turn) single(order game.Order, f *game.Figure, a plan.Draft) (plan.Plan, bool) {
	a = t.explained(a)
	p := plan.Plan{Order: order, Activations: []plan.Activation{a.Activation}, Commands: []game.Command{a.Step()}}
	if action := a.Deed(); action != nil {
		p.Commands = append(p.Commands, action)
	}
	if !t.terse && !f.Is(game.Brutal) {
		p.Threats = t.readings(f)
	}
	return p, true
}

func (t *turn) explained(a plan.Draft) plan.Draft {
	a.Why = t.why
	if a.Why == plan.Tie {
		a.Reason += " It acts free: undead that are equally far from the heroes move as one."
	}
	return a
}
