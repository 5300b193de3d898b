package group

import (
	"slices"
)

// Surround is the plan that cuts off the most heroes, and then makes each escape
// longest in ranking order. No mover may be adjacent to a hero.
//
// It asks a series of questions, each of the form "can every escape be at least
// this long?", and keeps the best plan that any answer turns up.
func Surround(p *Problem) Solution {
	if len(p.Movers) == 0 {
		return Solution{Proven: true}
	}
	s := newCordon(p)
	defer s.release()
	s.best = s.measure(nil)
	reserve := s.left / 8
	s.left -= reserve
	s.optimise()
	for len(s.bestMoves) > 0 {
		if _, fewer := s.ask(s.best, len(s.bestMoves)-1); !fewer {
			break
		}
	}
	proven := !s.spent() && !s.partial
	if s.spent() {
		s.left = reserve
		s.fallBackOnFew()
	}
	return Solution{Moves: s.bestMoves, Proven: proven}
}

// optimise finds the best escapes that the commands allow.
func (s *cordon) optimise() {
	for _, heroes := range s.largestCuts() {
		s.stretch(heroes)
	}
}

// cut is a set of heroes that a plan cuts off, with that plan's escapes.
type cut struct {
	heroes  grip
	escapes lengths
}

// largestCuts finds every largest set of heroes that can be cut off together.
// A set is asked about only if each smaller one within it could be.
func (s *cordon) largestCuts() []cut {
	largest := []cut{{}}
	possible := map[grip]bool{0: true}
	for size := 1; size <= len(s.Heroes); size++ {
		var found []cut
		for heroes := grip(1); heroes < 1<<len(s.Heroes); heroes++ {
			var want lengths
			hopeful := heroes.size() == size
			for h := range crew(heroes).all {
				want[h], hopeful = CutOff, hopeful && possible[heroes&^(1<<h)]
			}
			if !hopeful {
				continue
			}
			if escapes, ok := s.ask(want, s.Commands); ok {
				found, possible[heroes] = append(found, cut{heroes, escapes}), true
			}
		}
		if found == nil {
			break
		}
		largest = found
	}
	return largest
}

// stretch makes the other heroes' escapes as long as it can, one after another.
func (s *cordon) stretch(c cut) {
	have := c.escapes
	if s.best.cutOff() == c.heroes {
		have = s.best
	}
	var want lengths
	for h := range crew(c.heroes).all {
		want[h] = CutOff
	}
	for h := range s.Heroes {
		for have[h] != CutOff {
			want[h] = have[h] + 1
			longer, ok := s.ask(want, s.Commands)
			if !ok {
				break
			}
			have = longer
		}
		want[h] = have[h]
		if slices.Compare(want[:h+1], s.best[:h+1]) < 0 {
			return
		}
	}
}

// ask looks for a plan of at most so many commands with escapes at least as long
// as wanted, and returns the escapes of the one it finds.
func (s *cordon) ask(want lengths, commands int) (lengths, bool) {
	if len(s.bestMoves) <= commands && s.best.atLeast(want) {
		return s.best, true
	}
	moves, ok := s.seal(want, commands)
	if !ok {
		return lengths{}, false
	}
	return s.consider(moves), true
}

// consider keeps a plan if it is the best so far, and returns its escapes.
func (s *cordon) consider(moves []Move) lengths {
	escapes := s.measure(moves)
	if better := escapes.compare(s.best); better > 0 || better == 0 && len(moves) < len(s.bestMoves) {
		s.best, s.bestMoves = escapes, moves
	}
	return escapes
}

func (s *cordon) measure(moves []Move) (escapes lengths) {
	shift := func(n int) {
		for _, m := range moves {
			f := s.Movers[m.Mover].Figure
			s.maze.bar(f, -n)
			s.maze.bar(Figure{f.Base.On(m.Path[len(m.Path)-1]), m.Facing}, n)
		}
	}
	shift(1)
	for h := range s.Heroes {
		escapes[h] = lengthOf(s.findRoute(h, shortest, CutOff))
	}
	shift(-1)
	return escapes
}

// fallBackOnFew finds the best plan of one command, and then of two, which is cheap,
// so that a search cut short by its budget still has a good plan.
func (s *cordon) fallBackOnFew() {
	all := s.Commands
	for s.Commands = 1; s.Commands < min(all, 3) && !s.spent(); s.Commands++ {
		s.optimise()
	}
}
