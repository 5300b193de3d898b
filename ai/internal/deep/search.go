// Package deep plays the heroes by looking ahead. It takes some likely turns from the party bot, plays each
// out to the end of the round in games imagined from what the player knows, and keeps the best third
// again and again. Every turn meets the same imagined games, so that they differ by little but the turn.
package deep

import (
	"cmp"
	"context"
	"slices"

	"unseen/ai/internal/party"
	"unseen/ai/internal/plan"
	"unseen/game"
)

const (
	// nodeBudget bounds a search, and each estimate after it. A node is a decision in a play-out on
	// a small board.
	nodeBudget = 30_000
	// A decision counts for one more node with each so many figures, and each so many squares.
	figuresToANode, squaresToANode = 24, 1 << 12

	// Headway counts for leastUrgency percent, and urgencyARound more for each round by which time is tight.
	// At par the search puts fights off, since their cost is in sight and the timer's is not.
	leastUrgency, urgencyARound = 160, 30
	// Each round past its patience counts as one of those, so that a game with no timer gets on too.
	patience = 25
	// regretShare and outlookShare are the percentages heeded of the party bot's Regret, and of the outlook.
	regretShare, outlookShare = 15, 70
	// sneakingShare takes regretShare's place until the party is found, since the few imagined games may miss a sleeper.
	sneakingShare = 80
)

// A candidate is a turn with its play-outs so far.
type candidate struct {
	party.Option
	results []result
}

func (c *candidate) mean() int {
	total := 0
	for _, r := range c.results {
		total += r.points
	}
	return total / max(1, len(c.results))
}

// merit leans a little on the party bot, since a few play-outs may flatter a turn.
func (x *search) merit(c *candidate) int { return c.mean() - c.Regret*x.deference/100 }

// A search is the looking ahead for one decision.
type search struct {
	ctx     context.Context
	known   *game.State
	imagine func(seed uint64) *game.State
	// seed is that of the first imagined game.
	seed uint64
	// nodes are those that are left, and toll what one decision takes of them.
	nodes, toll int
	// urgency is the percentage of headway that counts, and deference that of Regret.
	urgency, deference int
	// horizon is the last round that is played out.
	horizon int
	lungs   lungs
}

func newSearch(ctx context.Context, s *game.State) *search {
	x := &search{ctx: ctx, known: s.Known(), imagine: s.Imagine(), nodes: nodeBudget, horizon: s.Round()}
	width, height := s.Grid().Size()
	x.toll = 1 + len(s.Shown())/figuresToANode + width*height/squaresToANode
	pressure := situationOf(x.known)[tight] + whole*max(0, s.Round()-patience)
	x.urgency = leastUrgency + urgencyARound*pressure/whole
	x.deference = regretShare
	if s.Stealthy() && !x.fighting() {
		x.deference = sneakingShare
	}
	x.seed = s.Brief().Seed<<32 + uint64(s.Round())<<20
	for _, hero := range s.Party() {
		x.seed += uint64(plan.Count(hero.Done)) << (10 + hero.ID%8)
	}
	return x
}

// Next is the best turn of any hero, or the answer to whether one braces.
func Next(s *game.State) plan.Plan {
	if s.Phase() == game.BracePhase {
		return party.Next(s, party.Habits{})
	}
	return newSearch(context.Background(), s).rank(game.Nobody)[0].Plan
}

// rank lists the likely turns of a hero or, for Nobody, of all. The best is first.
func (x *search) rank(hero game.FigureID) []*candidate {
	var all []*candidate
	options, plays := x.effort()
	for _, option := range x.withoutDelay(party.Options(x.known, hero, options)) {
		all = append(all, &candidate{Option: option})
	}
	for field := all; len(field) > 1 && x.playUpTo(plays, field, false); plays *= 2 {
		slices.SortStableFunc(field, func(a, b *candidate) int { return cmp.Compare(x.merit(b), x.merit(a)) })
		field = field[:(len(field)+2)/3]
	}
	return all
}

// withoutDelay keeps only the turns that open the next door, if the party bot would and a quiet round has just
// begun. Left to itself the search would wait for ever, since that puts the fight behind the door out of its sight.
func (x *search) withoutDelay(options []party.Option) []party.Option {
	favoured := func(o party.Option) bool { return o.Opens && o.Regret == 0 }
	begun := slices.ContainsFunc(x.known.Heroes(), func(hero game.Figure) bool { return hero.Done })
	if begun || x.fighting() || !slices.ContainsFunc(options, favoured) {
		return options
	}
	return slices.DeleteFunc(options, func(o party.Option) bool { return !o.Opens })
}

func (x *search) fighting() bool {
	return slices.ContainsFunc(x.known.Shown(), func(f game.Figure) bool {
		return f.Side == game.Enemy && !f.Asleep && !x.known.Unaware(&f)
	})
}

// effort is how many turns to try, and the play-outs for each before the first are dropped. Until
// a fight begins, one play-out is much like another.
func (x *search) effort() (options, plays int) {
	switch {
	case !x.fighting():
		return 24, 1
	case x.known.Stealthy(): // whose turns cost several times as much to play out
		return 27, 2
	}
	return 60, 2
}

// playUpTo gives each of some turns so many play-outs, a game at a time. It reports whether it had the nodes
// and the leave to.
func (x *search) playUpTo(plays int, field []*candidate, rated bool) (finished bool) {
	for i := len(field[0].results); i < plays; i++ {
		for place, c := range field {
			if x.ctx.Err() != nil || x.nodes <= 0 && i > 0 {
				return false
			}
			c.results = append(c.results, x.playOut(x.seed+uint64(i), c.Option, rated && place == 0))
		}
	}
	return true
}
