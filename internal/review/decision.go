// Package review goes back over a game with the deep bot, to tell the player's choices from luck. It draws nothing.
package review

import (
	"context"
	"slices"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/turns"
)

// A Decision is what the player told one hero to do before anything new was learnt.
type Decision struct {
	// Entry is the index of its first in the log.
	Entry int
	// Known is the game before it, as far as the player could tell.
	Known    *game.State
	Commands []game.Command
	// Chancy is whether a die was rolled, a card dealt or anything revealed before the next decision.
	Chancy bool
}

// Hero is whom it was for, or the first of a party that marched.
func (d Decision) Hero() game.FigureID { return turns.Commanded(d.Commands[0]) }

// decisionsOf plays a log again. It joins the entries of a turn that was given a step at a time.
func decisionsOf(g *play.Game) (decisions []Decision, err error) {
	if _, err := g.Recall(0); err != nil {
		return nil, err
	}
	s, unfinished := g.Start(), false
	for i, entry := range g.Log() {
		if unfinished {
			last := &decisions[len(decisions)-1]
			last.Commands = slices.Concat(last.Commands, entry.Commands)
		} else if s.Phase() == game.HeroPhase {
			decisions = append(decisions, Decision{Entry: i, Known: s.Known(), Commands: entry.Commands})
		}
		noteChance := func(events []game.Event) {
			if len(decisions) > 0 && slices.ContainsFunc(events, chancy) {
				decisions[len(decisions)-1].Chancy = true
			}
		}
		if _, err := play.Apply(s, entry.Commands, noteChance); err != nil {
			return nil, err
		}
		unfinished = entry.ByHeroes && !entry.Sealed && s.Phase() == game.HeroPhase && s.Active() != game.Nobody
	}
	return decisions, nil
}

// chancy leaves out the card that follows every hero's turn. One that interrupts shows in the rolls that follow it.
func chancy(event game.Event) bool {
	_, drawn := event.(game.CardDrawn)
	return play.Seals(event) && !drawn
}

// A Verdict is what the deep bot makes of a Decision. Chances are in thousandths.
type Verdict struct {
	Decision
	// Judged is false for an order to the whole party, which is no one turn to set beside another.
	Judged bool
	// Better is the deep bot's turn for the same hero.
	Better ai.Advice
	// Before is the chance of winning with the better of the two turns, and After that with the player's.
	Before, After int
}

// Cost is the chance that the decision gave up.
func (v Verdict) Cost() int { return v.Before - v.After }

// judge fails only once ctx is done.
func judge(ctx context.Context, d Decision) (Verdict, error) {
	advice, err := ai.Advise(ctx, d.Known.Clone(), d.Commands...)
	if err == nil {
		best, taken := advice[0], advice[1]
		return Verdict{Decision: d, Judged: true, Better: best, Before: max(best.Chance, taken.Chance), After: taken.Chance}, nil
	}
	advice, err = ai.Advise(ctx, d.Known.Clone())
	if err != nil {
		return Verdict{}, err
	}
	return Verdict{Decision: d, Better: advice[0], Before: advice[0].Chance, After: advice[0].Chance}, nil
}
