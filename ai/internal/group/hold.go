package group

import (
	"cmp"
	"slices"

	"unseen/board"
)

// GangUp is the plan with the highest counts in ranking order.
func GangUp(p *Problem) Solution { return hold(p, scoring{heroes: len(p.Heroes)}) }

// Pin is the plan that holds the heroes most evenly.
func Pin(p *Problem) Solution { return hold(p, scoring{heroes: len(p.Heroes), evenly: true}) }

// stance is the squares from which a mover can hold at least some heroes.
type stance struct {
	assignment
	grip grip
}

// holdSearch chooses a stance for each of some movers, by branch and bound on
// the tally, and only then asks the scheduler for squares and an order.
type holdSearch struct {
	*scheduler
	scoring
	present []grip     // by mover
	gains   [][]stance // by mover: the stances that hold somebody new, best first
	yields  [][]stance // by mover: the stances elsewhere that hold nobody new
	room    tally      // the most enemies that could stand round each hero
	chosen  []stance
	seats   []board.Base
	tried   map[helpers]bool

	best      uint64
	bestMoves []Move
}

// helpers names a choice of movers that make room, and what each goes on holding.
type helpers struct {
	crew  crew
	grips [maxHeroes]crew
}

func hold(p *Problem, scoring scoring) Solution {
	s := &holdSearch{scheduler: newScheduler(p, board.Engaging), scoring: scoring, tried: map[helpers]bool{}}
	defer s.release()
	start := p.tallyOf(p.After(nil))
	s.survey()
	s.best = s.of(start)
	s.extend(0, start)
	solution := Solution{Proven: !s.spent() && !s.partial}
	if s.spent() {
		s.fallBackOnGreed(start)
	}
	for h, room := range s.room[:s.heroes] {
		if room == 0 {
			solution.Unreached = append(solution.Unreached, h)
		}
	}
	solution.Moves = s.bestMoves
	return solution
}

func (s *holdSearch) survey() {
	s.room = s.tallyOf(s.Fixed)
	var ringUsed [maxHeroes]uint32
	for i, m := range s.Movers {
		var squares [1 << maxHeroes][]board.Square
		var exact [1 << maxHeroes]bool
		present := s.gripOf(m.Base, m.Facing)
		for _, at := range s.roaming[i] {
			there := m.Base.On(at)
			if there.Span(s.nearestHero(there)) > 1 {
				continue
			}
			s.markRings(&ringUsed, there)
			var offered uint64
			for facing := range board.Facing(4) {
				g := s.gripOf(there, facing)
				exact[g] = true
				for part := g; part != 0; part = (part - 1) & g {
					if offered>>part&1 == 0 {
						offered, squares[part] = offered|1<<part, append(squares[part], at)
					}
				}
			}
		}
		var gains, yields []stance
		for g := grip(len(squares) - 1); g > 0; g-- {
			if g&^present != 0 && exact[g] {
				gains = append(gains, stance{assignment{i, squares[g]}, g})
			} else if g&^present == 0 && len(squares[g]) > 1 {
				yields = append(yields, stance{assignment{i, squares[g][1:]}, g})
			}
		}
		slices.SortStableFunc(gains, func(a, b stance) int {
			return cmp.Compare(s.of(tally{}.plus(b.grip, 1)), s.of(tally{}.plus(a.grip, 1)))
		})
		s.present, s.gains = append(s.present, present), append(s.gains, gains)
		s.yields = append(s.yields, append(yields, stance{assignment: s.elsewhere(i)}))
	}
	for h, used := range ringUsed {
		s.room[h] += crew(used).size()
	}
}

// markRings notes, for each hero that a base touches, the first square of the
// hero's ring that it covers. Two enemies cannot share that square.
func (s *holdSearch) markRings(used *[maxHeroes]uint32, b board.Base) {
	for h, hero := range s.Heroes {
		if b.Adjacent(hero.Base) {
			x, y := max(0, b.At.X-hero.Base.At.X+1), max(0, b.At.Y-hero.Base.At.Y+1)
			used[h] |= 1 << (y*(board.MaxSide+2) + x)
		}
	}
}

func (s *holdSearch) beats(score uint64, commands int) bool {
	return score > s.best || score == s.best && commands < len(s.bestMoves)
}

// extend tries adding each mover from first on to those chosen.
func (s *holdSearch) extend(first int, t tally) {
	for i := first; i < len(s.Movers) && !s.spent(); i++ {
		if len(s.gains[i]) == 0 {
			continue
		}
		if !s.promising(i, t) {
			return
		}
		for _, st := range s.gains[i] {
			after := t.plus(s.present[i], -1).plus(st.grip, 1)
			s.chosen = append(s.chosen, st)
			worth := s.beats(s.of(after), len(s.chosen))
			s.seats = s.seats[:0]
			if (worth || s.promising(i+1, after)) && s.seatable() {
				if worth {
					clear(s.tried)
					s.attempt(after, helpers{})
				}
				s.extend(i+1, after)
			}
			s.chosen = s.chosen[:len(s.chosen)-1]
		}
	}
}

// promising reports whether more movers, from first on, could beat the best plan.
func (s *holdSearch) promising(first int, t tally) bool {
	s.spend(2 + (len(s.Movers)-first)/2)
	var able tally
	var byGain [maxHeroes + 1]int
	for i := first; i < len(s.Movers); i++ {
		var fresh grip
		most := 0
		for _, st := range s.gains[i] {
			fresh, most = fresh|st.grip&^s.present[i], max(most, (st.grip&^s.present[i]).size())
		}
		able = able.plus(fresh, 1)
		byGain[most]++
	}
	bound := func(commands int) uint64 {
		more, holds, caps := commands-len(s.chosen), 0, t
		if more <= 0 {
			return 0
		}
		for h := range caps {
			caps[h] = max(t[h], min(s.room[h], t[h]+min(more, able[h])))
		}
		for gain := maxHeroes; gain > 0; gain-- {
			holds, more = holds+gain*min(more, byGain[gain]), more-min(more, byGain[gain])
		}
		return s.ceiling(t, caps, holds)
	}
	return bound(s.Commands) > s.best || len(s.bestMoves) > 1 && bound(len(s.bestMoves)-1) >= s.best
}

// seatable reports whether the chosen stances have squares that do not overlap.
func (s *holdSearch) seatable() bool {
	if len(s.seats) == len(s.chosen) {
		return true
	}
	st := s.chosen[len(s.seats)]
	for _, at := range st.squares {
		seat := s.Movers[st.mover].Base.On(at)
		s.spend(1)
		if s.spent() || slices.ContainsFunc(s.seats, seat.Overlaps) {
			continue
		}
		s.seats = append(s.seats, seat)
		if s.seatable() {
			return true
		}
		s.seats = s.seats[:len(s.seats)-1]
	}
	return false
}

// attempt schedules the chosen stances, adding movers to make room if it must.
func (s *holdSearch) attempt(t tally, added helpers) {
	assignments := make([]assignment, 0, 8)
	for _, st := range s.chosen {
		assignments = append(assignments, st.assignment)
	}
	moves, trouble, ok := s.schedule(assignments)
	if ok {
		for i, m := range moves {
			moves[i].Facing, moves[i].MakesRoom = s.facingFor(m), added.crew.has(m.Mover)
		}
		s.best, s.bestMoves = s.of(s.tallyOf(s.After(moves))), moves
		return
	}
	if len(s.chosen) == s.Commands {
		return
	}
	for i := range trouble.blockers.all {
		for _, st := range s.yields[i] {
			after, more := t.plus(s.present[i], -1).plus(st.grip, 1), added
			more.crew |= one(i)
			for h := range more.grips {
				more.grips[h] |= crew(st.grip>>h&1) << i
			}
			if !s.spent() && s.beats(s.of(after), len(s.chosen)+1) && !s.tried[more] {
				s.tried[more], s.chosen = true, append(s.chosen, st)
				s.attempt(after, more)
				s.chosen = s.chosen[:len(s.chosen)-1]
			}
		}
	}
}

// facingFor holds what the move's stance promised, and as much more as it can.
func (s *holdSearch) facingFor(m Move) board.Facing {
	promised := s.chosen[slices.IndexFunc(s.chosen, func(st stance) bool { return st.mover == m.Mover })].grip
	there := s.Movers[m.Mover].Base.On(m.Path[len(m.Path)-1])
	best, most := there.Towards(s.nearestHero(there)), -1
	for turn, direct := board.Facing(0), best; turn < 4; turn++ {
		if g := s.gripOf(there, (direct+turn)%4); g&promised == promised && g.size() > most {
			best, most = (direct+turn)%4, g.size()
		}
	}
	return best
}

// fallBackOnGreed takes the best single move again and again, in case the search
// ran out before it found as much.
func (s *holdSearch) fallBackOnGreed(t tally) {
	var moves []Move
	var gone crew
	var arrived []board.Base
	for len(moves) < s.Commands {
		var pick Move
		best := t
		for i, m := range s.Movers {
			if gone.has(i) || len(s.gains[i]) == 0 {
				continue
			}
			s.findReach(i, gone, arrived)
			for _, at := range s.roaming[i] {
				if there := m.Base.On(at); !there.Adjacent(s.nearestHero(there)) || s.reach.Steps(at) == board.Far {
					continue
				}
				for facing := range board.Facing(4) {
					after := t.plus(s.present[i], -1).plus(s.gripOf(m.Base.On(at), facing), 1)
					if s.of(after) > s.of(best) {
						best, pick = after, Move{Mover: i, Path: s.reach.Path(at), Facing: facing}
					}
				}
			}
		}
		if best == t {
			break
		}
		t, moves, gone = best, append(moves, pick), gone|one(pick.Mover)
		arrived = append(arrived, s.Movers[pick.Mover].Base.On(pick.Path[len(pick.Path)-1]))
	}
	if s.beats(s.of(t), len(moves)) {
		s.bestMoves = moves
	}
}
