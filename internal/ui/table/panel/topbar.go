package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/words"
)

// A TopBar has the menu, the round and the goal, and small buttons.
type TopBar struct {
	// Menu opens the menu, and More what a small window folds away.
	Menu, More func()
	// Groups stand on the right, a little apart.
	Groups [][]Tool
}

// A Tool is a button of the top bar. It needs a key.
type Tool struct {
	Control
	// Folds leaves it only its key in a small window.
	Folds bool
	// Bare leaves its label out even where there is room.
	Bare bool
}

// Folded lists the tools that a small window folds away.
func (b TopBar) Folded() (controls []Control) {
	for _, tool := range slices.Concat(b.Groups...) {
		if tool.Folds {
			controls = append(controls, tool.Control)
		}
	}
	return controls
}

// Show draws the bar for a state.
func (b TopBar) Show(u *kit.UI, l Layout, s *game.State) {
	r := l.top
	u.Region("", r)
	u.Gradient(kit.R(r.X, r.Bottom(), r.W, 10), kit.Fade(kit.Black, 0.6), kit.Fade(kit.Black, 0))
	u.Grained(r.Pad(-4, 0), 0, kit.Mix(kit.Night, kit.Slate, 0.3), kit.Mix(kit.Night, kit.Black, 0.3))
	u.Fill(r.CutBottom(1.5), kit.Bronze)
	r = r.Pad(gap, 5)
	if u.Button(r.CutLeft(58), kit.Button{Label: "Menu"}) {
		b.Menu()
	}
	r.CutLeft(12)
	if l.compact {
		if u.Button(r.CutRight(54), kit.Button{Label: "More", Keys: Keys(ebiten.KeyL)}) {
			b.More()
		}
		r.CutRight(4)
	}
	for i, group := range slices.Backward(b.Groups) {
		for _, tool := range slices.Backward(group) {
			tool.showAtRight(u, &r, l.compact)
		}
		if i > 0 && len(group) > 0 && !l.compact {
			r.CutRight(12)
		}
	}
	standing(u, r, s)
}

func (t Tool) showAtRight(u *kit.UI, r *kit.Rect, compact bool) {
	if compact && t.Folds {
		if u.Pressed(t.Keys...) {
			t.Do()
		}
		return
	}
	t.IconOnly = t.Bare || u.Bounds().W < 1270
	width := r.H + 6
	if !t.IconOnly {
		width = u.Width(t.Label, kit.Strong.Sized(13)) + 46
	}
	place := r.CutRight(width)
	t.show(u, place)
	if !u.Touch() {
		u.Keycap(kit.Pt(place.X-2, place.Y-3), kit.KeyName(t.Keys[0]), t.Disabled)
	}
	r.CutRight(5)
}

// standing writes the round, the timer and the goal. Where room is short, the goal goes below.
func standing(u *kit.UI, r kit.Rect, s *game.State) {
	heading, body := kit.Heading.Sized(20), kit.Body.Sized(14.5)
	narrow := r.W < 420
	var below kit.Rect
	if narrow {
		below = r.CutBottom(r.H * 0.45)
		heading, body = heading.Sized(15), body.Sized(11.5)
	}
	round := fmt.Sprintf("Round %d", s.Round())
	u.Label(r.CutLeft(u.Width(round, heading)+r.H*0.5), round, heading)
	if s.Brief().Timed {
		timer(u, &r, s.Timer(), kit.Strong.Sized(body.Size))
	}
	keys(u, &r, s, kit.Strong.Sized(body.Size))
	if s.Stealthy() {
		unrest(u, &r, s.Unrest(), kit.Strong.Sized(body.Size))
	}
	if narrow {
		r = below
	}
	goal := words.Goal(s)
	u.Tip(kit.R(r.X, r.Y, min(r.W, 30+u.Width(goal, body)), r.H), words.Briefing(s))
	if !narrow {
		u.Sprite("icon-star", r.CutLeft(30).Inset(4))
	}
	writeGoal(u, r, goal, body)
}

func timer(u *kit.UI, r *kit.Rect, rounds int, style kit.Style) {
	left := fmt.Sprintf("%d more", rounds)
	if rounds == 0 {
		left = "the last"
	}
	if rounds <= 2 {
		style.Colour = u.Palette.Bad
	}
	place := r.CutLeft(r.H*1.3 + u.Width(left, style))
	u.Tip(place, "The timer: the adventure is lost if it is not won in time. "+
		words.Count(rounds, "round")+" after this one.")
	u.Sprite("icon-hourglass", place.CutLeft(r.H*0.8).Pad(0, r.H*0.12))
	u.Label(place, left, style)
}

// keys counts those that the party holds, if it has any.
func keys(u *kit.UI, r *kit.Rect, s *game.State, style kit.Style) {
	if len(s.Keys()) == 0 {
		return
	}
	count := fmt.Sprint(len(s.Keys()))
	place := r.CutLeft(r.H*1.2 + u.Width(count, style))
	u.Tip(place, words.Keys(s))
	u.Sprite("key", place.CutLeft(r.H*0.8).Pad(0, r.H*0.1))
	u.Label(place, count, style)
}

// writeGoal fits a goal into r. A rider gives way first, then the words, and the progress last.
func writeGoal(u *kit.UI, r kit.Rect, goal string, style kit.Style) {
	if u.Width(goal, style) > r.W {
		goal, _, _ = strings.Cut(goal, "; ")
	}
	aim, progress, _ := strings.Cut(goal, " (")
	if progress != "" && u.Width(goal, style) > r.W {
		goal, progress = aim, "("+progress
		u.Label(r.CutRight(min(u.Width(progress, style), r.W*0.6)), progress, style)
	}
	u.Label(r, goal, style)
}
