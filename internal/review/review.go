package review

import (
	"cmp"
	"context"
	"slices"

	"unseen/game"
	"unseen/internal/play"
)

// Certain is the chance of a game that is won.
const Certain = 1000

// A Review is the verdicts on a game, which come one at a time from the background. Use it from one goroutine.
type Review struct {
	// Verdicts are on the first so many Decisions.
	Decisions []Decision
	Verdicts  []Verdict
	// Outcome is how the game ended, if it has.
	Outcome game.Outcome

	coming <-chan Verdict // nil while it rests
	cancel context.CancelFunc
}

// Of is the review of a game, with nothing judged yet. It fails if the log cannot be played again.
func Of(g *play.Game) (*Review, error) {
	decisions, err := decisionsOf(g)
	if err != nil {
		return nil, err
	}
	return &Review{Decisions: decisions, Outcome: g.State().Outcome()}, nil
}

// Done reports whether every decision has its verdict.
func (r *Review) Done() bool { return len(r.Verdicts) == len(r.Decisions) }

// Busy reports whether more verdicts are coming.
func (r *Review) Busy() bool { return r.coming != nil }

// Start goes on judging from where it stopped.
func (r *Review) Start() {
	if r.Busy() || r.Done() {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	left := r.Decisions[len(r.Verdicts):]
	verdicts := make(chan Verdict, len(left))
	r.coming, r.cancel = verdicts, cancel
	go func() {
		for _, d := range left {
			verdict, err := judge(ctx, d)
			if err != nil {
				return
			}
			verdicts <- verdict
		}
	}()
}

// Stop ends the search under way, and keeps the verdicts so far.
func (r *Review) Stop() {
	if r.Busy() {
		r.cancel()
		r.coming = nil
	}
}

// Update takes up a verdict that has come, and reports whether one has. It never waits.
func (r *Review) Update() (changed bool) {
	select {
	case verdict := <-r.coming:
		r.Verdicts = append(r.Verdicts, verdict)
		if r.Done() {
			r.Stop()
		}
		return true
	default:
		return false
	}
}

// Then is the chance once the dice, the cards and the enemy had answered a verdict's decision, if that is known yet.
func (r *Review) Then(verdict int) (chance int, known bool) {
	switch {
	case verdict+1 < len(r.Verdicts):
		return r.Verdicts[verdict+1].Before, true
	case !r.Done() || r.Outcome == "":
		return 0, false
	case r.Outcome == game.Victory:
		return Certain, true
	}
	return 0, true
}

// Totals are the ways from a game's first chance to its last: less Cost, and with Luck and Hindsight.
type Totals struct {
	Cost, Luck int
	// Hindsight is what the estimates moved by between decisions with no chance between them.
	Hindsight int
}

// Totals sums the verdicts so far.
func (r *Review) Totals() (t Totals) {
	for i, v := range r.Verdicts {
		t.Cost += v.Cost()
		switch then, known := r.Then(i); {
		case !known:
		case v.Chancy:
			t.Luck += then - v.After
		default:
			t.Hindsight += then - v.After
		}
	}
	return t
}

// Noticeable is the least cost that is worth telling of: half a point.
const Noticeable = 5

// Costliest has the indexes of up to three verdicts with a Noticeable cost, the costliest first.
func (r *Review) Costliest() (indexes []int) {
	const most = 3
	for i, v := range r.Verdicts {
		if v.Cost() >= Noticeable {
			indexes = append(indexes, i)
		}
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return cmp.Compare(r.Verdicts[b].Cost(), r.Verdicts[a].Cost()) })
	return indexes[:min(most, len(indexes))]
}
