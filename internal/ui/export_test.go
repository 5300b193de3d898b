package ui

import (
	"testing"
	"testing/fstest"

	"unseen/assets"
	"unseen/internal/save"
	"unseen/internal/ui/coach"
)

// Advice is the note that the tutorial shows now.
func (sh *Shell) Advice() coach.Advice {
	advice := sh.playing().tutor.advice
	advice.Text = sh.u.Keymap.Spell(advice.Text)
	return advice
}

// Seeded is the launch of the menu in a process whose every fresh seed is the given one.
func Seeded(seed uint64) func() Launch {
	return func() Launch {
		freshSeed = func() uint64 { return seed }
		return Launch{}
	}
}

// AskToClose is what the window's close button does.
func (sh *Shell) AskToClose() { sh.follow(nil, toQuit) }

// SaidOfFiles is the message that a new player gets for picking some files, given with their contents.
func SaidOfFiles(t *testing.T, contents map[string]string) string {
	files := fstest.MapFS{}
	for name, text := range contents {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	h := headless{newShell(Launch{}, save.StoreIn(t.TempDir()), assets.Library())}
	h.walk(h.open(origin{files, "."}))
	m, _ := h.question()
	return m.text
}
