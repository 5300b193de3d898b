// Package plan holds what every AI returns, and the few moves they share.
package plan

import (
	"unseen/board"
	"unseen/game"
)

// Plan is one decision with its reasons. The overlay, the log and solve all show
// this same value.
type Plan struct {
	// Order is the order that this step of a card plays: a brutal or spare attack
	// has OrderAttack, and a spare advance OrderSupport. Only the Overlord has one.
	Order game.Order `json:"order,omitempty"`
	// Summary says in a sentence what a group plan achieves.
	Summary string `json:"summary,omitempty"`
	// Threats is the leader's reading of the heroes, or the acting figure's, highest first.
	Threats []Reading `json:"threats,omitempty"`
	// Unreached lists the heroes that the attacker, or any figure of a Gang Up or
	// Pin, could not get at, however great their threat.
	Unreached []game.FigureID `json:"unreached,omitempty"`
	// Group is set for Gang Up, Pin and Surround.
	Group *Group `json:"group,omitempty"`
	// Activations stand in the order of their moves. With none, the plan only
	// proceeds with the card and there is nothing to show.
	Activations []Activation `json:"activations,omitempty"`
	// Commands carry the plan out. Apply them in order, stopping if the game ends.
	Commands []game.Command `json:"-"`
	// Then is the rest of a hero's turn in a stealthy game, which holds unless its move is Halted.
	// It may be left out, and the next Plan then ends the turn.
	Then []game.Command `json:"-"`
}

// Reading is the threat that one enemy sees in one hero.
type Reading struct {
	Enemy  game.FigureID `json:"enemy"`
	Hero   game.FigureID `json:"hero"`
	Threat game.Threat   `json:"threat"`
}

// CutOff is the escape of a hero with no way out. It is higher than any number.
const CutOff = board.Far

// Group is the outcome of a search for Gang Up, Pin or Surround.
type Group struct {
	Ranking []game.FigureID `json:"ranking"`
	// Score is the list that the rules compare from the left.
	Score []int `json:"score"`
	// Proven is false if the search ran out of budget, so a better plan may exist.
	Proven bool `json:"proven"`
	// Counts has, in ranking order, how many enemies hold each hero after Gang Up or Pin.
	Counts []int `json:"counts,omitempty"`
	// Before and After have each hero's escape under Surround, in ranking order:
	// its squares from the hero's own to a way out, or none if it is cut off.
	Before [][]board.Square `json:"before,omitempty"`
	After  [][]board.Square `json:"after,omitempty"`
}

// Why is the step of a card that gave a figure its turn.
type Why string

// The reasons for a turn under the Overlord.
const (
	Brutal  Why = "brutal"
	Ordered Why = "order"
	Spare   Why = "spare"
	Tie     Why = "tie"
	Gather  Why = "gather"
)

// Action is what a figure does after its move.
type Action string

// The actions. Only heroes use items, feats, abilities and the quiet actions, and a Raise has no figure.
const (
	None       Action = "none"
	Fight      Action = "fight"
	Shoot      Action = "shoot"
	Cast       Action = "cast"
	Raise      Action = "raise"
	Guard      Action = "guard"
	Interact   Action = "interact"
	UseItem    Action = "item"
	UseFeat    Action = "feat"
	Listen     Action = "listen"
	Throw      Action = "throw"
	Shut       Action = "shut"
	TakeDown   Action = "take-down"
	UseAbility Action = "ability"
)

// Activation is one figure's turn.
type Activation struct {
	Figure game.FigureID `json:"figure"`
	Why    Why           `json:"why,omitempty"`
	// Path starts on the figure's own square. That of a Raise is the pile.
	Path   []board.Square `json:"path"`
	Facing board.Facing   `json:"facing"`
	Action Action         `json:"action"`
	// Target is whom it acts on or heads for, or game.Nobody.
	Target game.FigureID `json:"target"`
	// At is the square that a spell, a guard or an interaction is aimed at.
	At *board.Square `json:"at,omitempty"`
	// Using names the spell, the item or the ability, unless it is the plain spell attack.
	Using string     `json:"using,omitempty"`
	Odds  *game.Odds `json:"odds,omitempty"`
	// Holds lists the heroes in its front arc after Gang Up or Pin.
	Holds []game.FigureID `json:"holds,omitempty"`
	// Mind and Reaction are a skirmishing enemy's reasoning, and what it did in the end.
	Mind     *game.Mind    `json:"mind,omitempty"`
	Reaction game.Reaction `json:"reaction,omitempty"`
	// Reason is a sentence that starts with the figure's name.
	Reason string `json:"reason"`
}

// End is the square on which the figure's move ends.
func (a Activation) End() board.Square { return a.Path[len(a.Path)-1] }
