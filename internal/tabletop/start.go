package tabletop

import (
	"errors"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/position"
	"unseen/maps"
)

// A Start is a position to put on the table.
type Start struct {
	Position position.Position
	// Scenery is the map that it was taken from, or nil.
	Scenery *maps.Map
}

// InDungeon starts from a dungeon as its author set it out, with nothing hidden.
func InDungeon(d play.Dungeon, library *game.Library) (Start, error) {
	s, err := d.Begin(game.Setup{Seed: 1, Rules: game.Classic})
	if err != nil {
		return Start{}, err
	}
	p := position.OfGame(s.Game.State(), true, library)
	p.Rules = ""
	return Start{p.With(func(f *game.Figure) { f.Done, f.Lead = false, nil }), d.Map}, nil
}

// PlayOut begins a game from a position, on a map that is painted for it.
func PlayOut(p position.Position, setup game.Setup) (*play.Session, error) {
	if len(p.Side(game.Hero)) == 0 {
		return nil, errors.New("a game needs a hero")
	}
	p.Commands = commands(p)
	state, err := p.Game(setup)
	if err != nil {
		return nil, err
	}
	m, err := maps.Paint(p.Adventure())
	if err != nil {
		return nil, err
	}
	setup.Rules = state.Brief().Rules
	return &play.Session{Dungeon: play.Load(m, ""), Game: play.Begin(state), Setup: setup}, nil
}
