package game

import (
	"errors"
	"slices"

	"unseen/board"
)

// Outcome is how a game ended. One still being played has none.
type Outcome string

// The outcomes.
const (
	Victory       Outcome = "victory"
	HeroFell      Outcome = "hero-fell"
	OutOfTime     Outcome = "out-of-time"
	QuarryEscaped Outcome = "quarry-escaped"
	Doomed        Outcome = "doomed" // a trigger lost it
)

// Outcome is how the game ended, or "".
func (s *State) Outcome() Outcome { return s.now.Outcome }

func (s *State) end(outcome Outcome) {
	s.now.Phase, s.now.Outcome, s.now.Active = GameOver, outcome, Nobody
	s.now.Overlord.Unfinished = nil
	s.emit(Ended{outcome})
}

// judge fires the triggers that are due, and ends the game if it is won or lost. A forecast lacks the
// hidden enemies, so it cannot tell. It leaves pointers to figures stale.
func (s *State) judge() {
	if s.now.Phase == GameOver || s.now.Rehearsal || s.trial != nil {
		return
	}
	// Triggers wait for the end of a step of the Overlord's card, so that its plan is played as drawn.
	if s.playingCard() != nil || s.heroLost() {
		s.unfold()
	}
	switch {
	case s.now.Secrets.Verdict != "":
		s.end(s.now.Secrets.Verdict)
	case s.heroLost():
		s.end(HeroFell)
	case s.some(func(f *Figure) bool { return f.Hunted && f.Fate == Escaped }):
		s.end(QuarryEscaped)
	case s.goalMet():
		s.end(Victory)
	}
}

func (s *State) some(test func(*Figure) bool) bool {
	for range s.those(test) {
		return true
	}
	return false
}

// heroLost reports whether a hero has fallen, or is down with nobody left to help.
func (s *State) heroLost() bool {
	downed, standing := false, false
	for _, id := range s.layout.party {
		hero := s.figure(id)
		if hero.Fate == Fallen {
			return true
		}
		downed, standing = downed || down(hero), standing || hero.Standing()
	}
	return downed && !standing && !s.goalMet()
}

func inDungeon(f *Figure) bool { return f.Standing() || down(f) }

func quarry(f *Figure) bool { return f.Side == Enemy && !f.Minion() }

func (s *State) goalMet() bool {
	switch s.now.Brief.Goal {
	case GoalExit:
		return !s.some(func(f *Figure) bool { return f.Side == Hero && inDungeon(f) })
	case GoalBoss:
		return !s.some(func(f *Figure) bool { return f.Standing() && quarry(f) }) && !s.quarryAwaited()
	case GoalEvent:
		return false
	case GoalQuest:
		return s.questFound() && !s.some(func(f *Figure) bool { return f.Quest && inDungeon(f) })
	case GoalObjectives:
		return !slices.ContainsFunc(s.now.Objectives, func(o Objective) bool { return !o.Done })
	default:
		return !s.some(func(f *Figure) bool {
			return f.Standing() && f.Side == Enemy && !f.InBand && s.layout.reachable.Has(f.At)
		}) && !s.waveAwaited()
	}
}

func (s *State) questFound() bool {
	return !slices.ContainsFunc(s.now.Chests, func(c Chest) bool { return c.Quest && !c.Open }) &&
		!slices.ContainsFunc(s.now.Plot.Captives, func(c Captive) bool { return c.Quest && !c.Freed })
}

// Leaving reports whether a hero would leave the dungeon by stopping on an exit.
func (s *State) Leaving(id FigureID) bool {
	f, goal := s.figure(id), s.now.Brief.Goal
	return f != nil && f.Side == Hero && f.Standing() && (goal == GoalExit || goal == GoalQuest && f.Quest && s.questFound())
}

// Leaves reports whether a figure leaves the dungeon by stopping where it is. It may be a Placed copy.
func (s *State) Leaves(f *Figure) bool { return s.onExit(f) && s.Leaving(f.ID) }

func (s *State) onExit(f *Figure) bool {
	for square := range f.Base().Squares() {
		if s.now.Grid.At(square) == board.Exit {
			return true
		}
	}
	return false
}

// goalPossible names what the adventure lacks for its goal.
func (s *State) goalPossible() error {
	switch goal := s.now.Brief.Goal; {
	case goal == GoalExit && len(s.layout.exits) == 0:
		return errors.New("the goal is exit, but there is no exit")
	case goal == GoalBoss && !s.some(quarry) && !s.quarryAwaited():
		return errors.New("the goal is boss, but no enemy is a boss or hunted")
	case goal == GoalQuest && s.questFound() && !s.some(func(f *Figure) bool { return f.Quest }):
		return errors.New("the goal is quest, but no chest or hero has the quest item")
	case goal == GoalObjectives && len(s.now.Objectives) == 0:
		return errors.New("the goal is objectives, but there is no objective")
	case goal == GoalEvent && !slices.ContainsFunc(s.now.Secrets.Triggers, func(t armedTrigger) bool { return t.Win }):
		return errors.New("the goal is event, but no trigger wins")
	}
	return nil
}

func (s *State) depart(f *Figure, fate Fate) {
	f.Fate = fate
	s.emit(Departed{Figure: f.ID, Fate: fate})
}
