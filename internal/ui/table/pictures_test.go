package table_test

import (
	"os"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/ai"
	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/turns"
	"unseen/internal/ui"
	"unseen/internal/ui/table/omen"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/uitest"
)

// plain narrows a moment to one with the party together and one hero plainly the greatest threat.
func plain(m moment, also func(*ai.Group) bool) moment {
	return func(s *game.State, next ai.Plan) bool {
		threats := next.Threats
		if !m(s, next) || len(threats) < game.MaxParty || threats[0].Threat.Total == threats[1].Threat.Total {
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
	for stop := range turns.Of(s, &hero).Stops() {
		if stop.Steps < 2 || stop.Steps > 4 {
			continue
		}
		from, placed := stop.At.Base(), hero.Placed(stop.At, hero.Facing)
		radius, muffled, carried := s.NoiseOf(&placed, game.Walked).Radius, 0, 0
		for at := range (board.Base{At: stop.At.Plus(sq(-radius, -radius)), Side: 2*radius + 1}).Squares() {
			switch {
			case !s.Grid().At(at).Walkable() || !s.Revealed(at) || !from.Within(radius, at.Base()):
			case s.Carries(radius, from, at.Base()):
				carried++
			default:
				muffled++
			}
		}
		deaf := func(f game.Figure) bool {
			return f.Side == game.Enemy && from.Within(radius, f.Base()) && !s.Carries(radius, from, f.Base())
		}
		if muffled >= 15 && carried >= 30 && slices.ContainsFunc(s.Shown(), deaf) {
			return &stop.At
		}
	}
	return nil
}

// hauntedFight is a hero about to walk up to a fight, after which the face-up card would still move
// several foes and trap a friend.
func hauntedFight(s *game.State, next ai.Plan) bool {
	if !heroAbout(ai.Fight, 2)(s, next) || len(s.Heroes()) < game.MaxParty {
		return false
	}
	hero := next.Activations[0].Figure
	o, err := omen.Read(s, hero, next.Commands...)
	if err != nil {
		return false
	}
	walkers := slices.DeleteFunc(o.Turns, func(a ai.Activation) bool { return len(a.Path) < 3 })
	return len(walkers) >= 3 && o.Traps() && !o.Risk(hero).Trapped
}

func evenPin(s *game.State, next ai.Plan) bool {
	once := func(g *ai.Group) bool { return slices.Min(g.Counts) == 1 && slices.Max(g.Counts) == 1 }
	return plain(groupPlan(game.OrderPin, 2), once)(s, next) && len(next.Threats[0].Threat.Terms) == 1
}

func longSurround(s *game.State, next ai.Plan) bool {
	return groupPlan(game.OrderSurround, 3)(s, next) && len(next.Threats[0].Threat.Terms) > 0 &&
		len(next.Group.After[0]) > len(next.Group.Before[0])+2
}

// builtin begins games of a built-in adventure.
func builtin(t *testing.T, adventure string, party []game.Member) func(seed uint64) *play.Session {
	return func(seed uint64) *play.Session {
		setup := game.Setup{Library: assets.Library(), Seed: seed, Party: party}
		dungeon, err := play.Resolve(adventure, setup)
		must(t, err)
		session, err := dungeon.Begin(setup)
		must(t, err)
		return session
	}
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
	crowded := func(g *ai.Group) bool { return g.Counts[0] >= 3 && slices.Max(g.Counts[1:]) <= 1 }
	for _, picture := range []struct {
		name, adventure, says string
		moment                moment
		pose                  func(*uitest.Window)
	}{
		{"table", "barrow", "TRAPPED", hauntedFight,
			point(func(s *game.State, a ai.Activation) board.Square { return s.Figure(a.Target).At })},
		{"gang-up", "feast", "Gang Up: ", plain(groupPlan(game.OrderGangUp, 3), crowded), nil},
		{"pin", "feast", "Pin: ", evenPin, nil},
		{"surround", "feast", "Surround: ", longSurround, nil},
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
			launch := func() ui.Launch {
				return stepping(t, playUntil(t, builtin(t, picture.adventure, party), picture.moment))
			}
			player.Play(launch, func(w *uitest.Window) {
				w.Hover(w.Kit().Bounds().At(0, 0)) // where no tip opens
				if picture.pose != nil {
					picture.pose(w)
				}
				w.Settle()
				w.Shot(picture.name)
				w.Expect(picture.says)
			})
		})
	}
}
