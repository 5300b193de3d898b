package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"os"
	"strings"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/position"
)

type solveCommand struct {
	Position string `arg:"" help:"A position's JSON file or its link, or - for standard input."`
	Seed     uint64 `default:"1" help:"Settles ties that need a die."`
	JSON     bool   `name:"json" help:"Print JSON."`
	Picture  string `placeholder:"FILE.png" help:"Draw the answer too."`
}

// readPosition reads a file, a link or standard input, and gives the name by which errors are to call it.
func readPosition(argument string) (p position.Position, name string, err error) {
	var text io.Reader
	file, err := os.Open(argument)
	switch {
	case argument == "-":
		text, name = os.Stdin, "standard input"
	case err == nil:
		defer file.Close()
		text, name = file, argument
	case position.IsLink(argument):
		text, name = strings.NewReader(argument), "the link"
	default:
		return p, argument, err
	}
	p, err = position.Read(text, assets.Library())
	if err != nil && name != "the link" {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return p, name, err
}

func (c *solveCommand) Run(out io.Writer) error {
	p, name, err := readPosition(c.Position)
	if err != nil {
		return err
	}
	solution, err := position.SolveWithoutBoards(p, game.Setup{Library: assets.Library(), Seed: c.Seed})
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if err := c.draw(solution); err != nil {
		return err
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false) // an exit is >
	switch {
	case c.JSON && solution.HasCard():
		return encoder.Encode(solution.CardAnswer())
	case c.JSON:
		return encoder.Encode(solution.SkirmishAnswer())
	}
	for _, line := range solution.Lines() {
		if _, err := fmt.Fprintln(out, printable(line)); err != nil {
			return err
		}
	}
	return nil
}

func (c *solveCommand) draw(solution position.Solution) error {
	if c.Picture == "" {
		return nil
	}
	if err := replaceable(c.Picture); err != nil {
		return err
	}
	picture, err := solution.Picture()
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return os.WriteFile(c.Picture, file.Bytes(), 0o644)
}
