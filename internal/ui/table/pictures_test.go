package table_test

import (
	"os"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/ui"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/uitest"
)

// plain narrows a moment to one with the party together and one hero plainly the greatest threat.
func plain(m moment, also func(*ai.Group) bool) moment {
	return func(s *game.State, next ai.Plan) bool {
		if !m(s, next) || len(next.Threats) < game.MaxParty || next.Threats[0].Threat.Total == next.Threats[1].Threat.Total {
			return false
		}
		var squares []board.Square
		for _, hero := range s.Heroes() {
			squares = append(squares, hero.At)
		}
		for _, a := range next.Activations {
			squares = append(squares, a.Path...)
		}
		return view.Span(squares...).W <= 12 && view.Span(squares...).H <= 10 && also(next.Group)
	}
}

// behindAWall is a square to which a lone hero could walk with an enemy inside its outer ring,
// and yet not be noticed. It is nil if there is none.
func behindAWall(s *game.State) *board.Square {
	hero := s.Party()[0]
	if s.Phase() != game.HeroPhase || s.Engaged(&hero) {
		return nil
	}
	var moves board.Reach
	s.Reach(&moves, &hero, 4)
	for end, steps := range moves.All() {
		placed := hero.Placed(end, hero.Facing)
		radius, muffled, carried := s.NoiseOf(&placed, game.Walked).Radius, 0, 0
		for at := range (board.Base{At: end.Plus(sq(-radius, -radius)), Side: 2*radius + 1}).Squares() {
			switch {
			case !s.Grid().At(at).Walkable() || !s.Revealed(at) || !end.Base().Within(radius, at.Base()):
			case s.Carries(radius, end.Base(), at.Base()):
				carried++
			default:
				muffled++
			}
		}
		if steps >= 2 && muffled >= 15 && carried >= 30 && slices.ContainsFunc(s.Shown(), func(f game.Figure) bool {
			return f.Side == game.Enemy && end.Base().Within(radius, f.Base()) && !s.Carries(radius, end.Base(), f.Base())
		}) {
			return &end
		}
	}
	return nil
}

// TestManualPictures makes the pictures of docs/img from games between the bots. See docs/playing.md.
func TestManualPictures(t *testing.T) {
	if os.Getenv("UNSEEN_SHOTS") == "" {
		t.Skip("UNSEEN_SHOTS names no folder")
	}
	point := func(at func(*game.State, ai.Activation) board.Square) func(*uitest.Window) {
		return func(w *uitest.Window) {
			turn := ai.Next(state(w)).Activations[0]
			w.Click(state(w).Figure(turn.Figure).Name)
			if len(state(w).Party()) == 1 {
				w.Press(ebiten.KeyC)
			}
			w.Hover(w.Square(at(state(w), turn)))
		}
	}
	near := func(s *game.State, next ai.Plan, side game.Side, span int) int {
		end := next.Activations[0].End().Base()
		return len(slices.DeleteFunc(s.Shown(), func(f game.Figure) bool { return f.Side != side || f.Base().Span(end) > span }))
	}
	for _, picture := range []struct {
		name, adventure, says string
		moment                moment
		pose                  func(*uitest.Window)
	}{
		{"table", "barrow", "to wound", func(s *game.State, next ai.Plan) bool {
			return heroAbout(ai.Fight, 3)(s, next) && near(s, next, game.Hero, 5) == 4 && near(s, next, game.Enemy, 5) >= 4 &&
				slices.ContainsFunc(s.Enemies(), func(f game.Figure) bool { return f.Width > 1 && f.Base().Span(next.Activations[0].End().Base()) < 5 })
		}, point(func(s *game.State, a ai.Activation) board.Square { return s.Figure(a.Target).At })},
		{"gang-up", "feast", "Gang Up: ", plain(groupPlan(game.OrderGangUp, 3), func(g *ai.Group) bool { return g.Counts[0] >= 3 }), nil},
		{"pin", "feast", "Pin: ", func(s *game.State, next ai.Plan) bool {
			once := func(g *ai.Group) bool { return slices.Min(g.Counts) == 1 && slices.Max(g.Counts) == 1 }
			return plain(groupPlan(game.OrderPin, 2), once)(s, next) && len(next.Threats[0].Threat.Terms) == 1
		}, nil},
		{"surround", "feast", "Surround: ", func(s *game.State, next ai.Plan) bool {
			return groupPlan(game.OrderSurround, 3)(s, next) && len(next.Threats[0].Threat.Terms) > 0 && len(next.Group.After[0]) > len(next.Group.Before[0])+2
		}, nil},
		{"noise", "hunt", "through walls", func(s *game.State, _ ai.Plan) bool { return behindAWall(s) != nil },
			point(func(s *game.State, _ ai.Activation) board.Square { return *behindAWall(s) })},
	} {
		t.Run(picture.name, func(t *testing.T) {
			player := uitest.NewPlayer(t)
			player.Width, player.Height = 1280, 800
			var party []game.Member
			if picture.name == "noise" {
				party = []game.Member{{Kind: "ranger"}}
			}
			player.Play(func() ui.Launch { return stepping(t, reach(t, picture.adventure, 1, picture.moment, party...)) }, func(w *uitest.Window) {
				w.Hover(w.Kit().Bounds().At(0.45, 0.01))
				if picture.pose != nil {
					picture.pose(w)
				}
				w.Shot(picture.name)
				w.Expect(picture.says)
			})
		})
	}
}
