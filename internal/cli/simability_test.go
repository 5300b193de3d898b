package cli

import (
	"encoding/json"
	"testing"
)

func TestCompareTriesEachOfAHerosAbilitiesAndNone(t *testing.T) {
	var got comparison
	said := mapCommand(t, 0, "sim", "tutorial", "--games", "1", "--party", "berserker",
		"--compare", "Berserker", "--json")
	if err := json.Unmarshal([]byte(said), &got); err != nil {
		t.Fatal(err)
	}
	uses := 0
	for _, r := range got.Abilities {
		uses += r.Uses
	}
	if len(got.Abilities) != 4 || got.Abilities[0].Ability != noAbility || got.Abilities[0].Uses > 0 || uses == 0 {
		t.Errorf("got %s", said)
	}
	mustSay(t, mapCommand(t, 2, "sim", "tutorial", "--games", "1", "--party", "mage", "--compare", "rogue"), "--party")
	mustSay(t, mapCommand(t, 2, "sim", "tutorial", "--abilities", "barj"), "barge")
}
