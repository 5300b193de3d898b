package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/position"
)

type solveCommand struct {
	Position string `arg:"" help:"A position, as JSON."`
	Seed     uint64 `default:"1" help:"Settles ties that need a die."`
	JSON     bool   `name:"json" help:"Print JSON."`
}

func (c *solveCommand) Run(out io.Writer) error {
	file, err := os.Open(c.Position)
	if err != nil {
		return err
	}
	defer file.Close()
	var solution position.Solution
	library := assets.Library()
	p, err := position.Read(file, library)
	if err == nil {
		solution, err = position.Solve(p, game.Setup{Library: library, Seed: c.Seed})
	}
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", c.Position, err)
	case c.JSON && solution.HasCard():
		return json.NewEncoder(out).Encode(solution.CardAnswer())
	case c.JSON:
		return json.NewEncoder(out).Encode(solution.SkirmishAnswer())
	}
	for _, line := range solution.Lines() {
		if _, err := fmt.Fprintln(out, printable(line)); err != nil {
			return err
		}
	}
	return nil
}
