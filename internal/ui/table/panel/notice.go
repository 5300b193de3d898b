package panel

import (
	"time"

	"unseen/internal/ui/kit"
)

// A Notice is a sentence over the board. The zero Notice shows nothing.
type Notice struct {
	text    string
	choices []Choice
	left    time.Duration
	// passing is one that the game's next change makes stale.
	passing bool
}

// Post shows a sentence. With choices it stays until one is picked or it is dismissed, and without
// it fades.
func (n *Notice) Post(text string, choices ...Choice) {
	reading := 3*time.Second + 30*time.Millisecond*time.Duration(len(text))
	*n = Notice{text: text, choices: choices, left: reading}
}

// Say shows a sentence that fades.
func (n *Notice) Say(text string) { n.Post(text) }

// Offer shows a sentence with buttons, until the next Lapse. Enter presses the first.
func (n *Notice) Offer(text string, choices ...Choice) {
	n.Post(text, choices...)
	n.passing = true
}

// Offering reports whether an Offer is on show.
func (n *Notice) Offering() bool { return n.passing }

// Lapse withdraws an Offer.
func (n *Notice) Lapse() {
	if n.passing {
		n.Clear()
	}
}

// Clear takes any notice down.
func (n *Notice) Clear() { *n = Notice{} }

// Fading reports whether the notice shows something that will go by itself.
func (n *Notice) Fading() bool { return n.text != "" && len(n.choices) == 0 }

// Update lets time pass, and reports whether the notice has just faded.
func (n *Notice) Update(by time.Duration) (faded bool) {
	n.left -= by
	faded = n.Fading() && n.left < 0
	if faded {
		n.Clear()
	}
	return faded
}

// Show draws the notice at the top of the board, and returns what it covers.
func (n *Notice) Show(u *kit.UI, l Layout) (place kit.Rect) {
	if n.text == "" {
		return kit.Rect{}
	}
	style := storyStyle.Sized(14.5)
	width, buttons := u.Width(n.text, style)+36, 0.0
	if len(n.choices) > 0 {
		width, buttons = max(width, 460), u.Finger()+6
	}
	width = min(width, 520, l.Board.W)
	r := kit.R(l.Board.Centre().X-width/2, l.Board.Y+4, width, u.Height(n.text, width-32, style)+22+buttons)
	place = r.Within(u.Bounds())
	u.Paper(place)
	r = place.Pad(16, 11)
	u.Text(r, n.text, style)
	if len(n.choices) > 0 {
		n.showChoices(u, r.CutBottom(u.Finger()))
	}
	return place
}

func (n *Notice) showChoices(u *kit.UI, row kit.Rect) {
	choices := n.choices
	if u.Button(row.CutRight(84), kit.Button{Label: "Dismiss", Once: true}) {
		n.Clear()
	}
	row.CutRight(6)
	for i, choice := range choices {
		button := kit.Button{Label: choice.Label, Primary: i == 0, Once: true}
		if i == 0 && n.passing {
			button.Keys, button.ShowKey = Enter, true
		}
		picked := u.Button(row.Column(i, len(choices), 6), button)
		if picked && choice.Do != nil {
			n.Clear()
			choice.Do()
		}
	}
}
