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

	// foresight is what a search adds to one turn: the deep bot's edge, shared among a game's turns. It finds
	// some 65 points to a turn, which sets what a hundredPoints are worth.
	foresight, hundredPoints logit = 50, 75
)

// Advise is the best turns, Next's first. Given the commands of a turn, it is that hero's best and then that one.
func Advise(ctx context.Context, s *game.State, taken ...game.Command) ([]Advice, error) {
	if s.Phase() != game.HeroPhase {
		return nil, errors.New("it is not the heroes' turn")
	}
	x := newSearch(ctx, s)
	if len(taken) > 0 {
		return x.compare(taken)
	}
	field := distinct(x.rank(game.Nobody))
	idle, err := party.OptionOf(x.known, []game.Command{game.EndTurn{Figure: field[0].Activations[0].Figure}})
	if err != nil {
		return nil, err
	}
	foil := &candidate{Option: idle}
	if err := x.rate(append(field, foil), len(field)); err != nil {
		return nil, err
	}
	advice := x.adviceFor(field, foil)
	keepOrder(advice)
	return advice, nil
}

// compare sets a turn beside the same hero's best. Another hero's would overstate what it gave up,
// since that one can still be taken afterwards.
func (x *search) compare(taken []game.Command) ([]Advice, error) {
	option, err := party.OptionOf(x.known, taken)
	if err != nil {
		return nil, err
	}
	best, foil := x.rank(option.Activations[0].Figure)[0], &candidate{Option: option}
	field := []*candidate{{Option: best.Option}, foil}
	if err := x.rate(field, len(field)); err != nil {
		return nil, err
	}
	return x.adviceFor(field, foil), nil
}

// rate plays some turns out afresh, often enough to give the first so many their chances.
func (x *search) rate(field []*candidate, advised int) error {
	x.seed, x.nodes = x.seed+ratingSeed, nodeBudget
	if x.known.Brief().Timed && x.known.Timer() == 1 {
		x.horizon++ // the last round is better played than guessed at
	}
	x.playUpTo(ratingPlays, field, true)
	if slices.ContainsFunc(field[:advised], (*candidate).hangsOnARoll) {
		x.playUpTo(decisivePlays, field, true)
	}
	return x.ctx.Err()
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
// Their reasons say in what they do better than a foil.
func (x *search) adviceFor(field []*candidate, foil *candidate) (advice []Advice) {
	odds, points := x.par(field[0])
	for _, c := range field {
		total := 0
		for _, r := range c.results {
			switch r.outcome {
			case "":
				total += (odds + logit(r.points-points)*hundredPoints/100).chance()
			case game.Victory:
				total += Certain
			}
		}
		if reason := x.reasonFor(c, foil); reason != "" {
			c.Activations[0].Reason = reason
		}
		advice = append(advice, Advice{Plan: c.Plan, Chance: total / len(c.results)})
	}
	return advice
}

// par is the mean odds and points of those of a turn's play-outs that did not end the game.
func (x *search) par(c *candidate) (odds logit, points int) {
	open := 0
	for _, r := range c.results {
		if r.outcome == "" {
			odds, points, open = odds+r.odds, points+r.points, open+1
		}
	}
	if open == 0 {
		return oddsOf(x.known), outlook(x.known)
	}
	later := -1 // heroes, whom the play-outs left to the party bot
	for _, hero := range x.known.Heroes() {
		later += plan.Count(!hero.Done)
	}
	return odds/logit(open) + foresight*logit(later), points / open
}

// keepOrder sorts the turns after the first. None is rated above it, since the search has seen more of them.
func keepOrder(advice []Advice) {
	for i := range advice {
		advice[i].Chance = min(advice[i].Chance, advice[0].Chance)
	}
	slices.SortStableFunc(advice, func(a, b Advice) int { return cmp.Compare(b.Chance, a.Chance) })
}
