package table

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/view"
)

// A dialog covers the table and holds the game.
type dialog int

const (
	noDialog dialog = iota
	introDialog
	endDialog
	moreDialog // what a small window has folded away
)

func (t *Table) dialogs(u *kit.UI) {
	switch t.dialog {
	case introDialog:
		t.intro(u)
	case endDialog:
		t.ending(u)
	case moreDialog:
		t.more(u)
	case noDialog:
	}
}

var enemyGists = map[game.AI]string{
	game.OverlordAI: "The Invisible Overlord runs the enemy by cards, and draws each plan on the board before it plays it.",
	game.SkirmishAI: "The enemy is hidden until you see it, and hears you through walls. Mind the rings of noise. " + bagRule,
}

// sheet opens a page of parchment with a title, the party, some writing and room for buttons below.
func (t *Table) sheet(u *kit.UI, title string, ink kit.Colour, buttonsHeight float64, write func(r *kit.Rect)) kit.Rect {
	u.Modal()
	page := u.Bounds().Inset(gap).Centred(580, u.Bounds().H)
	content := func(r kit.Rect) float64 {
		top := r.Y
		u.Flow(&r, title, kit.Style{Font: kit.Caps, Size: min(32, r.W/11), Colour: ink, Align: kit.Centre})
		u.Divider(r.CutTop(16))
		party := t.stage.State.Party()
		row := r.CutTop(78).Centred(float64(len(party))*76, 78)
		for i, hero := range party {
			look := kit.Look{}
			if hero.Fate == game.Fallen {
				look = kit.Look{Tint: kit.Fade(kit.Muted, 0.6), Angle: 1.4}
			}
			u.SpriteAs(view.SpriteOf(u, hero.Kind), row.Column(i, len(party), 0).Inset(-8).Move(0, 6), look)
		}
		r.CutTop(6)
		write(&r)
		return r.Y - top
	}
	height := u.Measure(func() float64 { return content(kit.R(0, 0, page.W-58, 0)) })
	page = page.Centred(page.W, height+buttonsHeight+58)
	u.Paper(page)
	page = page.Pad(24, 20)
	buttons := page.CutBottom(buttonsHeight)
	page.CutBottom(14)
	u.Scroll(page.Move(5, 0), &t.story, content)
	return buttons
}

var (
	storyStyle = kit.Body.Sized(16).In(kit.Ink).Aligned(kit.Centre)
	crimson    = kit.Hex(0x8c2018)
)

func (t *Table) intro(u *kit.UI) {
	s := t.stage.State
	buttons := t.sheet(u, s.Brief().Title, kit.Ink, 44, func(r *kit.Rect) {
		if s.Brief().Intro != "" {
			u.Flow(r, s.Brief().Intro, storyStyle)
			r.CutTop(12)
		}
		goal := goalOf(s) + "."
		if s.Brief().Timed && !s.Brief().Uncharted {
			goal += " You have " + intent.Count(s.Timer()+1, "round") + "."
		}
		u.Flow(r, goal+" No hero may fall.", kit.Strong.Sized(16).In(crimson).Aligned(kit.Centre))
		r.CutTop(8)
		u.Flow(r, enemyGists[s.Brief().AI], storyStyle.Sized(13.5).In(kit.Fade(kit.Ink, 0.8)))
	})
	if u.Button(buttons.Centred(200, 44), kit.Button{Label: "Begin", Primary: true, Keys: append(keys(ebiten.KeySpace), enter...)}) {
		t.dialog, t.story = noDialog, kit.Scroll{}
	}
}

func (t *Table) ending(u *kit.UI) {
	s := t.stage.State
	title, ink := "Defeat", crimson
	if s.Outcome() == game.Victory {
		title, ink = "Victory", kit.Hex(0x7a5410)
	}
	choices := append(slices.Clone(t.endings), Choice{"See the board", func() { t.dialog = noDialog }})
	const pitch = 46
	rows := 1 + len(choices)/2
	buttons := t.sheet(u, title, ink, float64(rows)*pitch-6, func(r *kit.Rect) {
		wounds := 0
		for _, hero := range s.Party() {
			wounds += hero.Wounds
		}
		u.Flow(r, s.Brief().Title, kit.Strong.Sized(17).In(kit.Ink).Aligned(kit.Centre))
		u.Flow(r, s.Tell(game.Ended{Outcome: s.Outcome()}), storyStyle)
		r.CutTop(8)
		u.Flow(r, fmt.Sprintf("%s  ·  %d of the enemy felled  ·  %s borne", intent.Count(s.Round(), "round"), felled(s),
			intent.Count(wounds, "wound")), storyStyle.Sized(14))
	})
	var row kit.Rect
	for i, choice := range choices {
		if i == 0 || i%2 == 1 {
			row = buttons.CutTop(pitch)
			row.H -= 6
		}
		button, cell := kit.Button{Label: choice.Label}, row
		if i == 0 {
			button.Primary, button.Keys, button.ShowKey = true, enter, true
		} else if i%2 == 0 || i < len(choices)-1 {
			cell = row.Column((i-1)%2, 2, 6)
		}
		if u.Button(cell, button) && choice.Do != nil {
			choice.Do()
		}
	}
}

func (t *Table) more(u *kit.UI) {
	u.Modal()
	r := u.Bounds().Inset(gap).Centred(560, 700)
	u.Panel(r)
	r = r.Inset(10)
	if u.Button(r.CutBottom(40), kit.Button{Label: "Close", Primary: true, Keys: keys(ebiten.KeyL)}) {
		t.dialog = noDialog
	}
	controls := t.overlayControls()
	if history := t.historyControls(); history != nil {
		controls = append(controls, history[len(history)-1])
	}
	row := r.CutTop(56)
	for i, c := range controls {
		c.Stacked = true
		c.show(u, row.Column(i, len(controls), 4))
	}
	r = r.Pad(0, gap)
	u.Flow(&r, goalOf(t.stage.State)+".", kit.Strong.Sized(13.5).Aligned(kit.Centre))
	r.CutTop(6)
	u.Well(r)
	t.logPanel(u, r.Inset(4))
}
