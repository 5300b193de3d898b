package ui_test

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui"
	"unseen/internal/ui/uitest"
)

// saveFolder is where the desktop keeps a player's saves.
func saveFolder(p *uitest.Player) string { return filepath.Join(p.Home, "saves") }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// passage is a new game in a version of a tiny dungeon.
func passage(t *testing.T, version int, setup game.Setup) *play.Session {
	return must(must(play.Resolve(ui.WritePassage(t, t.TempDir(), version), setup)).Begin(setup))
}

// stored is a game of the passage that has been autosaved after a round.
func stored(t *testing.T, version int, setup game.Setup) *play.Session {
	s := passage(t, version, setup)
	ui.Dawdle(s.Game, 1)
	must(save.OpenStore().Autosave(s))
	return s
}

func TestNamedSaveLoadsAndADamagedOneIsLeftAlone(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	damaged := filepath.Join(saveFolder(player), "torn"+save.Extension)
	player.Play(nil, func(w *uitest.Window) {
		w.Click("Tutorial")
		w.Click("Begin")
		w.Click("End turn")
		w.Click("Menu")
		w.Click("Save as")
		w.Press(ebiten.KeyO, ebiten.KeyK, ebiten.KeyEnter)
		w.Expect("“ok” is under Saves")
		write(t, damaged, []byte("torn"))
	})
	player.Play(nil, func(w *uitest.Window) {
		w.Expect("Continue", "First Steps, round 1")
		w.Click("Saves")
		w.Expect("Under way", "Named saves", "ok", "Will not open", "This save is damaged")
		w.Click("Load")
		if s := w.Session(); s == nil || len(s.Game.Log()) == 0 {
			t.Errorf("the loaded session is %+v", s)
		}
		if text, err := os.ReadFile(damaged); string(text) != "torn" {
			t.Errorf("the damaged save is now %q, %v", text, err)
		}
	})
}

func TestTheListTellsGamesApartAndReplaysAFinishedOne(t *testing.T) {
	t.Parallel()
	uitest.NewPlayer(t).Play(func() ui.Launch {
		stored(t, 1, game.Setup{Seed: 11, Party: []game.Member{{Kind: "mage"}}, Rules: game.Classic})
		stored(t, 1, game.Setup{Seed: 22, Difficulty: game.Hard, Variants: []game.Variant{game.Guards}})
		path := ui.WritePassage(t, t.TempDir(), 2)
		setup := game.Setup{Seed: 33, Party: []game.Member{{Kind: "rogue"}}}
		campaign := must(play.NewCampaign([]string{path, path, path}, setup).Begin())
		ui.Finish(campaign.Game)
		must(save.OpenStore().Autosave(must(campaign.Camp())))
		won := stored(t, 3, game.Setup{Seed: 44})
		ui.Finish(won.Game)
		must(save.OpenStore().Autosave(won))
		return ui.Launch{}
	}, func(w *uitest.Window) {
		w.Expect("In camp, 1 of 3 won")
		w.Click("Saves")
		w.Expect("Under way", "Round 2 · 1 move", "Overlord · normal · seed 11 · classic rules",
			"Overlord · hard · seed 22 · guards", "In camp, 1 of 3 won", "normal · campaign seed 33")
		w.Press(ebiten.KeyPageDown)
		w.Expect("Finished", "Won in round")
		w.Shot("saves")
		w.Click("Replay")
		w.Expect("Victory", "Passage 3")
		w.Click("Back")
		if w.Screen() != "saves" {
			t.Errorf("the replay ends on the screen %q", w.Screen())
		}
	})
}

func TestThePauseMenuGivesAllTheTerms(t *testing.T) {
	t.Parallel()
	uitest.NewPlayer(t).Play(func() ui.Launch {
		variants := []game.Variant{game.CommandCards, game.Guards, game.ZoneDie}
		return ui.Launch{Session: stored(t, 1, game.Setup{Seed: 5, Rules: game.Classic, Variants: variants})}
	}, func(w *uitest.Window) {
		w.Click("Menu")
		w.Expect("Overlord · normal · seed 5 · classic rules · command cards · guards · zones by die")
	})
}

// spoil flips a byte of one part of a save.
func spoil(t *testing.T, path, part string) {
	data := must(os.ReadFile(path))
	for _, f := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		if f.Name == part {
			data[must(f.DataOffset())+int64(f.CompressedSize64/2)] ^= 0xff
		}
	}
	write(t, path, data)
}

func TestContinuePassesOverDamagedSaves(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(func() ui.Launch {
		for version, part := range []string{"", "start.json", "state.json"} {
			stored(t, version, game.Setup{})
			spoil(t, filepath.Join(saveFolder(player), must(save.OpenStore().List())[0].ID), part)
		}
		return ui.Launch{}
	}, func(w *uitest.Window) {
		w.Expect("Passage 1, round 2", "A save will not open")
		w.Click("Continue")
		w.Expect("That save will not open", "Passage 1")
		w.Click("OK")
		w.Click("Continue")
		if s := w.Session(); s == nil || s.Game.State().Brief().Title != "Passage 0" {
			t.Errorf("the session is %+v", s)
		}
	})
}

func TestAStaleWindowKeepsBothLines(t *testing.T) {
	t.Parallel()
	var other *play.Session
	uitest.NewPlayer(t).Play(func() ui.Launch {
		other = stored(t, 1, game.Setup{})
		return ui.Launch{}
	}, func(w *uitest.Window) {
		w.Click("Continue")
		ui.Dawdle(other.Game, 1)
		ui.Dawdle(other.Game, 1)
		must(save.OpenStore().Autosave(other))
		w.Click("End turn")
		w.Expect("Both versions are kept", "Passage 1, round 4")
		w.Click("Keep both")
		saves := must(save.OpenStore().List())
		if len(saves) != 2 || saves[0].State.Round() != 3 || saves[1].State.Round() != 4 {
			t.Errorf("the saves are %+v", saves)
		}
	})
}

func TestAGameThatCannotBeSavedIsNotLeftUnasked(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(func() ui.Launch { return ui.Launch{Session: passage(t, 1, game.Setup{})} }, func(w *uitest.Window) {
		write(t, saveFolder(player), nil) // a file where the folder should be
		w.Click("Begin")
		w.Click("End turn")
		w.Expect("The autosave failed", "Export")
		w.Click("Play on")
		w.Click("End turn")
		w.Click("Menu")
		w.Click("Main menu")
		w.Expect("This game is not saved")
		w.Click("Stay")
		w.Click("Main menu")
		w.Click("Export")
		w.Expect("There is no file dialog")
		exported := must(filepath.Glob(filepath.Join(player.Home, "*"+save.Extension)))
		if len(exported) != 1 || must(save.Read(exported[0])).Moves() != 2 {
			t.Fatalf("the exports are %q", exported)
		}
		w.Expect(filepath.Base(exported[0]))
		w.Click("OK")
		w.Click("Main menu")
		if w.Screen() != "menu" {
			t.Errorf("with the game in a file, the screen is %q", w.Screen())
		}
	})
}

func TestClosingTheWindowOnAnUnsavedGameAsks(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(func() ui.Launch { return ui.Launch{Session: passage(t, 1, game.Setup{})} }, func(w *uitest.Window) {
		write(t, saveFolder(player), nil)
		w.Click("Begin")
		w.Click("End turn")
		w.Click("Play on")
		w.AskToClose()
		w.Settle()
		w.Expect("This game is not saved")
		w.Click("Stay")
		if err := os.Remove(saveFolder(player)); err != nil {
			t.Fatal(err)
		}
		w.AskToClose()
		if err := w.Update(); err == nil || len(must(save.OpenStore().List())) != 1 {
			t.Errorf("with storage back, closing gives %v", err)
		}
	})
}

func TestWhatWillNotOpenIsCalledByItsName(t *testing.T) {
	file := must(save.Encode(passage(t, 1, game.Setup{})))
	for says, files := range map[string]map[string]string{
		"notes.txt: ":                         {"notes.txt": "buy milk"},
		"crypt.zip: the zip is damaged":       {"crypt.zip": "PK\x03\x04 and no more"},
		"a.txt and b.txt: they hold no":       {"a.txt": "", "b.txt": ""},
		"half.unseen: this save is damaged":   {"half.unseen": string(file[:len(file)/2])},
		"“Passage 1, round 1” is under Saves": {"a.unseen": string(file), "b.unseen": string(file)},
	} {
		if said := ui.SaidOfFiles(t, files); !strings.HasPrefix(said, says) {
			t.Errorf("got %q, want %q", said, says)
		}
	}
}
