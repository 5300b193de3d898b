package game_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"unseen/ai"
	"unseen/game"
)

func stored(t *testing.T, s *game.State) string {
	t.Helper()
	data, err := json.Marshal(s)
	must(t, err)
	return string(data)
}

// playOn plays some decisions, and lists their events.
func playOn(s *game.State, decisions int) (events []game.Event) {
	for range decisions {
		events = append(events, applyAll(s, ai.BlindBot.Next(s).Commands)...)
	}
	return events
}

func TestCopiesInUsedMemoryPlayOnAsAFreshOneDoes(t *testing.T) {
	var used game.State
	for name, s := range builtinGames(t, 1) {
		playOn(s, 10)
		before, want := stored(t, s), playOn(s.Clone(), 12)
		s.CloneInto(&used)
		if !reflect.DeepEqual(playOn(&used, 12), want) || !reflect.DeepEqual(playOn(s.Aside(), 12), want) {
			t.Errorf("%s: a copy in used memory plays another game", name)
		}
		if stored(t, s) != before {
			t.Errorf("%s: playing on a copy changed the game", name)
		}
	}
}

func TestAGlanceKnowsWhatKnownDoes(t *testing.T) {
	for name, s := range builtinGames(t, 1) {
		playOn(s, 10)
		glance, known := s.Glance(), s.Known()
		if !reflect.DeepEqual(glance.Figures(), known.Figures()) || stored(t, glance.Known()) != stored(t, known) {
			t.Errorf("%s: a Glance differs from Known", name)
		}
	}
}
