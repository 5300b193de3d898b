package table_test

import (
	"slices"
	"testing"

	"unseen/ai"
	"unseen/assets"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui"
)

// A moment is a test of a game and of the decision that comes next.
type moment func(s *game.State, next ai.Plan) bool

// reach lets the bots play an adventure, seed after seed, until a moment comes.
func reach(t *testing.T, adventure string, seed uint64, wanted moment) *play.Session {
	t.Helper()
	for last := seed + 300; seed < last; seed++ {
		setup := game.Setup{Library: assets.Library(), Seed: seed}
		dungeon, err := play.Resolve(adventure, setup)
		must(t, err)
		session, err := dungeon.Begin(setup)
		must(t, err)
		for g := session.Game; g.State().Phase() != game.GameOver; {
			next := ai.Next(g.State())
			if wanted(g.State(), next) {
				return session
			}
			_, err := g.Play(next)
			must(t, err)
		}
	}
	t.Fatalf("no game of %s came to that moment", adventure)
	return nil
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// stepping opens a session with the enemy waiting for the player before each figure.
func stepping(t *testing.T, session *play.Session) ui.Launch {
	t.Helper()
	settings, err := play.OpenStore().Settings()
	must(t, err)
	settings.Step = true
	must(t, play.OpenStore().SaveSettings(settings))
	return ui.Launch{Session: session}
}

// groupPlan is a paid-for plan under an order, in which at least so many figures walk.
func groupPlan(order game.Order, walkers int) moment {
	return func(_ *game.State, next ai.Plan) bool {
		walking := slices.DeleteFunc(slices.Clone(next.Activations), func(a ai.Activation) bool { return len(a.Path) < 3 })
		return next.Order == order && next.Group != nil && len(next.Threats) > 0 && len(walking) >= walkers
	}
}

// heroAbout is a hero's turn in which the bot would walk at least so many steps and take an action.
func heroAbout(action ai.Action, steps int) moment {
	return func(s *game.State, next ai.Plan) bool {
		return s.Phase() == game.HeroPhase && s.Active() == game.Nobody && next.Activations[0].Action == action && len(next.Activations[0].Path) > steps
	}
}
