package save

import (
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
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
		if s := advance(begin("barrow", game.Setup{Seed: seed}), entriesPerPage+8); s.Game.State().Phase() == game.HeroPhase {
			return s
		}
	}
}

func asJSON[T any](value T) string { return string(must(json.Marshal(value))) }

// portrait is all that a player could tell two sessions apart by.
func portrait(s *play.Session) string {
	text := asJSON(s.Campaign)
	if s.Game != nil {
		text += asJSON(s.Game.State()) + asJSON(s.Game.Start()) + asJSON(s.Game.Log()) + asJSON(s.Setup) + asJSON(s.Walls) +
			s.Name + s.Map.Name() + checksum(must(s.Map.Bundle()))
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

// memory stands in for localStorage, and like it counts keys and values against its room.
type memory struct {
	items   map[string]string
	room    int
	blocked bool
}

func newMemory() *memory { return &memory{items: map[string]string{}, room: 5 << 20} }

func (m *memory) used() (n int) {
	for key, value := range m.items {
		n += len(key) + len(value)
	}
	return n
}

func (m *memory) refusal() error {
	if m.blocked {
		return storageError("blocked")
	}
	return nil
}

func (m *memory) keys() ([]string, error) { return slices.Collect(maps.Keys(m.items)), m.refusal() }

func (m *memory) get(key string) (string, error) {
	value, ok := m.items[key]
	if !ok && !m.blocked {
		return "", fs.ErrNotExist
	}
	return value, m.refusal()
}

func (m *memory) set(key, value string) error {
	if m.used()-len(m.items[key])+len(key)+len(value) > m.room {
		return storageError("full")
	}
	if !m.blocked {
		m.items[key] = value
	}
	return m.refusal()
}

func (m *memory) remove(key string) error {
	if !m.blocked {
		delete(m.items, key)
	}
	return m.refusal()
}
