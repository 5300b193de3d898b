package intent

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/turns"
)

var feat = turns.Tool{Kind: turns.Feat}

// skirmish sets a scene out with the first seed that gives H the first turn, and plans for H.
func skirmish(t *testing.T, picture string, cast scene.Cast) *Planner {
	t.Helper()
	sc := scene.Scene{Picture: picture, Cast: cast}
	for seed := range uint64(50) {
		s := sc.Game(t, scene.Terms{Adventure: game.Adventure{AI: game.SkirmishAI}, Seed: seed})
		passed := slices.ContainsFunc(s.Enemies(), func(f game.Figure) bool { return f.Done })
		if s.Phase() == game.HeroPhase && !passed {
			return For(s, scene.Find(s, 'H').ID)
		}
	}
	t.Fatal("the hero never goes first")
	return nil
}

// told is stakes in short, such as "e 44% to wound, 3 dice against 2".
func told(stakes []Stake) (lines []string) {
	for _, stake := range stakes {
		line := stake.Name + " " + stake.Chance + " " + stake.Outcome
		for _, blow := range stake.Blows {
			line += fmt.Sprintf(", %d dice against %d", blow.Odds.Attack, blow.Odds.Defence)
		}
		lines = append(lines, strings.Join(append([]string{line + "."}, stake.Notes...), " "))
	}
	return lines
}

func wantStakes(t *testing.T, in Intent, want ...string) {
	t.Helper()
	if got := told(in.Account.Stakes); !slices.Equal(got, want) {
		t.Errorf("%s (%v):\n got %q\nwant %q", in.Title, in.Refusal, got, want)
	}
}

func TestAVolleyIsAllItsShots(t *testing.T) {
	sc := scene.Scene{Picture: "H...e", Cast: scene.Cast{
		'H': "facing=E shoot=3 feat=volley",
		'e': "toughness=2 health=1",
	}}
	p := For(sc.Game(t, scene.Terms{}), 0)
	wantStakes(t, p.At(Obvious, board.Square{X: 4}), "e 44% to wound, 3 dice against 2.")
	wantStakes(t, p.At(feat, board.Square{X: 4}),
		"e 91% to wound, 3 dice against 2. 3 attacks, and their hits add up. One alone is 44%.")
}

func TestAVolleysSpareShotsAreShownOnTheNextFoe(t *testing.T) {
	sc := scene.Scene{Picture: "H...e ..... ....f", Cast: scene.Cast{
		'*': "toughness=2 health=1",
		'H': "facing=E shoot=3 feat=volley",
	}}
	stakes := For(sc.Game(t, scene.Terms{}), 0).At(feat, board.Square{X: 4}).Account.Stakes
	if len(stakes) != 2 || stakes[1].Name != "f" || len(stakes[1].Blows) != 0 || stakes[1].Chance == "0%" {
		t.Errorf("got %q", told(stakes))
	}
}

func TestAFreeStrikeThatMayInjureLowersTheChanceThatFollows(t *testing.T) {
	sc := scene.Scene{Picture: "eH......f", Cast: scene.Cast{
		'H': "facing=E spell=3 range=6 wounds=1 injured_at=2",
		'e': "facing=E",
		'f': "toughness=2 health=1",
	}}
	in := For(sc.Game(t, scene.Terms{}), 0).At(Obvious, board.Square{X: 8})
	struck := game.Odds{Attack: 2, Defence: 2, Armour: 2, Need: 1}.Chance()
	whole := game.Odds{Attack: 3, Defence: 2, Armour: 2, Need: 2}.Chance()
	injured := game.Odds{Attack: 2, Defence: 2, Armour: 2, Need: 2}.Chance()
	const rolls = 6 * 6 * 6 * 6 // of the free strike
	wounding := struck / (game.Certain / rolls)
	want := injured/rolls*wounding + whole/rolls*(rolls-wounding)
	wantStakes(t, in,
		fmt.Sprintf("H %v free strike, 2 dice against 2.", struck),
		fmt.Sprintf("f %v to wound, 3 dice against 2. "+
			"It would be 44%%, but a free strike may injure or fell the hero first.", want))
}

func TestAWhirlwindsLastBlowMayComeOnceTheHeroIsNoLongerOutnumbered(t *testing.T) {
	sc := scene.Scene{Picture: "eHf", Cast: scene.Cast{
		'H': "fight=4 feat=whirlwind",
		'e': "facing=E health=1",
		'f': "facing=W health=1",
	}}
	stakes := For(sc.Game(t, scene.Terms{}), 0).At(feat, board.Square{X: 1}).Account.Stakes
	outnumbered := game.Odds{Attack: 3, Defence: 2, Armour: 2, Need: 1}.Chance().String()
	want := []string{"It would be " + outnumbered + ", but the blows before it may change the dice."}
	if len(stakes) != 2 || stakes[0].Chance != outnumbered || !slices.Equal(stakes[1].Notes, want) {
		t.Errorf("got %q", told(stakes))
	}
}

func TestAFreeStrikeThatMayFellSaysSo(t *testing.T) {
	in := planFor(t, "health=1", "..He").At(Obvious, board.Square{})
	chance := game.Odds{Attack: 2, Defence: 2, Armour: 2, Need: 1}.Chance()
	wantStakes(t, in, fmt.Sprintf("H %v free strike, 2 dice against 2. H falls: %[1]v.", chance))
}

func TestAVictimThatWillBraceIsShownBraced(t *testing.T) {
	p := skirmish(t, "H...e", scene.Cast{'H': "facing=E shoot=3 level=9", 'e': "toughness=2 health=1"})
	braced := game.Odds{Attack: 3, Defence: 3, Armour: 2, Need: 2}.Chance()
	wantStakes(t, p.At(Obvious, board.Square{X: 4}), fmt.Sprintf("e %v to wound, 3 dice against 3.", braced))
}

func TestWhoeverSeesTheVictimIsNamedAtAnyDistance(t *testing.T) {
	p := skirmish(t, "H...e................f", scene.Cast{'H': "facing=E shoot=3"})
	account := p.At(Obvious, board.Square{X: 4}).Account
	if account.Noise != "Heard 6 squares away (noise 2: acted +1, seen +1)" || account.Ears != "e and f will notice." {
		t.Errorf("got %q and %q", account.Noise, account.Ears)
	}
}

func TestOpeningADoorIsLouderIfSeenWhetherOrNotAnyoneIsThere(t *testing.T) {
	for _, picture := range []string{"H.+...e", "H.+...."} {
		got := skirmish(t, picture, nil).At(Obvious, board.Square{X: 2}).Account.Noise
		if want := "Heard 8 squares away, or 10 if seen (noise 3: walked +2, acted +1)"; got != want {
			t.Errorf("%s: got %q, want %q", picture, got, want)
		}
	}
}

func TestFellingTheOnlyWitnessIsQuieter(t *testing.T) {
	p := skirmish(t, "H...e", scene.Cast{'H': "facing=E shoot=3", 'e': "health=1"})
	got := p.At(Obvious, board.Square{X: 4}).Account.Noise
	if want := "Heard 4 to 6 squares away (6 is noise 2: acted +1, seen +1)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAWalkPastABlindCornerCarriesAWarning(t *testing.T) {
	p := skirmish(t, "H..... ####.# ####.#", nil)
	near, far := p.At(Obvious, board.Square{X: 1}), p.At(Obvious, board.Square{X: 5})
	if near.Account.Doubt != "" || far.Account.Doubt == "" {
		t.Errorf("the near walk says %q, and the far one %q", near.Account.Doubt, far.Account.Doubt)
	}
}
