package game

import (
	"slices"

	"unseen/board"
)

// layout is what follows from the map and the party. It is replaced, never changed, so clones share it.
type layout struct {
	width     int
	grid      *board.Grid // with every door closed
	zoneOf    []int32     // by square; -1 in a wall
	zones     []zone
	exits     []board.Square
	reachable board.Set // from the start squares, with every door open
	party     []FigureID
}

// zone is an area that doors separate. Each door is a small zone of its own.
type zone struct {
	door       int // index in Doors, or -1
	neighbours []int32
}

func newLayout(now *snapshot) *layout {
	width, height := now.Grid.Size()
	l := &layout{width: width, zoneOf: slices.Repeat([]int32{-1}, width*height), exits: now.Grid.Find(board.Exit)}
	var doorways []board.Square
	for i, door := range now.Doors {
		l.zones = append(l.zones, zone{door: i})
		doorways = append(doorways, door.Squares...)
		for _, at := range door.Squares {
			l.zoneOf[at.Y*width+at.X] = int32(i)
		}
	}
	l.grid = now.Grid.With(board.Door, doorways...)
	for i, known := 0, l.zoneOf; i < len(known); i++ {
		if at := (board.Square{X: i % width, Y: i / width}); known[i] < 0 && l.grid.At(at) != board.Wall {
			l.flood(at)
		}
	}
	for _, at := range doorways {
		for side := range board.Facing(4) {
			l.join(l.zoneAt(at), l.zoneAt(at.Plus(side.Ahead())))
		}
	}
	l.findReachable(now.Grid.With(board.Floor, slices.Concat(doorways, now.laterWays())...), now.Starts)
	for _, f := range now.Figures {
		if f.Side == Hero {
			l.party = append(l.party, f.ID)
		}
	}
	return l
}

// laterWays lists the squares of the secret doors and the cages.
func (now *snapshot) laterWays() (squares []board.Square) {
	for _, door := range now.Secrets.Doors {
		squares = append(squares, door.Squares...)
	}
	for _, captive := range now.Plot.Captives {
		squares = append(squares, captive.At)
	}
	return squares
}

// joinedBy is the layout with one more hero in the party.
func (l *layout) joinedBy(hero FigureID) *layout {
	joined := *l
	joined.party = extended(l.party, hero)
	return &joined
}

func (l *layout) index(at board.Square) int { return at.Y*l.width + at.X }

func (l *layout) zoneAt(at board.Square) int32 {
	if !l.grid.Contains(at) {
		return -1
	}
	return l.zoneOf[at.Y*l.width+at.X]
}

// flood makes a new zone of everything that no wall or door parts from a square.
func (l *layout) flood(from board.Square) {
	id := int32(len(l.zones))
	l.zones = append(l.zones, zone{door: -1})
	l.zoneOf[from.Y*l.width+from.X] = id
	for pending := []board.Square{from}; len(pending) > 0; {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for side := range board.Facing(4) {
			if next := at.Plus(side.Ahead()); l.grid.At(next) != board.Wall && l.zoneAt(next) < 0 {
				l.zoneOf[next.Y*l.width+next.X] = id
				pending = append(pending, next)
			}
		}
	}
}

func (l *layout) join(a, b int32) {
	if b >= 0 && a != b && !slices.Contains(l.zones[a].neighbours, b) {
		l.zones[a].neighbours = append(l.zones[a].neighbours, b)
		l.zones[b].neighbours = append(l.zones[b].neighbours, a)
	}
}

func (l *layout) findReachable(open *board.Grid, starts []board.Square) {
	l.reachable.Reset(open)
	var area board.Set
	for _, start := range starts {
		if !l.reachable.Has(start) {
			open.Connected(&area, start.Base())
			for at := range area.All() {
				l.reachable.Add(at)
			}
		}
	}
}
