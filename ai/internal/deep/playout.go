package deep

import (
	"slices"

	"unseen/ai/internal/overlord"
	"unseen/ai/internal/party"
	"unseen/ai/internal/plan"
	"unseen/ai/internal/skirmish"
	"unseen/game"
	"unseen/internal/turns"
)

// groupNodes bounds the Overlord's search for a group plan in a play-out.
const groupNodes = 4000

// A result is what came of a turn in one imagined game.
type result struct {
	// points are those that it gained, with the luck of the dice taken out.
	points  int
	outcome game.Outcome
	// odds are those of the game that it left, if they were asked for and it is not over.
	odds logit
	tale tale
}

// playOut plays a turn and on to the horizon in the imagined game of a seed.
func (x *search) playOut(seed uint64, first party.Option, rated bool) result {
	s := x.imagine(seed)
	p := playing{s: s, headway: first.Headway}
	p.onDecision = func() {
		x.nodes -= x.toll
		x.lungs.breathe()
	}
	before, doors := standing(s), doorsToTheUnknown(s)
	p.take(first.Plan)
	p.finishRound(x.horizon)
	r := result{points: standing(s) - before - p.luck + p.headway*x.urgency/100, outcome: s.Outcome(), tale: p.tale}
	switch r.outcome {
	case "":
		r.points += outlook(s) * outlookShare / 100
	case game.Victory:
		r.points += victoryWorth
	default:
		r.points -= defeatCost
	}
	if rated && s.Phase() == game.HeroPhase {
		r.odds = imaginedOdds(s, doors) - modelOf(s).worthOf(p.luck)
	}
	return r
}

// A playing is a game in the hands of the quick bots.
type playing struct {
	s *game.State
	// headway is that of the heroes' turns, and luck the points by which the dice have favoured them.
	headway, luck int
	tale          tale
	onDecision    func() // may be nil
	idle          bool   // the heroes let their turns pass
}

// finishRound plays on to the first turn of a hero in a later round.
func (p *playing) finishRound(round int) {
	for taken := true; taken && p.s.Phase() != game.GameOver; taken = p.take(p.next()) {
		if p.s.Round() > round && p.s.Phase() == game.HeroPhase {
			return
		}
	}
}

func (p *playing) next() plan.Plan {
	if p.onDecision != nil {
		p.onDecision()
	}
	switch s := p.s; {
	case s.Phase() == game.BracePhase:
		return party.Next(s, party.Habits{})
	case s.Phase() == game.HeroPhase && p.idle:
		heroes := s.Heroes()
		ready := slices.IndexFunc(heroes, func(hero game.Figure) bool { return s.Ready(hero.ID) })
		return plan.Plan{Commands: []game.Command{game.EndTurn{Figure: heroes[ready].ID}}}
	case s.Phase() == game.HeroPhase:
		option := party.Glib(s)
		p.headway += option.Headway
		return option.Plan
	case s.Brief().AI == game.SkirmishAI:
		return skirmish.Next(s)
	default:
		return overlord.NextWithin(groupNodes, s)
	}
}

// take plays a decision as far as the rules allow, and reports whether they took any of it.
func (p *playing) take(decision plan.Plan) (taken bool) {
	for _, command := range slices.Concat(decision.Commands, decision.Then) {
		order := orderInPlay(p.s)
		events, err := p.s.Apply(command)
		if err != nil {
			break
		}
		taken = true
		for _, event := range events {
			p.tale.note(p.s, order, event)
			if attack, rolled := event.(game.Attacked); rolled {
				target := &p.s.Figures()[attack.Target]
				p.luck += luckOf(p.s, *target, attack)
				p.headway += woundHeadway(p.s, target) * attack.Odds.Chance().PerMille() / 1000
			}
		}
		if turns.Halted(p.s, events) {
			break
		}
	}
	return taken
}

// luckOf is the points by which a roll that has just been made did better for the heroes than its odds.
func luckOf(s *game.State, target game.Figure, attack game.Attacked) int {
	surprise := -attack.Odds.Chance().PerMille()
	if attack.Roll.Hits() >= attack.Odds.Need {
		surprise += 1000
		target.Wounds = max(0, target.Wounds-1)
	}
	if target.Side == game.Hero {
		return -surprise * woundCost(target.Health-target.Wounds) / 1000
	}
	silences := s.Stealthy() && target.Wounds+1 == target.Health
	return surprise * (woundWorth(&target) + alertCost*plan.Count(silences)) / 1000
}
