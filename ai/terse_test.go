package ai_test

import (
	"reflect"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/maps"
)

func TestATersePlanHasTheSameCommands(t *testing.T) {
	for i, name := range []string{"barrow", "bridge", "wyrm", "kennels"} {
		m, err := maps.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		adventure, _, err := m.Adventure(maps.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, rules := range game.Standard.Values() {
			s, err := game.New(adventure, game.Setup{Library: m.Library(), Rules: rules, Seed: 1})
			if err != nil {
				t.Fatal(err)
			}
			bot := []ai.Bot{ai.BlindBot, ai.UsualBot}[i%2]
			for s.Phase() != game.GameOver && s.Round() <= 12 {
				want, got := bot.Next(s), bot.Tersely(s)
				if !reflect.DeepEqual(got.Commands, want.Commands) || !reflect.DeepEqual(got.Then, want.Then) {
					t.Fatalf("%s, %s, round %d: got %+v, want %+v", name, rules, s.Round(), got.Commands, want.Commands)
				}
				for _, command := range want.Commands {
					_, _ = s.Apply(command) // one may be overtaken
				}
			}
		}
	}
}
