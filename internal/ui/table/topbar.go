package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/intent"
)

// A control is a button with what it does.
type control struct {
	kit.Button
	// do runs even if the button is disabled, so that it can say why.
	do func()
}

func (c control) show(u *kit.UI, r kit.Rect) {
	if len(c.Keys) > 0 && c.Tip != "" && !u.Touch() {
		c.Tip += " (" + kit.KeyName(c.Keys[0]) + ")"
	}
	if u.ButtonResponse(r, c.Button).Clicked {
		c.do()
	}
}

func keys(k ...ebiten.Key) []ebiten.Key { return k }

var overlayButtons = [overlayCount]kit.Button{
	Arcs:   {Label: "Arcs", Icon: "icon-brace", Keys: keys(ebiten.KeyA), Tip: "Front arcs: a step into a foe's ends the move"},
	Sight:  {Label: "Sight", Icon: "icon-eye", Keys: keys(ebiten.KeyV), Tip: "Sight: what the hero sees, or whoever you point at"},
	Reach:  {Label: "Reach", Icon: "icon-run", Keys: keys(ebiten.KeyR), Tip: "Enemy reach: where they could fight after one move"},
	Threat: {Label: "Threat", Icon: "icon-skull", Keys: keys(ebiten.KeyT), Tip: "Threat: whom the enemy wants most"},
	Noise:  {Label: "Noise", Icon: "icon-ear", Keys: keys(ebiten.KeyN), Tip: "Noise: where each hero would be noticed"},
}

func (t *Table) overlayControls() (controls []control) {
	for o, button := range overlayButtons {
		if button.Selected = t.overlays[o]; Overlay(o) != Noise || t.skirmish() {
			controls = append(controls, control{button, func() { t.overlays[o] = !t.overlays[o] }})
		}
	}
	return controls
}

// historyControls are hint, undo and redo.
func (t *Table) historyControls() []control {
	if t.options.Watch || t.options.Replay {
		return nil
	}
	when := func(allowed bool, do func()) func() {
		return func() {
			if allowed {
				do()
			}
		}
	}
	rewinds := t.mayRewind()
	return []control{
		{kit.Button{Label: "Hint", Icon: "icon-hint", Keys: keys(ebiten.KeyH), Tip: "Hint: what the party bot would do, and why",
			Selected: t.hand.hint != nil, Disabled: !t.playing()}, when(t.playing(), t.askHint)},
		{kit.Button{Label: "Undo", Icon: "icon-undo", Keys: keys(ebiten.KeyZ), Tip: "Undo",
			Disabled: !rewinds || t.game.CanUndo(t.options.UndoPastRolls) != nil}, when(rewinds, t.undo)},
		{kit.Button{Label: "Redo", Icon: "icon-undo", Mirror: true, Keys: keys(ebiten.KeyY), Tip: "Redo",
			Disabled: !rewinds || !t.game.CanRedo()}, when(rewinds, func() { t.rewind(t.game.Redo()) })},
	}
}

func (t *Table) topBar(u *kit.UI) {
	r := t.layout.top
	u.Region("", r)
	u.Gradient(kit.R(r.X, r.Bottom(), r.W, 10), kit.Fade(kit.Black, 0.6), kit.Fade(kit.Black, 0))
	u.Grained(r.Pad(-4, 0), 0, kit.Mix(kit.Night, kit.Slate, 0.3), kit.Mix(kit.Night, kit.Black, 0.3))
	u.Fill(r.CutBottom(1.5), kit.Bronze)
	r = r.Pad(gap, 5)
	if u.Button(r.CutLeft(58), kit.Button{Label: "Menu"}) && t.options.Pause != nil {
		t.options.Pause()
	}
	r.CutLeft(12)

	controls := slices.Concat(t.overlayControls(), t.historyControls())
	if t.layout.compact {
		if u.Button(r.CutRight(54), kit.Button{Label: "More", Keys: keys(ebiten.KeyL)}) {
			t.dialog = moreDialog
		}
		r.CutRight(4)
	}
	for _, c := range slices.Backward(controls) {
		if t.layout.compact && c.Label != "Undo" && c.Label != "Hint" {
			if u.Pressed(c.Keys...) {
				c.do()
			}
			continue
		}
		width := r.H + 6
		if c.IconOnly = u.Bounds().W < 1270 || c.Icon == "icon-undo"; !c.IconOnly {
			width = u.Width(c.Label, kit.Strong.Sized(13)) + 46
		}
		place := r.CutRight(width)
		if c.show(u, place); !u.Touch() {
			u.Keycap(kit.Pt(place.X-2, place.Y-3), kit.KeyName(c.Keys[0]), c.Disabled)
		}
		if r.CutRight(5); c.Label == "Hint" && !t.layout.compact {
			r.CutRight(12)
		}
	}
	t.standing(u, r)
}

// standing writes the round, the timer and the goal.
func (t *Table) standing(u *kit.UI, r kit.Rect) {
	s := t.front().State
	round, goal, heading, words := fmt.Sprintf("Round %d", s.Round()), goalOf(s), kit.Heading.Sized(20), kit.Body.Sized(14.5)
	goalRect := &r
	if r.W < 420 {
		below := r.CutBottom(r.H * 0.45)
		goalRect, heading, words = &below, heading.Sized(15), words.Sized(11.5)
	}
	u.Label(r.CutLeft(u.Width(round, heading)+r.H*0.5), round, heading)
	if s.Brief().Timed {
		left, style := fmt.Sprintf("%d more", s.Timer()), kit.Strong.Sized(words.Size)
		if s.Timer() == 0 {
			left = "the last"
		}
		if s.Timer() <= 2 {
			style.Colour = u.Palette.Bad
		}
		timer := r.CutLeft(r.H*1.3 + u.Width(left, style))
		u.Tip(timer, "The timer: the adventure is lost if it is not won in time. "+intent.Capital(intent.Count(s.Timer(), "round"))+" after this one.")
		u.Sprite("icon-hourglass", timer.CutLeft(r.H*0.8).Pad(0, r.H*0.12))
		u.Label(timer, left, style)
	}
	written := *goalRect
	if u.Tip(written.CutLeft(min(written.W, 30+u.Width(goal, words))), briefing(s)); goalRect == &r {
		u.Sprite("icon-star", r.CutLeft(30).Inset(4))
	}
	// A rider gives way first, then the words, and the progress last.
	if u.Width(goal, words) > goalRect.W {
		goal, _, _ = strings.Cut(goal, "; ")
	}
	aim, progress, _ := strings.Cut(goal, " (")
	if progress != "" && u.Width(goal, words) > goalRect.W {
		goal, progress = aim, "("+progress
		u.Label(goalRect.CutRight(min(u.Width(progress, words), goalRect.W*0.6)), progress, words)
	}
	u.Label(*goalRect, goal, words)
}
