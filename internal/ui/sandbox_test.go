package ui_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/position"
	"unseen/internal/tabletop"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/uitest"
)

// A sandboxed is a window with the sandbox open.
type sandboxed struct {
	*uitest.Window
	t *testing.T
}

func (s sandboxed) position() position.Position {
	table, _ := s.Sandbox()
	return table.Position()
}

func (s sandboxed) answer() *position.Solution {
	_, screen := s.Sandbox()
	return screen.Answer()
}

func (s sandboxed) at(x, y int) kit.Point {
	_, screen := s.Sandbox()
	return screen.SquareRect(board.Square{X: x, Y: y}).Centre()
}

func (s sandboxed) widget(label string) kit.Point {
	s.t.Helper()
	r, found := s.Find(label)
	if !found {
		s.t.Fatalf("there is no %q", label)
	}
	return r.Centre()
}

func (s sandboxed) drag(points ...kit.Point) { s.Drag(func() {}, points...) }

// playCard accepts the plan, and has the first attack hit and the rest miss. It returns who took a turn.
func (s sandboxed) playCard() (movers []string) {
	s.t.Helper()
	before := s.position()
	s.Click("Accept")
	for result := "1 or more"; s.position().Progress.Accepted; result = "0 hits" {
		before = s.position()
		s.Click(result)
	}
	before.Progress.Hits = append([]int{1}, make([]int, 20)...)
	played := must(position.Resolve(before, game.Setup{Library: assets.Library(), Seed: 1}))
	for _, plan := range played.Plans {
		for _, a := range plan.Activations {
			movers = append(movers, played.After.Figure(a.Figure).Name)
		}
	}
	for _, f := range played.After.Shown() {
		if on := s.position().Figures[s.position().Index(f.Name)]; on.At != f.At || on.Wounds != f.Wounds {
			s.t.Errorf("%s is at %v with %d wounds", f.Name, on.At, on.Wounds)
		}
	}
	return movers
}

// playRound has an interrupt after the first hero, and two cards of Attack for the Overlord's turn.
func (s sandboxed) playRound() {
	s.t.Helper()
	s.Click("Hero done")
	if !s.position().Interrupts() {
		s.Click("Interrupt") // as a player with a real deck would
	}
	s.Click("Attack")
	interrupting := s.playCard()
	s.Click("Hero done")
	s.Click("Attack")
	first := s.playCard()
	s.Expect("Second card")
	s.Click("Attack")
	s.Click("More commands")
	second := s.playCard()
	twice := slices.ContainsFunc(second, func(name string) bool { return slices.Contains(first, name) })
	if len(interrupting) == 0 || len(first) == 0 || len(second) == 0 || twice {
		s.t.Errorf("the interrupt moved %q, and the turn %q and then %q", interrupting, first, second)
	}
}

func TestTheSandboxIsSetUpByHandAndPlaysTwoRoundsWithRealDice(t *testing.T) {
	t.Parallel()
	player := uitest.NewPlayer(t)
	player.Play(ui.Seeded(1), func(w *uitest.Window) {
		s := sandboxed{w, t}
		w.Click("Sandbox")
		w.Click("Wall")
		s.drag(s.at(2, 8), s.at(5, 8))
		if row := s.position().Grid.Rows()[8]; row != "#.####....#" {
			t.Errorf("the stroke left %s", row)
		}
		s.drag(s.widget("Shieldbearer"), s.at(3, 4))
		s.drag(s.widget("Berserker"), s.at(3, 5))
		w.Click("Orc")
		for y := 2; y <= 6; y++ {
			w.ClickAt(s.at(6, y))
		}
		w.Click("Orc")
		s.drag(s.at(6, 2), s.at(6, 1), s.widget("Draw")) // off the board
		var targets []board.Square
		w.Drag(func() { targets = append(targets, s.answer().Before.Heroes()[0].At) }, s.at(3, 4), s.at(3, 3),
			s.at(4, 4))
		w.Click("Face E")
		hero := s.position().Figures[0]
		if len(s.position().Figures) != 6 || hero.Facing != board.East || targets[0].Y != 3 || targets[1] != hero.At {
			t.Fatalf("the answer followed %v to %s", targets, s.position().JSON(assets.Library()))
		}
		w.Click("Stats")
		w.Click("More health")
		w.Click("More health")
		w.Click("Keep for next time")
		s.playRound()
		s.playRound()
		w.Expect("Round 3")
		heroes := s.position().Side(game.Hero)
		if wounds := heroes[0].Wounds + heroes[1].Wounds; wounds != 6 {
			t.Errorf("six hits left %d wounds", wounds)
		}
	})
	player.Play(ui.Seeded(1), func(w *uitest.Window) {
		s := sandboxed{w, t}
		w.Click("Sandbox")
		w.Expect("Round 3")
		kept := s.position().JSON(assets.Library())
		w.Click("More")
		w.Click("Empty room")
		s.drag(s.widget("Shieldbearer"), s.at(3, 4))
		if hero := s.position().Figures[0]; hero.Health != 7 {
			t.Errorf("the party has %+v", hero)
		}
		w.Click("Undo")
		w.Click("Undo")
		if !bytes.Equal(s.position().JSON(assets.Library()), kept) {
			t.Error("undo did not bring the position back")
		}
		w.Click("More")
		w.Click("Play it out")
		w.Expect("Round 1", "Shieldbearer")
	})
}

func TestTheSandboxTakesUpAGameAndAnswersItsNoise(t *testing.T) {
	t.Parallel()
	uitest.NewPlayer(t).Play(func() ui.Launch {
		return ui.Launch{Session: must(must(play.Resolve("tutorial-noise", game.Setup{})).Begin(game.Setup{Seed: 1}))}
	}, func(w *uitest.Window) {
		s := sandboxed{w, t}
		w.Click("Begin")
		w.Click("Menu")
		w.Click("Sandbox")
		p := s.position()
		hero := p.Side(game.Hero)[0]
		for at := range hero.Base().Ring() {
			if _, err := tabletop.Put(p, tabletop.OfKind(assets.Library(), "orc"), at); err == nil {
				s.drag(s.widget("Orc"), s.at(at.X, at.Y))
				break
			}
		}
		w.Click("Fought")
		w.Expect("Orc 1 notices " + hero.Name)
		w.Click("Figure: Orc 1")
		w.Click("Its turn")
		if said := s.answer().Sentences(); !strings.HasPrefix(said[0], "1. Orc 1 ") {
			t.Errorf("it says %q", said)
		}
		w.Click("Back")
		w.Click("Resume")
	})
}
