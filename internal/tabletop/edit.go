package tabletop

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"unseen/board"
	"unseen/game"
	"unseen/internal/position"
)

const usualCommands = 2

// EmptyRoom is a walled room with an exit, small enough to tap on a phone.
func EmptyRoom() position.Position {
	const width, height = 11, 11
	rows := slices.Repeat([]string{"#" + strings.Repeat(".", width-2) + "#"}, height)
	rows[0], rows[height-1] = strings.Repeat("#", width), strings.Repeat("#", width)
	grid, _ := board.Parse(rows) // they are well formed
	return position.Position{
		Position: game.Position{
			Grid:     grid.With(board.Exit, board.Square{X: width / 2}),
			Card:     &game.Card{Number: usualCommands, Order: game.OrderAttack, Threats: []game.Condition{}},
			Commands: usualCommands,
		},
		Progress: position.Progress{Round: 1},
	}
}

// Board is a position as a game, to look at. Unlike solve it takes one that has no hero yet.
func Board(p position.Position, library *game.Library) (*game.State, error) {
	if len(p.Side(game.Hero)) == 0 {
		floor := slices.Concat(p.Grid.Find(board.Floor), p.Grid.Find(board.Exit), p.Grid.Find(board.Bones))
		if len(floor) == 0 {
			return nil, errors.New("a room needs some floor")
		}
		absent := game.Figure{Side: game.Hero, At: floor[0], Stats: game.PlainStats(), Fate: game.Exited}
		p.Figures, p.Card, p.Turn = append(slices.Clip(p.Figures), absent), EmptyRoom().Card, ""
	}
	return p.Rehearse(game.Setup{Library: library})
}

// Check is why a table cannot hold a position, or nil.
func Check(p position.Position, library *game.Library) error {
	if heroes := len(p.Side(game.Hero)); heroes > game.MaxParty {
		return fmt.Errorf("there are %d heroes, but a party has at most %d", heroes, game.MaxParty)
	}
	_, err := Board(p, library)
	return err
}

// FigureAt is the figure that covers a square.
func FigureAt(p position.Position, at board.Square) (game.Figure, bool) {
	i := slices.IndexFunc(p.Figures, func(f game.Figure) bool { return f.Base().Overlaps(at.Base()) })
	if i < 0 {
		return game.Figure{}, false
	}
	return p.Figures[i], true
}

// Paint lays terrain on the squares of a straight stroke, but for those where a figure could then not stand.
func Paint(p position.Position, terrain board.Terrain, from, to board.Square) position.Position {
	var squares []board.Square
	steps := max(1, from.X-to.X, to.X-from.X, from.Y-to.Y, to.Y-from.Y)
	for i := range steps + 1 {
		along := func(a, b int) int { return (2*(a*(steps-i)+b*i) + steps) / (2 * steps) }
		at := board.Square{X: along(from.X, to.X), Y: along(from.Y, to.Y)}
		if i == 0 || i == steps { // which stay off the grid if they are
			at = []board.Square{from, to}[min(i, 1)]
		}
		if _, taken := FigureAt(p, at); (!taken || terrain.Walkable()) && p.Grid.At(at) != terrain {
			squares = append(squares, at)
		}
	}
	if len(squares) > 0 {
		p.Grid = p.Grid.With(terrain, squares...)
	}
	return p
}

// Put stands a figure on a square. One whose name is on the board moves there, and a new one faces its nearest foe.
func Put(p position.Position, f game.Figure, at board.Square) (position.Position, error) {
	i := p.Index(f.Name)
	if i >= 0 {
		f = p.Figures[i]
	}
	if f.At != at {
		f.At, f.Pinned, f.CutOff = at, false, false
	}
	switch {
	case i >= 0:
		p.Figures = slices.Clone(p.Figures)
		p.Figures[i] = f
	case f.Side == game.Hero && len(p.Side(game.Hero)) == game.MaxParty:
		return p, fmt.Errorf("a party has at most %d heroes, so drag one off first", game.MaxParty)
	case len(p.Figures) == position.MaxFigures:
		return p, fmt.Errorf("a position has at most %d figures", position.MaxFigures)
	default:
		f.Facing = facingFoes(p, f)
		p.Figures = append(slices.Clip(p.Figures), f)
	}
	return p, roomFor(p, f)
}

func roomFor(p position.Position, f game.Figure) error {
	inTheWay := func(other game.Figure) bool { return other.Name != f.Name && other.Base().Overlaps(f.Base()) }
	if !p.Grid.Fits(f.Base()) || slices.ContainsFunc(p.Figures, inTheWay) {
		return errors.New("there is no room for " + f.Name + " there")
	}
	return nil
}

func facingFoes(p position.Position, f game.Figure) board.Facing {
	facing, nearest := board.North, board.Far
	for _, foe := range p.Figures {
		if distance := f.Base().DistanceSquared(foe.Base()); foe.Side != f.Side && distance < nearest {
			facing, nearest = f.Base().Towards(foe.Base()), distance
		}
	}
	return facing
}

// Another is a figure of the box, named for the board. A hero keeps its name, and an enemy gets the next number.
func Another(p position.Position, f game.Figure) game.Figure {
	stem := f.Name
	for n := 1; f.Side == game.Enemy && (n == 1 || p.Index(f.Name) >= 0); n++ {
		f.Name = fmt.Sprint(stem, " ", n)
	}
	return f
}

// Remove takes a figure off the board.
func Remove(p position.Position, id string) position.Position {
	p.Figures = slices.DeleteFunc(slices.Clone(p.Figures), func(f game.Figure) bool { return f.Name == id })
	if p.Turn == id {
		p.Turn = ""
	}
	return p
}

// Replace puts a changed figure in the place of the one with an id, unless the rules would not have it.
func Replace(p position.Position, id string, f game.Figure, library *game.Library) (position.Position, error) {
	if f.Name == "" || f.Name != id && p.Index(f.Name) >= 0 {
		return p, errors.New("each figure needs a name of its own")
	}
	if f.Wounds < 0 || f.Wounds >= f.Health {
		return p, fmt.Errorf("%s stands with fewer than %d wounds; remove it if it has fallen", f.Name, f.Health)
	}
	if f.Hits < 0 || f.Hits >= max(1, f.Toughness) {
		return p, errors.New("as many hits as its Toughness make a wound")
	}
	if p.Turn == id {
		p.Turn = f.Name
	}
	p = p.With(func(old *game.Figure) {
		if old.Name == id {
			*old = position.Portable(f, library)
		}
	})
	if err := f.Validate(library); err != nil {
		return p, err
	}
	return p, roomFor(p, f)
}

// Resize makes the grid wider or taller by a square, or with -1 smaller. It does so just inside the last column
// or row, so that a room keeps its walls.
func Resize(p position.Position, by image.Point) (position.Position, error) {
	const smallest = 3
	width, height := p.Grid.Size()
	size := image.Pt(width, height).Add(by)
	if min(width, height, size.X, size.Y) < smallest || max(size.X, size.Y) > position.MaxSide {
		return p, fmt.Errorf("a room is from %d to %d squares each way", smallest, position.MaxSide)
	}
	rows := make([]string, size.Y)
	for y := range rows {
		row := make([]byte, size.X)
		for x := range row {
			from := board.Square{X: stretched(x, size.X, width), Y: stretched(y, size.Y, height)}
			row[x] = byte(p.Grid.At(from))
			if added := x == width-1 && by.X > 0 || y == height-1 && by.Y > 0; added {
				row[x] = byte(plain(p.Grid, from))
			}
		}
		rows[y] = string(row)
	}
	p.Grid, _ = board.Parse(rows) // they are a grid's letters
	for _, f := range p.Figures {
		if !p.Grid.Fits(f.Base()) {
			return p, errors.New(f.Name + " is in the way")
		}
	}
	return p, nil
}

// stretched is the old column or row that a new one is a copy of.
func stretched(i, length, was int) int {
	if i == length-1 {
		return was - 1
	}
	return min(i, was-2)
}

// plain is the wall or the floor that goes on from a square.
func plain(g *board.Grid, at board.Square) board.Terrain {
	width, height := g.Size()
	onEdge := at.X == 0 || at.Y == 0 || at.X == width-1 || at.Y == height-1
	if terrain := g.At(at); terrain == board.Wall || terrain == board.Door || onEdge && terrain == board.Exit {
		return board.Wall
	}
	return board.Floor
}
