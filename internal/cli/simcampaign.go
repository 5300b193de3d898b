package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"unseen/game"
	"unseen/internal/play"
)

type campaignReport struct {
	Title    string          `json:"title"`
	Chapters []chapterReport `json:"chapters"`
	// WinRate is the chance of winning every chapter at the first try.
	WinRate float64 `json:"win_rate"`
}

type chapterReport struct {
	Map string `json:"map"`
	simReport
}

func (c *simCommand) campaign(out io.Writer, stderr diagnostics, begun play.Campaign, setup game.Setup,
	l loadout,
) error {
	if c.Heatmap != "" {
		return usageError{errors.New("--heatmap draws one map, so name one of the campaign's")}
	}
	all := campaignReport{Title: begun.Tale().Title, WinRate: 1}
	var summary strings.Builder
	err := c.chapters(stderr, begun, setup, l, func(name string, played trial) {
		report := newSimReport(played.totals)
		all.Chapters = append(all.Chapters, chapterReport{name, report})
		all.WinRate *= report.WinRate
		fmt.Fprintf(&summary, "%2d %5.1f%%  %s\n", len(all.Chapters), 100*report.WinRate,
			printable(played.adventure.Title))
		if !c.JSON {
			fmt.Fprintf(out, "Chapter %d, %s\n", len(all.Chapters), report.text(played.adventure.Title, played.library))
		}
	})
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(all)
	}
	_, err = fmt.Fprintf(out, "First tries won:\n%s%s: %.1f%% of parties win every chapter at the first try\n",
		&summary, all.Title, 100*all.WinRate)
	return err
}

// chapters plays each chapter with the parties that won the one before, in turn, as they leave camp.
// If none did, the same parties go on as they were.
func (c *simCommand) chapters(stderr diagnostics, begun play.Campaign, setup game.Setup, l loadout,
	each func(name string, played trial),
) error {
	entrants := []play.Campaign{begun}
	for at := begun; !at.Finished(); at.Won++ {
		dungeon, err := at.Next()
		if err != nil {
			return err
		}
		parties := make([][]game.Member, len(entrants))
		for i := range entrants {
			entrants[i].Won, parties[i] = at.Won, entrants[i].Party
		}
		setup.Menace = at.Menace()
		winners := map[uint64]play.Campaign{}
		played, err := c.play(stderr, dungeon, setup, l, parties, func(s *game.State) {
			seed := s.Brief().Seed
			if onward, won := leaveCamp(entrants[c.turnOf(seed, len(entrants))], s); won {
				winners[seed] = onward
			}
		})
		if err != nil {
			return err
		}
		each(at.Adventures[at.Won], played)
		entrants = inOrder(winners, entrants)
	}
	return nil
}

// leaveCamp is a campaign as it sets out again after a game, if it won that and has more to play.
func leaveCamp(c play.Campaign, s *game.State) (play.Campaign, bool) {
	camped, err := c.Camp(s)
	if err != nil {
		return c, false
	}
	onward, err := camped.Provision(s.Library())
	return onward, err == nil
}

func inOrder[K cmp.Ordered, V any](byKey map[K]V, ifEmpty []V) []V {
	if len(byKey) == 0 {
		return ifEmpty
	}
	var values []V
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		values = append(values, byKey[key])
	}
	return values
}
