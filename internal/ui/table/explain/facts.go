package explain

import (
	"slices"

	"unseen/board"
	"unseen/game"
)

// Facts answers the overlays' questions about one state, and remembers the answers.
type Facts struct {
	State *game.State

	minds  map[game.FigureID]game.Mind
	areas  map[question]*board.Set
	leader *game.Figure
}

type question struct {
	topic  topic
	figure game.FigureID
	from   board.Base
	radius int
}

type topic int

const (
	sight topic = iota
	reach
	earshot
)

// answersKept bounds the memory of a long hover over a large map.
const answersKept = 256

// About is the facts of a state, which must not change.
func About(s *game.State) *Facts {
	return &Facts{State: s, minds: map[game.FigureID]game.Mind{}, areas: map[question]*board.Set{}}
}

func (f *Facts) area(q question, fill func(*board.Set)) *board.Set {
	if f.areas[q] == nil {
		if len(f.areas) >= answersKept {
			clear(f.areas)
		}
		f.areas[q] = new(board.Set)
		f.areas[q].Reset(f.State.Grid())
		fill(f.areas[q])
	}
	return f.areas[q]
}

// Mind is what a skirmishing enemy makes of the board.
func (f *Facts) Mind(id game.FigureID) game.Mind {
	if _, known := f.minds[id]; !known {
		f.minds[id] = f.State.Mind(id)
	}
	return f.minds[id]
}

// Sight is the squares seen from a base.
func (f *Facts) Sight(from board.Base) *board.Set {
	return f.area(question{topic: sight, from: from}, func(seen *board.Set) { f.State.Grid().Sight(seen, from, f.State.Brief().Sight) })
}

// Earshot is the revealed open squares on which an enemy would notice noise of a radius from a base.
func (f *Facts) Earshot(from board.Base, radius int) *board.Set {
	return f.area(question{topic: earshot, from: from, radius: radius}, func(heard *board.Set) {
		around := board.Base{At: from.At.Plus(board.Square{X: -radius, Y: -radius}), Side: from.Side + 2*radius}
		for at := range around.Squares() {
			if f.open(at) && f.State.Carries(radius, from, at.Base()) {
				heard.Add(at)
			}
		}
	})
}

// open reports whether a square is revealed and is not a wall or a closed door.
func (f *Facts) open(at board.Square) bool {
	terrain := f.State.Grid().At(at)
	return terrain != board.Wall && terrain != board.Door && f.State.Revealed(at)
}

// Reach is the squares that an enemy could fight after one move. For Nobody it is those of every
// enemy that is awake.
func (f *Facts) Reach(id game.FigureID) *board.Set {
	return f.area(question{topic: reach, figure: id}, func(struck *board.Set) {
		var moves board.Reach
		for _, enemy := range f.State.Enemies() {
			if id != enemy.ID && (id != game.Nobody || enemy.Asleep) {
				continue
			}
			f.State.Reach(&moves, &enemy, f.State.Stride(&enemy))
			for end := range moves.All() {
				for at := range enemy.Base().On(end).Ring() {
					if f.State.Grid().At(at).Walkable() && f.State.Revealed(at) {
						struck.Add(at)
					}
				}
			}
		}
	})
}

// Nearest is the awake enemy that is fewest steps from a hero. It does not stand if there is none.
func (f *Facts) Nearest() game.Figure {
	if f.leader == nil {
		nearest := f.State.Figure(game.Nobody)
		if awake := slices.DeleteFunc(f.State.Enemies(), func(e game.Figure) bool { return e.Asleep }); len(awake) > 0 {
			nearest = slices.MinFunc(awake, func(a, b game.Figure) int { return f.State.StepsToHeroes(a.Base()) - f.State.StepsToHeroes(b.Base()) })
		}
		f.leader = &nearest
	}
	return *f.leader
}
