package position

import (
	"fmt"
	"slices"

	"unseen/ai"
	"unseen/game"
)

// Solution is what the enemy does in a position.
type Solution struct {
	Position      Position
	Before, After *game.State
	// Plans are the decisions, each made on the board of the same index. There are none without a card or a turn.
	Plans  []ai.Plan
	Boards []*game.State

	// Events are what Resolve's dice have brought about so far, and Pending is the attack of the last plan whose
	// hits are wanted next, or nil.
	Events  []game.Event
	Pending *game.Attacked
}

// Solve plays a position's card or turn as if every attack missed. The setup's seed settles ties that need a die.
func Solve(p Position, setup game.Setup) (Solution, error) { return playOut(p, setup, true, missing) }

// SolveWithoutBoards is Solve, for an answer that is not shown step by step. Boards can be a thousand copies of the game.
func SolveWithoutBoards(p Position, setup game.Setup) (Solution, error) {
	return playOut(p, setup, false, missing)
}

func missing(s *Solution, plan ai.Plan) (bool, error) {
	for _, command := range plan.Commands {
		if _, err := s.After.Apply(command); err != nil {
			return false, refused(command, err)
		}
	}
	return true, nil
}

// Resolve is Solve with the hits of the position's Progress, so each decision follows the dice before it.
// It stops at an attack for which there are none, or when the heroes have lost.
func Resolve(p Position, setup game.Setup) (Solution, error) {
	hits := p.Progress.Hits
	return playOut(p, setup, true, func(s *Solution, plan ai.Plan) (bool, error) {
		tell := func(attack game.Attacked) (told int) {
			if len(hits) > 0 {
				told, hits = hits[0], hits[1:]
			} else if s.Pending == nil {
				s.Pending = &attack
			}
			return told
		}
		for i, command := range plan.Commands {
			events, err := s.After.ApplyTold(command, tell)
			switch {
			case err != nil && i == 0:
				return false, refused(command, err)
			case err != nil: // overtaken by a roll
				return true, nil
			case s.Pending != nil:
				return false, nil
			}
			s.Events = append(s.Events, events...)
			if s.HeroesLost() {
				return false, nil
			}
		}
		return true, nil
	})
}

func refused(command game.Command, err error) error {
	return fmt.Errorf("the rules refused the enemy's %+v: %w", command, err)
}

// playOut has carryOut apply each decision, for as long as that says to go on.
func playOut(p Position, setup game.Setup, boards bool, carryOut func(*Solution, ai.Plan) (bool, error),
) (Solution, error) {
	state, err := p.Rehearse(setup)
	if err != nil {
		return Solution{}, err
	}
	s := Solution{Position: p, Before: state.Clone(), After: state}
	for goOn := true; goOn && state.Phase() == game.EnemyPhase; {
		plan := ai.Next(state)
		s.Plans = append(s.Plans, plan)
		if boards {
			s.Boards = append(s.Boards, state.Clone())
		}
		goOn, err = carryOut(&s, plan)
	}
	return s, err
}

// HeroesLost reports whether a hero has fallen, or none stands.
func (s Solution) HeroesLost() bool {
	fell := func(f game.Figure) bool { return f.Fate == game.Fallen }
	return len(s.After.Heroes()) == 0 || slices.ContainsFunc(s.After.Party(), fell)
}

// HasCard reports whether the Overlord answers, and not the skirmish AI.
func (s Solution) HasCard() bool { return s.Before.Brief().AI == game.OverlordAI }

// Next is the position after the moves, without the figures that have left the board. It keeps its card.
func (s Solution) Next() Position {
	next := s.Position
	next.Grid, next.Figures, next.Turn = s.After.Terrain(), nil, ""
	next.Progress.Accepted, next.Progress.Hits = false, nil
	for _, f := range s.After.Shown() {
		portable := Portable(f, s.After.Library())
		if raised := int(f.ID) >= len(s.Position.Figures); raised {
			portable.Name = s.Position.FreeID(f.Name)
		} else if s.Position.Figures[f.ID].Done {
			portable.Done = true // though an interrupt had readied it
		}
		next.Figures = append(next.Figures, portable)
	}
	return next
}

// FreeID is an id that no figure has: the one wanted or, failing that, the same with a number.
func (p Position) FreeID(wanted string) string {
	id := wanted
	for n := 2; p.Index(id) >= 0; n++ {
		id = fmt.Sprint(wanted, " ", n)
	}
	return id
}
