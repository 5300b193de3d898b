package review

import (
	"unseen/game"
	"unseen/internal/ui/table/words"
)

// newsBetween lists what happened from one decision to the next, the gravest first.
func newsBetween(before, after *game.State) (news []string) {
	var wounds, fallen, met int
	for id, now := range after.Figures() {
		was := game.Figure{Hidden: true}
		if id < len(before.Figures()) {
			was = before.Figures()[id]
		}
		switch {
		case now.Side == game.Hero && now.Fate == game.Downed && was.Standing():
			news = append(news, now.Name+" went down")
		case now.Side == game.Hero:
			wounds += max(0, now.Wounds-was.Wounds)
		case now.Hidden:
		case was.Hidden:
			met++
		case was.Standing() && !now.Standing():
			fallen++
		}
	}
	if wounds > 0 {
		news = append(news, "the party took "+words.Count(wounds, "wound"))
	}
	if fallen > 0 {
		news = append(news, words.Count(fallen, "foe")+" fell")
	}
	if met > 0 {
		news = append(news, words.Count(met, "foe")+" appeared")
	}
	if card, dealt := after.FaceUp(); dealt && after.Round() > before.Round() {
		news = append(news, card.Order.Title()+" was dealt")
	}
	return news
}
