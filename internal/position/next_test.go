package position

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"image/color"
	"reflect"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/questtest"
)

// duel has an orc that can reach the hero, and one that has acted beside it.
const duel = `{"grid": ["#######", "#.....+", "#%....#", "#######"],
 "figures": [{"id": "ann", "side": "hero", "kind": "mage", "at": [2, 1], "spells": ["Hex"], "did": ["run"]},
             {"id": "near", "side": "enemy", "at": [3, 1], "facing": "W", "acted": true},
             {"id": "far", "side": "enemy", "kind": "orc", "at": [5, 2]}],
 "card": {"number": 2, "order": "attack"}}`

const duelCard = `"card": {"number": 2, "order": "attack"}`

func solved(t *testing.T, text string) Solution {
	t.Helper()
	p, err := Read(strings.NewReader(text), assets.Library())
	if err != nil {
		t.Fatal(err)
	}
	s, err := Solve(p, game.Setup{Library: assets.Library(), Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func movers(s Solution) (names string) {
	for _, a := range s.activations() {
		names += a.Figure + " "
	}
	return strings.TrimSpace(names)
}

func TestAFigureThatHasActedGetsATurnOnlyFromAnInterrupt(t *testing.T) {
	first := solved(t, duel)
	if got := movers(first); got != "far" {
		t.Errorf("the first card moves %q", got)
	}
	next := string(first.CardAnswer().Next)
	second := solved(t, next)
	far, moved := second.Position.Figures[2], first.activations()[0].Path
	if movers(second) != "" || !far.Done || far.At != moved[len(moved)-1] {
		t.Errorf("the second card moves %q in %s", movers(second), next)
	}
	if !reflect.DeepEqual(second.Position.Grid.Rows(), first.Position.Grid.Rows()) {
		t.Errorf("the grid has changed: %s", next)
	}
	interrupt := solved(t, strings.Replace(next, `"number":2`, `"number":1,"interrupt":true`, 1))
	after := interrupt.Next().Figures
	if len(interrupt.activations()) != 1 || !after[1].Done || !after[2].Done {
		t.Errorf("an interrupt moves %q, and leaves %s", movers(interrupt), interrupt.nextJSON())
	}
}

func TestTheDeadThatAreRaisedAreInTheNextPosition(t *testing.T) {
	s := solved(t, strings.NewReplacer("[2, 1]", "[4, 1]", `"attack"}`,
		`"support"}, "overlord": "Necromancer"`).Replace(duel))
	next := solved(t, string(s.nextJSON())).Position
	raised := next.Figures[len(next.Figures)-1]
	if raised.Kind != "skeleton" || !raised.Done || next.Grid.At(raised.At) != board.Floor {
		t.Errorf("got %s", s.nextJSON())
	}
}

func TestASkirmisherTakesOnlyTheTurnThatIsAskedFor(t *testing.T) {
	s := solved(t, strings.Replace(duel, duelCard, `"turn": "Far"`, 1))
	answer, next := s.SkirmishAnswer(), s.Next()
	if movers(s) != "far" || answer.Activations[0].Target != "ann" || !next.Figures[2].Done || next.Figures[0].Done {
		t.Errorf("got %+v, and then %s", answer.Activations, answer.Next)
	}
	if spent := solved(t, strings.Replace(duel, duelCard, `"turn": "near"`, 1)); movers(spent) != "" {
		t.Errorf("one that has acted moves %q", movers(spent))
	}
	for turn, want := range map[string]string{"ann": "a hero", "neer": `did you mean "near"`} {
		_, err := Read(strings.NewReader(strings.Replace(duel, duelCard, `"turn": "`+turn+`"`, 1)), assets.Library())
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", turn, err)
		}
	}
}

func TestALinkAsPeoplePassItOnOpensTheSamePosition(t *testing.T) {
	library, p := assets.Library(), solved(t, duel).Position
	link := "https://example.org/unseen/?utm=x" + p.Fragment(library)
	for _, text := range []string{
		link, p.Fragment(library) + "\r\n", link + ").", link[:70] + "\n " + link[70:], link[:70] + "%20" + link[70:],
		strings.Replace(link, "#position=", "%23position%3D", 1), string(p.File(library)),
	} {
		got, err := Read(strings.NewReader(text), library)
		if err != nil || !bytes.Equal(got.JSON(library), p.JSON(library)) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestALinkThatIsCutShortOrTooLargeGetsASentence(t *testing.T) {
	link := solved(t, duel).Position.Fragment(assets.Library())
	for end := len("#position"); end < len(link); end++ {
		if _, err := ReadLink(link[:end], assets.Library()); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("cut at %d of %d: got %v", end, len(link), err)
		}
	}
	var bomb bytes.Buffer
	w := zlib.NewWriter(&bomb)
	_, _ = w.Write(make([]byte, 3*maxBytes))
	_ = w.Close()
	for text, want := range map[string]string{
		"#position=" + base64.RawURLEncoding.EncodeToString(bomb.Bytes()): "inflates past the limit",
		strings.ToLower(link): "damaged",
	} {
		if _, err := ReadLink(text, assets.Library()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// The link is never to be regenerated: it is one that a player may have kept.
func TestALinkOfTheFirstFormOpens(t *testing.T) {
	const kept = "#position=eNpszsFKxEAMBuB3-RdPBsGKl3kRD2UOcSZth92mkk5BKfPukt2uXjann4R8yY7RSkbocboVCKcXr2dPT56uvW" +
		"MaCUMZN5MVod_hq2BVENaSBQGT2ALCuaiPZh4FBK4IfUevkbB-yeXiy5jk27l8O2-bIjY6SBW2f1NU5p8783ZlBk5FRwR8eD" +
		"9VyQjVNvkThkfA8dVi6a69UxdbJCS2jLBDt_lTDKEjLJY9gWvldAahTiZc_ffY2m8AAAD__867WiA"
	if got, want := solved(t, kept).Lines(), solved(t, duel).Lines(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestThePictureHasTheMovesAndTheNoise(t *testing.T) {
	for text, want := range map[string][3]bool{
		duel: {true, true, false}, strings.Replace(duel, ",\n "+duelCard, "", 1): {false, false, true},
	} {
		picture, err := solved(t, strings.Replace(text, `"run"`, `"shoot"`, 1)).Picture()
		if err != nil {
			t.Fatal(err)
		}
		for i, c := range []color.NRGBA{moveColour, attackColour, noiseColour} {
			if questtest.Shows(picture, color.RGBA(c)) != want[i] {
				t.Errorf("colour %d is not as wanted in the picture of %s", i, text)
			}
		}
	}
}
