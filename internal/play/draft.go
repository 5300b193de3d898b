package play

import (
	"fmt"
	"slices"

	"unseen/game"
	"unseen/maps"
)

// Quest is the files that the session is played from: an author's whole campaign, or else the map.
func (s *Session) Quest() maps.Quest {
	if s.Campaign != nil && s.Campaign.Own != nil {
		return maps.Quest{Campaign: s.Campaign.Own}
	}
	return maps.Quest{Map: s.Map}
}

// RestartFrom is Restart on a version of the session's Quest. A campaign plays its later chapters from that too.
func (s *Session) RestartFrom(q maps.Quest, seed uint64) Sequel {
	switch q.Campaign {
	case nil:
		return s.Restart(q.Map, seed)
	case s.Campaign.Own:
		return s.Restart(s.Map, seed)
	}
	before, played, identity := s.Campaign.Retry(), s.Dungeon, s.Identity()
	return func() (*Session, error) {
		campaign, err := before.redrafted(q.Campaign)
		if err != nil {
			return nil, err
		}
		if before.Won == 0 && played.hasParty(before.Party, before.Seed) {
			campaign.Party = nil // so that it follows the map
		}
		return campaign.setOut(identity)
	}
}

// redrafted is the campaign at the same map of another version of its tale.
func (c Campaign) redrafted(tale *maps.Campaign) (Campaign, error) {
	name := c.Adventures[c.Won]
	fresh := CampaignOf(tale, game.Setup{})
	c.Own, c.Title, c.Adventures = fresh.Own, fresh.Title, fresh.Adventures
	if c.Won >= len(c.Adventures) || c.Adventures[c.Won] != name {
		c.Won = slices.Index(c.Adventures, name)
	}
	if c.Won < 0 {
		return c, fmt.Errorf("%q is no longer a chapter of the campaign", name)
	}
	return c, nil
}

// hasParty reports whether some heroes are the dungeon's own.
func (d Dungeon) hasParty(party []game.Member, seed uint64) bool {
	adventure, _, err := d.Adventure(seed)
	sameKind := func(a, b game.Member) bool { return a.Kind == b.Kind }
	return err == nil && slices.EqualFunc(adventure.Party(d.Library), party, sameKind)
}
