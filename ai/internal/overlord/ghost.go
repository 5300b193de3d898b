package overlord

import (
	"unseen/ai/internal/plan"
	"unseen/game"
)

// PlayOut plays a supposed game's card to its end, and lists the decisions that do or say something.
func PlayOut(s *game.State) []plan.Plan { return playOut(s, Next) }

// PlayOutTersely is PlayOut by Tersely.
func PlayOutTersely(s *game.State) []plan.Plan { return playOut(s, Tersely) }

func playOut(s *game.State, decide func(*game.State) plan.Plan) (plans []plan.Plan) {
	for s.Phase() == game.EnemyPhase {
		p := decide(s)
		for _, command := range p.Commands {
			if _, err := s.Apply(command); err != nil {
				return plans // the real game would report it
			}
		}
		if len(p.Activations) > 0 || p.Summary != "" {
			plans = append(plans, p)
		}
	}
	return plans
}
