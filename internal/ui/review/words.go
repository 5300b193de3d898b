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
		u.Flow(r, s.sequel(then-v.After), body)
	}
	u.Divider(r.CutTop(14))
	u.Flow(r, summary(s.review.Verdicts[0].Before, s.review.Totals()), body)
	u.Flow(r, "The graph is the chance of winning, by round, if the coach played on. "+
		"A thick bar down is what a choice cost. The thin line is luck, or where it is dashed, the coach's hindsight.", kit.Small)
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

// sequel tells what moved the chance between the chosen decision and the next.
func (s *Screen) sequel(change int) string {
	decisions := s.review.Decisions[s.chosen:]
	if !decisions[0].Chancy {
		return "Nothing was rolled or revealed, but " + moved("hindsight", change) + "."
	}
	text := "Then " + moved("luck", change)
	if len(decisions) > 1 {
		if news := newsBetween(decisions[0].Known, decisions[1].Known); len(news) > 0 {
			text += ": " + words.List(news)
		}
	}
	return text + "."
}

func summary(first int, totals review.Totals) string {
	causes := []string{"Choices cost " + words.Count(points(totals.Cost), "point"), moved("luck", totals.Luck)}
	if points(totals.Hindsight) > 0 {
		causes = append(causes, moved("hindsight", totals.Hindsight))
	}
	return "The game began at " + words.Estimate(first) + ". " + words.List(causes) + "."
}

func moved(cause string, change int) string {
	if change < 0 {
		return cause + " took " + words.Count(points(change), "point")
	}
	return cause + " gave " + words.Count(points(change), "point")
}
