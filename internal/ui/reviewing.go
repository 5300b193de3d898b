package ui

import (
	"unseen/internal/play"
	"unseen/internal/review"
	reviewui "unseen/internal/ui/review"
)

// reviewing is the page of a game's review.
type reviewing struct {
	screen *reviewui.Screen
	way
}

func newReviewing(r toReview) *reviewing {
	p := new(reviewing)
	p.screen = reviewui.New(r.review, r.session.Map, reviewui.Hooks{
		Back:   func() { p.next = back },
		PlayOn: func(entry int) { p.next = playOn(r.session, entry) },
	})
	return p
}

func (p *reviewing) update(d *desk) route { //nolint:unparam // it is an updater
	p.screen.Update(d.u.UI)
	return nil
}

func (p *reviewing) frame(d *desk) route {
	p.next = nil
	p.screen.Frame(d.u)
	return p.next
}

func (p *reviewing) close() { p.screen.Close() }

// playOn leads to a game of its own, in which a decision is to be made again.
func playOn(s *play.Session, entry int) route {
	fork, err := s.Fork(entry)
	if err != nil {
		return complain("Review", err)
	}
	const notice = "This is a new game, from that turn on. A hint shows the best turn."
	return toSession{session: fork, how: entrance{notice: notice}}
}

// reviewRoute leads to the review of the game on the table, which is kept for as long as the game is as it was.
func (p *playing) reviewRoute() route {
	if p.review == nil {
		r, err := review.Of(p.session.Game)
		if err != nil {
			return complain("Review", err)
		}
		p.review = r
	}
	if len(p.review.Decisions) == 0 {
		return tell("Review", "No hero had a turn in this game.")
	}
	return toReview{p.session, p.review}
}
