package cli

import (
	"fmt"
	"slices"
	"strings"

	"unseen/board"
	"unseen/game"
	"unseen/internal/wording"
)

const plotLegend = "= sealed door  S secret door  / lever  ^ trap  C captive  ! trigger  g enemy in a group\n"

// markPlot puts the letters of a plot's pieces on the rows of the grid, and reports whether there are any.
func (c checked) markPlot(rows [][]byte) (marked bool) {
	mark := func(letter byte, squares ...board.Square) {
		for _, at := range squares {
			rows[at.Y][at.X], marked = letter, true
		}
	}
	for _, t := range c.Triggers {
		for _, at := range t.Squares {
			if t.When == game.OnEnter && rows[at.Y][at.X] == byte(board.Floor) {
				mark('!', at)
			}
		}
	}
	for _, door := range c.Doors {
		if door.Secret {
			mark('S', door.Squares...)
		} else if door.Lock == game.Sealed {
			mark('=', door.Squares...)
		}
	}
	for _, trap := range c.Traps {
		mark('^', trap.Squares...)
	}
	for _, lever := range c.Levers {
		mark('/', lever.At)
	}
	for _, captive := range c.Captives {
		mark('C', captive.At)
	}
	return marked || slices.ContainsFunc(c.Figures, func(f checkedFigure) bool { return f.Group != "" })
}

// plotCounts counts each sort of a plot's pieces that the map has.
func (c checked) plotCounts() (counts []string) {
	for _, sort := range []struct {
		name  string
		count int
	}{{"levers", len(c.Levers)}, {"traps", len(c.Traps)}, {"captives", len(c.Captives)}} {
		if sort.count > 0 {
			counts = append(counts, fmt.Sprint(sort.name, " ", sort.count))
		}
	}
	return counts
}

// eventLine is such as `done of the lever on [3, 4]: say "It gives.", open the door on [7, 2]`.
func eventLine(a game.Adventure, t game.Trigger) string {
	named := func(piece game.Piece) string { return fmt.Sprintf("the %s on %v", piece.Class, a.Where(piece)) }
	cause := string(t.When)
	switch {
	case t.When == game.OnRound:
		cause += fmt.Sprint(" ", t.Round)
	case t.Of.Class != "":
		cause += " of " + named(t.Of)
	case t.When == game.OnEnter && len(t.Squares) > 0:
		cause += fmt.Sprint(" ", t.Squares[0])
	}
	if t.Repeat {
		cause += ", repeat"
	}
	var effects []string
	add := func(applies bool, effect string) {
		if applies {
			effects = append(effects, effect)
		}
	}
	add(t.Say != "", "say "+wording.Quote(wording.Cut(wording.Line(t.Say), 30)))
	add(t.Open.Class != "", "open "+named(t.Open))
	add(t.Spawn != "", "spawn "+t.Spawn)
	add(t.Give != "", "give "+t.Give)
	add(t.Timer != 0, fmt.Sprintf("timer %+d", t.Timer))
	add(t.Win, "win")
	add(t.Lose, "lose")
	add(len(effects) == 0, "nothing")
	return cause + ": " + strings.Join(effects, ", ")
}
