package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"unseen/board"
	"unseen/game"
	"unseen/maps"
)

// mapArgument is a map with what its file cannot say.
type mapArgument struct {
	Map   string   `arg:"" help:"A map file, folder or zip."`
	Walls []string `placeholder:"LAYER|ID" help:"The layers or tile ids that are walls, for a map that does not say."`
	Seed  uint64   `default:"1" help:"Stocks a map that has no hero."`
}

func (a mapArgument) options() maps.Options { return maps.Options{Walls: a.Walls, Seed: a.Seed} }

type checkCommand struct {
	mapArgument
	JSON bool `name:"json" help:"Print JSON."`
}

// checked is what a map was read as. It holds nothing of the file's name or
// form, so a dungeon gives the same however it was saved.
type checked struct {
	Width      int              `json:"width"`
	Height     int              `json:"height"`
	Grid       []string         `json:"grid"`
	Figures    []checkedFigure  `json:"figures"`
	Doors      []game.Door      `json:"doors,omitempty"`
	Chests     []game.Chest     `json:"chests,omitempty"`
	Objectives []game.Objective `json:"objectives,omitempty"`
	game.Plot
	AI       game.AI   `json:"ai"`
	Overlord string    `json:"overlord"`
	Goal     game.Goal `json:"goal"`
	Timer    int       `json:"timer"`
	Bands    int       `json:"bands"`
	Walls    []string  `json:"walls"`
	Stocked  bool      `json:"stocked"`
	Warnings []string  `json:"warnings"`
	Ignored  []string  `json:"ignored,omitempty"`
	Notes    []string  `json:"notes,omitempty"`

	adventure game.Adventure
	library   *game.Library
	// carried is a later chapter, whose heroes come from the one before.
	carried bool
}

type checkedFigure struct {
	Kind   string         `json:"kind"`
	Side   game.Side      `json:"side"`
	At     board.Square   `json:"at"`
	Facing board.Facing   `json:"facing"`
	Base   int            `json:"base"`
	Boss   bool           `json:"boss,omitempty"`
	Hunted bool           `json:"hunted,omitempty"`
	Group  string         `json:"group,omitempty"`
	Asleep bool           `json:"asleep,omitempty"`
	Patrol []board.Square `json:"patrol,omitempty"`
	// MinParty and MaxParty are 0 unless the map gives them.
	MinParty int `json:"min_party,omitempty"`
	MaxParty int `json:"max_party,omitempty"`
}

func newChecked(party []game.Member, a game.Adventure, report maps.Report) checked {
	c := checked{
		Grid:       a.Grid.Rows(),
		Doors:      a.Doors,
		Chests:     a.Chests,
		Objectives: a.Objectives,
		Plot:       a.Plot,
		AI:         a.AI,
		Overlord:   a.Overlord,
		Goal:       a.Goal,
		Timer:      a.Timer,
		Bands:      a.Bands,
		Walls:      append([]string{}, report.Walls...),
		Notes:      report.Notes,
		Ignored:    report.Ignored,
		Stocked:    report.Stocked,
		Warnings:   append([]string{}, report.Warnings...),
	}
	c.Width, c.Height = a.Grid.Size()
	for i, member := range party[:min(len(party), len(a.Starts))] {
		c.Figures = append(
			c.Figures,
			checkedFigure{Kind: member.Kind, Side: game.Hero, At: a.Starts[i].At, Facing: a.Starts[i].Facing, Base: 1},
		)
	}
	for _, e := range a.Enemies {
		c.Figures = append(c.Figures, checkedFigure{
			Kind: e.Kind, Side: game.Enemy, At: e.At, Facing: e.Facing, Base: e.Width,
			Boss: e.Boss, Hunted: e.Hunted, Group: e.Group, Asleep: e.Asleep, Patrol: e.Patrol,
			MinParty: e.MinParty, MaxParty: e.MaxParty,
		})
	}
	return c
}

// read checks a map for a party or, with none, for its own.
func (c *checkCommand) read(out io.Writer, m *maps.Map, party []game.Member) (checked, error) {
	a, report, err := m.Adventure(c.options())
	if errors.Is(err, maps.ErrNoWalls) && !c.JSON {
		printTileIDs(out, m)
	}
	if err != nil {
		return checked{}, err
	}
	carried := party != nil
	if !carried {
		party = a.Party(m.Library())
	}
	result := newChecked(party, a, report)
	result.adventure, result.library, result.carried = a, m.Library(), carried
	return result, nil
}

// printTileIDs shows the top left of a map by its topmost tiles, from which the
// ids of the walls can be read off.
func printTileIDs(out io.Writer, m *maps.Map) {
	const most = 32
	width, height := m.Size()
	fmt.Fprintf(out, "%s: %d×%d squares. The topmost tile ids, from the top left:\n\n", m.Name(), width, height)
	for y := range min(height, most) {
		for x := range min(width, most) {
			fmt.Fprintf(out, " %3s", append(m.TilesAt(board.Square{X: x, Y: y}), ".")[0])
		}
		fmt.Fprintln(out)
	}
	fmt.Fprintln(out)
}

func (c checked) text() string {
	a := c.adventure
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %d×%d squares\n\n", a.Title, c.Width, c.Height)
	rows := make([][]byte, len(c.Grid))
	for y, row := range c.Grid {
		rows[y] = []byte(row)
	}
	plotted := c.markPlot(rows)
	for _, o := range c.Objectives {
		rows[o.At.Y][o.At.X] = '*'
	}
	for _, chest := range c.Chests {
		rows[chest.At.Y][chest.At.X] = '$'
	}
	for _, f := range c.Figures {
		for at := range (board.Base{At: f.At, Side: f.Base}).Squares() {
			rows[at.Y][at.X] = f.letter(c.AI)
		}
	}
	for _, row := range rows {
		fmt.Fprintf(&b, "%s\n", row)
	}
	b.WriteString(
		"\n# wall  + door  o cover  ~ pit  > exit  % bones  $ chest  * objective  H hero  e enemy  B boss\n",
	)
	if plotted {
		b.WriteString(plotLegend)
	}
	if c.AI == game.SkirmishAI {
		b.WriteString(watchLegend)
	}
	b.WriteString("\n")
	line := func(heading string, parts ...string) { b.WriteString(headed(heading, parts...)) }
	line("Walls:", c.Walls...)
	if c.carried {
		line("Heroes:", "the party from the chapter before", fmt.Sprint("start squares ", len(a.Starts)))
	} else {
		line("Heroes:", c.kinds(game.Hero)...)
	}
	line("Enemies:", c.kinds(game.Enemy)...)
	line("Facing:", c.facings()...)
	line("Party size:", c.bounded()...)
	line("Asleep:", c.sleepers()...)
	for _, patrol := range c.patrols() {
		line("Patrol:", patrol)
	}
	counts := fmt.Sprintf("doors %d, chests %d, objectives %d", len(c.Doors), len(c.Chests), len(c.Objectives))
	line("Pieces:", append([]string{counts}, c.plotCounts()...)...)
	for _, t := range c.Triggers {
		line("Event:", eventLine(a, t))
	}
	line("Rules:", c.rules()...)
	line("Ignored:", c.Ignored...)
	return b.String() + remarks(c.Notes, c.Warnings)
}

// headed is a line of the report, or nothing if it has no parts.
func headed(heading string, parts ...string) string {
	if len(parts) == 0 {
		return ""
	}
	return fmt.Sprintf("%-11s %s\n", heading, strings.Join(parts, ", "))
}

func remarks(notes, warnings []string) string {
	var b strings.Builder
	for _, note := range notes {
		b.WriteString(headed("Note:", note))
	}
	for _, warning := range warnings {
		b.WriteString(headed("Warning:", warning))
	}
	return b.String()
}

func (c checked) rules() []string {
	bands := fmt.Sprintf("a band of minions every %d rounds", c.Bands)
	switch {
	case c.Bands == 0 || c.AI == game.SkirmishAI:
		bands = "no bands"
	case c.Bands == 1:
		bands = "a band of minions every round"
	}
	timer := fmt.Sprint("timer ", c.Timer)
	return []string{"goal " + string(c.Goal), "ai " + string(c.AI), "overlord " + c.Overlord, timer, bands}
}

func (f checkedFigure) letter(ai game.AI) byte {
	switch {
	case f.Side == game.Hero:
		return 'H'
	case f.Boss || f.Hunted:
		return 'B'
	case f.Group != "":
		return 'g'
	case ai == game.SkirmishAI && f.Asleep:
		return 'z'
	case ai == game.SkirmishAI && len(f.Patrol) > 0:
		return 'p'
	}
	return 'e'
}

// kinds counts the figures of a side, in the order in which their kinds first appear.
func (c checked) kinds(side game.Side) (kinds []string) {
	counts := map[string]int{}
	for _, f := range c.Figures {
		if f.Side == side {
			counts[f.Kind]++
			if counts[f.Kind] == 1 {
				kinds = append(kinds, f.Kind)
			}
		}
	}
	for i, kind := range kinds {
		if counts[kind] > 1 {
			kinds[i] = fmt.Sprintf("%s ×%d", kind, counts[kind])
		}
	}
	return kinds
}
