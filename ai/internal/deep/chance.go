package deep

import (
	"slices"

	"unseen/ai/internal/party"
	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
)

// A factor is something that the player knows, as a round begins, and that bears on who wins the game.
type factor int

const (
	anyGame    factor = iota
	classic           // a hero's last wound loses
	easy              // the difficulty
	hard              //
	fewHeroes         // how many the party is short of four
	wounds            // the points that its heroes lack, on average
	weakest           // those that the worst off lacks
	feats             // that are left
	prospect          // the outlook
	opposition        // the foes in view
	alarm             // those that have found the party, in a stealthy game
	distance          // to the errand
	quarry            // the wounds that the goal's known foes can take
	unmet             // those of its foes that are still to be met
	chores            // the other things that the goal still asks for
	undone            // the rounds that all of that is likely to take
	timeLeft          // the rounds that there are for it
	late              // those that it is short of
	tight             // those that it is short of, with some to spare
	timeGone          // the share of the timer that has gone
	factors
)

type situation [factors]int

// Certain is the chance of a game that is won. Chances are in thousandths.
const Certain = 1000

// A logit is the natural logarithm of the odds of winning, in thousandths.
type logit int

// oddsOf is the deep bot's odds in a game whose round has just begun.
func oddsOf(s *game.State) logit { return modelOf(s).oddsIn(situationOf(s)) }

// imaginedOdds is oddsOf for an imagined game that began with so many doors to the unknown. No foe that the goal
// needs is ever imagined. It is as likely behind each of those doors as further on, so opening one counts for that
// share of meeting it. With no such door, it can only be in the dark of the rooms that are open.
func imaginedOdds(s *game.State, doors int) logit {
	f := situationOf(s)
	met := f[unmet]
	if doors > 0 {
		met = met * max(0, doors-doorsToTheUnknown(s)) / (doors + 1)
	}
	f[unmet] -= met
	f[quarry] += usualQuarry * met
	return modelOf(s).oddsIn(f)
}

// usualQuarry is the wounds that a foe of the goal is taken to have until it is met.
const usualQuarry = 5

func doorsToTheUnknown(s *game.State) (count int) {
	unknown := func(at board.Square) bool { return s.Grid().At(at).Walkable() && !s.Revealed(at) }
	for _, door := range s.Doors() {
		beside := slices.Collect(door.Squares[0].Base().Ring())
		count += plan.Count(slices.ContainsFunc(beside, unknown))
	}
	return count
}

// oddsModel has the weights for the party bot's odds. The deep bot's are those times slope, plus edge.
type oddsModel struct {
	weights     situation
	slope, edge int
}

func (m *oddsModel) oddsIn(f situation) logit {
	return logit(m.edge + weighed(f[:], m.weights[:])*m.slope/1000)
}

// worthOf is what some points add to the odds.
func (m *oddsModel) worthOf(points int) logit {
	return logit(points * m.weights[prospect] / 1000 * m.slope / 1000)
}

func modelOf(s *game.State) *oddsModel {
	if s.Brief().AI == game.SkirmishAI {
		return &skirmishOdds
	}
	return &overlordOdds
}

// logistic has the chance at each half of a whole logit, from even odds up.
var logistic = [...]int{500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993}

func (l logit) chance() int {
	const step = 500
	if l < 0 {
		return Certain - (-l).chance()
	}
	i, part := int(l)/step, int(l)%step
	if i >= len(logistic)-1 {
		return logistic[len(logistic)-1]
	}
	return logistic[i] + (logistic[i+1]-logistic[i])*part/step
}

func situationOf(s *game.State) (f situation) {
	brief := s.Brief()
	f[anyGame] = whole
	f[classic] = whole * plan.Count(brief.Rules == game.Classic)
	f[easy] = whole * plan.Count(brief.Difficulty == game.Easy)
	f[hard] = whole * plan.Count(brief.Difficulty == game.Hard)
	f[prospect] = outlook(s)
	f.addParty(s)
	f.addFoes(s)
	f.addErrand(s)
	f.addTime(s)
	return f
}

func (f *situation) addParty(s *game.State) {
	heroes := s.Party()
	for _, hero := range heroes {
		if hero.Fate == game.Exited {
			continue
		}
		lack := 0
		for left := hero.Health; left > hero.Health-hero.Wounds; left-- {
			lack += woundCost(left)
		}
		f[wounds] += lack / len(heroes)
		f[weakest] = max(f[weakest], lack)
		f[feats] += whole * hero.FeatsLeft / len(heroes)
	}
	f[fewHeroes] = whole * max(0, game.MaxParty-len(heroes))
}

func (f *situation) addFoes(s *game.State) {
	const mostHeeded = 30 * whole
	figures := s.Figures()
	for i := range figures {
		switch foe := &figures[i]; {
		case foe.Side == game.Hero:
		case foe.Hidden:
			f[unmet] += whole * plan.Count(isQuarry(s, foe))
		case foe.Standing():
			left := foe.Health - foe.Wounds
			f[opposition] += whole * min(left, 3) / (1 + plan.Count(foe.Feeble || foe.Asleep))
			f[alarm] += whole * plan.Count(foe.Alert)
			if isQuarry(s, foe) {
				f[quarry] += whole * left * (foe.Toughness + foe.Armour) / 4
			} else if s.Brief().Goal == game.GoalClear && !foe.InBand {
				f[quarry] += whole * left / 2
			}
		}
	}
	f[opposition], f[quarry] = min(f[opposition], mostHeeded), min(f[quarry], mostHeeded)
	f[unmet] = min(f[unmet], 3*whole)
}

func (f *situation) addErrand(s *game.State) {
	const move, farthest = 6, 60
	steps := party.Distances(s)
	for _, far := range steps {
		f[distance] += whole * min(far, farthest) / move / len(steps)
	}
	switch s.Brief().Goal {
	case game.GoalObjectives:
		for _, objective := range s.Objectives() {
			f[chores] += whole * plan.Count(!objective.Done)
		}
	case game.GoalQuest:
		unfound := slices.ContainsFunc(s.Chests(), func(c game.Chest) bool { return c.Quest && !c.Open })
		f[chores] = whole * (1 + plan.Count(unfound))
	case game.GoalExit:
		f[chores] = whole * (2 - plan.Count(slices.ContainsFunc(s.Exits(), s.Revealed)))
	case game.GoalBoss, game.GoalClear, game.GoalEvent:
		f[chores] = whole
	}
	f[chores] = min(f[chores], 5*whole) - whole
	f[undone] = f[distance] + f[quarry]/2 + usualQuarry*f[unmet]/2 + 5*f[chores]/2
}

func (f *situation) addTime(s *game.State) {
	const plenty, toSpare = 14, 4 * whole
	rounds := plenty
	if brief := s.Brief(); brief.Timed {
		rounds = min(plenty, s.Timer()+1+3*plan.Count(brief.Uncharted))
		f[timeGone] = whole * s.Round() / (s.Round() + s.Timer())
	}
	f[timeLeft] = whole * rounds
	f[late] = max(0, f[undone]+whole-f[timeLeft])
	f[tight] = min(toSpare, max(0, f[undone]+whole+toSpare-f[timeLeft]))
}
