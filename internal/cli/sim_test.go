package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"unseen/game"
)

func simulate(t *testing.T, flags string) (report simReport) {
	t.Helper()
	said := mapCommand(t, 0, strings.Fields("sim barrow --games 1 --json "+flags)...)
	if err := json.Unmarshal([]byte(said), &report); err != nil {
		t.Fatal(err)
	}
	return report
}

func TestSimPlaysTheStandardRulesWithTheUsualBotUnlessTold(t *testing.T) {
	usual := simulate(t, "").Digest
	for flags, same := range map[string]bool{
		"--rules standard --bot Usual": true, "--bot blind": false, "--rules classic": false,
	} {
		if got := simulate(t, flags).Digest == usual; got != same {
			t.Errorf("with %s, the same game is %v", flags, got)
		}
	}
	if simulate(t, "--rules classic").Digest != simulate(t, "--rules classic --bot blind").Digest {
		t.Error("the bots differ with no card to read")
	}
}

func TestSimPutsOneOrderOnEveryCard(t *testing.T) {
	r := simulate(t, "--deck pin --bot blind")
	drawn, played, obeyed := r.Drawn[game.OrderPin], r.Orders[game.OrderPin], r.Obeyed[game.OrderPin]
	if len(r.Drawn) != 1 || drawn <= played || played <= obeyed || obeyed == 0 || r.HeroTurns <= r.EmptyTurns {
		t.Errorf("got %+v", r)
	}
	said := mapCommand(t, 0, "sim", "barrow", "--games", "1", "--deck", "gang-up", "--bot", "blind")
	mustSay(t, said, "Drawn:", "pin 0", "Obeyed:", "No enemy:")
}

func TestADeckOfOneOrderOverrulesAMapsOpening(t *testing.T) {
	mustSay(t, mapCommand(t, 0, "sim", "seals", "--games", "1", "--deck", "attack", "--bot", "blind"), "surround 0")
}
