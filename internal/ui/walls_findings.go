package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// findings says what was taken as wall, and what the map's author should know.
func (g *newGame) findings(u *sheet.UI, w *way, r *kit.Rect) {
	const mostWarnings = 20
	p := g.preview
	text := "Taken as wall: " + cmp.Or(strings.Join(p.report.Walls, ", "), "nothing") + "."
	row := r.CutTop(max(38, u.Height(text, r.W-120, kit.Small)+4))
	marked := func(d play.Dungeon) route {
		g.dungeon, g.surveyed = given(d), surveyKey{}
		return nil
	}
	u.Offer(row.CutRight(112).Centred(110, 32), w.to("Mark walls", toWalls{p.dungeon, marked}))
	row.CutRight(8)
	u.Text(row, text, kit.Small)
	// The player has seen the doubts on the map itself.
	aboutWalls := func(warning string) bool {
		doubts := func(doubt string) bool { return strings.HasPrefix(warning, doubt) }
		return strings.Contains(warning, "taken as wall") || slices.ContainsFunc(p.report.Doubts, doubts)
	}
	warnings := slices.DeleteFunc(slices.Clone(p.report.Warnings), aboutWalls)
	for i, warning := range warnings {
		if i == mostWarnings {
			u.Flow(r, fmt.Sprintf("There are %d more warnings, which unseen check lists.", len(warnings)-i), kit.Small)
			break
		}
		u.Flow(r, sentence(warning), kit.Small.In(u.Palette.Warning))
		r.CutTop(3)
	}
}
