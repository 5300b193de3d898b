package webtest

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"

	"unseen/board"
	"unseen/game"
	"unseen/internal/testenv"
	"unseen/internal/tools/internal/build"
	"unseen/internal/ui"
)

// Cellar is the path of a dungeon with one hero, and a goblin that outlasts a few turns.
func Cellar(name ...string) string {
	return filepath.Join(testenv.Root(), "internal", "tools", "web", "testdata", "cellar", filepath.Join(name...))
}

// File writes a file for the tab to be given, and returns its path.
func (b *Tab) File(name string, data []byte) string {
	dir := b.T.TempDir()
	b.Must(build.Files{name: data}.WriteTo(dir))
	return filepath.Join(dir, name)
}

// ZippedCellar is the path of the Cellar as a zip.
func (b *Tab) ZippedCellar() string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	b.Must(w.AddFS(os.DirFS(Cellar())))
	b.Must(w.Close())
	return b.File("cellar.zip", data.Bytes())
}

// HeroesToPlay waits for the heroes' turn in a round.
func (b *Tab) HeroesToPlay(round int) ui.Report {
	b.T.Helper()
	return b.Until("the heroes' turn in round "+strconv.Itoa(round), func(r ui.Report) bool {
		return r.Screen == "table" && r.Game.Phase == game.HeroPhase && r.Game.Round == round
	})
}

// Order clicks a square, or taps it to preview and again to confirm.
func (b *Tab) Order(r ui.Report, at board.Square) ui.Report {
	b.T.Helper()
	before := r.Game.Decisions
	b.Hit(centre(r, at))
	if b.Fingers {
		r = b.Screen("table")
		if r.Game.Decisions != before {
			b.T.Fatal("the first tap did more than preview")
		}
		b.Shoot("preview")
		b.Hit(centre(r, at))
	}
	return b.Until("the order to be carried out", func(r ui.Report) bool { return r.Game.Decisions > before })
}

// PlayCellarRound moves the hero up to the goblin and fights it, and waits out the Overlord's turn.
func (b *Tab) PlayCellarRound() ui.Report {
	b.T.Helper()
	r, beside := b.HeroesToPlay(1), board.Square{X: 3, Y: 2}
	r = b.Order(r, beside)
	if r.Game.Figures[0].At != beside {
		b.T.Fatalf("the hero is at %v", r.Game.Figures[0].At)
	}
	b.Order(r, r.Game.Figures[1].At)
	return b.HeroesToPlay(2)
}

// WantFigures fails unless a report has these figures.
func (b *Tab) WantFigures(r ui.Report, want []game.Figure) {
	b.T.Helper()
	got, _ := json.Marshal(r.Game.Figures)
	if wanted, _ := json.Marshal(want); !bytes.Equal(got, wanted) {
		b.T.Fatalf("the table has\n%s\nand not\n%s", got, wanted)
	}
}

// Begin starts a game from the menu in the dungeon of a folder.
func (b *Tab) Begin(folder string) ui.Report {
	b.T.Helper()
	b.Press("Open a dungeon", "Choose a folder")
	b.Choose(folder)
	b.Press("Begin")
	return b.HeroesToPlay(1)
}
