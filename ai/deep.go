package ai

import (
	"context"

	"unseen/ai/internal/deep"
	"unseen/game"
)

// DeepBot looks ahead over dice and cards. It wins far more than the usual bot, at a hundred or so times the cost.
const DeepBot Bot = "deep"

// Advice is a hero's turn, with its estimated Chance of winning.
type Advice = deep.Advice

// Advise is the best two or three turns, that of DeepBot first, each with a Reason that says what it gains.
// Given the commands of a hero's turn, it is that hero's best turn and then that one.
//
// It knows only what the player does, and gives the same answer everywhere. It may take a second,
// so call it on a Clone in the background. It ends early, with an error, once ctx is done.
func Advise(ctx context.Context, s *game.State, taken ...game.Command) ([]Advice, error) {
	return deep.Advise(ctx, s, taken...)
}
