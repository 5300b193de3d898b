package explain

import (
	"slices"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// Facts answers the overlays' questions about one state, and remembers the answers.
type Facts struct {
	State *game.State

	minds    map[game.FigureID]game.Mind
	quarries map[game.FigureID]Quarry
	areas    map[question]*board.Set
	leader   *game.Figure
}

type question struct {
	topic  topic
	figure game.FigureID
	from   board.Base
	radius int
	facing board.Facing
}

type topic int

const (
	sight topic = iota
	fought
	shot
	earshot
	field
)

// answersKept bounds the memory of a long hover over a large map.
const answersKept = 256

// About is the facts of a game as far as the player knows it.
func About(s *game.State) *Facts {
	return &Facts{
		State:    s.Known(),
		minds:    map[game.FigureID]game.Mind{},
		quarries: map[game.FigureID]Quarry{},
		areas:    map[question]*board.Set{},
	}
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

// A Quarry is the hero that an enemy goes for, or game.Nobody, and why.
type Quarry struct {
	Hero game.FigureID
	Why  string
}

// Card is the one by which threat is read: the face-up card, or else the last that was played.
func (f *Facts) Card() game.Card {
	if card, dealt := f.State.FaceUp(); dealt {
		return card
	}
	return f.State.Play().Card
}

// Quarry is whom an enemy would go for now, under the Card.
func (f *Facts) Quarry(id game.FigureID) Quarry {
	quarry, known := f.quarries[id]
	if !known {
		quarry.Hero, quarry.Why = ai.Target(f.State, id, f.Card())
		f.quarries[id] = quarry
	}
	return quarry
}

// Sight is the squares seen from a base.
func (f *Facts) Sight(from board.Base) *board.Set {
	return f.area(question{topic: sight, from: from}, func(seen *board.Set) {
		f.State.Grid().Sight(seen, from, f.State.Brief().Sight)
	})
}

// Lit is the squares on which a light falls, as far as it reaches.
func (f *Facts) Lit(from board.Square, reach int) *board.Set {
	return f.area(question{topic: sight, from: from.Base(), radius: reach}, func(lit *board.Set) {
		f.State.Grid().Sight(lit, from.Base(), reach)
	})
}

// Earshot is the revealed open squares on which an enemy would notice noise of a radius from a base.
func (f *Facts) Earshot(from board.Base, radius int) *board.Set {
	return f.area(question{topic: earshot, from: from, radius: radius}, func(heard *board.Set) {
		around := board.Base{At: from.At.Plus(board.Square{X: -radius, Y: -radius}), Side: from.Side + 2*radius}
		for at := range around.Squares() {
			if f.open(at) && f.carries(radius, from, at) {
				heard.Add(at)
			}
		}
	})
}

// carries reports whether any enemy on a square would notice a noise, whichever way it faced.
func (f *Facts) carries(radius int, from board.Base, to board.Square) bool {
	if !f.State.Stealthy() {
		return f.State.Carries(radius, from, to.Base())
	}
	sleeper := game.Figure{Side: game.Enemy, At: to, Stats: game.Stats{Width: 1}, Asleep: true}
	return f.State.Senses(&sleeper, radius, from) != game.Unnoticed
}

// fieldDepth is as far as a field is drawn: no hero's turn is seen from farther.
const fieldDepth = 14

// Field is the revealed floor that an unaware enemy sees. The enemy may be a Placed copy.
func (f *Facts) Field(enemy *game.Figure) *board.Set {
	seen := f.Sight(enemy.Base())
	return f.area(question{topic: field, from: enemy.Base(), facing: enemy.Facing}, func(ahead *board.Set) {
		for at := range seen.All() {
			near := enemy.Base().Within(fieldDepth, at.Base()) && !enemy.Base().Overlaps(at.Base())
			if near && f.open(at) && f.State.Beholds(enemy, at.Base()) {
				ahead.Add(at)
			}
		}
	})
}

// open reports whether a square is revealed and is not a wall or a closed door.
func (f *Facts) open(at board.Square) bool {
	terrain := f.State.Grid().At(at)
	return terrain != board.Wall && terrain != board.Door && f.State.Revealed(at)
}

// Fought is the squares on which an enemy could fight a hero after one move. For Nobody it is those of
// every enemy that is awake.
func (f *Facts) Fought(id game.FigureID) *board.Set {
	return f.menace(question{topic: fought, figure: id}, game.Fight)
}

// Shot is like Fought, for shots and spell attacks.
func (f *Facts) Shot(id game.FigureID) *board.Set {
	return f.menace(question{topic: shot, figure: id}, game.Shoot, game.Bolt)
}

func (f *Facts) menace(q question, weapons ...game.Weapon) *board.Set {
	return f.area(q, func(revealed *board.Set) {
		enemies := f.awake()
		if q.figure != game.Nobody {
			enemies = []game.Figure{f.State.Figure(q.figure)}
		}
		var menaced board.Set
		menaced.Reset(f.State.Grid())
		for i := range enemies {
			moves := turns.Of(f.State, &enemies[i])
			for _, weapon := range weapons {
				moves.Menace(&menaced, weapon)
			}
		}
		for at := range menaced.All() {
			if f.State.Revealed(at) {
				revealed.Add(at)
			}
		}
	})
}

func (f *Facts) awake() []game.Figure {
	return slices.DeleteFunc(f.State.Enemies(), func(e game.Figure) bool { return e.Asleep })
}

// Nearest is the awake enemy that is fewest steps from a hero. It does not stand if there is none.
func (f *Facts) Nearest() game.Figure {
	if f.leader != nil {
		return *f.leader
	}
	nearest, awake := f.State.Figure(game.Nobody), f.awake()
	if len(awake) > 0 {
		nearest = slices.MinFunc(awake, func(a, b game.Figure) int {
			return f.State.StepsToHeroes(a.Base()) - f.State.StepsToHeroes(b.Base())
		})
	}
	f.leader = &nearest
	return nearest
}
