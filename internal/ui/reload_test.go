package ui_test

import (
	"path/filepath"
	"strings"
	"testing"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/questtest"
	"unseen/internal/ui"
	"unseen/internal/ui/uitest"
	"unseen/maps"
)

func TestACampaignIsReloadedWhenAnyOfItsFilesIsSaved(t *testing.T) {
	t.Parallel()
	dir := questtest.Write(t, nil)
	save := func(name, was, now string) {
		text := string(questtest.Files(nil)[name].Data)
		write(t, filepath.Join(dir, name), []byte(strings.Replace(text, was, now, 1)))
	}
	uitest.NewPlayer(t).Play(func() ui.Launch {
		return ui.Launch{Session: must(play.Offered(must(maps.OpenQuest(dir))).Begin(game.Setup{}))}
	}, func(w *uitest.Window) {
		w.Click("Begin")
		save("data/folk.toml", "move = 6", "move = six")
		w.UntilSays("After a change to folk.toml, the quest cannot be read")
		save("data/folk.toml", "move = 6", "move = 11")
		w.UntilSays("folk.toml has been saved. Reloading")
		w.Click("Reload")
		if got := w.Session().Game.State().Party()[0].Move; got != 11 {
			t.Errorf("the miller has Move %d", got)
		}
		save("cellars/cellar.tmx", "The Cellar", "The Undercroft")
		w.UntilSays("cellar.tmx has been saved")
		w.Click("Reload")
		for w.Session().Game.State().Phase() != game.GameOver {
			w.ClickSquare(w.Session().Game.State().Enemies()[0].At)
		}
		w.Click("Make camp")
		w.Expect("Next: The Undercroft")
	})
}
