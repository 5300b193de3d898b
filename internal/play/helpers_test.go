package play

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/maps"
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

func begin(adventure string, setup game.Setup) *Session {
	return must(must(Resolve(adventure, setup)).Begin(setup))
}

// advance lets the bots make some decisions, or fewer if the game ends.
func advance(s *Session, decisions int) *Session {
	for ; decisions > 0 && s.Game.State().Phase() != game.GameOver; decisions-- {
		must(s.Game.Play(ai.Next(s.Game.State())))
	}
	return s
}

// underWay is a game that is not over.
func underWay() *Session {
	for seed := uint64(1); ; seed++ {
		if s := advance(begin("barrow", game.Setup{Seed: seed}), 40); s.Game.State().Phase() == game.HeroPhase {
			return s
		}
	}
}

func asJSON[T any](value T) string { return string(must(json.Marshal(value))) }

func randomSetup(r *rand.Rand, enemy game.AI) (string, game.Setup) {
	names := []string{Uncharted}
	for _, listing := range maps.Builtins() {
		names = append(names, listing.Name)
	}
	setup := game.Setup{Seed: r.Uint64(), AI: enemy, Difficulty: game.Normal.Values()[r.IntN(3)]}
	for _, v := range []game.Variant{game.CommandCards, game.Guards, []game.Variant{game.ZoneCard, game.ZoneDie}[r.IntN(2)]} {
		if r.IntN(2) == 0 {
			setup.Variants = append(setup.Variants, v)
		}
	}
	return names[r.IntN(len(names))], setup
}
