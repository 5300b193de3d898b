package game

import (
	"cmp"
	"slices"
	"sync"

	"unseen/board"
)

// waysKept is enough for four heroes, three sizes of base and a few goals.
const waysKept = 16

// wayCache keeps the latest fields with other scratch memory.
type wayCache struct {
	ways     []*way
	guesses  [32]*way // by goal, the way last asked for
	clock    uint64   // counts the uses of ways
	arrivals []board.Square
	reach    board.Reach
	sight    board.Set
	blows    []blow
	escapes  escapes
}

type way struct {
	trip
	used  uint64
	field board.Field
}

// trip is a base of some side heading for a goal. The zero goal is any exit.
type trip struct {
	goal board.Base
	side int
	grid *board.Grid
}

func (s *State) cache() *wayCache {
	if s.ways == nil {
		s.ways = new(wayCache)
	}
	return s.ways
}

func (s *State) field(e trip) *board.Field {
	c := s.cache()
	c.clock++
	guess := &c.guesses[uint(e.goal.At.X+7*e.goal.At.Y)%uint(len(c.guesses))]
	if *guess == nil || !(*guess).is(e) {
		*guess = s.findWay(e)
	}
	(*guess).used = c.clock
	return &(*guess).field
}

func (t *trip) is(e trip) bool { return t.goal == e.goal && t.side == e.side && t.grid == e.grid }

func (s *State) findWay(e trip) *way {
	c := s.ways
	for _, w := range c.ways {
		if w.is(e) {
			return w
		}
	}
	if len(c.ways) < waysKept {
		c.ways = append(c.ways, new(way))
	}
	w := slices.MinFunc(c.ways, func(a, b *way) int { return cmp.Compare(a.used, b.used) })
	w.trip = e
	w.field.Fill(e.grid, e.side, s.arrivals(e)...)
	return w
}

// doorless is the grid without the doors that stop nobody for long.
type doorless struct {
	// plain has every plain door open, and shut only those that the heroes have closed.
	plain, shut func() *board.Grid
}

// gridFor is the grid over which a figure plans its way.
func (s *State) gridFor(f *Figure) *board.Grid {
	switch {
	case s.opensDoors(f):
		return s.doorless.plain()
	case f.Side == Hero:
		return s.doorless.shut()
	}
	return s.now.Grid
}

// noteDoors follows a change of the grid.
func (s *State) noteDoors() {
	s.doorless = doorless{
		plain: s.gridWithout(func(door Door) bool { return door.Lock == Unlocked }),
		shut:  s.gridWithout(func(door Door) bool { return door.Shut }),
	}
}

// gridWithout makes the grid with some doors open, once it is asked for.
func (s *State) gridWithout(passes func(Door) bool) func() *board.Grid {
	grid, doors := s.now.Grid, s.now.Doors
	return sync.OnceValue(func() *board.Grid {
		var doorways []board.Square
		for _, door := range doors {
			if !door.Open && passes(door) {
				doorways = append(doorways, door.Squares...)
			}
		}
		if len(doorways) == 0 {
			return grid
		}
		return grid.With(board.Floor, doorways...)
	})
}

// arrivals lists the top left squares on which a trip is done: on the goal
// or, for a large base that may not fit there, beside it.
func (s *State) arrivals(e trip) []board.Square {
	goals, margin := []board.Base{e.goal}, min(1, e.side-1)
	if e.goal == (board.Base{}) {
		goals, margin = nil, 0
		for _, exit := range s.layout.exits {
			goals = append(goals, exit.Base())
		}
	}
	squares := s.cache().arrivals[:0]
	for _, goal := range goals {
		back := e.side - 1 + margin
		around := board.Base{At: goal.At.Plus(board.Square{X: -back, Y: -back}), Side: goal.Side + back + margin}
		for at := range around.Squares() {
			squares = append(squares, at)
		}
	}
	s.cache().arrivals = squares
	return squares
}

// Steps is the shortest walk of a 1×1 base between two bases over terrain alone,
// or board.Far. A door that a hero has closed does not count. It is quickest when
// many calls share the same to.
func (s *State) Steps(from, to board.Base) int {
	field, least := s.field(trip{goal: to, side: 1, grid: s.doorless.shut()}), board.Far
	for at := range from.Squares() {
		least = min(least, field.Steps(at))
	}
	return least
}

// Way is how far f's own base is from a goal, by its top left square, over
// terrain alone and through any door that f could open. The field must not be
// changed, and is good only until the State is next used.
func (s *State) Way(f *Figure, goal board.Base) *board.Field {
	return s.field(trip{goal: goal, side: f.Width, grid: s.gridFor(f)})
}

// WayOut is Way to the nearest exit.
func (s *State) WayOut(f *Figure) *board.Field { return s.Way(f, board.Base{}) }

// withinSteps is Steps(a, b) <= limit, without measuring the whole map.
func (s *State) withinSteps(limit int, a, b board.Base) bool {
	reach := &s.cache().reach
	for from := range a.Squares() {
		reach.Find(s.now.Grid, from.Base(), limit, nil)
		for to := range b.Squares() {
			if reach.Steps(to) <= limit {
				return true
			}
		}
	}
	return false
}

// StepsToHeroes is the steps from a base to the nearest hero, or board.Far.
func (s *State) StepsToHeroes(from board.Base) int {
	least := board.Far
	for hero := range s.heroes {
		least = min(least, s.Steps(from, hero.Base()))
	}
	return least
}
