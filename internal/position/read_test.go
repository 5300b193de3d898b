package position

import (
	"reflect"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/game"

	"golang.org/x/text/encoding/unicode"
)

const sample = `{"grid": ["#####",
          "#...>",
          "#...#"],
 "figures": [{"id": "ann", "side": "hero", "at": [1, 1], "facing": "E", "kind": "ranger", "move": 2},
             {"id": "orc", "side": "enemy", "at": [3, 2]}],
 "card": {"number": 1, "order": "gang-up", "threats": ["marksman"]}}`

func solve(text string) (Solution, error) {
	p, err := Read(strings.NewReader(text), assets.Library())
	if err != nil {
		return Solution{}, err
	}
	return Solve(p, game.Setup{Library: assets.Library(), Seed: 1})
}

func TestAKindGivesStatsThatFieldsOverride(t *testing.T) {
	solution, err := solve(sample)
	if err != nil {
		t.Fatal(err)
	}
	if hero := solution.Before.Figure(0); hero.Shoot != 3 || hero.Move != 2 {
		t.Errorf("got %+v", hero.Stats)
	}
}

func TestAPositionReadsTheSameHoweverItWasSavedOrTyped(t *testing.T) {
	clean, _ := solve(sample)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	typed := strings.NewReplacer(`"gang-up"`, `"Gang Up"`, `"E"`, `" east"`, `"hero"`, `"Hero"`, `"ranger"`,
		`"Ranger "`, `"marksman"`, `"MARKSMAN"`, "2}", "2.0}")
	for _, text := range []string{"\ufeff" + sample, strings.ReplaceAll(sample, "\n", "\r\n"), wide,
		typed.Replace(sample)} {
		got, err := solve(text)
		if err != nil || !reflect.DeepEqual(got.CardAnswer(), clean.CardAnswer()) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestABadPositionGetsASentenceThatNamesThePlace(t *testing.T) {
	for _, fault := range [][3]string{
		{`[3, 2]`, `[1, 1]`, `"ann" and "orc" overlap at [1, 1]`},
		{`[3, 2]`, `[4, 2]`, `"orc" stands in a wall at [4, 2]`},
		{`[3, 2]`, `[3, 9]`, `"orc" stands off the map at [3, 9]`},
		{`[3, 2]}`, `[3, 1], "base": 2}`, `"orc" stands in a wall at [4, 2]`},
		{`[3, 2]`, `[3]`, `figure 2 ("orc"): a square is two whole numbers`},
		{`, "at": [3, 2]`, ``, `figure 2 ("orc"): a figure needs`},
		{`"#...#"`, `"#..#"`, `row 2 of the grid has 4 squares`},
		{`"#...#"`, `"#.x.#"`, `'x' at [2, 2]`},
		{`"move"`, `"armor"`, `unknown field "armor"; did you mean "armour"?`},
		{`"ranger"`, `"rnager"`, `kind is "rnager"; did you mean "ranger"?`},
		{`"move": 2`, `"spells": ["Hex", "hexx"]`, `no spell called "hexx"; did you mean "hex"?`},
		{`"gang-up"`, `"gangs up"`, `did you mean "gang-up"?`},
		{`"figures"`, `“figures”`, `line 4, column 2 has a curly quote`},
		{`"figures"`, `"figures”`, `line 4, column 10 has a curly quote`},
		{`"card": `, "\"card\":\u00a0", `line 6, column 9 has a no-break space`},
		{`"move": 2`, `"move": –2`, `an en dash`},
		{`"#...#"`, `"#…#"`, `'…' at [1, 2]`},
		{`"move": 2`, `"hits": 1`, `hits is 1, which with a toughness of 1 is a wound`},
		{`"card"`, `"timer": -1, "card"`, `must be from 0 to 9999`},
		{`"card"`, `"turn": "orc", "card"`, `either that or a "card"`},
		{`"move"`, `"speed"`, `figure 1 ("ann"): unknown field "speed"`},
		{`"move": 2`, `"move": "2"`, `move must be a whole number`},
		{`"move": 2`, `"move": -1`, `"ann" at [1, 1]: move is -1`},
		{`"move": 2`, `"did": ["dance"]`, `did has "dance"`},
		{`"E"`, `"up"`, `"up" is not a facing`},
		{`"ranger"`, `"wizard"`, `kind is "wizard"`},
		{`"orc"`, `"ann"`, `same id`},
		{`"hero"`, `"enemy"`, `the number of heroes is 0`},
		{`"gang-up"`, `"charge"`, `the card: order is "charge"`},
		{`"marksman"`, `"tall"`, `the card: a threat is "tall"`},
		{`"number": 1`, `"number": 0`, `number is 0`},
		{`"card"`, `"overlord": "lich", "card"`, `overlord is "lich"`},
		{`"card"`, `"cards"`, `unknown field "cards"`},
		{`[3, 2]}]`, `[3, 2]},]`, `line 5 is not valid JSON`},
		{`]}}`, `]}} {}`, `line 6 is not valid JSON`},
		{sample, ``, `line 1 is not valid JSON`},
		{sample, strings.Repeat(" ", maxBytes+1), `limit of 4 MiB`},
	} {
		if _, err := solve(strings.Replace(sample, fault[0], fault[1], 1)); err == nil ||
			!strings.Contains(err.Error(), fault[2]) {
			t.Errorf("with %.40s: got %v, want %s", fault[1], err, fault[2])
		}
	}
}
