package position

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestBothAnswersNameTheFireballThatAnEnemyCasts(t *testing.T) {
	solution, err := solve(`{"grid": ["......"],
		"figures": [{"id": "Ann", "side": "hero", "at": [0, 0]},
		            {"id": "Witch", "side": "enemy", "at": [5, 0], "spell": 3, "spells": ["fireball"]}],
		"card": {"number": 1, "order": "attack"}}`)
	if err != nil {
		t.Fatal(err)
	}
	answer, err := json.Marshal(solution.CardAnswer())
	if err != nil {
		t.Fatal(err)
	}
	if want := `"action":"cast","target":"Ann","spell":"fireball"`; !strings.Contains(string(answer), want) {
		t.Errorf("got %s, want %s in it", answer, want)
	}
	text := strings.Join(solution.Lines(), "\n")
	if want := "1. Witch casts Fireball at Ann (3 dice"; !strings.Contains(text, want) {
		t.Errorf("got\n%s\nwant %q in it", text, want)
	}
}
