package panel

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/ui/kit"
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

// toolMargin is the room above and below the buttons of a small window, and goalLine the height of the line
// that an upright one gives to the goal.
const toolMargin, goalLine = 3, 17

// Show draws the bar for a state.
func (b TopBar) Show(u *kit.UI, l Layout, s *game.State) {
	r := l.top
	u.Region("", r)
	u.Gradient(kit.R(r.X, r.Bottom(), r.W, 10), kit.Fade(kit.Black, 0.6), kit.Fade(kit.Black, 0))
	u.Grained(r.Pad(-4, 0), 0, kit.Mix(kit.Night, kit.Slate, 0.3), kit.Mix(kit.Night, kit.Black, 0.3))
	u.Fill(kit.R(r.X, r.Bottom()-1.5, r.W, 1.5), kit.Bronze)
	var goal kit.Rect
	if l.compact && !l.sideways {
		goal = r.CutBottom(goalLine).Pad(6, 0).Move(0, -3)
	}
	worded := 58.0 // the width of a button with a word on it
	if l.compact {
		r, worded = r.Pad(4, toolMargin), max(44, u.Finger())
	} else {
		r = r.Pad(gap, 5.5)
	}
	if u.Button(r.CutLeft(worded), kit.Button{Label: "Menu"}) {
		b.Menu()
	}
	r.CutLeft(gap)
	if l.compact {
		if u.Button(r.CutRight(worded), kit.Button{Label: "More", Keys: Keys(ebiten.KeyL)}) {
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
	standing(u, r, goal, s)
}

func (t Tool) showAtRight(u *kit.UI, r *kit.Rect, compact bool) {
	if compact && t.Folds {
		if u.Pressed(t.Keys...) {
			t.Do()
		}
		return
	}
	t.IconOnly = t.Bare || u.Bounds().W < 1270
	width := max(r.H, 41)
	if compact {
		width = r.H
	}
	if !t.IconOnly {
		width = u.Width(t.Label, kit.Strong.Sized(13)) + 46
	}
	place := r.CutRight(width)
	t.show(u, place)
	if !u.Touch() {
		u.Keycap(kit.Pt(place.X-2, place.Y-3), u.KeyFor(t.Keys[0]), t.Disabled)
	}
	r.CutRight(4)
}
