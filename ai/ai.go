// Package ai makes the choices of Unseen: the Invisible Overlord's, the skirmish
// enemy's and, on request, the heroes'. It reads a game.State and returns a Plan,
// and never sees a coming die or card.
package ai

import (
	"maps"
	"slices"

	"unseen/ai/internal/deep"
	"unseen/ai/internal/overlord"
	"unseen/ai/internal/party"
	"unseen/ai/internal/plan"
	"unseen/ai/internal/skirmish"
	"unseen/game"
)

// Plan is one decision: its Commands, and the reasons for them.
type Plan = plan.Plan

// Activation is one figure's turn in a Plan.
type Activation = plan.Activation

// Group is the ranking and score of a Gang Up, Pin or Surround plan.
type Group = plan.Group

// Reading is the threat that one enemy sees in one hero.
type Reading = plan.Reading

// Why is the step of a card that gave a figure its turn.
type Why = plan.Why

// The reasons for a turn under the Overlord.
const (
	Brutal  = plan.Brutal
	Ordered = plan.Ordered
	Spare   = plan.Spare
	Tie     = plan.Tie
	Gather  = plan.Gather
)

// Action is what a figure does after its move.
type Action = plan.Action

// The actions.
const (
	None       = plan.None
	Fight      = plan.Fight
	Shoot      = plan.Shoot
	Cast       = plan.Cast
	Raise      = plan.Raise
	Guard      = plan.Guard
	Interact   = plan.Interact
	UseItem    = plan.UseItem
	UseFeat    = plan.UseFeat
	Listen     = plan.Listen
	Throw      = plan.Throw
	Shut       = plan.Shut
	TakeDown   = plan.TakeDown
	UseAbility = plan.UseAbility
)

// CutOff stands in a Surround score for a hero with no way out.
const CutOff = plan.CutOff

// Target is the hero that an enemy goes for, with words that say why, such as
// "its highest threat (7)". For one of the Overlord's that is under a card, unless
// an order says otherwise; for a skirmisher, if its token were drawn now. It is
// Nobody for an enemy that would go for none.
func Target(s *game.State, enemy game.FigureID, card game.Card) (hero game.FigureID, why string) {
	if s.Brief().AI == game.SkirmishAI {
		return skirmish.Target(s, enemy)
	}
	return overlord.Target(s, enemy, card)
}

// Prowl is an Unaware enemy after each step of the walk that it would take if the round ended now,
// unless it saw a hero on the way. There is always one place, the last. The enemy may be a changed copy.
func Prowl(s *game.State, enemy *game.Figure) []game.Figure { return skirmish.Prowl(s, enemy) }

// Next is the next decision for whoever the game is waiting for. Ask again once
// its commands are applied, since each attack is decided after the last one's
// roll. For the heroes it uses only what a player can see. A finished game gets
// an empty Plan.
func Next(s *game.State) Plan { return UsualBot.Next(s) }

// Bot is a way of playing the heroes.
type Bot string

// The bots.
const (
	UsualBot Bot = "usual"
	BlindBot Bot = "blind" // the same, but it does not read the face-up card
	LoudBot  Bot = "loud"  // the same, but with no care for noise and no quiet actions
)

// oneShort are the usual bot without one of the quiet actions, which shows what that action is worth.
var oneShort = map[Bot]party.Skill{
	"no-creep": party.Creeping, "no-listen": party.Listening, "no-stone": party.Throwing,
	"no-close": party.Shutting, "no-take-down": party.TakingDown,
}

// Values lists every bot.
func (Bot) Values() []Bot {
	return append([]Bot{UsualBot, BlindBot, DeepBot, LoudBot}, slices.Sorted(maps.Keys(oneShort))...)
}

// Next is the package's Next, with the heroes played by this bot.
func (b Bot) Next(s *game.State) Plan {
	switch phase := s.Phase(); {
	case phase == game.GameOver:
		return Plan{}
	case phase != game.EnemyPhase && b == DeepBot:
		return deep.Next(s)
	case phase != game.EnemyPhase:
		return party.Next(s, party.Habits{ReadsCard: b != BlindBot, Loud: b == LoudBot, Lacks: oneShort[b]})
	case s.Brief().AI == game.SkirmishAI:
		return skirmish.Next(s)
	default:
		return overlord.Next(s)
	}
}

// Ghost is what the face-up card would do.
type Ghost struct {
	// Before is the board that the card meets, and After the one that it leaves if every attack misses.
	Before, After *game.State
	// Plans are the card's decisions that do or say something, in order.
	Plans []Plan
}

// Foresee is what the face-up card would do after a hero's turn, or with no commands
// as the board stands, on the terms of game.State.Suppose. It is the plan that is
// then played, unless something hidden or rolled comes between.
func Foresee(s *game.State, hero game.FigureID, commands ...game.Command) (Ghost, error) {
	supposed, err := s.Suppose(hero, commands...)
	if err != nil {
		return Ghost{}, err
	}
	ghost := Ghost{Before: supposed.Clone()}
	ghost.Plans = overlord.PlayOut(supposed)
	ghost.After = supposed.Clone() // which shares no memory with s
	return ghost, nil
}
