package deep

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"unseen/ai/internal/party"
	"unseen/ai/internal/plan"
	"unseen/game"
)

// Advice is a hero's turn, and what a search makes of it.
type Advice struct {
	plan.Plan
	// Chance is the estimated chance of winning after it, in thousandths, if the deep bot plays on.
	Chance int
}

const (
	// mostAdvised is how many turns are advised.
	mostAdvised = 3
	// ratingPlays is the play-outs behind each chance. Their games are not those that chose the turns,
	// which would flatter the winner.
	ratingPlays, ratingSeed = 24, 1 << 9
	// decisivePlays takes their place where the game may end, since no luck can be taken out of that.
	decisivePlays = 128
)

// Advise is the best turns, Next's first. Given the commands of a turn, it is Next's and then that one.
func Advise(ctx context.Context, s *game.State, taken ...game.Command) ([]Advice, error) {
	if s.Phase() != game.HeroPhase {
		return nil, errors.New("it is not the heroes' turn")
	}
	x := newSearch(ctx, s)
	field := distinct(x.rank())
	// The last of the field is the foil, against which the others' reasons are found.
	advised, foil := len(field), taken
	if len(taken) == 0 {
		foil = []game.Command{game.EndTurn{Figure: field[0].Activations[0].Figure}}
	} else {
		field, advised = field[:1], 2
	}
	option, err := party.OptionOf(x.known, foil)
	if err != nil {
		return nil, err
	}
	field = append(field, &candidate{Option: option})
	x.seed, x.nodes = x.seed+ratingSeed, nodeBudget
	x.playUpTo(ratingPlays, field, true)
	if slices.ContainsFunc(field[:advised], (*candidate).hangsOnARoll) {
		x.playUpTo(decisivePlays, field, true)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	advice := x.adviceFor(field)[:advised]
	if len(taken) == 0 {
		keepOrder(advice)
	}
	return advice, nil
}

// distinct is the first few turns of which no two end on one square or are much the same, to be played out afresh.
func distinct(ranked []*candidate) (field []*candidate) {
	for _, c := range ranked {
		turn := c.Activations[0]
		alike := func(other *candidate) bool {
			its := other.Activations[0]
			span := its.End().Base().Span(turn.End().Base())
			return span == 0 || its.Figure == turn.Figure && span == 1 && its.Action == turn.Action && its.Target == turn.Target
		}
		if len(field) < mostAdvised && !slices.ContainsFunc(field, alike) {
			field = append(field, &candidate{Option: c.Option})
		}
	}
	return field
}

// hangsOnARoll reports whether a turn's play-outs have come to different ends.
func (c *candidate) hangsOnARoll() bool {
	return slices.ContainsFunc(c.results, func(r result) bool { return r.outcome != c.results[0].outcome })
}

// adviceFor rates some turns by the odds that the first leaves, and by the points that each has over it.
func (x *search) adviceFor(field []*candidate) (advice []Advice) {
	var odds logit
	points, open := 0, 0
	for _, r := range field[0].results {
		if r.outcome == "" {
			odds, points, open = odds+r.odds, points+r.points, open+1
		}
	}
	if open > 0 {
		odds, points = odds/logit(open), points/open
	} else {
		odds, points = oddsOf(x.known), outlook(x.known)
	}
	for _, c := range field {
		total := 0
		for _, r := range c.results {
			switch r.outcome {
			case "":
				total += (odds + modelOf(x.known).worthOf(r.points-points)).chance()
			case game.Victory:
				total += Certain
			}
		}
		if reason := x.reasonFor(c, field[len(field)-1]); reason != "" {
			c.Activations[0].Reason = reason
		}
		advice = append(advice, Advice{Plan: c.Plan, Chance: total / len(c.results)})
	}
	return advice
}

// keepOrder sorts the turns after the first. None is rated above it, since the search has seen more of them.
func keepOrder(advice []Advice) {
	for i := range advice {
		advice[i].Chance = min(advice[i].Chance, advice[0].Chance)
	}
	slices.SortStableFunc(advice, func(a, b Advice) int { return cmp.Compare(b.Chance, a.Chance) })
}
