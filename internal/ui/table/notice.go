package table

import (
	"time"

	"unseen/internal/ui/kit"
)

// A notice is a sentence over the board.
type notice struct {
	text    string
	choices []Choice
	left    time.Duration
	// passing is a notice that the player's next command makes stale.
	passing bool
}

// Notify shows a sentence over the board. With choices it stays until one is picked or it is
// dismissed, and without it fades.
func (t *Table) Notify(text string, choices ...Choice) {
	t.notice, t.dirty = &notice{text: text, choices: choices, left: 3*time.Second + 30*time.Millisecond*time.Duration(len(text))}, true
}

func (n *notice) expired(by time.Duration) bool {
	n.left -= by
	return n.left < 0 && len(n.choices) == 0
}

func (t *Table) showNotice(u *kit.UI) {
	n, style := t.notice, storyStyle.Sized(14.5)
	if n == nil {
		return
	}
	width, buttons := u.Width(n.text, style)+36, 0.0
	if len(n.choices) > 0 {
		width, buttons = max(width, 400), 42
	}
	width = min(width, 520, t.layout.board.W)
	r := kit.R(t.layout.board.Centre().X-width/2, t.layout.board.Y+4, width, u.Height(n.text, width-32, style)+22+buttons)
	u.Paper(r)
	r = r.Pad(16, 11)
	if u.Text(r, n.text, style); len(n.choices) == 0 {
		return
	}
	row := r.CutBottom(34)
	if u.Button(row.CutRight(84), kit.Button{Label: "Dismiss"}) {
		t.notice = nil
	}
	row.CutRight(6)
	for i, choice := range n.choices {
		if u.Button(row.Column(i, len(n.choices), 6), kit.Button{Label: choice.Label, Primary: i == 0}) && choice.Do != nil {
			t.notice = nil
			choice.Do()
		}
	}
}
