package game

import (
	"slices"

	"unseen/board"
)

const (
	// imaginedDepth is how far an imagined room reaches from its door.
	imaginedDepth = 4
	// imaginedSpan is how far from a hero an enemy is imagined, and mostImagined how many are.
	imaginedSpan, mostImagined = 14, 8
	// A dungeon is taken to have an enemy in so many squares, until more of it has been seen.
	usualRoom = 30
)

// offTheMap is where a part of the goal lies until it has been found.
var offTheMap = board.Square{X: -100, Y: -100}

// Imagine gives games to play on, one for each seed, that look to the player as this one does. Each is
// made from Known alone. Its dice and the order of its decks are fresh, a small room lies behind each door
// that leads on, and enemies like those already met stand where some could be hidden.
//
// The games share their memory, so each is good until the next is made. They cannot be saved.
func (s *State) Imagine() func(seed uint64) *State {
	known := s.Known()
	known.dropUnrevealed()
	known.awaitTheUnmet()
	haunts := known.haunts()
	return func(seed uint64) *State {
		imagined := known.Aside()
		now := &imagined.now
		now.Dice = newDice(seed)
		now.Overlord.Deck = shuffled(&now.Dice, now.Overlord.Deck)
		now.Overlord.TimerDeck = shuffled(&now.Dice, now.Overlord.TimerDeck)
		imagined.skipSerials(now.Dice.source.Uint64() >> 2)
		haunts.people(imagined)
		return imagined
	}
}

// skipSerials changes the AIs' own rolls to come, but for those of a face-up card, which the player is shown.
func (s *State) skipSerials(n uint64) {
	s.now.Serial += n
	if s.now.Overlord.PlayedAt > 0 {
		s.now.Overlord.PlayedAt += n
	}
}

// dropUnrevealed takes away all that lies behind closed doors, and the cards that the adventure opens with.
func (s *State) dropUnrevealed() {
	now := &s.now
	unrevealed := func(at board.Square) bool { return !s.Revealed(at) }
	now.Overlord.Opening = nil
	now.Doors = slices.DeleteFunc(slices.Clone(now.Doors), func(door Door) bool {
		return !slices.ContainsFunc(door.Squares, s.Revealed)
	})
	now.Bones = slices.DeleteFunc(slices.Clone(now.Bones), unrevealed)
	now.Plot.Levers = slices.DeleteFunc(slices.Clone(now.Plot.Levers), func(l Lever) bool { return unrevealed(l.At) })
	now.Bands.Lairs = slices.DeleteFunc(slices.Clone(now.Bands.Lairs), func(l Lair) bool { return unrevealed(l.At) })
	now.Chests = mislay(now.Chests, func(c Chest) (bool, bool) { return unrevealed(c.At), c.Quest },
		Chest{At: offTheMap, Quest: true})
	now.Objectives = mislay(now.Objectives, func(o Objective) (bool, bool) { return unrevealed(o.At), true },
		Objective{At: offTheMap})
	now.Plot.Captives = mislay(now.Plot.Captives, func(c Captive) (bool, bool) { return unrevealed(c.At), c.Quest },
		Captive{At: offTheMap, Quest: true})
	now.Grid = s.imaginedGrid()
	s.renewLayout()
	s.noteDoors()
}

// mislay is a list without its unrevealed pieces. A stand-in takes the place of each that the goal needs.
func mislay[T any](pieces []T, judge func(T) (unrevealed, needed bool), standIn T) (kept []T) {
	missing := 0
	for _, piece := range pieces {
		if unrevealed, needed := judge(piece); !unrevealed {
			kept = append(kept, piece)
		} else if needed {
			missing++
		}
	}
	return append(kept, slices.Repeat([]T{standIn}, missing)...)
}

// imaginedGrid is solid rock wherever nothing is revealed, but for a room behind each door.
func (s *State) imaginedGrid() *board.Grid {
	var rock, rooms, doorways []board.Square
	width, height := s.now.Grid.Size()
	for i := range width * height {
		if at := (board.Square{X: i % width, Y: i / width}); !s.Revealed(at) {
			rock = append(rock, at)
		}
	}
	for _, door := range s.now.Doors {
		if door.Open {
			continue
		}
		doorways = append(doorways, door.Squares...)
		for at := range widened(door.Squares[0].Base(), imaginedDepth).Squares() {
			if !s.Revealed(at) {
				rooms = append(rooms, at)
			}
		}
	}
	return s.now.Grid.With(board.Wall, rock...).With(board.Floor, rooms...).With(board.Door, doorways...)
}

func widened(b board.Base, margin int) board.Base {
	return board.Base{At: b.At.Plus(board.Square{X: -margin, Y: -margin}), Side: b.Side + 2*margin}
}

// awaitTheUnmet keeps the game from being won while an enemy that the goal needs may still be hidden.
// It stands for them all by a group that is never brought on.
func (s *State) awaitTheUnmet() {
	unmet := s.goalMet()
	switch s.now.Brief.Goal {
	case GoalBoss:
		unmet = unmet || s.some(func(f *Figure) bool { return f.Hidden && quarry(f) })
	case GoalClear:
		unmet = unmet || s.skirmish() || len(s.doorsThatLeadOn()) > 0
	default:
		return
	}
	if unmet {
		const group, never = "unmet", 1 << 30
		s.now.Secrets.Reserves = []reserve{{Group: group, Model: Figure{Side: Enemy, Hunted: true}, Latest: Nobody}}
		s.now.Secrets.Triggers = []armedTrigger{{Trigger: Trigger{When: OnRound, Round: never, Spawn: group}}}
	}
}

// haunts is where hidden enemies may stand, and what they may be.
type haunts struct {
	squares []board.Square
	models  []Figure
	// room is the squares that there are for each enemy.
	room int
}

func (s *State) haunts() haunts {
	h := haunts{}
	for f := range s.those(func(f *Figure) bool { return f.Minion() && !f.Hidden && !f.InBand && f.Width == 1 }) {
		h.models = append(h.models, Figure{Kind: f.Kind, Stats: f.Stats})
	}
	met := len(h.models)
	if met == 0 {
		kind, _ := s.now.Library.Kind(s.overlordType().Minion)
		kind.Width = 1
		h.models = []Figure{{Kind: kind.Name, Stats: kind.Stats}}
	}
	seen, blind := 0, s.blindSpots()
	width, height := s.now.Grid.Size()
	for i := range width * height {
		at := board.Square{X: i % width, Y: i / width}
		switch {
		case !s.now.Grid.At(at).Walkable():
		case s.Explored(at):
			seen++
		case s.nearAHero(at) && blind.has(at):
			h.squares = append(h.squares, at)
		}
	}
	const trust = 4 // the enemies that the usual density counts for
	h.room = (seen + trust*usualRoom) / (met + trust)
	return h
}

func (s *State) nearAHero(at board.Square) bool {
	for hero := range s.heroes {
		if hero.Base().Span(at.Base()) <= imaginedSpan {
			return true
		}
	}
	return false
}

// people puts an enemy on each square that a hero has heard one on, and on some of the haunts.
func (h haunts) people(s *State) {
	dice := &s.now.Dice
	squares := slices.Clone(s.now.Skirmish.Marks)
	if len(h.squares) > 0 {
		for range min(mostImagined, (len(h.squares)+dice.below(h.room))/h.room) {
			squares = append(squares, h.squares[dice.below(len(h.squares))])
		}
	}
	for _, at := range squares {
		if s.occupant(at.Base(), Nobody) != nil || !s.now.Grid.Fits(at.Base()) {
			continue
		}
		f := h.models[dice.below(len(h.models))]
		f.ID, f.Name, f.Side, f.Hidden = FigureID(len(s.now.Figures)), f.Kind, Enemy, true
		f.At, f.Facing, f.Asleep = at, board.Facing(dice.below(4)), !s.skirmish()
		if s.Stealthy() {
			f.Asleep = dice.below(3) > 0
			f.Routine = &Routine{Post: at, Facing: f.Facing, Sleeps: f.Asleep}
		}
		s.now.Figures = append(s.now.Figures, f)
	}
}
