package panel

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

var enemyGists = map[game.AI]string{
	game.OverlordAI: "The Invisible Overlord runs the enemy by cards, " +
		"and draws each plan on the board before it plays it.",
	game.SkirmishAI: "The enemy is hidden until you see it, and hears you through walls. " +
		"Mind the rings of noise. " + bagRule,
}

func enemyGist(s *game.State) string {
	if canvas.DealsFaceUp(s) {
		return "The Invisible Overlord runs the enemy by cards. Its next lies face up, " +
			"and the board shows in ghost what it would do after any move that you point at."
	}
	return enemyGists[s.Brief().AI]
}

// A Story is the parchment that opens a game, or the one that ends it. The zero Story is at its top.
type Story struct {
	scroll kit.Scroll
	result play.Result
}

// A sheet is what a Story says: a title, the party, some writing and room for buttons below.
type sheet struct {
	title   string
	ink     kit.Colour
	party   []game.Figure
	write   func(r *kit.Rect)
	buttons float64 // their height
}

// paint draws a sheet's contents from the top of r, and measures them.
func (sh sheet) paint(u *kit.UI, r kit.Rect) (height float64) {
	top := r.Y
	low, size := isLow(u), min(32, r.W/11)
	if low {
		size = min(22, size)
	}
	u.Flow(&r, sh.title, kit.Style{Font: kit.Caps, Size: size, Colour: sh.ink, Align: kit.Centre})
	u.Divider(r.CutTop(16))
	if !low && len(sh.party) > 0 {
		sh.paintParty(u, &r)
	}
	sh.write(&r)
	return r.Y - top
}

func (sh sheet) paintParty(u *kit.UI, r *kit.Rect) {
	row := r.CutTop(78).Centred(min(r.W, float64(len(sh.party))*76), 78)
	for i, hero := range sh.party {
		look := kit.Look{}
		if hero.Fate == game.Fallen {
			look = kit.Look{Tint: kit.Fade(kit.Muted, 0.6), Angle: 1.4}
		}
		u.SpriteAs(view.SpriteOf(u, hero.Kind), row.Column(i, len(sh.party), 0).Inset(-8).Move(0, 6), look)
	}
	r.CutTop(6)
}

// open covers the window with a sheet, and returns the room for its buttons.
func (story *Story) open(u *kit.UI, sh sheet) kit.Rect {
	u.Modal()
	page := u.Bounds().Inset(gap).Centred(580, u.Bounds().H)
	content := func(r kit.Rect) float64 { return sh.paint(u, r) }
	height := u.Measure(func() float64 { return content(kit.R(0, 0, page.W-58, 0)) })
	page = page.Centred(page.W, height+sh.buttons+58)
	u.Paper(page)
	page = page.Pad(24, 20)
	buttons := page.CutBottom(sh.buttons)
	page.CutBottom(14)
	u.Scroll(page.Move(5, 0), &story.scroll, content)
	return buttons
}

var (
	storyStyle = kit.Body.Sized(16).In(kit.Ink).Aligned(kit.Centre)
	crimson    = kit.Hex(0x8c2018)
)

// Intro tells of the adventure, and reports whether the player begins it.
func (story *Story) Intro(u *kit.UI, s *game.State) (begun bool) {
	brief := s.Brief()
	write := func(r *kit.Rect) {
		for _, text := range append([]string{brief.Intro}, s.Story()...) {
			if text != "" {
				u.Flow(r, text, storyStyle)
				r.CutTop(12)
			}
		}
		goal := words.Goal(s) + "."
		if brief.Timed && !brief.Uncharted {
			goal += " You have " + words.Count(s.Timer()+1, "round") + "."
		}
		u.Flow(r, goal+" No hero may fall.", kit.Strong.Sized(16).In(crimson).Aligned(kit.Centre))
		r.CutTop(8)
		u.Flow(r, enemyGist(s), storyStyle.Sized(13.5).In(kit.Fade(kit.Ink, 0.8)))
	}
	room := story.open(u, sheet{title: brief.Title, ink: kit.Ink, party: s.Party(), write: write, buttons: 44})
	begin := kit.Button{Label: "Begin", Primary: true, Keys: append(Keys(ebiten.KeySpace), Enter...)}
	return u.Button(room.Centred(200, 44), begin)
}

// choicePitch is the height of a row of the ending's buttons, with the space below it.
func choicePitch(u *kit.UI) float64 { return max(40, u.Finger()) + 6 }

// Ending tells how the adventure ended, and offers choices, the main one first.
func (story *Story) Ending(u *kit.UI, s *game.State, choices []Choice) {
	rows := rowsOf(u, choices)
	sh := sheet{title: "Defeat", ink: crimson, party: s.Party(), buttons: float64(len(rows))*choicePitch(u) - 6}
	if s.Outcome() == game.Victory {
		sh.title, sh.ink = "Victory", kit.Hex(0x7a5410)
	}
	if len(story.result.Deeds) > 0 {
		sh.party = nil // each stands by its deeds
	}
	sh.write = func(r *kit.Rect) {
		u.Flow(r, s.Brief().Title, kit.Strong.Sized(17).In(kit.Ink).Aligned(kit.Centre))
		u.Flow(r, s.Tell(game.Ended{Outcome: s.Outcome()}), storyStyle)
		r.CutTop(8)
		u.Flow(r, tally(s), storyStyle.Sized(14))
		r.CutTop(10)
		if s.Outcome() == game.Victory {
			writeMedals(u, r, story.result.Medals)
		}
		writeDeeds(u, r, story.result.Deeds)
	}
	offer(u, story.open(u, sh), rows)
}

func tally(s *game.State) string {
	wounds := 0
	for _, hero := range s.Party() {
		wounds += hero.Wounds
	}
	return fmt.Sprintf("%s  ·  %d of the enemy felled  ·  %s unhealed",
		words.Count(s.Round(), "round"), words.Felled(s), words.Count(wounds, "wound"))
}

// isLow reports whether the window has no height to spare.
func isLow(u *kit.UI) bool { return u.Bounds().H < 400 }

// rowsOf gives the first choice a row to itself and puts the others in pairs or, in a low window, all in threes.
func rowsOf(u *kit.UI, choices []Choice) [][]Choice {
	if isLow(u) || len(choices) == 0 {
		return slices.Collect(slices.Chunk(choices, 3))
	}
	return slices.AppendSeq([][]Choice{choices[:1]}, slices.Chunk(choices[1:], 2))
}

// offer lays out rows of choices, of which the first is the main one.
func offer(u *kit.UI, room kit.Rect, rows [][]Choice) {
	for i, choices := range rows {
		row := room.CutTop(choicePitch(u))
		row.H -= 6
		for j, choice := range choices {
			button := kit.Button{Label: choice.Label}
			if i+j == 0 {
				button.Primary, button.Keys, button.ShowKey = true, Enter, len(choices) == 1
			}
			if u.Button(row.Column(j, len(choices), 6), button) && choice.Do != nil {
				choice.Do()
			}
		}
	}
}
