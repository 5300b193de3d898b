package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"runtime/debug"

	"golang.org/x/term"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/sim"
)

type simCommand struct {
	Adventure string `arg:"" help:"A built-in name, uncharted, campaign, or a quest's map, folder or zip."`
	Games     int    `default:"100" help:"How many games to play."`
	Jobs      int    `placeholder:"N" help:"How many to play at once; by default one on each core."`
	Seed      uint64 `default:"1" help:"The first game's seed. Each later game has the next."`
	gameFlags
	Bot       string   `placeholder:"usual|deep|blind" help:"Who plays the heroes. The deep bot looks ahead; the blind one does not read the face-up card."`
	Deck      string   `placeholder:"ORDER" help:"Put one order on every card, to measure it."`
	Abilities []string `placeholder:"NAME" help:"The heroes' abilities, or none. A campaign gives each its first."`
	Compare   string   `placeholder:"HERO" help:"Play the games with each of a hero's abilities, and with none."`
	Heatmap   string   `placeholder:"FILE.png" help:"Draw where heroes were wounded. Every Uncharted game then has the first seed's dungeon."`
	JSON      bool     `name:"json" help:"Print JSON."`
}

const maxJobs = 1024

func (c *simCommand) Validate() error {
	if c.Games < 1 || c.Jobs < 0 || c.Jobs > maxJobs {
		return fmt.Errorf("--games must be at least 1, and --jobs from 1 to %d", maxJobs)
	}
	return nil
}

func (c *simCommand) Run(out io.Writer, stderr diagnostics) error {
	offer, setup, err := c.find(c.Adventure, c.Seed)
	if err != nil {
		return err
	}
	l, err := c.loadout(setup.Library)
	if err != nil {
		return err
	}
	if l.kind != "" {
		return c.compare(out, stderr, offer, setup, l)
	}
	if offer.Tale != nil {
		return c.campaign(out, stderr, play.CampaignOf(offer.Tale, setup), setup, l)
	}
	played, err := c.play(stderr, offer.Dungeon, setup, l, [][]game.Member{setup.Party}, nil)
	if err != nil {
		return err
	}
	report := newSimReport(played.totals)
	if c.JSON {
		err = json.NewEncoder(out).Encode(report)
	} else {
		_, err = io.WriteString(out, report.text(played.adventure.Title, played.library))
	}
	if err != nil || c.Heatmap == "" {
		return err
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, played.totals.Heatmap(played.adventure.Grid)); err != nil {
		return err
	}
	return os.WriteFile(c.Heatmap, picture.Bytes(), 0o644)
}

// trial is the games that were played in one dungeon, with the first one's adventure and party.
type trial struct {
	totals    *sim.Totals
	adventure game.Adventure
	library   *game.Library
	party     []game.Member
}

// turnOf is which of so many parties plays the game of a seed.
func (c *simCommand) turnOf(seed uint64, parties int) int {
	return int((seed - c.Seed) % uint64(parties))
}

// orOwn is a party or, if that is empty, the adventure's own.
func orOwn(party []game.Member, a game.Adventure, library *game.Library) []game.Member {
	if len(party) == 0 {
		return a.Party(library)
	}
	return party
}

// play has some parties take turns at a dungeon, and passes each game to ended, if that is set.
func (c *simCommand) play(stderr diagnostics, dungeon play.Dungeon, setup game.Setup, l loadout,
	parties [][]game.Member, ended func(*game.State),
) (trial, error) {
	bot, err := choice("bot", c.Bot, ai.UsualBot.Values())
	if err != nil {
		return trial{}, err
	}
	order, err := choice("deck", c.Deck, setup.Library.Orders())
	if err != nil {
		return trial{}, err
	}
	if order != "" {
		setup.Library = sim.WithOnly(order, setup.Library)
	}
	first, report, err := dungeon.Adventure(c.Seed)
	if err != nil {
		return trial{}, err
	}
	stderr.warn(report.Warnings...)
	batch := sim.Batch{Seed: c.Seed, Games: c.Games, Jobs: c.Jobs, Bot: bot, Ended: ended,
		Progress: progress(stderr, c.Games)}
	batch.Begin = func(seed uint64) (*game.State, error) {
		adventure, setup, dungeon := first, setup, dungeon
		var regenerating, restocking error
		setup.Seed, setup.Party = seed, parties[c.turnOf(seed, len(parties))]
		fresh := dungeon.Name == play.Uncharted && c.Heatmap == ""
		if fresh {
			dungeon, regenerating = play.Resolve(play.Uncharted, setup)
		}
		if regenerating == nil && (fresh || report.Stocked) {
			adventure, _, restocking = dungeon.Adventure(seed)
		}
		if err := errors.Join(regenerating, restocking); err != nil {
			return nil, err
		}
		if order != "" {
			adventure.Opening = nil // it would deal orders that the deck no longer has
		}
		setup.Party = l.fit(setup.Library, orOwn(setup.Party, adventure, setup.Library))
		return game.New(adventure, setup)
	}
	// The live heap is a few megabytes, so by default collections would come too often for cores to scale.
	defer debug.SetGCPercent(debug.SetGCPercent(300))
	totals, err := batch.Run()
	return trial{totals, first, setup.Library, orOwn(parties[0], first, setup.Library)}, err
}

// progress counts the games on one line of a terminal, and clears it at the end.
func progress(stderr diagnostics, games int) func(done int) {
	if file, ok := stderr.Writer.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return nil
	}
	return func(done int) {
		if done == games {
			fmt.Fprintf(stderr, "\r%40s\r", "")
		} else if done%max(1, games/200) == 0 {
			fmt.Fprintf(stderr, "\rPlayed %d of %d games", done, games)
		}
	}
}
