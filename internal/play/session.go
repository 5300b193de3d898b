package play

import (
	"errors"

	"unseen/game"
	"unseen/maps"
)

// Session is all that a save holds: a game with its dungeon and setup, a campaign,
// or both. Use it from one goroutine.
type Session struct {
	Dungeon
	Game     *Game
	Setup    game.Setup
	Campaign *Campaign
	// Report is what Begin found in the map. It is not saved.
	Report maps.Report

	identity *Identity
}

// Identity is shared by the sessions that one game goes through: its restarts, camps and adventures.
func (s *Session) Identity() *Identity {
	if s.identity == nil {
		s.identity = &Identity{Game: NewName()}
	}
	return s.identity
}

// Moves counts the player's decisions in the adventure under way.
func (s *Session) Moves() int {
	if s.Game == nil {
		return 0
	}
	moves := 0
	for _, entry := range s.Game.Log() {
		if entry.ByHeroes {
			moves++
		}
	}
	return moves
}

// Played reports whether the session holds anything that beginning afresh would not give.
func (s *Session) Played() bool {
	if c := s.Campaign; c != nil && c.Won+c.Defeats > 0 {
		return true
	}
	return s.Moves() > 0 || s.Game != nil && s.Game.CanRedo()
}

// InCamp reports whether the party is between a campaign's adventures, or past its last.
func (s *Session) InCamp() bool { return s.Game == nil || s.Campaign != nil && s.Campaign.Camped }

// A Sequel makes the session that comes next. It shares nothing that changes with the one before,
// so it may run in the background.
type Sequel func() (*Session, error)

// Restart plays the adventure again on a version of its map, with the same setup and a seed.
// An Uncharted dungeon keeps the seed that made it. A campaign counts a defeat, and chooses the seed.
// It is the same game still, unless that has come to its end.
func (s *Session) Restart(m *maps.Map, seed uint64) Sequel {
	dungeon, setup, campaign, identity := s.Dungeon, s.Setup, s.Campaign, s.Identity()
	if m != dungeon.Map {
		dungeon.Map, dungeon.Library, setup.Library = m, m.Library(), nil
	}
	if dungeon.Name != Uncharted {
		setup.Seed = seed
	}
	if campaign != nil {
		campaign = new(campaign.Retry())
		setup = campaign.Setup(setup.Library)
	} else if s.Game.State().Phase() == game.GameOver {
		identity = nil
	}
	return func() (*Session, error) { return dungeon.resume(setup, campaign, identity) }
}

func (d Dungeon) resume(setup game.Setup, campaign *Campaign, identity *Identity) (*Session, error) {
	s, err := d.Begin(setup)
	if err != nil {
		return nil, err
	}
	s.Campaign, s.identity = campaign, identity
	if campaign != nil {
		campaign.Rules = s.Setup.Rules // which the first adventure settles for them all
	}
	return s, nil
}

// Camp goes on from a campaign's adventure that is won, which the camp keeps for replay.
func (s *Session) Camp() (*Session, error) {
	if s.Campaign == nil || s.Game == nil {
		return nil, errors.New("only a campaign's adventure ends in camp")
	}
	campaign, err := s.Campaign.Camp(s.Game.State())
	if err != nil {
		return nil, err
	}
	return &Session{Dungeon: s.Dungeon, Game: s.Game, Setup: s.Setup, Campaign: &campaign, identity: s.Identity()}, nil
}

// Onward leaves camp for the campaign's next adventure.
func (s *Session) Onward(library *game.Library) Sequel {
	camped, identity := *s.Campaign, s.Identity()
	return func() (*Session, error) {
		campaign, err := camped.Onward(library)
		if err != nil {
			return nil, err
		}
		return campaign.setOut(identity)
	}
}

// Begin starts a new campaign's first adventure.
func (c Campaign) Begin() (*Session, error) { return c.setOut(nil) }

func (c Campaign) setOut(identity *Identity) (*Session, error) {
	dungeon, err := c.Next()
	if err != nil {
		return nil, err
	}
	if len(c.Party) == 0 {
		adventure, _, err := dungeon.Adventure(c.Seed)
		if err != nil {
			return nil, err
		}
		c.Party = adventure.Party(dungeon.Library)
	}
	return dungeon.resume(c.Setup(nil), &c, identity)
}
