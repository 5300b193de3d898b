package table_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table"
	"unseen/internal/ui/uitest"
)

func inPeril(s *game.State, _ ai.Plan) bool {
	caught := func(hero game.Figure) bool { return s.Ready(hero.ID) && s.Perils()[0].Catches(hero.At) }
	return s.Phase() == game.HeroPhase && len(s.Perils()) > 0 && slices.ContainsFunc(s.Heroes(), caught)
}

func TestABossesMarksAreExplainedUnderEitherAI(t *testing.T) {
	for _, adventure := range []string{"barrow", "kennels"} {
		t.Run(adventure, func(t *testing.T) {
			launch := func() ui.Launch { return ui.Launch{Session: playUntil(t, builtin(t, adventure, nil), inPeril)} }
			player := uitest.NewPlayer(t)
			player.Width, player.Height = 1280, 800
			player.Play(launch, func(w *uitest.Window) {
				peril := state(w).Perils()[0]
				w.Hover(w.Kit().Bounds().At(0, 0))
				w.Settle()
				w.Paint()
				w.Expect("in peril", peril.Title+": 1 wound as the round ends, no roll")
				if w.Table().Omen() != nil {
					w.Expect(peril.Title + " wounds ")
				}
				w.Table().LookAt(state(w).Figure(peril.Figure).At)
				w.Settle()
				w.Hover(w.Square(state(w).Figure(peril.Figure).At))
				w.Settle()
				w.Expect(peril.Title+". ", "it marks the squares within")
				if w.Says("Level") {
					t.Error("the boss's card gives its level")
				}
			})
		})
	}
}

func TestALeapWaitsForItsSquare(t *testing.T) {
	launch := dealing(t, game.OrderAttack, `A~~.. ....e`, scene.Cast{'A': "abilities=pounce"})
	uitest.NewPlayer(t).Play(launch, func(w *uitest.Window) {
		w.Click("Begin")
		w.Click("Pounce")
		w.Expect("the dotted square on which A is to land")
		w.Press(ebiten.KeyEnter)
		if _, offered := w.Find("Do it"); offered || len(w.Session().Game.Log()) > 0 {
			t.Fatal("a leap was offered, or made, with no square chosen")
		}
		w.Click("Pounce")
		w.Expect("Use Pounce", "Do it")
	})
}

func TestAQuickHintSaysThatItIsAFirstThought(t *testing.T) {
	session := builtin(t, "barrow", nil)(1)
	s := screening{t: t, u: kit.New(), game: session.Game}
	s.u.Layout(1280, 800)
	s.table = table.New(session.Game, session.Map, table.Options{SkipIntro: true})
	defer s.table.Close()
	s.settle()
	says := func(text string) bool {
		return slices.ContainsFunc(s.u.Survey(s.table), func(m kit.Mark) bool { return strings.HasPrefix(m.Text, text) })
	}
	for s.table.Hand().ToggleHint(); !s.table.Hand().Update(); {
		runtime.Gosched()
	}
	if !says("First thought: ") || !says("Not checked") || says("Do it") {
		t.Error("the quick hint passes for a sure one")
	}
	s.settle()
	if says("First thought: ") || !says("Hint 1 of ") || !says("Do it") {
		t.Error("the search's hint has not taken its place")
	}
	for _, mark := range s.u.Survey(s.table) {
		if strings.HasPrefix(mark.Text, "Hint 1 of ") && mark.Rect.Shared(s.table.BoardRect()) > 0 {
			t.Error("the hint's panel is on the board")
		}
	}
}
