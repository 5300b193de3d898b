package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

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

// campaign plays each chapter with the parties that won the one before, in turn. If none did, the same
// parties go on as they were.
func (c *simCommand) campaign(out io.Writer, stderr diagnostics, begun play.Campaign, setup game.Setup) error {
	if c.Heatmap != "" {
		return usageError{errors.New("--heatmap draws one map, so name one of the campaign's")}
	}
	all, parties := campaignReport{Title: begun.Tale().Title, WinRate: 1}, [][]game.Member{begun.Party}
	for at := begun; !at.Finished(); at.Won++ {
		dungeon, err := at.Next()
		if err != nil {
			return err
		}
		winners := map[uint64][]game.Member{}
		played, err := c.play(stderr, dungeon, setup, parties, func(s *game.State) {
			if party, won := at.Trained(s); won {
				winners[s.Brief().Seed] = party
			}
		})
		if err != nil {
			return err
		}
		report := newSimReport(played.totals)
		all.Chapters = append(all.Chapters, chapterReport{at.Adventures[at.Won], report})
		all.WinRate *= report.WinRate
		if !c.JSON {
			fmt.Fprintf(out, "Chapter %d, %s\n", at.Won+1, report.text(played.adventure.Title, played.library))
		}
		parties = inOrder(winners, parties)
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(all)
	}
	_, err := fmt.Fprintf(out, "%s: %.1f%% of parties win every chapter at the first try\n", all.Title, 100*all.WinRate)
	return err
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
