package play

import (
	"errors"
	"fmt"

	"unseen/game"
	"unseen/maps"
)

// A Review is what trying every map of an offer found out.
type Review struct {
	Title, Intro string
	Chapters     int // 0 for a single map
	Warnings     []string
}

// Quest is the offer's files.
func (o Offer) Quest() maps.Quest { return maps.Quest{Map: o.Map, Campaign: o.Tale} }

// Review sets out a game on each map, and fails at the first that cannot be played. A lone map may
// leave its walls to the player.
func (o Offer) Review() (Review, error) {
	if o.Tale == nil {
		return o.review()
	}
	all := Review{Title: o.Tale.Title, Intro: o.Tale.Intro, Chapters: len(o.Tale.Chapters)}
	for c := CampaignOf(o.Tale, game.Setup{}); !c.Finished(); c.Won++ {
		name := o.Tale.Chapters[c.Won].Map
		d, err := c.Next()
		if err != nil {
			return all, err
		}
		s, err := d.Begin(game.Setup{})
		if errors.Is(err, maps.ErrNoWalls) {
			err = fmt.Errorf(`%s marks no walls, so its [[chapter]] needs a line such as walls = ["Trees"]`, name)
		}
		if err != nil {
			return all, err
		}
		for _, warning := range s.Report.Warnings {
			all.Warnings = append(all.Warnings, name+": "+warning)
		}
	}
	return all, nil
}

func (d Dungeon) review() (Review, error) {
	s, err := d.Begin(game.Setup{})
	if errors.Is(err, maps.ErrNoWalls) {
		return Review{Title: d.Map.Name(), Warnings: []string{"it marks no walls, so each player is asked"}}, nil
	}
	if err != nil {
		return Review{}, err
	}
	brief := s.Game.State().Brief()
	return Review{Title: brief.Title, Intro: brief.Intro, Warnings: s.Report.Warnings}, nil
}

// Pack reviews the quest at a path, and zips what it needs.
func Pack(path string) ([]byte, Review, error) {
	q, err := openPath(path)
	if err != nil {
		return nil, Review{}, err
	}
	review, err := Offered(q).Review()
	if err != nil {
		return nil, review, err
	}
	review.Warnings = append(review.Warnings, q.LeftOut()...)
	zip, err := q.Bundle()
	return zip, review, err
}
