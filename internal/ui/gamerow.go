package ui

import (
	"fmt"
	"strings"

	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// A gameRow shows one save, so that it can be told from the others at a glance.
type gameRow struct {
	save.Saved
	// reached, terms and saved are its lines below the title.
	reached, terms, saved string
	sketch                *sketch // once it has been in view
}

const (
	rowPadding   = 8
	titleHeight  = 22
	partyHeight  = 30
	actionHeight = 34
	actionsWidth = 180
)

var reachedStyle, termsStyle = kit.Body.Sized(14), kit.Small.Sized(12.5)

func newGameRow(s save.Saved, withSize bool) *gameRow {
	row := &gameRow{Saved: s}
	if s.Err != nil {
		row.terms = sentence(s.Err.Error())
		return row
	}
	row.reached, row.terms, row.saved = progress(s), termsOf(s.Adventure, s.State, s.Campaign), when(s)
	if s.Name == "" && s.Campaign == nil {
		row.reached = strings.TrimSuffix(sentence(standing(s)), ".") // the title is the headline
	}
	if s.Moves > 0 && !s.InCamp() {
		row.reached += " · " + count(s.Moves, "move")
	}
	if withSize && s.Bytes > 0 {
		row.terms += fmt.Sprintf(" · %.1f MB", max(0.1, float64(s.Bytes)/1e6))
	}
	return row
}

// widths shares a row out between its picture and its text.
func (*gameRow) widths(u *sheet.UI, row float64) (picture, text float64) {
	row -= 2*rowPadding + 10
	if u.Narrow() {
		return 84, row - 84
	}
	return 132, row - 132 - actionsWidth - sheet.Gap
}

func (g *gameRow) height(u *sheet.UI, width float64) float64 {
	_, text := g.widths(u, width)
	height := titleHeight + u.Height(g.terms, text, termsStyle)
	if g.Err == nil {
		height += u.Height(g.reached, text, reachedStyle) + partyHeight + 4
	}
	if u.Narrow() {
		return height + actionHeight + sheet.Gap + 2*rowPadding
	}
	return max(height, 2*actionHeight+6) + 2*rowPadding
}

func (g *gameRow) frame(u *sheet.UI, r kit.Rect, actions []sheet.Action) {
	pictureWidth, _ := g.widths(u, r.W)
	u.Well(r)
	r = r.Inset(rowPadding)
	offerActions(u, &r, actions)
	g.picture(u, r.CutLeft(pictureWidth))
	r.CutLeft(10)
	u.Label(r.CutTop(titleHeight), headline(g.Saved), kit.Strong)
	if g.Err != nil {
		u.Text(r, g.terms, termsStyle.In(u.Palette.Warning))
		return
	}
	u.Flow(&r, g.reached, reachedStyle)
	u.Flow(&r, g.terms, termsStyle)
	r.CutTop(4)
	strip := r.CutTop(partyHeight)
	for _, kind := range partyOf(g.Saved) {
		portrait := strip.CutLeft(partyHeight-3).Centred(partyHeight-5, partyHeight-5)
		u.Round(portrait, 3, kit.Slate)
		u.Sprite(u.Portrait(kind), portrait)
		u.Outline(portrait, 3, 1, kit.Bronze)
	}
	strip.CutLeft(4)
	u.Headline(strip, g.saved, termsStyle)
}

// offerActions cuts a row's buttons off it: Export and Delete, which come last, below the others.
func offerActions(u *sheet.UI, r *kit.Rect, actions []sheet.Action) {
	line := func(r kit.Rect, actions []sheet.Action) {
		for i, a := range actions {
			u.Offer(r.Column(i, len(actions), 6), a)
		}
	}
	if u.Narrow() {
		line(r.CutBottom(actionHeight), actions)
		r.CutBottom(sheet.Gap)
		return
	}
	block := r.CutRight(actionsWidth).Centred(actionsWidth, 2*actionHeight+6)
	r.CutRight(sheet.Gap)
	line(block.CutTop(actionHeight), actions[:len(actions)-2])
	line(block.CutBottom(actionHeight), actions[len(actions)-2:])
}

func (g *gameRow) picture(u *sheet.UI, r kit.Rect) {
	if !u.Painting() {
		return
	}
	frame := r
	u.Fill(frame, kit.Black)
	if g.Err == nil && g.Campaign != nil {
		paintWins(u, r.CutBottom(13).Pad(4, 3), g.Campaign)
	}
	switch {
	case g.Err != nil:
		u.Sprite("icon-skull", r.Centred(40, 40))
	case g.State == nil:
		u.Sprite("icon-star", r.Centred(40, 40))
	default:
		if g.sketch == nil {
			g.sketch = newSketch(g.State)
		}
		g.sketch.paint(u.UI, r.Inset(4))
	}
	u.Outline(frame, 3, 1.2, kit.Bronze)
}

// paintWins is a bar with a block for each of a campaign's adventures, in gold if it is won.
func paintWins(u *sheet.UI, r kit.Rect, c *play.Campaign) {
	for i := range c.Adventures {
		colour := kit.Slate
		if i < c.Won {
			colour = kit.Gold
		}
		u.Fill(r.Column(i, len(c.Adventures), 1.5), colour)
	}
}
