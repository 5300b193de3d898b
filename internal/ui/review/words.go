package review

import (
	"fmt"

	"unseen/internal/review"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/words"
)

// points is a chance in thousandths as whole percentage points, without its sign.
func points(chance int) int { return (max(chance, -chance) + 5) / 10 }

func heroOf(v review.Verdict) string { return v.Known.Figure(v.Hero()).Name }

// write tells of the decision on the board, and then of the whole game.
func (s *Screen) write(u *kit.UI, r *kit.Rect) {
	if s.chosen < 0 {
		u.Flow(r, "The coach is going back over each turn.", kit.Body.Sized(14))
		return
	}
	body := kit.Body.Sized(15)
	if u.Compact() {
		body.Size = 13
	}
	v, played, better := s.review.Verdicts[s.chosen], s.board.played, s.board.better
	u.Flow(r, occasion(v), kit.Strong.Sized(body.Size))
	if better.Possible() {
		text := fmt.Sprintf("Better, %s to win: %s. %s", words.Estimate(v.Before), better.Title, v.Better.Activations[0].Reason)
		u.Flow(r, text, body.In(kit.Gold))
	}
	if played.Possible() {
		u.Flow(r, fmt.Sprintf("Played, %s to win: %s.", words.Estimate(v.After), played.Title), body)
	} else {
		u.Flow(r, "The party acted together, at "+words.Estimate(v.After)+" to win.", body)
	}
	if then, known := s.review.Then(s.chosen); known && points(then-v.After) > 0 {
		u.Flow(r, "Then "+luckLine(then-v.After)+".", body)
	}
	u.Divider(r.CutTop(14))
	cost, luck := s.review.Totals()
	u.Flow(r, fmt.Sprintf("The game began at %s. Choices cost %s, and %s.",
		words.Estimate(s.review.Verdicts[0].Before), words.Count(points(cost), "point"), luckLine(luck)), body)
	u.Flow(r, "The graph is the chance of winning, by round, if the coach played on. "+
		"A thick bar down is what a choice cost. The thin line is luck: dice, cards and what came into view.", kit.Small)
}

// occasion is such as "Round 4, Pin face up: Mage's turn cost 6 points."
func occasion(v review.Verdict) string {
	text := fmt.Sprintf("Round %d", v.Known.Round())
	if card, dealt := v.Known.FaceUp(); dealt {
		text += ", " + card.Order.Title() + " face up"
	}
	switch {
	case !v.Judged:
		return text + "."
	case v.Cost() < review.Noticeable:
		return text + ": " + heroOf(v) + "'s turn cost nothing that shows."
	}
	return text + ": " + heroOf(v) + "'s turn cost " + words.Count(points(v.Cost()), "point") + "."
}

func luckLine(luck int) string {
	if luck < 0 {
		return "luck took " + words.Count(points(luck), "point")
	}
	return "luck gave " + words.Count(points(luck), "point")
}
