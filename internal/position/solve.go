package position

import (
	"fmt"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
)

// Solution is what the enemy does in a position.
type Solution struct {
	Before, After *game.State
	Plans         []ai.Plan // none without a card
}

// Solve plays a position's card as if every attack missed. The setup's seed settles ties that need a die.
func Solve(p game.Position, setup game.Setup) (Solution, error) {
	s, err := game.Rehearse(p, setup)
	if err != nil {
		return Solution{}, err
	}
	solution := Solution{Before: s.Clone(), After: s}
	for s.Phase() == game.EnemyPhase {
		plan := ai.Next(s)
		solution.Plans = append(solution.Plans, plan)
		for _, command := range plan.Commands {
			if _, err := s.Apply(command); err != nil {
				return Solution{}, fmt.Errorf("the rules refused the Overlord's %+v: %w", command, err)
			}
		}
	}
	return solution, nil
}

// HasCard reports whether the Overlord answers, and not the skirmish AI.
func (s Solution) HasCard() bool { return s.Before.Brief().AI == game.OverlordAI }

// CardAnswer is the JSON answer to a position with a card.
type CardAnswer struct {
	Threat      map[string]map[string]int `json:"threat"`
	Ranking     []string                  `json:"ranking,omitempty"`
	Score       []*int                    `json:"score,omitempty"` // nil is cut off
	Optimal     *bool                     `json:"optimal,omitempty"`
	Summary     string                    `json:"summary,omitempty"`
	Activations []Activation              `json:"activations"`
}

// Activation is one figure's turn in a CardAnswer.
type Activation struct {
	Figure string         `json:"figure,omitempty"`
	Why    ai.Why         `json:"why"`
	Path   []board.Square `json:"path"`
	Facing board.Facing   `json:"facing"`
	Action ai.Action      `json:"action"`
	Target string         `json:"target,omitempty"`
	Spell  string         `json:"spell,omitempty"`
	Reason string         `json:"reason"`
}

func (s Solution) name(id game.FigureID) string { return s.After.Figure(id).Name }

func (s Solution) names(ids []game.FigureID) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = s.name(id)
	}
	return names
}

// CardAnswer is the Overlord's answer. If tied undead add to a group plan, the score is the one after them.
func (s Solution) CardAnswer() CardAnswer {
	answer := CardAnswer{Threat: map[string]map[string]int{}, Activations: []Activation{}}
	for _, enemy := range s.Before.Enemies() {
		answer.Threat[enemy.Name] = map[string]int{}
		for _, hero := range s.Before.Heroes() {
			answer.Threat[enemy.Name][hero.Name] = s.Before.Threat(s.Before.Play().Card, &enemy, &hero).Total
		}
	}
	optimal := true
	for _, plan := range s.Plans {
		if g := plan.Group; g != nil {
			optimal = optimal && g.Proven
			answer.Ranking, answer.Score, answer.Optimal = s.names(g.Ranking), make([]*int, len(g.Score)), &optimal
			for i := range g.Score {
				if g.Score[i] != ai.CutOff {
					answer.Score[i] = &g.Score[i]
				}
			}
		}
		if answer.Summary == "" {
			answer.Summary = plan.Summary
		}
		for _, a := range plan.Activations {
			turn := Activation{
				Figure: s.name(a.Figure),
				Why:    a.Why,
				Path:   a.Path,
				Facing: a.Facing,
				Action: a.Action,
				Spell:  a.Using,
				Reason: a.Reason,
			}
			if a.Action != ai.None {
				turn.Target = s.name(a.Target)
			}
			answer.Activations = append(answer.Activations, turn)
		}
	}
	return answer
}

// SkirmishAnswer is the JSON answer to a position with no card.
type SkirmishAnswer struct {
	Noise     map[string]Noise    `json:"noise"`
	Reactions map[string]Reaction `json:"reactions"`
}

// Noise is a hero's in a SkirmishAnswer.
type Noise struct {
	Noise  int `json:"noise"`
	Radius int `json:"radius"`
}

// Reaction is an enemy's in a SkirmishAnswer.
type Reaction struct {
	Notices    []string      `json:"notices"`
	Target     string        `json:"target,omitempty"`
	Nerve      int           `json:"nerve"`
	Opposition int           `json:"opposition,omitempty"`
	Choice     game.Reaction `json:"choice"`
}

// SkirmishAnswer is each enemy's reaction to the position as it stands.
func (s Solution) SkirmishAnswer() SkirmishAnswer {
	answer := SkirmishAnswer{Noise: map[string]Noise{}, Reactions: map[string]Reaction{}}
	for _, hero := range s.Before.Heroes() {
		answer.Noise[hero.Name] = Noise{hero.Noise, hero.Radius()}
	}
	for _, enemy := range s.Before.Enemies() {
		m := s.Before.Mind(enemy.ID)
		answer.Reactions[enemy.Name] = Reaction{s.names(m.Notices), s.name(m.Target), m.Nerve, m.Opposition, m.Choice}
	}
	return answer
}
