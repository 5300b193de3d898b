package position

import (
	"bufio"
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/game"
	"unseen/internal/plain"
	"unseen/internal/testenv"
)

type sharedCase struct {
	Name     string
	Position json.RawMessage
	Want     json.RawMessage
}

func eachCase(t *testing.T, file string, check func(*testing.T, Solution, json.RawMessage)) {
	t.Helper()
	data, err := os.ReadFile(testenv.Shared(t, "positions/"+file))
	if err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(bytes.NewReader(data)); lines.Scan(); {
		var c sharedCase
		unmarshal(t, lines.Bytes(), &c)
		t.Run(c.Name, func(t *testing.T) {
			p, err := Read(bytes.NewReader(c.Position), assets.Library())
			if err != nil {
				t.Fatal(err)
			}
			// Solve applies every command through the rules, and fails if one is refused.
			solution, err := Solve(p, game.Setup{Library: assets.Library(), Seed: 1})
			if err != nil {
				t.Fatal(err)
			}
			check(t, solution, c.Want)
		})
	}
}

func unmarshal[T any](t *testing.T, data []byte, into *T) {
	t.Helper()
	if err := json.Unmarshal(data, into); err != nil {
		t.Fatal(err)
	}
}

func TestTheSharedCardCases(t *testing.T) {
	for _, file := range []string{"attack.jsonl", "gang-up.jsonl", "pin.jsonl", "surround.jsonl"} {
		eachCase(t, file, func(t *testing.T, solution Solution, raw json.RawMessage) {
			var want struct {
				CardAnswer
				Commands int
				First    [][3]string
			}
			unmarshal(t, raw, &want)
			got := solution.CardAnswer()
			if !reflect.DeepEqual(got.Threat, want.Threat) {
				t.Errorf("threat %v, want %v", got.Threat, want.Threat)
			}
			if want.First != nil {
				if a := got.Activations[0]; !slices.Contains(want.First,
					[3]string{a.Figure, string(a.Action), a.Target}) {
					t.Errorf("first %+v, want one of %v", a, want.First)
				}
				return
			}
			ordered := slices.DeleteFunc(got.Activations, func(a Activation) bool { return a.Why != ai.Ordered })
			if !slices.Equal(got.Ranking, want.Ranking) || !reflect.DeepEqual(got.Score, want.Score) ||
				len(ordered) != want.Commands || !*got.Optimal {
				t.Fatalf("got %+v in %d commands, want %s", solution.Plans[0].Group, len(ordered), raw)
			}
			group := solution.Plans[0].Group
			if after := plain.Score(solution.After, solution.Before.Play().Card.Order,
				group.Ranking); !slices.Equal(after, group.Score) {
				t.Errorf("the board ends with the score %v, want %v", after, group.Score)
			}
		})
	}
}

func TestTheSharedSkirmishCases(t *testing.T) {
	eachCase(t, "skirmish.jsonl", func(t *testing.T, solution Solution, raw json.RawMessage) {
		var want SkirmishAnswer
		unmarshal(t, raw, &want)
		got := solution.SkirmishAnswer()
		for name, reaction := range got.Reactions {
			if reaction.Choice == game.ReactHold {
				reaction.Nerve = 0 // the cases leave it out
				got.Reactions[name] = reaction
			}
		}
		got.Next = nil // which has tests of its own
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
	})
}
