package assets

import (
	"strings"
	"testing"
	"testing/fstest"

	"unseen/game"
)

func TestTheLibraryHasSixHeroesAndThreeFactions(t *testing.T) {
	l, factions := Library(), map[string]bool{}
	for _, name := range l.Names(game.Enemy) {
		kind, _ := l.Kind(name)
		if kind.Faction != "" {
			factions[kind.Faction] = true
		}
	}
	if heroes, enemies := len(l.Names(game.Hero)), len(l.Names(game.Enemy)); heroes != 6 || enemies < 16 ||
		len(factions) != 3 {
		t.Errorf("got %d heroes and %d enemies in %d factions", heroes, enemies, len(factions))
	}
}

func TestAQuarterOfTheStandardDeckInterrupts(t *testing.T) {
	interrupts := 0
	for _, card := range Library().Cards {
		if card.Interrupt {
			interrupts++
		}
	}
	if len(Library().Cards) != 24 || interrupts != 6 {
		t.Errorf("got %d interrupts in %d cards, want 6 in 24", interrupts, len(Library().Cards))
	}
}

func TestAMistakeInADataFileIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"[[kind]]\nname = 'imp'\narmor = 3":      `line 3: the key "armor" is unknown; did you mean "armour"?`,
		"[[kind]]\nname = 'imp'\narmour = 6":     "imp: armour is 6",
		"[[kind]]\nname = 'imp'\nspells = ['x']": `spells: "x" is unknown`,
	} {
		_, err := readLibrary(fstest.MapFS{"data/a.toml": {Data: []byte(text)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
