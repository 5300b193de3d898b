package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"unseen/game"
)

type oddsCommand struct {
	Attack  int  `arg:"" help:"The attacker's dice, after modifiers: 1 to 12."`
	Defence int  `arg:"" help:"The defender's dice, after modifiers: 0 to 12."`
	Armour  int  `default:"1" help:"The defender's Armour: 1 to 5."`
	JSON    bool `name:"json" help:"Print JSON."`
}

func (c *oddsCommand) Run(out io.Writer) error {
	counts, total, err := game.Odds{Attack: c.Attack, Defence: c.Defence, Armour: c.Armour}.Counts()
	if err != nil {
		return usageError{err}
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(struct {
			Counts []uint64 `json:"counts"`
			Total  uint64   `json:"total"`
		}{counts, total})
	}
	fmt.Fprintf(out, "Attack %d against defence %d at Armour %d has %d rolls.\n\n", c.Attack, c.Defence, c.Armour, total)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "Hits\tRolls\tExactly\tAt least\t")
	left := total
	for hits, rolls := range counts {
		fmt.Fprintf(table, "%d\t%d\t%.2f%%\t%.2f%%\t\n", hits, rolls, percent(rolls, total), percent(left, total))
		left -= rolls
	}
	return table.Flush()
}

func percent[N int | uint64](part, whole N) float64 { return 100 * float64(part) / float64(whole) }
