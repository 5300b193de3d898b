package proof_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"unseen/board"
	"unseen/game"
)

// The rooms of a random quest lie in a grid, with walls one square thick between them.
const roomsAcross, roomsDown = 3, 2

// A style is the sort of random quest.
type style struct {
	roomSide int
	// losing allows triggers that lose the game, which no player could foresee.
	losing bool
	// crowded adds a captive and two traps.
	crowded bool
}

var (
	// These two are small enough to try everything in.
	searchable = style{roomSide: 2}
	perilous   = style{roomSide: 2, losing: true}

	roomy = style{roomSide: 5, crowded: true}
)

// An author scatters pieces over the rooms, with no care for whether the quest can be won.
type author struct {
	*rand.Rand
	game.Adventure
	rows [][]byte
	free []board.Square // floor with nothing on it
	style
}

var keys = []string{"red-key", "blue-key"}

func randomQuest(seed uint64, style style) game.Adventure {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0x7175657374)), style: style}
	a.AI = game.OverlordAI.Values()[a.IntN(2)]
	a.dig()
	a.Starts = []game.Start{{At: a.take(board.Floor)}}
	if a.IntN(8) == 0 {
		a.Starts = append(a.Starts, game.Start{At: a.take(board.Floor)})
	}
	a.furnish()
	a.setGoal()
	a.plot()
	var rows []string
	for _, row := range a.rows {
		rows = append(rows, string(row))
	}
	a.Grid, _ = board.Parse(rows)
	return a.Adventure
}

func (a *author) dig() {
	across, down := a.roomSide+1, a.roomSide+1
	for y := range roomsDown*down - 1 {
		row := slices.Repeat([]byte{byte(board.Wall)}, roomsAcross*across-1)
		for x := range row {
			if x%across < a.roomSide && y%down < a.roomSide {
				row[x] = byte(board.Floor)
				a.free = append(a.free, board.Square{X: x, Y: y})
			}
		}
		a.rows = append(a.rows, row)
	}
	a.Shuffle(len(a.free), func(i, j int) { a.free[i], a.free[j] = a.free[j], a.free[i] })
	for room := range roomsAcross * roomsDown {
		left, top := room%roomsAcross*across, room/roomsAcross*down
		if room%roomsAcross < roomsAcross-1 {
			a.join(board.Square{X: left + a.roomSide, Y: top + a.IntN(a.roomSide)})
		}
		if room/roomsAcross < roomsDown-1 {
			a.join(board.Square{X: left + a.IntN(a.roomSide), Y: top + a.roomSide})
		}
	}
}

func (a *author) join(at board.Square) {
	door := game.Door{Squares: []board.Square{at}, Lock: game.Unlocked, Alarm: a.IntN(6) == 0, Secret: a.IntN(7) == 0}
	switch roll := a.IntN(10); {
	case roll == 0:
		return
	case roll == 1:
		a.rows[at.Y][at.X] = byte(board.Floor)
		return
	case roll < 5:
		door.Lock, door.Key = game.Sealed, keys[a.IntN(len(keys))]
	case roll < 8:
		door.Lock = game.Sealed
	}
	a.rows[at.Y][at.X] = byte(board.Door)
	a.Doors = append(a.Doors, door)
}

func (a *author) take(terrain board.Terrain) board.Square {
	at := a.free[0]
	a.free = a.free[1:]
	a.rows[at.Y][at.X] = byte(terrain)
	return at
}

func (a *author) anywhere() board.Square {
	return board.Square{X: a.IntN(len(a.rows[0])), Y: a.IntN(len(a.rows))}
}

func (a *author) furnish() {
	for _, key := range keys {
		if a.IntN(4) > 0 && slices.ContainsFunc(a.Doors, func(door game.Door) bool { return door.Key == key }) {
			a.Chests = append(a.Chests, game.Chest{At: a.take(board.Cover), Item: key})
		}
	}
	for range 1 + a.IntN(2) {
		at := a.anywhere()
		taken := slices.ContainsFunc(a.Levers, func(l game.Lever) bool { return l.At == at })
		if board.Terrain(a.rows[at.Y][at.X]) != board.Wall || taken {
			at = a.take(board.Floor)
		}
		a.Levers = append(a.Levers, game.Lever{At: at, Repeat: a.IntN(4) == 0})
	}
	if a.IntN(3) == 0 {
		a.take(board.Pit)
	}
	if !a.crowded {
		return
	}
	a.Captives = []game.Captive{{At: a.take(board.Cover), Kind: "mage", Quest: a.IntN(2) == 0}}
	for range 2 {
		a.Traps = append(a.Traps, game.Trap{Squares: []board.Square{a.take(board.Floor)}, Wounds: 1})
	}
}

func (a *author) setGoal() {
	a.Goal = []game.Goal{game.GoalExit, game.GoalQuest, game.GoalObjectives, game.GoalEvent}[a.IntN(4)]
	switch a.Goal {
	case game.GoalExit:
		a.take(board.Exit)
	case game.GoalQuest:
		a.Chests = append(a.Chests, game.Chest{At: a.take(board.Cover), Quest: true})
		a.take(board.Exit)
	case game.GoalObjectives:
		a.Objectives = []game.Objective{{At: a.take(board.Floor)}}
	}
}

// plot gives each trigger something of its own to say, by which a search can tell that it has fired.
func (a *author) plot() {
	count := len(a.Levers) + 1 + a.IntN(3)
	for i := range count {
		t := game.Trigger{When: game.OnDone, Of: game.Piece{Class: game.LeverPiece, Index: i}}
		if i >= len(a.Levers) {
			t = a.cause(count)
		}
		t.Say, t.Repeat = fmt.Sprint(i), a.IntN(4) == 0
		switch roll := a.IntN(12); {
		case a.Goal == game.GoalEvent && i == count-1:
			t.Win = true
		case roll < 2 && a.losing && t.When != game.OnRound:
			t.Lose = true
		case roll < 4:
			t.Give = keys[a.IntN(len(keys))]
		case roll == 4:
			t.Open = a.piece(game.ChestPiece, len(a.Chests))
		default:
			t.Open = a.piece(game.DoorPiece, len(a.Doors))
		}
		a.Triggers = append(a.Triggers, t)
	}
}

func (a *author) piece(class game.Class, count int) game.Piece {
	if count == 0 {
		return game.Piece{}
	}
	return game.Piece{Class: class, Index: a.IntN(count)}
}

// lastRound is the latest that a trigger waits for.
const lastRound = 3

func (a *author) cause(triggers int) game.Trigger {
	causes := []game.Trigger{
		{When: game.OnEnter, Squares: []board.Square{a.free[0]}},
		{When: game.OnEnter, Squares: []board.Square{a.free[1], a.anywhere()}},
		{When: game.OnAlarm},
		{When: game.OnOpened, Of: a.piece(game.DoorPiece, len(a.Doors))},
		{When: game.OnOpened, Of: a.piece(game.ChestPiece, len(a.Chests))},
		{When: game.OnDone, Of: a.piece(game.TriggerPiece, triggers)},
		{When: game.OnDone, Of: a.piece(game.ObjectivePiece, len(a.Objectives))},
	}
	if !a.losing { // a round that leads to a loss is a timer, which the proof leaves out
		causes = append(causes, game.Trigger{When: game.OnRound, Round: 1 + a.IntN(lastRound)})
	}
	causes = slices.DeleteFunc(causes, func(t game.Trigger) bool { return t.When.Watches() != nil && t.Of.Class == "" })
	return causes[a.IntN(len(causes))]
}
