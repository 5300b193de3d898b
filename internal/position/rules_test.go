package position

import (
	"strings"
	"testing"

	"unseen/game"
)

func TestAPositionIsClassicUnlessItSaysOtherwise(t *testing.T) {
	with := func(field string) string { return strings.Replace(sample, "{", "{"+field, 1) }
	for field, want := range map[string]game.RuleSet{
		``: game.Classic, `"rules": "classic",`: game.Classic,
		`"rules": "standard",`: game.Standard, `"rules": " Standard",`: game.Standard,
	} {
		solution, err := solve(with(field))
		if err != nil {
			t.Fatal(err)
		}
		if got := solution.Before.Brief().Rules; got != want {
			t.Errorf("with %q the rules are %s", field, got)
		}
	}
	if _, err := solve(with(`"rules": "house",`)); err == nil || !strings.Contains(err.Error(), "standard") {
		t.Errorf("unknown rules gave %v", err)
	}
}
