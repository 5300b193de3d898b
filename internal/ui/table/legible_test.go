package table_test

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/ai"
	"unseen/assets"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table"
	"unseen/internal/ui/table/viewport"
	"unseen/maps"
)

// TestEveryFloorsPictures takes each order's picture and the noise rings in every adventure, to be looked at
// without their colours. It needs a display. See docs/playing.md.
func TestEveryFloorsPictures(t *testing.T) {
	if os.Getenv("UNSEEN_SHOTS") == "" || os.Getenv("DISPLAY") == "" {
		t.Skip("it needs UNSEEN_SHOTS and DISPLAY")
	}
	for _, entry := range maps.Builtins() {
		t.Run(entry.Name, func(t *testing.T) {
			orders := map[string]moment{}
			for _, order := range assets.Library().Orders() {
				orders[string(order)] = func(_ *game.State, next ai.Plan) bool {
					walks := func(a ai.Activation) bool { return len(a.Path) > 2 }
					return next.Order == order && slices.ContainsFunc(next.Activations, walks)
				}
			}
			takeMoments(t, entry.Name, game.OverlordAI, orders)
			takeMoments(t, entry.Name, game.SkirmishAI, map[string]moment{"noise": walksUp})
		})
	}
}

// walksUp is a hero about to move with an enemy in view, and with noise enough for two rings that fit the board.
func walksUp(s *game.State, next ai.Plan) bool {
	if s.Phase() != game.HeroPhase || s.Active() != game.Nobody || len(next.Activations[0].Path) < 3 {
		return false
	}
	near := func(f game.Figure) bool {
		return f.Side == game.Enemy && f.Base().Within(6, next.Activations[0].End().Base())
	}
	forecast, err := s.Foresee(next.Activations[0].Figure, next.Commands[0])
	return err == nil && forecast.Loudest >= 4 && forecast.Loudest <= 7 && slices.ContainsFunc(s.Shown(), near)
}

// takeMoments takes a picture of each of some moments, as they first come in games between the bots.
func takeMoments(t *testing.T, adventure string, enemy game.AI, wanted map[string]moment) {
	for seed := uint64(1); seed <= 6 && len(wanted) > 0; seed++ {
		setup := game.Setup{AI: enemy, Seed: seed}
		dungeon, err := play.Resolve(adventure, setup)
		must(t, err)
		session, err := dungeon.Begin(setup)
		must(t, err)
		for g := session.Game; g.State().Phase() != game.GameOver && len(wanted) > 0; {
			next, decisions := ai.Next(g.State()), len(g.Log())
			for name, comes := range wanted {
				come := decisions == len(g.Log()) && comes(g.State(), next)
				if come && takeBoard(t, fmt.Sprintf("%s-%s.png", adventure, name), session, next) {
					delete(wanted, name)
				}
			}
			if decisions == len(g.Log()) { // the table plays an enemy's plan itself
				_, err = g.Play(next)
				must(t, err)
			}
		}
	}
	for name := range wanted {
		t.Errorf("no game showed %s", name)
	}
}

// takeBoard writes a picture of the board, with the enemy's plan or with the pointer where a hero's would lead.
// It reports false, and writes none, if the table does not show that.
func takeBoard(t *testing.T, name string, session *play.Session, next ai.Plan) bool {
	const width, height = 1280, 800
	s := screening{u: kit.New(), game: session.Game}
	s.u.Layout(width, height)
	s.table = table.New(session.Game, session.Map, table.Options{Prefs: table.Prefs{Speed: 1, Step: true}, SkipIntro: true})
	defer s.table.Close()
	heroes := session.Game.State().Phase() == game.HeroPhase
	for s.settle(); s.table.SkipTale(); {
		s.settle()
	}
	if turn := next.Activations[0]; heroes {
		s.table.Hand().Choose(session.Game.State().Figure(turn.Figure))
		s.table.Hand().Point(viewport.Pointing{At: turn.End(), Clicked: true, Finger: true})
		s.settle()
	}
	shown := s.table.Hand().Sketch().Preview.Loudest > 0
	if !heroes {
		plan := s.table.Stage().Plan
		shown = plan != nil && reflect.DeepEqual(plan.Activations, next.Activations)
	}
	if !shown {
		return false
	}
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	inGame(func() {
		screen := ebiten.NewImage(width, height)
		for range 2 { // the second is drawn for the panels of the first
			s.u.Redraw()
			s.u.Draw(screen, s.table)
		}
		screen.ReadPixels(picture.Pix)
	})
	r := s.table.BoardRect()
	file, err := os.Create(filepath.Join(os.Getenv("UNSEEN_SHOTS"), name))
	must(t, err)
	defer file.Close()
	must(t, png.Encode(file, picture.SubImage(image.Rect(int(r.X), int(r.Y), int(r.Right()), int(r.Bottom())))))
	return true
}
