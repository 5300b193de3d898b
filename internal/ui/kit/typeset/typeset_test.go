package typeset

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unseen/internal/questtest"
)

var arabic, kana = questtest.Font('ء', 'ي'), questtest.Font('、', 'ゖ')

func faceWith(files ...[]byte) *Face {
	var s Setter
	s.UseFonts(files)
	return s.Face(Regular, 16)
}

func TestALineIsSetFromLeftToRightInTheFontsThatHaveItsLetters(t *testing.T) {
	f := faceWith(kana, arabic)
	for line, want := range map[string][]string{
		"Orc 2 falls.":       {"Orc 2 falls."},
		"The ねこ の いえ, won":   {"The ", "ねこ の いえ", ", won"},
		"باب سر is opened":   {"باب سر", " is opened"},
		"باب سر Orc 2 كنز!":  {"!", "كنز", " ", "Orc 2", "باب سر "},
		"باب 12 سر":          {"سر", " ", "12", "باب "},
		"two\tparts\u2028ok": {"two parts ok"},
	} {
		var got []string
		for _, s := range leftToRight(f.spans(line)) {
			got = append(got, string(s.text))
			if i := slices.IndexFunc(s.text, func(r rune) bool { return !s.font.has(r) }); i >= 0 {
				t.Errorf("%q would be a box in %q", s.text[i], line)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is set as %+q, want %+q", line, got, want)
		}
	}
}

func TestAQuestsFontsGoWithIt(t *testing.T) {
	var s Setter
	box := s.Face(Bold, 16).Width("ね")
	s.UseFonts([][]byte{[]byte("no font"), kana})
	if s.Face(Bold, 16).Width("ね") == box {
		t.Error("the letter is still a box")
	}
	s.UseFonts(nil)
	if s.Face(Bold, 16).Width("ね") != box {
		t.Error("the font has stayed")
	}
}

func TestJapaneseWrapsWithNoSpacesAndBeginsNoLineWithAStop(t *testing.T) {
	f, story := faceWith(kana), strings.Repeat("ねこが、いえにいる。", 5)
	for width := 40.0; width < 200; width += 7 {
		lines := f.Wrap(story, width)
		for _, line := range lines {
			if f.Width(line) > width || strings.IndexAny(line, "、。") == 0 {
				t.Errorf("at %v there is the line %q", width, line)
			}
		}
		if strings.Join(lines, "") != story {
			t.Errorf("at %v the story is %q", width, lines)
		}
	}
}

func TestAShortenedLineIsTheLongestThatFitsAndKeepsItsAccents(t *testing.T) {
	const line = "Cafe\u0301 Cafe\u0301"
	f := faceWith()
	if got := f.Shortened(line, f.Width("Cafe\u0301…")); got != "Cafe\u0301…" {
		t.Errorf("got %q", got)
	}
	if got := f.Shortened(line, 1); got != "…" {
		t.Errorf("with no room, got %q", got)
	}
}

func TestOneFontOfACollectionIsRead(t *testing.T) {
	const header, entry = 20, 16
	file := binary.BigEndian.AppendUint64([]byte("ttcf"), 1<<48|2) // version 1, with two fonts
	file = binary.BigEndian.AppendUint64(file, header<<32|uint64(header+len(kana)))
	for _, member := range [][]byte{kana, arabic} {
		start := len(file)
		file = append(file, member...)
		for table := range int(binary.BigEndian.Uint16(member[4:])) {
			offset := file[start+12+table*entry+8:]
			binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+uint32(start))
		}
	}
	for index, letter := range []rune("ねب") {
		if f, ok := readFont(file, index); !ok || !f.has(letter) {
			t.Errorf("font %d lacks %q", index, letter)
		}
	}
}

func TestADamagedFontCostsOnlyItsOwnLetters(t *testing.T) {
	random, whole := rand.New(rand.NewPCG(1, 2)), faceWith().Width("Orc")
	for range 60 {
		file := slices.Clone(kana)
		for range 40 {
			file[random.IntN(1<<(6+random.IntN(11)))] = byte(random.Int())
		}
		f := faceWith(file)
		f.Wrap("ねこが、いえにいる。", 60)
		if f.Width("Orc") != whole {
			t.Fatal("the game's own letters changed")
		}
	}
}
