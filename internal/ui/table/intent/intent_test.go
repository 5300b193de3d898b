package intent

import (
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/scene"
	"unseen/internal/turns"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const (
	fighter = "fight=5 move=7"
	archer  = "fight=3 shoot=3"
	caster  = "spell=3 spells=break-ward"
)

// planFor sets a scene out, with any door warded, and plans for H, who faces east.
func planFor(t *testing.T, hero, picture string) *Planner {
	t.Helper()
	sc := scene.Scene{Picture: picture, Cast: scene.Cast{'*': "facing=W", 'H': "facing=E " + hero}}
	var terms scene.Terms
	for _, at := range sc.Position(t).Grid.Find(board.Door) {
		terms.Adventure.Doors = []game.Door{{Squares: []board.Square{at}, Lock: game.Warded}}
	}
	s := sc.Game(t, terms)
	return For(s, scene.Find(s, 'H').ID)
}

func TestTheObviousClick(t *testing.T) {
	for _, c := range []struct {
		rule, hero, picture string
		click               int // a square of the top row
		title               string
		ends                int
		faces               board.Facing
	}{
		{"a move ends facing the foe in sight", fighter, "H.... ..... ..... ..... ..e..",
			2, "Move 2 squares", 2, board.South},
		{"a fighter walks up to a foe", fighter, "H...e", 4, "Move 3 squares, then fight e", 3, board.East},
		{"an archer stays and shoots", archer, "H...e", 4, "Shoot e", 0, board.East},
		{"an engaged archer fights, and does not break away to shoot", archer, "..He", 3, "Fight e", 2, board.East},
		{"a caster breaks a ward from afar", caster, "H..+.e", 3, "Cast Break Ward", 0, board.East},
		{"anyone else walks up and forces it", fighter, "H..+.e",
			3, "Move 2 squares, then force the warded door", 2, board.East},
		{"a chest is opened from beside it", fighter, "H..$", 3, "Move 2 squares, then open the chest", 2, board.East},
	} {
		in := planFor(t, c.hero, c.picture).At(Obvious, board.Square{X: c.click})
		at, facing := in.Hero.At, in.Hero.Facing
		if !in.Possible() || in.Title != c.title || at != (board.Square{X: c.ends}) || facing != c.faces {
			t.Errorf("%s: got %q, ending on %v facing %v (%v)", c.rule, in.Title, at, facing, in.Refusal)
		}
	}
}

func TestOnlyASkirmishHasRuns(t *testing.T) {
	for mode, runs := range map[game.AI]int{game.OverlordAI: 0, game.SkirmishAI: 3} {
		sc := scene.Scene{Picture: "H.........", Cast: scene.Cast{'H': "move=3"}}
		p := For(sc.Game(t, scene.Terms{Adventure: game.Adventure{AI: mode}}), 0)
		if p.Walks.Len() != 4 || p.Runs.Len() != runs || p.At(Obvious, board.Square{X: 6}).Possible() != (runs > 0) {
			t.Errorf("%s: %d walks and %d runs, want 4 and %d", mode, p.Walks.Len(), p.Runs.Len(), runs)
		}
	}
}

func action(t *testing.T, p *Planner, title string) Action {
	t.Helper()
	i := slices.IndexFunc(p.Actions(), func(a Action) bool { return a.Title == title })
	if i < 0 {
		t.Fatalf("there is no %q among %+v", title, p.Actions())
	}
	return p.Actions()[i]
}

func TestAnActionTellsItsUsesAndItsDiceAsTheyStand(t *testing.T) {
	p := planFor(t, `fight=4 feat=whirlwind feats_left=2 charms={"hexed":1}`, "He")
	if feat := action(t, p, "Whirlwind"); feat.Stock != 2 || !strings.Contains(feat.About, "2 uses left") {
		t.Errorf("the feat is %+v", feat)
	}
	if about := action(t, p, "Fight").About; about != "Fight an adjacent foe with 3 dice." {
		t.Errorf("a hexed fight is %q", about)
	}
}

// TestEveryButtonKeepsItsWord holds each action of the bots' games to the rules: its targets can be
// acted on, and one with none says why.
func TestEveryButtonKeepsItsWord(t *testing.T) {
	used := map[turns.Kind]bool{}
	for _, mode := range game.OverlordAI.Values() {
		g := play.Begin(scene.Vault(t, mode, 1))
		for g.State().Phase() != game.GameOver {
			next := ai.Next(g.State())
			if g.State().Phase() == game.HeroPhase {
				tryButtons(t, g.State(), next.Activations[0].Figure, used)
			}
			_, err := g.Play(next)
			must(t, err)
		}
	}
	for _, kind := range []turns.Kind{turns.Attack, turns.Spell, turns.Feat, turns.Interact} {
		if !used[kind] {
			t.Errorf("no tool of kind %d was tried", kind)
		}
	}
}

func tryButtons(t *testing.T, s *game.State, hero game.FigureID, used map[turns.Kind]bool) {
	t.Helper()
	p := For(s, hero)
	for _, a := range p.Actions() {
		if (a.Refusal == nil) == (len(a.Targets) == 0) {
			t.Fatalf("%s has the targets %v and the refusal %v", a.Title, a.Targets, a.Refusal)
		}
		for _, at := range a.Targets {
			in := p.At(a.Tool, at)
			if !in.Possible() {
				t.Fatalf("%s on %v is offered, but: %v", a.Title, at, in.Refusal)
			}
			trial, struck := s.Clone(), false
			applied, err := play.Apply(trial, in.Commands, func(events []game.Event) {
				struck = struck || len(scene.Only[game.Wounded](events)) > 0
			})
			must(t, err)
			if applied < len(in.Commands) && !struck && in.Account.Doubt == "" {
				t.Fatalf("%q was cut short without warning", in.Title)
			}
			used[a.Kind] = true
		}
	}
}
