package omen

import (
	"math"
	"strings"
	"testing"

	"unseen/board"
	"unseen/game"
	"unseen/internal/scene"
)

func facing(t testing.TB, order game.Order, picture string, cast scene.Cast) *game.State {
	terms := scene.Terms{Rules: game.Standard, Deck: []game.Card{{Number: 1, Order: order}}}
	terms.Adventure.Commands = 3
	return scene.Scene{Picture: picture, Cast: cast}.Game(t, terms)
}

// plainRisk tries every count of hits of every blow.
func plainRisk(hero game.Figure, blows []game.Attacked) (wound, down float64) {
	var try func(blows []game.Attacked, wounds, hits int, share float64)
	try = func(blows []game.Attacked, wounds, hits int, share float64) {
		if hits >= hero.Toughness {
			wounds, hits = wounds+1, 0
		}
		if len(blows) == 0 {
			wound += share * float64(min(1, wounds-hero.Wounds))
			down += share * float64(min(1, wounds/hero.Health))
			return
		}
		counts, total, _ := blows[0].Odds.Counts()
		for more, rolls := range counts {
			try(blows[1:], wounds, hits+more, share*float64(rolls)/float64(total))
		}
	}
	try(blows, hero.Wounds, hero.Hits, 1)
	return wound, down
}

func TestARiskAddsHitsUpAsAPlainSearchDoes(t *testing.T) {
	var blows []game.Attacked
	for dice := 1; dice <= 4; dice++ {
		blows = append(blows, game.Attacked{Odds: game.Odds{Attack: dice, Defence: 2, Armour: 2}})
		for toughness := 1; toughness <= 3; toughness++ {
			for wounds := range 3 {
				hero := game.Figure{Stats: game.Stats{Health: 3, Toughness: toughness}}
				hero.Wounds, hero.Hits = wounds, toughness/2
				wound, down := plainRisk(hero, blows)
				risk := riskTo(&hero, blows, nil)
				off := func(got game.Chance, want float64) bool {
					return math.Abs(float64(got)/float64(game.Certain)-want) > 1e-9
				}
				if off(risk.Wound, wound) || off(risk.Down, down) {
					t.Errorf("%d blows on %+v: %v, want %v and %v", dice, hero, risk, wound, down)
				}
			}
		}
	}
}

func TestTheLineSaysWhatTheCardWouldDo(t *testing.T) {
	for _, c := range []struct {
		order         game.Order
		picture, want string
	}{
		{game.OrderAttack, "A..", "It moves nobody."},
		{game.OrderAttack, "A.e", "1 attack on A ("},
		{game.OrderAttack, "A..........e", "1 enemy moves, and nobody is struck."},
		{game.OrderPin, "A.e B..", "A and B are TRAPPED (a wound)"},
		{game.OrderPin, "A.. ..e B..", "A and B are pinned"},
		{game.OrderSurround, "A....e..> #######.#", "A is cut off"},
	} {
		o, err := Read(facing(t, c.order, c.picture, scene.Cast{'e': "move=4 facing=E"}), game.Nobody)
		if err != nil || !strings.HasPrefix(o.Line, c.want) {
			t.Errorf("%s on %q: %q, %v; want %q", c.order, c.picture, o.Line, err, c.want)
		}
	}
}

func TestATrapIsACertainWound(t *testing.T) {
	s := facing(t, game.OrderPin, "A.e B.. ...", scene.Cast{'e': "move=4 facing=E"})
	hero := scene.Find(s, 'B')
	together, err := Read(s, game.Nobody)
	if err != nil {
		t.Fatal(err)
	}
	apart, err := Read(s, hero.ID, scene.Walk(hero, "S"))
	if err != nil {
		t.Fatal(err)
	}
	risk := together.Risk(hero.ID)
	if !risk.Trapped || risk.Wound != game.Certain || !strings.HasPrefix(risk.String(), "trapped: ") {
		t.Errorf("next to a friend, the risk is %+v", risk)
	}
	if apart.Traps() || apart.Risk(hero.ID).Compare(risk) >= 0 {
		t.Errorf("a step apart gives %q, which is no better than %q", apart.Line, together.Line)
	}
}

func TestATrapTakesALastWoundAndClearsTheHitsBeforeIt(t *testing.T) {
	hero := game.Figure{Stats: game.Stats{Health: 2, Toughness: 2}}
	hero.Trapped, hero.Hits = true, 1
	oneDie := []game.Attacked{{Odds: game.Odds{Attack: 1, Defence: 2, Armour: 2, Need: 1}}}
	if risk := riskTo(&hero, oneDie, nil); risk.Down.PerMille() != oneDie[0].Odds.Chance().PerMille() {
		t.Errorf("a hit before the trap gives %v, want it down as often as it is hit", risk)
	}
	if risk := riskTo(&hero, nil, oneDie); risk.String() != "trapped: a sure wound" {
		t.Errorf("a hit after the trap gives %v", risk)
	}
	hero.Wounds = 1
	if risk := riskTo(&hero, oneDie, oneDie); risk.Down != game.Certain {
		t.Errorf("on its last wound the risk is %v", risk)
	}
}

func TestTheLineNamesAFallThatItCountsOn(t *testing.T) {
	s := facing(t, game.OrderAttack, "Ae", scene.Cast{'A': "fight=9 facing=E", 'e': "health=1 toughness=1"})
	hero := scene.Find(s, 'A').ID
	o, err := Read(s, hero, game.Attack{Figure: hero, Target: scene.Find(s, 'e').ID, Weapon: game.Fight})
	if want := "If e falls: it moves nobody."; err != nil || o.Line != want {
		t.Errorf("%q, %v; want %q", o.Line, err, want)
	}
}

func TestASeerAnswersTheLatestQuestionAndThenRests(t *testing.T) {
	s := facing(t, game.OrderAttack, "A.......e", nil)
	hero := scene.Find(s, 'A')
	ask := func(seer *Seer, points string) Sight {
		return seer.Look(s, hero.ID, []game.Command{scene.Walk(hero, points)})
	}
	held := make(chan answer, 1) // a reading that has not ended
	seer := &Seer{reading: held}
	ask(seer, "E")
	if sight := ask(seer, "E E"); !sight.Stale || sight.Omen != nil {
		t.Fatalf("before any answer there is %+v", sight)
	}
	held <- answer{}
	for seer.Busy() {
		seer.keep(<-seer.reading)
	}
	sight := ask(seer, "E E")
	if sight.Stale || sight.Before.Figure(hero.ID).At.X != 2 || sight.Standing.Before.Figure(hero.ID).At.X != 0 {
		t.Errorf("the sight is %+v", sight)
	}
	if len(seer.omens) != 2 || seer.Busy() || ask(seer, "E E").Omen != sight.Omen {
		t.Errorf("it read %d omens, want the latest and the standing one, once each", len(seer.omens))
	}
}

func TestTheLineGivesNothingAwayOfWhatIsBehindADoor(t *testing.T) {
	for _, picture := range []string{"A+.e", "A+.."} {
		s := facing(t, game.OrderAttack, picture, nil)
		hero := scene.Find(s, 'A')
		o, err := Read(s, hero.ID, game.Interact{Figure: hero.ID, At: hero.At.Plus(board.East.Ahead())})
		if want := "It moves nobody. What is behind the door may change that."; err != nil || o.Line != want {
			t.Errorf("%q gives %q, %v; want %q", picture, o.Line, err, want)
		}
	}
}

// BenchmarkRead reads each group order with twelve enemies round four heroes in a pillared hall.
func BenchmarkRead(b *testing.B) {
	const hall = `
		..a......b....c.
		...#....#....#..
		.d....AB.....e..
		......CD..f....>
		...#....#....#..
		.g...h....i..j..
		...k.......l....`
	for _, order := range []game.Order{game.OrderGangUp, game.OrderPin, game.OrderSurround} {
		s := facing(b, order, hall, scene.Cast{'*': "move=6"})
		hero := scene.Find(s, 'A')
		b.Run(string(order), func(b *testing.B) {
			for b.Loop() {
				if _, err := Read(s, hero.ID, scene.Walk(hero, "W")); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestASignatureMoveIsACertainWoundOnItsSquaresAlone(t *testing.T) {
	hero := game.Figure{Stats: game.Stats{Health: 3, Toughness: 1}}
	breath := game.Peril{Title: "Breath", Squares: []board.Square{hero.At}, Wounds: 2}
	if got := riskTo(&hero, nil, nil, breath).String(); got != "Breath: a sure wound" {
		t.Errorf("unhurt, its risk is %q", got)
	}
	hero.Wounds = 1
	if risk := riskTo(&hero, nil, nil, breath); risk.Down != game.Certain {
		t.Errorf("two wounds from its last, its risk is %q", risk)
	}
	hero.At.X++
	if risk := riskTo(&hero, nil, nil, breath); !risk.Safe() {
		t.Errorf("off the squares, its risk is %q", risk)
	}
}

func TestAHeroThatGetsOutOfASnareIsToldWhichOne(t *testing.T) {
	for snare, want := range map[string]string{"pinned": "A is no longer pinned", "cut_off": "A is no longer cut off"} {
		s := facing(t, game.OrderSupport, `>.....Ae`, scene.Cast{'A': snare + " health=9", 'e': "facing=W move=1"})
		path := []board.Square{{X: 6}, {X: 5}, {X: 4}, {X: 3}}
		o, err := Read(s, 0, game.Move{Path: path})
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(o.Line, want) {
			t.Errorf("the line is %q, want %q", o.Line, want)
		}
	}
}
