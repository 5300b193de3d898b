// Package cli is the command line of Unseen: one file for each subcommand.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"unseen/internal/save"
)

// version is set by the release tool.
var version = "dev"

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Menu     menuCommand     `cmd:"" default:"1" hidden:""`
	Play     playCommand     `cmd:"" help:"Open the window in an adventure or a saved game."`
	List     listCommand     `cmd:"" help:"List the built-in adventures."`
	Sim      simCommand      `cmd:"" help:"Let the party bot play whole games, and report on them."`
	Solve    solveCommand    `cmd:"" help:"Say what the enemy does in a position, and why."`
	Sandbox  sandboxCommand  `cmd:"" help:"Open the window on a board for a real table, which the enemy answers."`
	Odds     oddsCommand     `cmd:"" help:"Give the exact chances of an attack."`
	Generate generateCommand `cmd:"" help:"Write an Uncharted dungeon as a Tiled map."`

	Check  checkQuestCommand `cmd:"" help:"Say what a map or a campaign was read as, and what is wrong with it."`
	Render renderCommand     `cmd:"" help:"Draw a map as a PNG picture."`
	New    newCommand        `cmd:"" help:"Write a Tiled project to start a dungeon from."`
	Data   dataCommand       `cmd:"" help:"Print the built-in heroes, enemies, items, spells and decks, to copy from."`
	Mend   mendCommand       `cmd:"" help:"Write a copy of a map with this game's terrain and pieces, to go on with in Tiled."`
	Pack   packCommand       `cmd:"" help:"Check a quest, and zip what it needs for sharing."`
}

// Exit codes.
const (
	failed  = 1
	misused = 2
)

// usageError is a fault in the command line that only a command can see.
type usageError struct{ error }

// diagnostics is standard error, as a command's Run asks for it. A plain
// io.Writer is standard output.
type diagnostics struct{ io.Writer }

func (d diagnostics) warn(warnings ...string) {
	for _, warning := range warnings {
		fmt.Fprintln(d, "Warning:", printable(warning))
	}
}

// Main runs a command line, and returns its exit code.
func Main(args []string, stdout, stderr io.Writer) int {
	answered := false // by --help or --version
	parser := kong.Must(&commands{}, kong.Name("unseen"),
		kong.Description("A solo tabletop dungeon game whose enemy runs itself. With no command, it opens the window; "+
			"with the path of a save or a map in place of one, it plays that."),
		kong.Vars{"version": "unseen " + version}, kong.Writers(stdout, stderr),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.WithHyphenPrefixedParameters(true),
		kong.BindTo(stdout, (*io.Writer)(nil)), kong.Bind(diagnostics{stderr}))
	command, err := parser.Parse(opening(parser, args))
	switch {
	case answered:
		return 0
	case err != nil:
		err = usageError{err}
	default:
		err = command.Run()
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, "unseen:", sentence(err))
	if errors.As(err, new(usageError)) {
		fmt.Fprintln(stderr, "Run unseen --help for the commands and their flags.")
		return misused
	}
	return failed
}

// opening reads a file in place of a command as one to play, which is what a desktop's "Open with" sends.
func opening(parser *kong.Kong, args []string) []string {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return args
	}
	isCommand := slices.ContainsFunc(parser.Model.Children, func(c *kong.Node) bool { return c.Name == args[0] })
	_, err := os.Stat(args[0])
	if isCommand || err != nil && !strings.EqualFold(filepath.Ext(args[0]), save.Extension) {
		return args
	}
	return append([]string{"play"}, args...)
}

func sentence(err error) string {
	text := printable(strings.Join(strings.Split(strings.TrimSpace(err.Error()), "\n"), "; "))
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

// printable keeps text from a file from acting on a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
