package maps_test

import (
	"bytes"
	"strings"
	"testing"

	"unseen/internal/questtest"
	"unseen/maps"
)

var kana = questtest.Font('ぁ', 'ゖ')

func TestAQuestsFontTravelsInItsBundle(t *testing.T) {
	q, err := openQuest(files{"data/fonts.toml": `story_fonts = "fonts/Kana.ttf"`, "fonts/kana.ttf": string(kana)})
	must(t, err)
	bundle, err := q.Bundle()
	must(t, err)
	campaign, err := maps.UnbundleCampaign(bundle)
	must(t, err)
	m, err := campaign.Open(1)
	must(t, err)
	if fonts := m.Fonts(); len(fonts) != 1 || !bytes.Equal(fonts[0], kana) {
		t.Errorf("the chapter has %d fonts, and not the quest's", len(fonts))
	}
}

func TestAFontThatWillNotServeIsRefusedByItsLine(t *testing.T) {
	for paths, want := range map[string]string{
		`"nowhere.ttf"`:                  `the font "nowhere.ttf" is missing`,
		`"notes.txt"`:                    "is not a TrueType",
		`"half.ttf"`:                     "is damaged",
		`"../../kana.ttf"`:               "lies outside",
		`7`:                              "must be text",
		strings.Repeat(`"kana.ttf",`, 9): "limit of 8 fonts",
	} {
		_, err := openQuest(files{"data/fonts.toml": "\nstory_fonts = [" + paths + "]",
			"kana.ttf": string(kana), "half.ttf": string(kana[:len(kana)/2])})
		mentions(t, err, "fonts.toml", "line 2", want)
	}
}
