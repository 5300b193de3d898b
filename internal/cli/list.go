package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"unseen/game"
	"unseen/maps"
)

type listCommand struct {
	JSON bool `name:"json" help:"Print JSON."`
}

type listed struct {
	Name  string    `json:"name"`
	Title string    `json:"title"`
	AI    game.AI   `json:"ai"`
	Goal  game.Goal `json:"goal"`
	Level int       `json:"level"`
}

func (c *listCommand) Run(out io.Writer) error {
	var adventures []listed
	for _, a := range maps.Builtins() {
		adventures = append(adventures, listed{a.Name, a.Title, a.AI, a.Goal, a.Level})
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(adventures)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tTITLE\tAI\tGOAL\tLEVEL")
	for _, a := range adventures {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d\n", a.Name, a.Title, a.AI, a.Goal, a.Level)
	}
	fmt.Fprintln(table, "\nThe name uncharted makes a new dungeon from --seed.")
	return table.Flush()
}
