package save

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save/kv/kvtest"
)

// must is for steps that the test is not about.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

func begin(adventure string, setup game.Setup) *play.Session {
	return must(must(play.Resolve(adventure, setup)).Begin(setup))
}

// advance lets the bots make some decisions, or fewer if the game ends.
func advance(s *play.Session, decisions int) *play.Session {
	for ; decisions > 0 && s.Game.State().Phase() != game.GameOver; decisions-- {
		must(s.Game.Play(ai.Next(s.Game.State())))
	}
	return s
}

// underWay is a game that is not over, with more than a page of log.
func underWay() *play.Session {
	for seed := uint64(1); ; seed++ {
		s := advance(begin("barrow", game.Setup{Seed: seed}), entriesPerPage+8)
		if s.Game.State().Phase() == game.HeroPhase {
			return s
		}
	}
}

func asJSON[T any](value T) string { return string(must(json.Marshal(value))) }

// portrait is all that a player could tell two sessions apart by.
func portrait(s *play.Session) string {
	text := asJSON(s.Campaign)
	if s.Game != nil {
		text += asJSON(s.Game.State()) + asJSON(s.Game.Start()) + asJSON(s.Game.Log()) + asJSON(s.Setup) +
			asJSON(s.Walls) + s.Name + s.Map.Name() + checksum(must(s.Map.Bundle()))
	}
	return text
}

func wantSame(t testing.TB, got, want *play.Session) {
	t.Helper()
	a, b := portrait(got), portrait(want)
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			t.Fatalf("the sessions differ:\n got %.200s\nwant %.200s", a[max(0, i-100):], b[max(0, i-100):])
		}
	}
}

func decode(file []byte) *play.Session { return must(Decode(file)).Session }

// onEachShelf runs a test on an empty folder, and on an empty database.
func onEachShelf(t *testing.T, test func(*testing.T, shelf)) {
	t.Run("desktop", func(t *testing.T) { test(t, folder(filepath.Join(t.TempDir(), "not yet there"))) })
	t.Run("browser", func(t *testing.T) { test(t, keyed{new(kvtest.Database)}) })
}

// moved has the bots play until they have made one more move for the heroes.
func moved(s *play.Session) *play.Session {
	for before := s.Moves(); s.Moves() == before && s.Game.State().Phase() != game.GameOver; {
		advance(s, 1)
	}
	return s
}

// started is a small game with one move in it.
func started(seed uint64) *play.Session { return moved(begin("tutorial", game.Setup{Seed: seed})) }

// turned has the first hero that can turn on the spot, which the bots never do.
func turned(s *play.Session) *play.Session {
	for ; ; advance(s, 1) {
		for _, hero := range s.Game.State().Heroes() {
			turn := game.Move{Figure: hero.ID, Path: []board.Square{hero.At}, Facing: (hero.Facing + 1) % 4}
			if _, err := s.Game.Do(turn); err == nil {
				return s
			}
		}
	}
}

// autosave expects no rival.
func autosave(t testing.TB, store *Store, s *play.Session) {
	t.Helper()
	if rival, err := store.Autosave(s); rival != nil || err != nil {
		t.Fatalf("the autosave met the rival %+v, or the error %v", rival, err)
	}
}

func latest(store *Store) Saved { return must(store.List())[0] }

func wantSaves(t testing.TB, store *Store, n int) {
	t.Helper()
	if saves := must(store.List()); len(saves) != n {
		t.Fatalf("there are %d saves, not %d: %+v", len(saves), n, saves)
	}
}
