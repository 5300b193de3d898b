package panel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/turns"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// Tray shows a raised card, the dice, or the preview of what a hand would do. It shuns a part of the window,
// and returns the part that it floats over.
func (d *Dock) Tray(u *kit.UI, l Layout, camera *view.Camera, subject canvas.Subject, h *hand.Hand,
	shunned kit.Rect,
) (floating kit.Rect) {
	st, sketch := subject.Stage, subject.Sketch
	card := previewCard{Subject: subject, compact: l.compact}
	f := floater{spared: subject.Spared(camera), shunned: append(subject.Sights(camera), shunned)}
	previewMatters := sketch.Playing() && (len(sketch.Preview.Account.Stakes) > 0 || sketch.Held())
	switch {
	case st.Card != nil && st.Card.Raised:
		raisedCard(u, l.Clear, st.Card)
	case st.Throw != nil && !previewMatters:
		f.shunned = append(f.shunned, camera.InWindow(st.Throw.Where))
		return dice(u, l, f, st)
	case sketch.Playing() && card.wantsAnswer() && (l.compact || sketch.Hint != nil || card.outgrows(u, l.side)):
		d.dockPreview(u, l, card, h)
	case sketch.Playing():
		return card.float(u, l, f, camera, h)
	}
	return kit.Rect{}
}

// dice shows a throw. Once the game waits for the player, it goes if it is in the way.
func dice(u *kit.UI, l Layout, f floater, st *stage.Stage) kit.Rect {
	width, height := st.Throw.Size()
	f.width, f.height = width, func(room float64) float64 { return height * room / width }
	r, clean := f.place(u, l)
	if !clean && (st.Waiting() || st.Step() == nil) {
		return kit.Rect{}
	}
	u.Shrunk(r, width, height, func(whole kit.Rect) { st.Throw.Paint(u, whole) })
	return r
}

func raisedCard(u *kit.UI, over kit.Rect, card *stage.Card) {
	side := min(290, over.W*0.8, over.H*0.75)
	r := kit.Around(over.Centre().Add(kit.Pt(0, 16)), side, side*stage.CardShape)
	u.Glow(r.Centre(), side*1.15, kit.Fade(kit.Black, 0.7))
	u.Label(kit.R(r.X-100, r.Y-42, r.W+200, 36), card.Occasion(), kit.Title.Sized(24).Aligned(kit.Centre))
	card.Paint(u, r)
}

// A previewCard says what a click would do.
type previewCard struct {
	canvas.Subject
	compact bool
}

// The margins of a preview.
const previewSides, previewEnds = 10, 6

func (c previewCard) confirms() bool { return c.Sketch.Preview.Possible() && c.Sketch.Held() }

// wantsAnswer reports whether the player has picked something that can be done, given up or read about.
func (c previewCard) wantsAnswer() bool {
	pointed := c.PointedAt()
	return c.confirms() || c.Sketch.Pinned && (pointed.Standing() || c.Sketch.Tool != intent.Obvious)
}

// height is that of the writing on a card of some width.
func (c previewCard) height(u *kit.UI, width float64) float64 {
	return u.Measure(func() float64 { return c.write(u, kit.R(0, 0, width-2*previewSides, 0)) })
}

// outgrows reports whether the card and its buttons are too long for a place.
func (c previewCard) outgrows(u *kit.UI, place kit.Rect) bool {
	return c.height(u, place.W)+u.Finger()+3*previewEnds > place.H
}

// float shows the card where it hides neither the action nor what the pointer is on.
func (c previewCard) float(u *kit.UI, l Layout, f floater, camera *view.Camera, h *hand.Hand) kit.Rect {
	buttons := 0.0
	if c.confirms() {
		buttons = u.Finger() + previewEnds
	}
	for _, stake := range c.Sketch.Preview.Account.Stakes {
		f.spared = append(f.spared, camera.Rect(c.Stage.Piece(stake.Figure).Base()))
	}
	f.shunned = append(f.shunned, c.Consequences(camera)...)
	if c.Sketch.Aiming {
		f.spared = append(f.spared, camera.Rect(c.Sketch.At.Base()))
	}
	f.width, f.stretches = c.width(u, c.confirms()), true
	f.height = func(width float64) float64 { return c.height(u, width) + buttons + 2*previewEnds }
	place, _ := f.place(u, l)
	u.Plaque(place)
	r := place.Pad(previewSides, previewEnds)
	if c.confirms() {
		c.answers(u, r.CutBottom(u.Finger()), h)
	}
	if height := c.height(u, place.W); height > r.H+1 {
		u.Shrunk(r, r.W, height, func(whole kit.Rect) { c.write(u, whole) })
	} else {
		c.write(u, r)
	}
	return place
}

// dockPreview shows the card in place of the hero's actions or, in a large window, beside the board.
func (d *Dock) dockPreview(u *kit.UI, l Layout, c previewCard, h *hand.Hand) {
	row, figure := u.Finger(), l.unlisted(c.Subject)
	height := c.height(u, cmp.Or(l.side.W, l.bar.W))
	needed := height + row + 3*previewEnds
	if figure.Standing() {
		needed += row + previewEnds
	}
	r := l.inBar(l.bar.W, max(needed, l.bar.H))
	for _, actions := range *l.standing {
		if actions.Shared(l.bar) > 0 {
			r = r.Union(actions)
		}
	}
	if !l.compact {
		r = l.aside(needed)
	}
	u.Panel(r)
	l.Stand(r)
	r = r.Inset(previewEnds)
	c.answers(u, r.CutBottom(row), h)
	r.CutBottom(previewEnds)
	if figure.Standing() {
		d.figureStrip(u, r.CutBottom(row), &figure)
		r.CutBottom(previewEnds)
	}
	write := func(r kit.Rect) float64 { return c.write(u, r) }
	d.read(u, r.Pad(previewSides-previewEnds, 0), c.headline(u), height, write)
}

// answers fills a row with the buttons of a preview that is held.
func (c previewCard) answers(u *kit.UI, row kit.Rect, h *hand.Hand) {
	in := c.Sketch.Preview
	controls := []Control{{Button: kit.Button{Label: "Cancel", Once: true}, Do: h.Cancel}}
	if c.compact && c.confirms() && in.OnlyMoves() && c.Sketch.Hint == nil {
		controls = append(controls, Control{Button: kit.Button{Label: "Turn"}, Do: func() { h.Turn(1) }})
	}
	unchecked := c.Sketch.Hint != nil && c.Sketch.Hint.Searching
	if c.Sketch.Hint != nil && !unchecked {
		controls = append(controls, nextSuggestion(c.Sketch.Hint, h))
	}
	if c.confirms() {
		confirm := kit.Button{Label: "Do it", Primary: true, Keys: Enter, ShowKey: row.W > 300 && !c.compact, Once: true}
		if unchecked {
			confirm.Label, confirm.Primary = "Risk it", false
		}
		controls = append(controls, Control{Button: confirm, Do: h.Confirm})
	}
	for i, control := range controls {
		control.show(u, row.Column(i, len(controls), previewEnds))
	}
}

// width is the full width, or less for a few short lines.
func (c previewCard) width(u *kit.UI, confirms bool) float64 {
	const full, widest, margins = 400, 460, 2*previewSides + 2
	account := c.Sketch.Preview.Account
	if len(account.Stakes) > 0 || c.Sketch.Hint != nil || confirms || c.Sketch.About != "" || c.introduces() {
		return full
	}
	small := 0.0
	for _, remark := range []string{c.standingWarning(), account.Peril, account.Noise, account.Ears, account.Doubt} {
		small = max(small, u.Width(remark, kit.Small))
	}
	return max(margins+u.Width(c.headline(u), kit.Strong.Sized(14)), min(margins+small, widest))
}

// prompt says what the player can do, when nothing is previewed.
func (c previewCard) prompt(u *kit.UI) string {
	planner, click := c.Sketch.Planner, "click"
	if u.Touch() {
		click = "tap"
	}
	name := planner.Hero.Name
	needsSquare := func(a intent.Action) bool { return a.Tool == c.Sketch.Tool && a.Anywhere }
	switch {
	case c.Sketch.Tool == intent.March:
		return words.Capital(click) + " the square that the party is to make for."
	case c.Sketch.Tool == turns.Stone:
		return words.Capital(click) + " the square on which the stone is to land."
	case slices.ContainsFunc(planner.Actions(), needsSquare):
		return words.Capital(click) + " the dotted square on which " + name + " is to land."
	case c.Sketch.Tool != intent.Obvious:
		return words.Capital(click) + " a marked target, or empty floor to cancel."
	case planner.Halted():
		return name + " stopped on seeing an enemy. Its turn goes on: " + click + " again to move or act."
	case planner.Walks.Len() > 0 && c.compact && !planner.Calm():
		return fmt.Sprintf("%s: %s a square or a foe.", name, click)
	case planner.Walks.Len() > 0 && planner.Calm():
		return fmt.Sprintf("%s: %s a square, or a far one to march.", name, click)
	case planner.Walks.Len() > 0:
		return fmt.Sprintf("%s: %s a square, or a foe, door or chest.", name, click)
	case planner.HasRun() && u.Touch():
		return name + " has run, and can only turn. Tap End turn."
	case planner.HasRun():
		return name + " has run, and can only turn. Press " + u.KeyFor(ebiten.KeySpace) + " to end the turn."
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
		return hintHeadline(c.Sketch.Hint)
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
	case in.Title == "" && c.Sketch.Planner.Halted():
		style.Colour = kit.Gold
	case in.Title == "":
		style.Font = kit.Regular
	}
	u.Flow(&r, c.headline(u), style)
	if c.Sketch.About != "" {
		u.Flow(&r, c.Sketch.About, kit.Small.Sized(12.5).Aligned(kit.Centre))
	}
	if c.Sketch.Hint != nil {
		c.writeHint(u, &r)
	}
	showStakes(u, &r, c.Stage.State, in.Account.Stakes)
	remark := func(text string, colour kit.Colour) {
		if text != "" {
			u.Flow(&r, text, kit.Small.In(colour).Aligned(kit.Centre))
		}
	}
	remark(c.standingWarning(), kit.Mix(u.Palette.Bad, kit.White, 0.2))
	remark(in.Account.Peril, kit.Mix(u.Palette.Bad, kit.White, 0.2))
	remark(in.Account.Noise, u.Palette.Noise)
	remark(in.Account.Ears, c.earsColour(u))
	remark(in.Account.Doubt, kit.Muted)
	if c.introduces() {
		u.Divider(r.CutTop(9))
		figureInBrief(u, r.CutTop(briefHeight), new(c.PointedAt()))
	}
	return r.Y - top
}

// standingWarning is what the round's end holds for the hero's friends, while nothing is previewed.
func (c previewCard) standingWarning() string {
	planner := c.Sketch.Planner
	if c.Sketch.Preview.Possible() {
		return ""
	}
	if friend, dying := planner.Dying(); dying {
		return words.Dying(&planner.Hero, &friend)
	}
	return planner.Exposure()
}

// introduces reports whether the mouse is on an enemy for whose card the window has no room.
func (c previewCard) introduces() bool {
	return c.compact && !c.Sketch.Held() && c.PointedAt().Side == game.Enemy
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
