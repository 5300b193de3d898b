package ui

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// dialogChrome is the height of a kit dialog with nothing in it.
const dialogChrome = 92

// A message is the route to a dialog of text and answers, any of which closes it.
type message struct {
	title, text string
	answers     []answer
}

type answer struct {
	kit.Button
	next route
}

func say(label string, next route) answer { return answer{kit.Button{Label: label}, next} }

// main is the answer as the obvious one, which Enter takes.
func (a answer) main() answer {
	a.Primary, a.Keys = true, slices.Concat(a.Keys, sheet.Enter)
	return a
}

// leaving is the answer as the one that Escape takes.
func (a answer) leaving() answer {
	a.Keys = slices.Concat(a.Keys, sheet.Escape)
	return a
}

// ask is a question with its answers, after one that leaves it unanswered.
func ask(title, text string, answers ...answer) route {
	return message{title, text, append([]answer{say("Cancel", nil).leaving()}, answers...)}
}

func tell(title, text string) route {
	return message{title, text, []answer{say("OK", nil).main().leaving()}}
}

// complain tells of an error, if it is one.
func complain(title string, err error) route {
	if err == nil || errors.Is(err, host.ErrCancelled) {
		return nil
	}
	return tell(title, sentence(err.Error()))
}

type messageBox struct {
	message
	scroll kit.Scroll
}

func (m *messageBox) frame(d *desk) route {
	const width = 520
	u, w := d.u, way{}
	textHeight := u.Height(m.text, min(width, u.Bounds().W-16)-50, kit.Body)
	r := u.Dialog(m.title, width, dialogChrome+textHeight+sheet.RowHeight+26)
	actions := make([]sheet.Action, len(m.answers))
	for i, a := range m.answers {
		actions[i] = w.to(a.Label, steps{back, a.next})
		actions[i].Button = a.Button
	}
	u.Footer(&r, actions...)
	u.Scroll(r, &m.scroll, func(r *kit.Rect) { u.Flow(r, m.text, kit.Body) })
	return w.next
}

// sentence gives text a full stop, and a capital unless it starts with the name of a file.
func sentence(text string) string {
	word, _, _ := strings.Cut(text, " ")
	notLetter := func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }
	if word != "" && !strings.ContainsFunc(word, notLetter) {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

// waiting keeps input from the screen below during slow work. It shows itself only if that lasts.
type waiting struct {
	since time.Duration
	shown bool
}

func (w *waiting) update(d *desk) route { //nolint:unparam // it is an updater
	if !w.shown && d.u.Now()-w.since > 300*time.Millisecond {
		w.shown = true
		d.u.Redraw()
	}
	return nil
}

func (w *waiting) frame(d *desk) route {
	if !w.shown {
		d.u.Faded(0, d.u.Modal)
		return nil
	}
	var chosen way
	r := d.u.Dialog("One moment…", 300, dialogChrome+sheet.RowHeight+8)
	d.u.Footer(&r, chosen.to("Cancel", back).Leaving())
	return chosen.next
}

// entry is a line of text to type, which on a phone the browser asks for.
type entry struct {
	kit.Field
	label string
}

// frame reports whether Enter was pressed in it.
func (e *entry) frame(u *sheet.UI, r kit.Rect) bool {
	e.Ask = nil
	if host.Touchscreen() {
		e.Ask = host.Prompt
	}
	return u.Navigator.Field(u.UI, r, e.label, &e.Field)
}
