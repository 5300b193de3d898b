package intent

import (
	"math/rand/v2"
	"slices"
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// setOut sets out a grid with a hero on H and a skeleton on each e, facing west, and each E, facing east.
func setOut(t *testing.T, kind string, mode game.AI, rows ...string) *Planner {
	t.Helper()
	library := assets.Library()
	skeleton, _ := library.Kind("skeleton")
	a := game.Adventure{AI: mode, Overlord: "necromancer", Level: 1}
	for y, row := range rows {
		letters := []byte(row)
		for x, letter := range letters {
			switch at := (board.Square{X: x, Y: y}); letter {
			case 'H':
				a.Starts, letters[x] = []game.Start{{At: at, Facing: board.East, Kind: kind}}, '.'
			case 'e', 'E':
				facing := map[byte]board.Facing{'e': board.West, 'E': board.East}[letter]
				a.Enemies, letters[x] = append(a.Enemies, game.Placement{Kind: "skeleton", At: at, Facing: facing, Stats: skeleton.Stats}), '.'
			case '+':
				a.Doors = append(a.Doors, game.Door{Squares: []board.Square{at}, Lock: game.Warded})
			}
		}
		rows[y] = string(letters)
	}
	var err error
	a.Grid, err = board.Parse(rows)
	must(t, err)
	s, err := game.New(a, game.Setup{Library: library})
	must(t, err)
	return For(s.Known(), s.Heroes()[0].ID)
}

func TestTheObviousClick(t *testing.T) {
	for _, c := range []struct {
		rule, hero string
		rows       []string
		click      board.Square
		title      string
		ends       board.Square
		faces      board.Facing
	}{
		{"a move ends facing the foe in sight", "berserker", []string{"H.......", "........", "........", "........", "..E....."},
			board.Square{X: 2}, "Move 2 squares", board.Square{X: 2}, board.South},
		{"a fighter walks up to a foe", "berserker", []string{"H...e"},
			board.Square{X: 4}, "Move 3 squares, then fight Skeleton", board.Square{X: 3}, board.East},
		{"an archer stays and shoots", "ranger", []string{"H...e"},
			board.Square{X: 4}, "Shoot Skeleton", board.Square{}, board.East},
		{"an engaged archer fights, and does not break away to shoot", "ranger", []string{"..He"},
			board.Square{X: 3}, "Fight Skeleton", board.Square{X: 2}, board.East},
		{"a caster breaks a ward from afar", "mage", []string{"H..+.e"},
			board.Square{X: 3}, "Cast Break Ward", board.Square{}, board.East},
		{"anyone else walks up and forces it", "berserker", []string{"H..+.e"},
			board.Square{X: 3}, "Move 2 squares, then force the warded door", board.Square{X: 2}, board.East},
	} {
		in := setOut(t, c.hero, game.OverlordAI, c.rows...).At(Obvious, c.click)
		if !in.Possible() || in.Title != c.title || in.Hero.At != c.ends || in.Hero.Facing != c.faces {
			t.Errorf("%s: got %q, ending on %v facing %v (%v)", c.rule, in.Title, in.Hero.At, in.Hero.Facing, in.Refusal)
		}
	}
}

func TestLeavingAFightPreviewsTheFreeStrike(t *testing.T) {
	in := setOut(t, "berserker", game.OverlordAI, "..He").At(Obvious, board.Square{})
	if len(in.Blows) != 1 || !in.Blows[0].FreeStrike || in.Blows[0].Target != in.Hero.ID {
		t.Errorf("got blows %+v", in.Blows)
	}
}

func TestEveryActionHasATargetOrAReason(t *testing.T) {
	for _, kind := range assets.Library().Names(game.Hero) {
		for _, a := range setOut(t, kind, game.OverlordAI, "H.................e").Actions() {
			if (a.Refusal == nil) == (len(a.Targets) == 0) {
				t.Errorf("%s, %s: targets %v, refusal %v", kind, a.Title, a.Targets, a.Refusal)
			}
		}
	}
}

// TestPreviewsComeTrue tries random clicks in the bots' games, and holds each to what the rules then do.
func TestPreviewsComeTrue(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(1, 1)), 0
	for seed, adventure := range []string{"barrow", "hunt", "reliquary", "camp"} {
		setup := game.Setup{Library: assets.Library(), Seed: uint64(seed)}
		if seed >= 2 {
			setup.Party = []game.Member{{Kind: "rogue"}, {Kind: "priest"}, {Kind: "mage"}, {Kind: "berserker"}}
		}
		dungeon, err := play.Resolve(adventure, setup)
		must(t, err)
		session, err := dungeon.Begin(setup)
		must(t, err)
		for g := session.Game; g.State().Phase() != game.GameOver; {
			next := ai.Next(g.State())
			if g.State().Phase() == game.HeroPhase {
				p := For(g.State().Known(), next.Activations[0].Figure)
				intents := []Intent{p.At(Obvious, p.Hero.At.Plus(board.Square{X: random.IntN(13) - 6, Y: random.IntN(13) - 6}))}
				for _, a := range p.Actions() {
					if len(a.Targets) > 0 {
						intents = append(intents, p.At(a.Tool, a.Targets[random.IntN(len(a.Targets))]))
					}
				}
				for _, in := range slices.DeleteFunc(intents, func(in Intent) bool { return !in.Possible() }) {
					compared += compare(t, g.State().Clone(), in)
				}
			}
			_, err := g.Play(next)
			must(t, err)
		}
	}
	if compared < 200 {
		t.Errorf("only %d attacks and noises were compared", compared)
	}
}

// compare applies an intent, and counts the checks that it could make before a surprise.
func compare(t *testing.T, s *game.State, in Intent) (checks int) {
	t.Helper()
	var events []game.Event
	_, err := play.Apply(s, in.Commands, func(more []game.Event) { events = append(events, more...) })
	must(t, err)
	blows := in.Blows
	for _, event := range events {
		switch e := event.(type) {
		case game.Spotted, game.Wounded, game.Braced, game.DoorOpened, game.ChestOpened:
			return checks
		case game.Attacked:
			if len(blows) == 0 {
				continue
			}
			if want := blows[0]; e.Figure != want.Figure || e.Target != want.Target || e.Odds != want.Odds {
				t.Fatalf("%s: foresaw %+v, got %+v", in.Title, want, e)
			}
			blows, checks = blows[1:], checks+1
			if e.Roll.Hits() > 0 {
				return checks
			}
		case game.NoiseMade:
			checks++
			if e.Noise.Radius != in.Noise.Radius {
				t.Fatalf("%s: foresaw noise %+v, got %+v", in.Title, in.Noise, e.Noise)
			}
		}
	}
	return checks
}
