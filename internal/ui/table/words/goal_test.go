package words

import (
	"testing"

	"unseen/game"
	"unseen/internal/scene"
)

func TestTheGoalNamesAQuarryThatIsStillHidden(t *testing.T) {
	for _, c := range []struct {
		mode       game.AI
		cast, want string
	}{
		{game.OverlordAI, "boss", "Fell e"},
		{game.SkirmishAI, "hunted", "Fell e; e must not escape"},
	} {
		sc := scene.Scene{Picture: "H.+.e.f>", Cast: scene.Cast{'e': c.cast}}
		s := sc.Game(t, scene.Terms{Adventure: game.Adventure{AI: c.mode, Goal: game.GoalBoss}})
		if got := Goal(s.Known()); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
