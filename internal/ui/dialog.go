package ui

import (
	"errors"
	"strings"
	"time"
	"unicode"

	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// dialogChrome is the height of a kit dialog with nothing in it.
const dialogChrome = 92

// message is a dialog of text and answers, any of which closes it.
type message struct {
	title, text string
	answers     []sheet.Action
	scroll      kit.Scroll
}

func (m *message) frame(sh *Shell) {
	const width = 520
	u := sh.u
	textHeight := u.Height(m.text, min(width, u.Bounds().W-16)-50, kit.Body)
	r := u.Dialog(m.title, width, dialogChrome+textHeight+sheet.RowHeight+26)
	answers := make([]sheet.Action, len(m.answers))
	for i, a := range m.answers {
		answers[i] = sheet.Action{Button: a.Button, Do: func() { sh.leave(m); a.Do() }}
	}
	u.Footer(&r, answers...)
	u.Scroll(r, &m.scroll, func(r *kit.Rect) { u.Flow(r, m.text, kit.Body) })
}

func nothing() {}

// ask raises a question with its answers, after one that leaves it unanswered.
func (sh *Shell) ask(title, text string, answers ...sheet.Action) {
	answers = append([]sheet.Action{sheet.Act("Cancel", nothing).Leaving()}, answers...)
	sh.raise("message", &message{title: title, text: text, answers: answers})
}

func (sh *Shell) tell(title, text string) {
	ok := sheet.Act("OK", nothing).Main()
	ok.Keys = append(ok.Keys, sheet.Escape...)
	sh.raise("message", &message{title: title, text: text, answers: []sheet.Action{ok}})
}

// complain shows an error, if it is one, and reports whether there was any.
func (sh *Shell) complain(title string, err error) bool {
	if err != nil && !errors.Is(err, host.ErrCancelled) {
		sh.tell(title, sentence(err.Error()))
	}
	return err != nil
}

// sentence gives text a full stop, and a capital unless it starts with the name of a file.
func sentence(text string) string {
	word, _, _ := strings.Cut(text, " ")
	if word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }) {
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

func (w *waiting) update(sh *Shell) {
	if !w.shown && sh.u.Now()-w.since > 300*time.Millisecond {
		w.shown = true
		sh.u.Redraw()
	}
}

func (w *waiting) frame(sh *Shell) {
	if !w.shown {
		sh.u.Faded(0, sh.u.Modal)
		return
	}
	r := sh.u.Dialog("One moment…", 300, dialogChrome+sheet.RowHeight+8)
	sh.u.Footer(&r, sheet.Act("Cancel", func() { sh.leave(w) }).Leaving())
}

// entry is a line of text to type, which on a phone the browser asks for.
type entry struct {
	kit.Field
	label string
}

// frame reports whether Enter was pressed in it.
func (e *entry) frame(u *sheet.UI, r kit.Rect) bool {
	entered := u.Navigator.Field(u.UI, r, e.label, &e.Field)
	if e.Focused && host.Touchscreen() {
		e.Focused = false
		if text, ok := host.Prompt(e.label, e.Text); ok {
			e.Text = text
		}
	}
	return entered
}
