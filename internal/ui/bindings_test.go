package ui

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/ui/kit"
)

func TestAnyRebindingLeavesEachKeyOneCommandAndIsKept(t *testing.T) {
	random, keymap := rand.New(rand.NewPCG(1, 2)), kit.Keymap{}
	for range 300 {
		key := ebiten.Key(random.IntN(int(ebiten.KeyMax)))
		if !kit.Bindable(key) {
			continue
		}
		bindings[random.IntN(len(bindings))].bind(keymap, key)
		taken := map[ebiten.Key]bool{}
		for _, b := range bindings {
			taken[keymap.Of(b.usual)] = true
		}
		read, err := keymapOf(chosenIn(keymap))
		if len(taken) != len(bindings) || err != nil || !maps.Equal(chosenIn(read), chosenIn(keymap)) {
			t.Fatalf("%v has %d keys, and is read back as %v, %v", chosenIn(keymap), len(taken), chosenIn(read), err)
		}
	}
}

func TestATypedKeyIsReadOrNamed(t *testing.T) {
	const carelessly = "Undo "
	keymap, err := keymapOf(map[string]string{carelessly: " f2", "hint": "Escape"})
	if keymap.Of(ebiten.KeyZ) != ebiten.KeyF2 || err == nil || !strings.Contains(err.Error(), `hint the key "Escape"`) {
		t.Errorf("got %v, %v", keymap, err)
	}
}
