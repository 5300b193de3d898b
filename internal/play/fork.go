package play

import (
	"maps"
	"slices"

	"unseen/game"
)

// Fork is a game of its own that has come as far as the entry at an index of the log, and no further. Its
// dice and cards lie as they did then. It is no part of a campaign, and leaves the session as it is.
func (s *Session) Fork(index int) (*Session, error) {
	g := s.Game
	state, err := g.before(index)
	if err != nil {
		return nil, err
	}
	fork := &Game{state: state, entries: slices.Clone(g.entries[:index]), checkpoints: maps.Clone(g.checkpoints)}
	fork.verified, fork.unplayable = min(g.verified, index), g.unplayable
	maps.DeleteFunc(fork.checkpoints, func(at int, _ *game.State) bool { return at > index })
	return &Session{Dungeon: s.Dungeon, Game: fork, Setup: s.Setup}, nil
}
