package position

import (
	"cmp"
	"image"
	"slices"

	"unseen/board"
	"unseen/game"
)

// OfGame is the position of a game as far as the player can see it, in the words of a library. With all, it
// also has what is hidden. Its card is the one that lies face up or, failing that, the deck's first.
func OfGame(s *game.State, all bool, library *game.Library) Position {
	brief := s.Brief()
	p := Position{
		Position: game.Position{Grid: s.Terrain(), Rules: brief.Rules, Commands: brief.Commands, Timer: s.Timer()},
		Progress: Progress{Round: s.Round(), Timed: brief.Timed},
	}
	if _, known := library.Overlord(brief.Overlord); known {
		p.Overlord = brief.Overlord
	}
	for id := game.FigureID(0); s.Figure(id).ID != game.Nobody; id++ {
		f := s.Figure(id)
		roomFor := f.Side == game.Enemy || len(p.Side(game.Hero)) < game.MaxParty
		if f.Standing() && (all || !f.Hidden) && roomFor && len(p.Figures) < MaxFigures {
			f.Name = p.FreeID(f.Name)
			f.Asleep = f.Asleep && brief.AI == game.SkirmishAI // the Overlord's are all ready
			p.Figures = append(p.Figures, Portable(f, library))
		}
	}
	if brief.AI == game.OverlordAI {
		p.dealAsIn(s)
	}
	if !all {
		p = p.revealedIn(s)
	}
	return p
}

func (p *Position) dealAsIn(s *game.State) {
	deck, left := s.FullDeck(), s.Deck()
	card, dealt := s.FaceUp()
	if !dealt {
		card = deck[0]
	}
	card.Number, card.Interrupt = p.Commands, false
	p.Card, p.FaceUp = &card, dealt
	if len(left) == 0 {
		return // it is about to be shuffled
	}
	left = slices.Clone(left)
	for place, card := range deck {
		i := slices.IndexFunc(left, func(other game.Card) bool { return sameCard(card, other) })
		if i < 0 {
			p.Progress.Drawn = append(p.Progress.Drawn, place)
		} else {
			left = slices.Delete(left, i, i+1)
		}
	}
}

func sameCard(a, b game.Card) bool {
	return a.Order == b.Order && a.Number == b.Number && a.Interrupt == b.Interrupt &&
		slices.Equal(a.Threats, b.Threats)
}

// revealedIn is the position with wall wherever a game has not been revealed, and no more of that than it needs.
func (p Position) revealedIn(s *game.State) Position {
	var seen image.Rectangle
	var unseen []board.Square
	width, height := p.Grid.Size()
	for i := range width * height {
		at := board.Square{X: i % width, Y: i / width}
		if s.Revealed(at) {
			seen = seen.Union(areaOf(at.Base()))
		} else {
			unseen = append(unseen, at)
		}
	}
	p.Grid = p.Grid.With(board.Wall, unseen...)
	p.Figures = slices.DeleteFunc(p.Figures, func(f game.Figure) bool { return !p.Grid.Fits(f.Base()) })
	return p.Cropped(seen)
}

func areaOf(b board.Base) image.Rectangle {
	return image.Rect(b.At.X, b.At.Y, b.At.X+b.Side, b.At.Y+b.Side)
}

// Cropped is the position within an area, which must hold every figure. Beyond the grid the area is wall.
func (p Position) Cropped(area image.Rectangle) Position {
	p.Grid = cropped(p.Grid, area)
	back := board.Square{X: -area.Min.X, Y: -area.Min.Y}
	return p.With(func(f *game.Figure) {
		f.At = f.At.Plus(back)
		if f.Lead != nil {
			f.Lead = new(f.Lead.Plus(back))
		}
		if f.Lead != nil && !p.Grid.Contains(*f.Lead) {
			f.Lead = nil
		}
	})
}

func cropped(g *board.Grid, area image.Rectangle) *board.Grid {
	rows := make([]string, area.Dy())
	for y := range rows {
		row := make([]byte, area.Dx())
		for x := range row {
			row[x] = byte(g.At(board.Square{X: area.Min.X + x, Y: area.Min.Y + y}))
		}
		rows[y] = string(row)
	}
	part, _ := board.Parse(rows) // they are a grid's letters
	return part
}

// Title is what a position is called as a dungeon.
const Title = "From the sandbox"

// Adventure is the position as a dungeon to clear. It has no wounds, and its heroes have their kinds' own stats.
func (p Position) Adventure() game.Adventure {
	a := game.Adventure{Title: Title, Grid: p.Grid, AI: game.OverlordAI, Overlord: cmp.Or(p.Overlord, "warlord"),
		Goal: game.GoalClear, Commands: p.Commands, Timer: p.timer()}
	if p.Card == nil {
		a.AI = game.SkirmishAI
	}
	for _, at := range p.Grid.Find(board.Door) {
		a.Doors = append(a.Doors, game.Door{Squares: []board.Square{at}, Lock: game.Unlocked})
	}
	for _, f := range p.Figures {
		if f.Side == game.Hero {
			a.Starts = append(a.Starts,
				game.Start{At: f.At, Facing: f.Facing, Kind: f.Kind, Level: f.Level, Quest: f.Quest})
		} else {
			a.Enemies = append(a.Enemies,
				game.Placement{Kind: f.Kind, Name: f.Name, At: f.At, Facing: f.Facing, Hunted: f.Hunted,
					Stats: f.Stats})
		}
	}
	return a
}

func (p Position) timer() int {
	if !p.Progress.Timed {
		return 0
	}
	return max(1, p.Timer)
}

// Game is a game that begins from the position, with its wounds and stats.
func (p Position) Game(setup game.Setup) (*game.State, error) {
	p.Timer = p.timer()
	return game.PlayOut(p.Position, Title, setup)
}
