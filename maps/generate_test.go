package maps_test

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/maps"
)

var dungeons = flag.Uint64("dungeons", 10, "how many Uncharted dungeons to generate and play")

func TestGeneratedDungeonsDifferAndPlayToAnEnd(t *testing.T) {
	seeds, outcomes := map[string]uint64{}, map[game.Outcome]int{}
	for seed := range *dungeons {
		level := int(seed%10) + 1
		m, err := maps.Generate(seed, level)
		a := adventureOf(t, m, err)
		if !a.Uncharted || a.Level != level || a.Commands != 0 {
			t.Errorf("seed %d: uncharted %v, level %d, commands %d", seed, a.Uncharted, a.Level, a.Commands)
		}
		layout := strings.Join(a.Grid.Rows(), "\n")
		if first, again := seeds[layout]; again {
			t.Errorf("seeds %d and %d have the same layout", first, seed)
		}
		seeds[layout] = seed
		for _, enemy := range game.AI("").Values() {
			outcomes[playOut(t, ai.BlindBot, a, game.Setup{Seed: seed, AI: enemy}).Outcome()]++
		}
	}
	t.Log(outcomes)
	if outcomes[game.Victory] == 0 || outcomes[game.HeroFell] == 0 {
		t.Errorf("got %v, want both wins and losses", outcomes)
	}
}

func TestAWrittenDungeonIsTheGeneratedOne(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	if err := maps.WriteGenerated(dir, 7, 3); err != nil {
		t.Fatal(err)
	}
	m, err := maps.Open(dir)
	got := adventureOf(t, m, err)
	m, err = maps.Generate(7, 3)
	if want := adventureOf(t, m, err); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}

	before, _ := os.ReadFile(filepath.Join(dir, "dungeon.tmx"))
	err = maps.WriteGenerated(dir, 8, 3)
	if after, _ := os.ReadFile(filepath.Join(dir, "dungeon.tmx")); !errors.Is(err, fs.ErrExist) || string(after) != string(before) {
		t.Errorf("writing again gave %v, want fs.ErrExist and the first dungeon kept", err)
	}
}
