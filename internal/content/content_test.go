package content_test

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/content"
)

func merged(text string) (*game.Library, error) {
	f, err := content.Parse("a.toml", []byte(text))
	if err != nil {
		return nil, err
	}
	return content.Merge(assets.Library(), []content.File{f})
}

func library(t *testing.T, text string) *game.Library {
	t.Helper()
	l, err := merged(text)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestAKnownNameChangesOnlyItsKeysAndANewOneStartsPlain(t *testing.T) {
	before, _ := assets.Library().Kind("mage")
	l := library(t, "[[kind]]\nname='Mage'\nmove=3\nspells=['zap']\n[[kind]]\nname='Cave Bear'\n"+
		"[[spell]]\nname='zap'\neffect='blast'")
	want := before
	want.Move, want.Spells = 3, []string{"zap"}
	if got, _ := l.Kind("mage"); !reflect.DeepEqual(got, want) {
		t.Errorf("the mage is %+v", got)
	}
	plain := game.Kind{Name: "cave-bear", Title: "Cave Bear", Side: game.Enemy, Stats: game.PlainStats()}
	if got := l.Kinds[len(l.Kinds)-1]; !reflect.DeepEqual(got, plain) {
		t.Errorf("the bear is %+v", got)
	}
	if after, _ := assets.Library().Kind("mage"); after.Move == 3 || after.Spells[0] == "zap" {
		t.Error("the game's own mage has changed")
	}
}

func TestDecksAreReplacedOrAddedTo(t *testing.T) {
	base, pin := assets.Library(), "[{number=2, order='Pin', threats=['quest']}]"
	added := library(t, "more_cards="+pin+"\nmore_timer=['interrupt']")
	if len(added.Cards) != len(base.Cards)+1 || len(added.Timer) != len(base.Timer)+1 {
		t.Errorf("got %d and %d cards", len(added.Cards), len(added.Timer))
	}
	l := library(t, "more_cards="+pin+"\ncards="+pin+"\ntimer=['raising']\n[[overlord]]\nname='warlord'\ncards="+pin)
	warlord, _ := l.Overlord("warlord")
	if len(l.Cards) != 2 || len(l.Timer) != 1 || len(warlord.Cards) != 1 || warlord.Minion != "goblin" {
		t.Errorf("got %v, %v and %+v", l.Cards, l.Timer, warlord)
	}
}

func TestAFileAsPeopleSaveItReadsAsAClean(t *testing.T) {
	const clean = "[[kind]]\nname = \"bog-hag\"\nabout = \"\"\"\nOld.\nWet.\"\"\"\n" +
		"spell = 2\nspells = [\"hex\"]\nboss = true\n"
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, text := range []string{
		"\ufeff" + clean, string(wide), strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		"[Kind]\nName = ' Bog hag '\nAbout = \"Old.\\nWet.\"\nSPELL = '2'\nspells = 'Hex'\nboss = 'True'",
	} {
		if !reflect.DeepEqual(library(t, text), library(t, clean)) {
			t.Errorf("%q reads differently", text)
		}
	}
}

func TestAMistakeHasItsLine(t *testing.T) {
	const two = "# [[kind]]\n[[kind]]\nname = 'a'\nabout = '''\n[[kind]]\nmove = 1'''\nmove = 1\n\n" +
		"[[kind]]\nname = 'b'\n"
	const later = "\n[[kind]]\nname = 'c'\nmove = 2\narmour = 2"
	for _, c := range [][2]string{
		{two + "armour = 6" + later, "line 11: b: armour is 6, but must be from 1 to 5"},
		{two + "move = 'far'" + later, `line 11: move is "far", but must be a whole number`},
		{two + "move = 2.5" + later, "line 11: move is"},
		{two + "armor = 2" + later, `line 11: the key "armor" is unknown; did you mean "armour"?`},
		{two + "spells = [\n'hex',\n'hexx']" + later, `line 13: spells: "hexx" is unknown; did you mean "hex"?`},
		{two + "feat = 'shove'" + later, "line 11: b: only a hero has a feat"},
		{two + "move = 1\nMove = 2", "line 12: move is given twice"},
		{two + "title = “B”", "line 11: it has a curly quote"},
		{two + "title =\u00a0'B'", "line 11: it has a no-break space"},
		{two + "title = 'caf\xe9'", "line 11: it is not UTF-8"},
		{two + `picture = "art\wolf.png"`, `write a path with /`},
		{two + "[[kind]]\nname = 'B'", `line 11: the kind "b" is listed twice`},
		{two + "[[kind]]\nmove = 1", "line 11: this kind has no name"},
		{two + "[[item]]\nname = 'rock'", "line 11: rock: an item has either an effect, or a boost"},
		{"[[kinds]]", `line 1: the key "kinds" is unknown; did you mean "kind"?`},
		{"kind = 3", "line 1: kind must be a table"},
		{"\ncards = []\n[[kind]]\nname = 'a'", "line 2: a library needs order cards"},
		{"\n[[kind]]\nname = 'goblin'\nboss = true", "line 4: warlord: what it brings in is a minion"},
		{"cards = [\n{number = 1, order = 'pin'},\n{number = 1, order = 'dance'}]",
			`line 3: the order deck: order is "dance"`},
		{"[[overlord]]\nname='o'\nminion='goblin'\n[[overlord.cards]]\norder = 'pin'",
			"line 4: the order deck: number is 0"},
		{"[[item]]\nname = 'i'\n[item.boost]\nmove = 1\nluck = 1", `line 5: the key "luck" is unknown`},

		{"a" + strings.Repeat(".a", 100_000) + " = 1", "line 1: it nests past the limit"},
		{"a = " + strings.Repeat("[", 200_000), "line 1: it nests past the limit"},
		{strings.Repeat("#", 300_000), "larger than the limit of 256 KiB"},
		{strings.Repeat("[[kind]]\n", 501), "line 501: the data files hold more than the limit of 500"},
		{two + "title = '" + strings.Repeat("x", 61) + "'\n\n", "line 11: title is longer than the limit of 60"},
	} {
		text, want := c[0], c[1]
		_, err := merged(text)
		if err == nil || !strings.HasPrefix(err.Error(), "a.toml") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.200q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func FuzzAnyFileIsReadOrRefused(f *testing.F) {
	f.Add("[[kind]]\nname = 'a'\nspells = ['hex']\n[[overlord]]\nname='o'\nminion='a'\ncards=[{number=1,order='pin'}]")
	f.Fuzz(func(t *testing.T, text string) {
		if l, err := merged(text); err == nil && l.Validate() != nil {
			t.Errorf("%q gave a library that is not valid", text)
		}
	})
}
