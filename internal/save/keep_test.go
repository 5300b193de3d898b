package save

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"unseen/game"
	"unseen/internal/play"
)

func TestEveryGameWithAMoveHasOneAutosaveAndNoOtherHasAny(t *testing.T) {
	onEachShelf(t, func(t *testing.T, sh shelf) {
		store := newStore(sh)
		var played []*play.Session
		for seed := range uint64(6) {
			autosave(t, store, begin("tutorial", game.Setup{Seed: seed}))
			s := started(seed)
			autosave(t, store, s)
			s = moved(must(s.Restart(s.Map, seed)()))
			autosave(t, store, moved(s))
			played = append(played, s)
		}
		wantSaves(t, store, len(played))
		for i, saved := range must(newStore(sh).List()) {
			wantSame(t, must(store.Load(saved.ID)), played[len(played)-1-i])
		}
	})
}

func TestPlayingOnFromANamedSaveOrAnImportTakesNoNewPlace(t *testing.T) {
	onEachShelf(t, func(t *testing.T, sh shelf) {
		store, s := newStore(sh), started(1)
		autosave(t, store, s)
		succeed(t, store.Save("mine", s))
		if open := Unfinished(must(store.List())); len(open) != 1 || !open[0].Auto {
			t.Errorf("the games to carry on are %+v", open)
		}
		s = moved(must(store.Load(latest(store).ID)))
		autosave(t, store, s)
		wantSaves(t, store, 2)

		// It goes to another machine, and comes back further on.
		abroad := moved(decode(must(store.ExportSession(s)).Data))
		back := must(Decode(must(Encode(abroad))))
		must(store.Import(back))
		if open := Unfinished(must(store.List())); len(open) != 1 || open[0].Moves != abroad.Moves() {
			t.Errorf("the games to carry on are %+v", open)
		}
		autosave(t, store, moved(back.Session))
		wantSaves(t, store, 3)
	})
}

func TestTwoLinesFromOneSaveAreBothKept(t *testing.T) {
	for name, stale := range map[string]func(*Store, *play.Session) *play.Session{
		"another window": func(store *Store, _ *play.Session) *play.Session {
			return must(store.Load(latest(store).ID))
		},
		"an export": func(_ *Store, s *play.Session) *play.Session { return decode(must(Encode(s))) },
	} {
		t.Run(name, func(t *testing.T) {
			onEachShelf(t, func(t *testing.T, sh shelf) {
				first, second, a := newStore(sh), newStore(sh), started(1)
				autosave(t, first, a)
				b := stale(second, a)
				autosave(t, first, moved(moved(a)))
				rival := must(second.Autosave(turned(b)))
				if rival == nil || rival.Moves != a.Moves() {
					t.Fatalf("the rival is %+v", rival)
				}
				autosave(t, second, moved(b))
				autosave(t, first, moved(a))
				wantSaves(t, first, 2)
				wantSame(t, must(first.Load(rival.ID)), a)
				wantSame(t, must(first.Load(must(first.List())[1].ID)), b)
				wantError(t, second.Supplant(*rival, b), "another window has just changed")
				wantError(t, second.Delete(*rival), "another window has just changed")

				succeed(t, second.Supplant(latest(second), b))
				wantSaves(t, first, 1)
				wantSame(t, must(first.Load(rival.ID)), b)
			})
		})
	}
}

func TestWindowsThatSaveAtTheSameInstantLoseNothing(t *testing.T) {
	onEachShelf(t, func(t *testing.T, sh shelf) {
		const windows = 6
		store := newStore(sh)
		autosave(t, store, started(1))
		id := latest(store).ID
		var saving sync.WaitGroup
		start := make(chan struct{})
		for i := range windows {
			own := newStore(sh)
			s := must(own.Load(id))
			s.Setup.Seed = uint64(100 + i)
			settings := DefaultSettings()
			settings.setWalls(fmt.Sprint(i), []string{"1"})
			saving.Go(func() {
				<-start
				_, err := own.Autosave(s)
				if err == nil {
					err = own.SaveSettings(settings)
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		close(start)
		saving.Wait()
		wantSaves(t, store, windows)
		if walls := must(store.Settings()).Walls; len(walls) != windows {
			t.Errorf("the answers are %v", walls)
		}
	})
}

func TestAnImportKeepsItsNameAndReplacesNothing(t *testing.T) {
	onEachShelf(t, func(t *testing.T, sh shelf) {
		home, s := StoreIn(t.TempDir()), started(1)
		unnamed := must(home.ExportSession(s))
		succeed(t, home.Save("Before the boss", s))
		fromList, fromTable := must(home.Export(latest(home))), must(home.ExportSession(s))
		if fromList.FileName != "before-the-boss.unseen" || fromTable.FileName != fromList.FileName {
			t.Errorf("the files are called %s and %s", fromList.FileName, fromTable.FileName)
		}
		want := []string{Suggestion(s), "Before the boss", "Before the boss", "Before the boss (2)"}
		succeed(t, home.Replace(latest(home), moved(s)))
		store := newStore(sh)
		var names []string
		for _, file := range []Export{unnamed, fromList, fromTable, must(home.Export(latest(home)))} {
			names = append(names, must(store.Import(must(Decode(file.Data)))))
		}
		if !slices.Equal(names, want) {
			t.Errorf("got %q, want %q", names, want)
		}
		wantSaves(t, store, 3)
	})
}

func TestAFinishedCampaignHidesNoOther(t *testing.T) {
	store := StoreIn(t.TempDir())
	campaign := func(seed uint64, won int) *play.Session {
		c := play.NewCampaign([]string{"barrow", "bridge"},
			game.Setup{Seed: seed, Party: []game.Member{{Kind: "mage"}}})
		c.Won, c.Camped = won, true
		return &play.Session{Campaign: &c}
	}
	autosave(t, store, campaign(1, 1))
	done := campaign(2, 1)
	succeed(t, store.Save("half way", done))
	done.Campaign = campaign(2, 2).Campaign
	autosave(t, store, done)
	if open := Unfinished(must(store.List())); len(open) != 1 || open[0].Campaign.Seed != 1 {
		t.Errorf("the games to carry on are %+v", open)
	}
}

func TestASaveCannotChooseWhereItsAutosaveGoes(t *testing.T) {
	store, s := StoreIn(t.TempDir()), started(1)
	s.Identity().Game = "../../elsewhere/x"
	autosave(t, store, decode(must(Encode(s))))
	if id := latest(store).ID; id != "auto-elsewhere-x.unseen" {
		t.Errorf("it went to %s", id)
	}
}
