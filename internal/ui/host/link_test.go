package host

import (
	"strings"
	"testing"

	"unseen/game"
)

func TestLinks(t *testing.T) {
	for query, want := range map[string]Link{
		"adventure=hunt&ai=skirmish&seed=7":             {"hunt", game.SkirmishAI, 7},
		"Seed=0&Adventure=Hunt+&utm_source=a%zz;b":      {"hunt", "", 0},
		"adventure=uncharted&seed=18446744073709551615": {"uncharted", "", 1<<64 - 1},
	} {
		if got, err := parseLink(query); got != want || err != nil {
			t.Errorf("%s: got %+v, %v; want %+v", query, got, err, want)
		}
	}
	if got, err := parseLink("utm_source=friend"); got.Adventure != "" || err != nil {
		t.Errorf("a link with no game: got %+v, %v", got, err)
	}
	for query, want := range map[string]string{
		"adventure=hunt&ai=clever":  `ai is "clever"`,
		"adventure=hunt&seed=-1":    `seed is "-1"`,
		"adventure=hunt&seed=%0A1x": `seed is "1x"`,
		"seed=3":                    "names no adventure",
	} {
		if _, err := parseLink(query); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", query, err, want)
		}
	}
}
