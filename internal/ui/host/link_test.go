package host

import (
	"strings"
	"testing"

	"unseen/game"
)

func TestLinks(t *testing.T) {
	seven := Link{Adventure: "barrow", Seed: 7}
	for query, want := range map[string]Link{
		"adventure=hunt&ai=skirmish&rules=Classic&seed=7":    {"hunt", game.SkirmishAI, game.Classic, 7, ""},
		"Quest=Quests%2FOld+Mill.zip&AMP;seed=7":             {Quest: "Quests/Old Mill.zip", Seed: 7},
		"Seed=0&Adventure=Hunt+&utm_source=a%zz;b":           {Adventure: "hunt"},
		"adventure=uncharted&seed=18446744073709551615":      {Adventure: "uncharted", Seed: 1<<64 - 1},
		"adventure=barrow&seed=7;":                           seven,
		"adventure=barrow;seed=7":                            seven,
		"adventure=barrow?seed=7":                            seven,
		"adventure=barrow&amp;seed=7":                        seven,
		"adventure=barrow&amp;amp;seed=7":                    seven,
		"adventure=barrow&amp%3Bseed=7":                      seven,
		"adventure=barrow&seed%3D7":                          seven,
		"adventure=barrow&seed=7&seed=7&aid=3&seed_id=9&ai=": seven,
	} {
		if got, err := parseLink(query); got != want || err != nil {
			t.Errorf("%s: got %+v, %v; want %+v", query, got, err, want)
		}
	}
	if got, err := parseLink("utm_source=friend"); got.Adventure != "" || err != nil {
		t.Errorf("a link with no game: got %+v, %v", got, err)
	}
	for query, want := range map[string]string{
		"adventure=hunt&ai=clever":     `ai is "clever"`,
		"adventure=hunt&seed=-1":       `seed is "-1"`,
		"adventure=hunt&seed=%0A1x":    `seed is "1x"`,
		"adventure=hunt&seed=7%":       `seed is "7%"`,
		"adventure=hunt&seed=7).":      `seed is "7)."`,
		"adventure=hunt&seed:7":        `has "seed:7", but needs seed=`,
		"adventure=hunt&seed=7&seed=8": "gives seed twice",
		"adventure=hunt&rules=house":   `rules is "house"`,
		"adventure=hunt&quest=a.zip":   "only one",
		"seed=3":                       "names no adventure",
	} {
		if _, err := parseLink(query); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", query, err, want)
		}
	}
}

func TestAQuestIsOnlyAPathOnTheSite(t *testing.T) {
	for path, allowed := range map[string]bool{
		"quests/a.zip": true, "/packs/a.zip": true, "../a.zip": true, "quests/a:b.zip": true, "quêtes/é.zip": true,
		"https://example.invalid/a.zip": false, "//example.invalid/a.zip": false, "\n//example.invalid": false,
		`/\example.invalid`: false, "/\t/example.invalid": false, "data:,PK": false, "blob:a": false,
	} {
		if err := onSite(path); (err == nil) != allowed {
			t.Errorf("%q: got %v", path, err)
		}
	}
}
