package panel

import (
	"fmt"

	"unseen/internal/turns"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// Tray shows what floats over the board: a raised card, the dice, or the preview of what a hand would do.
func Tray(u *kit.UI, l Layout, camera *view.Camera, subject canvas.Subject, h *hand.Hand) {
	st, sketch := subject.Stage, subject.Sketch
	previewMatters := sketch.Playing() && (len(sketch.Preview.Account.Stakes) > 0 || sketch.Held())
	switch {
	case st.Card != nil && st.Card.Raised:
		raisedCard(u, l.Board, st.Card)
	case st.Throw != nil && !previewMatters:
		width, height := st.Throw.Size()
		st.Throw.Paint(u, l.tray(width, height, camera.InWindow(st.Throw.Where)))
	case sketch.Playing():
		previewCard{subject}.show(u, l, camera, h)
	}
}

func raisedCard(u *kit.UI, over kit.Rect, card *stage.Card) {
	side := min(290, over.W*0.8, over.H*0.75)
	r := kit.Around(over.Centre().Add(kit.Pt(0, 16)), side, side*stage.CardShape)
	u.Glow(r.Centre(), side*1.15, kit.Fade(kit.Black, 0.7))
	u.Label(kit.R(r.X-100, r.Y-42, r.W+200, 36), card.Occasion(), kit.Title.Sized(24).Aligned(kit.Centre))
	card.Paint(u, r)
}

// A previewCard says what a click would do.
type previewCard struct{ canvas.Subject }

func (c previewCard) show(u *kit.UI, l Layout, camera *view.Camera, h *hand.Hand) {
	in := c.Sketch.Preview
	confirms := in.Possible() && c.Sketch.Held()
	width := min(c.width(u, confirms), l.Board.W)
	height := 14 + u.Measure(func() float64 { return c.write(u, kit.R(0, 0, width-24, 0)) })
	if confirms {
		height += 40
	}
	r := l.tray(width, height, camera.InWindow(c.action()))
	u.Plaque(r)
	r = r.Pad(12, 7)
	c.write(u, r)
	if !confirms {
		return
	}
	row := r.CutBottom(36).Pad(0, 1)
	if u.Button(row.Column(0, 2, gap), kit.Button{Label: "Cancel"}) {
		h.Cancel()
	}
	if u.Button(row.Column(1, 2, gap), kit.Button{Label: "Do it", Primary: true, Keys: Enter, ShowKey: true}) {
		h.Confirm()
	}
}

// action is the part of the board that the card should leave uncovered.
func (c previewCard) action() kit.Rect {
	in := c.Sketch.Preview
	r := view.Extent(in.Target)
	if len(in.Path) > 0 {
		r = r.Union(view.Span(in.Path[len(in.Path)-1]))
	}
	for _, stake := range in.Account.Stakes {
		r = r.Union(view.Extent(c.Stage.Piece(stake.Figure).Base()))
	}
	return r
}

// width is the full width, or less for a few short lines.
func (c previewCard) width(u *kit.UI, confirms bool) float64 {
	const full, widest, margins = 400, 460, 26
	account := c.Sketch.Preview.Account
	if len(account.Stakes) > 0 || c.Sketch.Hint != nil || confirms || c.Sketch.About != "" {
		return full
	}
	small := max(u.Width(account.Noise, kit.Small), u.Width(account.Ears, kit.Small), u.Width(account.Doubt, kit.Small))
	return max(margins+u.Width(c.headline(u), kit.Strong.Sized(14)), min(margins+small, widest))
}

// prompt says what the player can do, when nothing is previewed.
func (c previewCard) prompt(u *kit.UI) string {
	planner, click := c.Sketch.Planner, "click"
	if u.Touch() {
		click = "tap"
	}
	name := planner.Hero.Name
	switch {
	case c.Sketch.Tool == intent.March:
		return words.Capital(click) + " the square that the party is to make for."
	case c.Sketch.Tool == turns.Stone:
		return words.Capital(click) + " the square on which the stone is to land."
	case c.Sketch.Tool != intent.Obvious:
		return words.Capital(click) + " a marked target, or empty floor to cancel."
	case planner.Begun() && planner.Walks.Len()+planner.Runs.Len() > 1 && planner.Hero.Did != 0:
		return name + " has seen an enemy and stopped, and keeps the rest of the move."
	case planner.Walks.Len() > 0 && planner.Calm():
		return fmt.Sprintf("%s: %s a square, or a far one to march.", name, click)
	case planner.Walks.Len() > 0:
		return fmt.Sprintf("%s: %s a square, or a foe, door or chest.", name, click)
	case planner.HasRun() && u.Touch():
		return name + " has run, and can only turn. Tap End turn."
	case planner.HasRun():
		return name + " has run, and can only turn. Press Space to end the turn."
	}
	return name + " has moved: act, turn, or end the turn."
}

func (c previewCard) headline(u *kit.UI) string {
	in := c.Sketch.Preview
	switch {
	case in.Title == "" || in.Refusal != nil && c.Sketch.Planner.HasRun():
		return c.prompt(u)
	case in.Refusal != nil:
		return in.Title + ": " + in.Refusal.Error() + "."
	case c.Sketch.Hint != nil:
		return "Hint: " + in.Title
	}
	return in.Title
}

// write writes the preview, and returns its height.
func (c previewCard) write(u *kit.UI, r kit.Rect) float64 {
	in, top, style := c.Sketch.Preview, r.Y, kit.Strong.Sized(14).Aligned(kit.Centre)
	switch {
	case !in.Possible() && c.Sketch.Planner.HasRun():
		style.Colour = kit.Gold
	case in.Refusal != nil:
		style.Font, style.Colour = kit.Regular, c.RefusalColour(u)
	case in.Title == "":
		style.Font = kit.Regular
	}
	u.Flow(&r, c.headline(u), style)
	if c.Sketch.About != "" {
		u.Flow(&r, c.Sketch.About, kit.Small.Sized(12.5).Aligned(kit.Centre))
	}
	if c.Sketch.Hint != nil {
		u.Flow(&r, c.Sketch.Hint.Activations[0].Reason, kit.Body.Sized(13).In(kit.Gold).Aligned(kit.Centre))
	}
	showStakes(u, &r, c.Stage.State, in.Account.Stakes)
	remark := func(text string, colour kit.Colour) {
		if text != "" {
			u.Flow(&r, text, kit.Small.In(colour).Aligned(kit.Centre))
		}
	}
	remark(in.Account.Noise, u.Palette.Noise)
	remark(in.Account.Ears, c.earsColour(u))
	remark(in.Account.Doubt, kit.Muted)
	return r.Y - top
}

func (c previewCard) earsColour(u *kit.UI) kit.Colour {
	switch {
	case !c.Stage.State.Stealthy():
		return u.Palette.Noise
	case c.Sketch.Preview.Account.Ears == intent.Unnoticed:
		return u.Palette.Good
	}
	return u.Palette.Warning
}
