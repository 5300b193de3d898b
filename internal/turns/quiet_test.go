package turns_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/turns"
)

// Each stop's way is legal, and the rules then make of it just what the stop says.
func TestAQuietWayIsNoticedJustAsItsStopSays(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	detours := 0
	for range 30 {
		squares := []byte(strings.Repeat(".", 144-14) + "ABefgooo~~~~~~")
		rng.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
		var rows []string
		for y := range 12 {
			rows = append(rows, string(squares[12*y:][:12]))
		}
		cast := scene.Cast{'A': "move=6", 'e': "asleep", 'f': "facing=E", 'g': "facing=S"}
		terms := scene.Terms{Adventure: game.Adventure{AI: game.SkirmishAI}, Rules: game.Standard}
		s := scene.Scene{Picture: strings.Join(rows, " "), Cast: cast}.Game(t, terms)
		hero := s.Figure(0)
		if s.Engaged(&hero) {
			continue
		}
		moves := turns.Quietly(s, &hero, true)
		for stop := range moves.Stops() {
			noticed := game.Unnoticed
			for _, roused := range scene.Only[game.Roused](scene.Apply(t, s.Clone(), moves.Move(stop, hero.Facing))) {
				noticed = max(noticed, roused.Sense)
			}
			if noticed != stop.Noticed {
				t.Fatalf("%v: %+v is noticed as %v", rows, stop, noticed)
			}
			if stop.Steps > moves.Reach.Steps(stop.At) {
				detours++
			}
		}
	}
	if detours == 0 {
		t.Error("no way went round anything")
	}
}
