package proof

import (
	"slices"

	"unseen/board"
	"unseen/game"
)

// A cause is something that a trigger can wait for. The alarm's has no piece.
type cause struct {
	when  game.When
	piece game.Piece
}

func firing(trigger int) cause {
	return cause{game.OnDone, game.Piece{Class: game.TriggerPiece, Index: trigger}}
}

// A web is an adventure, indexed by where things are and by what leads to what.
type web struct {
	game.Adventure
	width  int
	ground []board.Terrain
	notes  []note // by square
	exits  []board.Square
	// fixtures are worked on from beside them. What is underfoot is met on its own square.
	fixtures, underfoot map[board.Square][]game.Piece
	waiting             map[cause][]int // triggers
	fatal               map[cause]bool  // it loses the game, or leads to what does
	// doomRound is the first round whose beginning loses the game, and lastRound the last that can begin.
	doomRound, lastRound int
}

// A note spares most squares a look in the maps.
type note uint8

const (
	busy   note = 1 << iota // something is on it or beside it
	deadly                  // a step on it loses the game
)

func newWeb(a game.Adventure) *web {
	width, height := a.Grid.Size()
	w := &web{
		Adventure: a, width: width, notes: make([]note, width*height), exits: a.Grid.Find(board.Exit),
		fixtures: map[board.Square][]game.Piece{}, underfoot: map[board.Square][]game.Piece{},
		waiting: map[cause][]int{}, fatal: map[cause]bool{},
	}
	for _, row := range a.Grid.Rows() {
		w.ground = append(w.ground, []board.Terrain(row)...)
	}
	if a.Goal == game.GoalQuest && len(w.exits) == 0 {
		for _, start := range w.party() {
			w.exits = append(w.exits, start.At)
		}
	}
	w.placePieces()
	w.findFatal()
	w.placeTriggers()
	return w
}

func (w *web) index(s board.Square) int { return s.Y*w.width + s.X }

func (w *web) party() []game.Start { return w.Starts[:min(len(w.Starts), game.MaxParty)] }

func (w *web) place(on map[board.Square][]game.Piece, class game.Class, i int, squares ...board.Square) {
	for _, square := range squares {
		on[square] = append(on[square], game.Piece{Class: class, Index: i})
		for at := range around(square).Squares() {
			if w.Grid.Contains(at) {
				w.notes[w.index(at)] |= busy
			}
		}
	}
}

func (w *web) placePieces() {
	for i, door := range w.Doors {
		w.place(w.fixtures, game.DoorPiece, i, door.Squares...)
	}
	for i, chest := range w.Chests {
		w.place(w.fixtures, game.ChestPiece, i, chest.At)
	}
	for i, objective := range w.Objectives {
		w.place(w.fixtures, game.ObjectivePiece, i, objective.At)
	}
	for i, lever := range w.Levers {
		w.place(w.fixtures, game.LeverPiece, i, lever.At)
	}
	for i, captive := range w.Captives {
		w.place(w.fixtures, game.CaptivePiece, i, captive.At)
	}
	for i, trap := range w.Traps {
		w.place(w.underfoot, game.TrapPiece, i, trap.Squares...)
	}
	for i, enemy := range w.Enemies {
		w.place(w.underfoot, game.EnemyPiece, i, enemy.At)
	}
}

// findFatal works back from the triggers that lose, until it finds nothing more.
func (w *web) findFatal() {
	for before := -1; before < len(w.fatal); {
		before = len(w.fatal)
		for i, t := range w.Triggers {
			if t.Lose || w.fatal[firing(i)] || w.opensFatally(t.Open) {
				w.fatal[firing(i)] = true
				w.fatal[causeOf(t)] = true
			}
		}
	}
	for i := range w.Doors {
		if door := (game.Piece{Class: game.DoorPiece, Index: i}); w.opensFatally(door) {
			w.fatal[cause{game.OnOpened, door}] = true
		}
	}
}

func (w *web) opensFatally(piece game.Piece) bool {
	rings := piece.Class == game.DoorPiece && w.Doors[piece.Index].Alarm
	return w.fatal[cause{game.OnOpened, piece}] || rings && w.fatal[cause{when: game.OnAlarm}]
}

func causeOf(t game.Trigger) cause { return cause{t.When, t.Of} }

func (w *web) placeTriggers() {
	w.doomRound = board.Far
	for i, t := range w.Triggers {
		fatal := w.fatal[firing(i)]
		switch t.When {
		case game.OnEnter:
			w.place(w.underfoot, game.TriggerPiece, i, t.Squares...)
			for _, at := range t.Squares {
				if fatal {
					w.notes[w.index(at)] |= deadly
				}
			}
		case game.OnRound:
			if fatal {
				w.doomRound = min(w.doomRound, t.Round)
			}
		default:
			w.waiting[causeOf(t)] = append(w.waiting[causeOf(t)], i)
		}
	}
	w.lastRound = w.doomRound
	extends := slices.ContainsFunc(w.Triggers, func(t game.Trigger) bool { return t.Timer > 0 })
	if w.Timer > 0 && !w.Uncharted && !extends {
		w.lastRound = min(w.lastRound, w.Timer+1)
	}
}

// lostAtOnce reports whether a trigger loses the game before anyone can act.
func (w *web) lostAtOnce() bool {
	onDeadly := func(start game.Start) bool { return w.notes[w.index(start.At)]&deadly != 0 }
	return w.doomRound == 1 || slices.ContainsFunc(w.party(), onDeadly)
}
