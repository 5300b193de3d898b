package position

import (
	"encoding/json"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
)

// CardAnswer is the JSON answer to a position with a card.
type CardAnswer struct {
	Threat      map[string]map[string]int `json:"threat"`
	Ranking     []string                  `json:"ranking,omitempty"`
	Score       []*int                    `json:"score,omitempty"` // nil is cut off
	Optimal     *bool                     `json:"optimal,omitempty"`
	Summary     string                    `json:"summary,omitempty"`
	Activations []Activation              `json:"activations"`
	Next        json.RawMessage           `json:"next"`
}

// Activation is one figure's turn in an answer.
type Activation struct {
	Figure   string         `json:"figure,omitempty"`
	Why      ai.Why         `json:"why,omitempty"`
	Reaction game.Reaction  `json:"reaction,omitempty"`
	Path     []board.Square `json:"path"`
	Facing   board.Facing   `json:"facing"`
	Action   ai.Action      `json:"action"`
	Target   string         `json:"target,omitempty"`
	Spell    string         `json:"spell,omitempty"`
	At       *board.Square  `json:"at,omitempty"` // the door that it opens
	Reason   string         `json:"reason"`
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
	answer := CardAnswer{Threat: map[string]map[string]int{}, Activations: s.activations(), Next: s.nextJSON()}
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
	}
	return answer
}

func (s Solution) activations() []Activation {
	turns := []Activation{}
	for _, plan := range s.Plans {
		for _, a := range plan.Activations {
			turn := Activation{Figure: s.name(a.Figure), Why: a.Why, Reaction: a.Reaction, Path: a.Path,
				Facing: a.Facing, Action: a.Action, Spell: a.Using, Reason: a.Reason}
			if a.Action != ai.None {
				turn.Target = s.name(a.Target)
			}
			if a.Action == ai.Interact {
				turn.At = a.At
			}
			turns = append(turns, turn)
		}
	}
	return turns
}

func (s Solution) nextJSON() json.RawMessage { return s.Next().JSON(s.After.Library()) }

// SkirmishAnswer is the JSON answer to a position with no card.
type SkirmishAnswer struct {
	Noise       map[string]Noise    `json:"noise"`
	Reactions   map[string]Reaction `json:"reactions"`
	Activations []Activation        `json:"activations,omitzero"`
	Next        json.RawMessage     `json:"next"`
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

// SkirmishAnswer is each enemy's reaction to the position as it stands, and any turn that was asked for.
func (s Solution) SkirmishAnswer() SkirmishAnswer {
	answer := SkirmishAnswer{Noise: map[string]Noise{}, Reactions: map[string]Reaction{}, Next: s.nextJSON()}
	if s.Position.Turn != "" {
		answer.Activations = s.activations()
	}
	for _, hero := range s.Before.Heroes() {
		answer.Noise[hero.Name] = Noise{hero.Noise, hero.Radius()}
	}
	for _, enemy := range s.Before.Enemies() {
		m := s.Before.Mind(enemy.ID)
		answer.Reactions[enemy.Name] = Reaction{s.names(m.Notices), s.name(m.Target), m.Nerve, m.Opposition, m.Choice}
	}
	return answer
}
