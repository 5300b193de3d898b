package table_test

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/scene"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table"
	"unseen/internal/ui/uitest"
)

func TestOneClickMarchesThePartyAndOneKeyEndsTheRound(t *testing.T) {
	cast := scene.Cast{'*': "move=4"}
	uitest.NewPlayer(t).Play(dealing(t, game.OrderAttack, "ABC...........", cast), func(w *uitest.Window) {
		w.Click("Begin")
		w.Hover(w.Square(sq(10, 0)))
		w.Settle()
		w.Expect("March the party")
		w.ClickSquare(sq(10, 0))
		if last := scene.Find(state(w), 'A'); last.At != sq(4, 0) || state(w).Round() != 2 {
			t.Fatalf("in round %d the hindmost is on %v", state(w).Round(), last.At)
		}
		w.Press(ebiten.KeyPeriod)
		if state(w).Round() != 3 || scene.Find(state(w), 'A').At != sq(4, 0) {
			t.Errorf("ending the round led to round %d", state(w).Round())
		}
		w.Press(ebiten.KeyZ)
		w.Expect("Undo stops at a roll")
	})
}

func TestAMarchStopsWhenAnEnemyComesIntoView(t *testing.T) {
	const corner = `
		AB........
		#####.####
		#####.####
		#####.####
		#####e####`
	uitest.NewPlayer(t).Play(dealing(t, game.OrderAttack, corner, scene.Cast{'*': "move=4"}), func(w *uitest.Window) {
		w.Click("Begin")
		w.ClickSquare(sq(9, 0))
		first, second := scene.Find(state(w), 'B'), scene.Find(state(w), 'A')
		if first.At != sq(5, 0) || first.Done || second.At != sq(0, 0) || w.Table().Selected() != first.ID {
			t.Errorf("the march left %+v and %+v", first, second)
		}
		if _, found := w.Find("End round"); found {
			t.Error("the round can still be ended at once")
		}
	})
}

func TestAClickOnADownedHeroHelpsItUp(t *testing.T) {
	cast := scene.Cast{'A': "health=1 toughness=1 fight=1 armour=1", 'e': "fight=12 facing=E", 'B': "move=6 health=9"}
	uitest.NewPlayer(t).Play(dealing(t, game.OrderAttack, "eA...B", cast), func(w *uitest.Window) {
		w.Click("Begin")
		w.Press(ebiten.KeySpace, ebiten.KeySpace)
		w.Expect(fmt.Sprintf("Down: %d round", scene.Find(state(w), 'A').Bleeding), "Help up")
		w.Hover(w.Square(sq(1, 0)))
		w.Settle()
		w.Expect("then help A up")
		w.ClickSquare(sq(1, 0))
		if !logged(w, "B helps A up") {
			t.Errorf("the log is %v", w.Session().Game.Log())
		}
	})
}

func TestACardThatMovesNobodyNeedsNoStep(t *testing.T) {
	launch := dealing(t, game.OrderAttack, "A.......", nil)
	uitest.NewPlayer(t).Play(func() ui.Launch { return stepping(t, launch().Session) }, func(w *uitest.Window) {
		w.Click("Begin")
		w.Press(ebiten.KeySpace)
		w.Expect("Round 2", "End turn", "It moves nobody.")
	})
}

func TestAMarchGoesOnThroughTheTurnsOfHiddenSkirmishers(t *testing.T) {
	launch := func() ui.Launch {
		terms := scene.Terms{Rules: game.Standard, Adventure: game.Adventure{Title: "Scene", AI: game.SkirmishAI}}
		sc := scene.Scene{Picture: "ABC..........#e#f#g#h", Cast: scene.Cast{'*': "move=3"}}
		return ui.Launch{Session: paved(t, sc.Game(t, terms))}
	}
	uitest.NewPlayer(t).Play(launch, func(w *uitest.Window) {
		w.Click("Begin")
		w.ClickSquare(sq(11, 0))
		for _, hero := range state(w).Heroes() {
			if hero.At.X < 3 || hero.At.X > 5 || state(w).Round() != 2 {
				t.Errorf("in round %d %s is on %v", state(w).Round(), hero.Name, hero.At)
			}
		}
	})
}

func TestTheGameAsksBeforeATurnThatLeavesAFriendToDie(t *testing.T) {
	launch := dealing(t, game.OrderAttack, `A..B......e`, scene.Cast{'B': "fate=downed bleeding=1"})
	uitest.NewPlayer(t).Play(launch, func(w *uitest.Window) {
		w.Click("Begin")
		w.Hover(w.Kit().Bounds().At(0, 0))
		w.Settle()
		w.Expect("B is lost as this round ends")
		w.Press(ebiten.KeySpace, ebiten.KeySpace)
		w.Shot("dying")
		w.Expect("Go on anyway")
		if len(w.Session().Game.Log()) > 0 {
			t.Fatal("the turn ended unasked")
		}
		w.Press(ebiten.KeyEnter, ebiten.KeyEnter)
		if state(w).Figure(1).Fate == game.Fallen || !logged(w, "A helps B") {
			t.Errorf("the log is %v", w.Session().Game.Log())
		}
	})
}

func TestSharedButtonsKeepTheirPlacesOnAPhone(t *testing.T) {
	for _, size := range []kit.Point{{X: 390, Y: 844}, {X: 844, Y: 340}} {
		session := builtin(t, "camp", nil)(1)
		s := screening{t: t, u: kit.New(), game: session.Game}
		s.u.Layout(size.X, size.Y)
		s.table = table.New(session.Game, session.Map, table.Options{SkipIntro: true})
		places := map[[2]int]bool{}
		for _, hero := range session.Game.State().Heroes()[:3] {
			s.settle()
			s.table.Hand().Choose(hero)
			s.settle()
			for _, region := range s.u.Regions() {
				if at := region.Rect.Centre(); region.Label == "Stone" {
					places[[2]int{int(at.X), int(at.Y)}] = true
				}
			}
		}
		s.table.Close()
		if len(places) != 1 {
			t.Errorf("at %v, Stone stands at %v", size, places)
		}
	}
}
