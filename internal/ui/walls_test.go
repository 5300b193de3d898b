package ui_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/uitest"
)

// unmarked is a map that says nothing of its walls: tile 1 round the edge, and tile 2 in the middle.
const unmarked = `<map version="1.10" orientation="orthogonal" width="9" height="7" tilewidth="8" tileheight="8">
 <tileset firstgid="1" name="stone" tilewidth="8" tileheight="8" tilecount="3" columns="3"><image source="stone.png" width="24" height="8"/></tileset>
 <layer name="ground" width="9" height="7"><data encoding="csv">
1,1,1,1,1,1,1,1,1,
1,3,3,3,3,3,3,3,1,
1,3,3,3,3,3,3,3,1,
1,3,3,3,2,3,3,3,1,
1,3,3,3,3,3,3,3,1,
1,3,3,3,3,3,3,3,1,
1,1,1,1,1,1,1,1,1
</data></layer>
</map>`

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// launchUnmarked writes the map into a folder, and launches it as the command line would.
func launchUnmarked(t *testing.T, folder string) func() ui.Launch {
	return launchHall(t, folder, unmarked)
}

func launchHall(t *testing.T, folder, text string) func() ui.Launch {
	return func() ui.Launch {
		var picture bytes.Buffer
		if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 24, 8))); err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Join(folder, "stone.png"), picture.Bytes())
		write(t, filepath.Join(folder, "hall.tmx"), []byte(text))
		d, err := play.Resolve(filepath.Join(folder, "hall.tmx"), game.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		return ui.Launch{Unwalled: &d}
	}
}

// clickMap clicks a square of a map of 9 by 7 that fills the view, once the last change is shown.
func clickMap(w *uitest.Window, x, y float64) {
	w.Settle()
	w.ClickAt(onMap(w, x, y))
}

func onMap(w *uitest.Window, x, y float64) kit.Point {
	view, _ := w.Find("Map")
	return view.Centre().Add(kit.Pt(x-4, y-3).Mul(min(view.W/9, view.H/7)))
}

func expectRows(t *testing.T, w *uitest.Window, middle string) {
	t.Helper()
	if w.Session() == nil {
		t.Fatalf("there is no game, but the screen %q, which says %q", w.Screen(), w.Kit().Texts())
	}
	wallsOnly := strings.NewReplacer("o", ".", ">", ".")
	rows := w.Session().Game.State().Grid().Rows()
	if got := []string{rows[0], wallsOnly.Replace(rows[3])}; !slices.Equal(got, []string{"#########", middle}) {
		t.Errorf("the board is\n%s", strings.Join(rows, "\n"))
	}
}

func TestWallsArePickedOnceAndTheMapIsReloadedWhenSaved(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	path := filepath.Join(player.Home, "hall.tmx")
	player.Play(launchUnmarked(t, player.Home), func(w *uitest.Window) {
		w.UntilSays("guessed from the look")
		w.Click("It has no walls")
		w.Click("Tile")
		clickMap(w, 0, 0)
		clickMap(w, 2, 2)
		w.Click("Done")
		w.Expect("Those walls will not do")
		w.Click("OK")
		w.Click("Undo")
		clickMap(w, 4, 3)
		w.Click("Done")
		expectRows(t, w, "#...#...#")
		if text, err := os.ReadFile(path); string(text) != unmarked {
			t.Errorf("the player's file is now %q, %v", text, err)
		}
	})
	player.Play(launchUnmarked(t, player.Home), func(w *uitest.Window) {
		expectRows(t, w, "#...#...#")
		w.Click("Begin")
		write(t, path, []byte("<map"))
		w.UntilSays("cannot be read")
		write(t, path, []byte(strings.Replace(unmarked, "3,2,3,3,3,1,\n", "3,2,2,3,3,1, \n", 1)))
		w.UntilSays("has been saved")
		w.Click("Reload")
		expectRows(t, w, "#...##..#")
	})
}

// split has a layer of walls, which shuts off the squares on its right.
var split = strings.Replace(unmarked, "</map>", `<layer name="Walls" width="9" height="7"><data encoding="csv">
1,1,1,1,1,1,1,1,1,`+strings.Repeat("1,0,0,0,0,1,0,0,1,", 5)+`1,1,1,1,1,1,1,1,1</data></layer></map>`, 1)

func TestAStrangersMapIsShownOnceAndMendedFromWhatWasFound(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(launchHall(t, player.Home, split), func(w *uitest.Window) {
		w.UntilSays("10 of 30 squares of floor are cut off")
		w.Click("Layer Walls")
		w.UntilSays("enclose nothing")
		w.Click("Automatic")
		w.UntilSays("10 of 30 squares")
		w.Click("Undo")
		w.UntilSays("enclose nothing")
		w.Click("Redo")
		w.Click("Square")
		w.Click("Door")
		clickMap(w, 5, 3)
		w.UntilSays("can reach the 31 squares")
		w.Click("Start")
		clickMap(w, 7, 5)
		w.UntilSays("starts at the star")
		w.Click("Done")
		expectRows(t, w, "#....+..#")
		if start := w.Session().Game.State().Starts()[0]; start != (board.Square{X: 7, Y: 5}) {
			t.Errorf("the party starts on %v", start)
		}
	})
	player.Play(launchHall(t, player.Home, split), func(w *uitest.Window) {
		expectRows(t, w, "#....+..#")
	})
	player.Play(launchHall(t, t.TempDir(), split+"\n"), func(w *uitest.Window) {
		w.UntilSays("10 of 30 squares") // another map, though of the same name and tiles
		w.Click("Done")
		expectRows(t, w, "#....#..#")
	})
}
