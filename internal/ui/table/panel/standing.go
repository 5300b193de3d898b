package panel

import (
	"fmt"
	"strings"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// A gauge is a few words of the top bar, after an icon or a badge if it has one.
type gauge struct {
	icon, badge, text, tip string
	style                  kit.Style
}

// standing writes the round, the timer and the like in r, and the goal in its own place. If that is empty,
// the goal follows them or, where room is short, goes below.
func standing(u *kit.UI, r, goalPlace kit.Rect, s *game.State) {
	goal, style, all := words.Goal(s), kit.Body.Sized(14.5), gaugesOf(u, s)
	oneLine := goalPlace.Empty() && gaugesWidth(u, all)+30+u.Width(goal, style.Sized(12)) <= r.W
	switch {
	case oneLine:
		goalPlace = showGauges(u, r, all, 1)
		u.Sprite("icon-star", goalPlace.CutLeft(30).Inset(4))
	case goalPlace.Empty():
		goalPlace, style.Size = r.CutBottom(r.H*0.45), 11.5
		showGauges(u, r, all, 0.8)
	default:
		style.Size = 11.5
		first := (len(all) + 1) / 2
		if len(all) > first {
			showGauges(u, r.CutBottom(r.H/2), all[first:], 0.8)
		}
		showGauges(u, r, all[:first], 0.8)
	}
	if u.Width(goal, style.Sized(11)) > goalPlace.W {
		goal, _, _ = strings.Cut(goal, "; ") // the rider is in the tip
	}
	u.Label(goalPlace, goal, style)
	u.Tip(goalPlace.CutLeft(min(goalPlace.W, u.Width(goal, style))), words.Briefing(s))
}

func gaugesOf(u *kit.UI, s *game.State) []gauge {
	style := kit.Strong.Sized(14.5)
	all := []gauge{{text: fmt.Sprintf("Round %d", s.Round()), style: kit.Heading.Sized(20)}}
	if len(s.Keys()) > 0 {
		all = append(all, gauge{icon: "key", text: fmt.Sprint(len(s.Keys())), tip: words.Keys(s), style: style})
	}
	if s.Stealthy() {
		all = append(all, unrest(u, s.Unrest(), style))
	}
	if s.Brief().Timed {
		all = append(all, timer(u, s.Timer(), style))
	}
	return all
}

func timer(u *kit.UI, rounds int, style kit.Style) gauge {
	g := gauge{icon: "icon-hourglass", text: fmt.Sprintf("%d more", rounds), style: style}
	g.tip = "The timer: the adventure is lost if it is not won in time. " + words.TimeLeft(rounds)
	if rounds == 0 {
		g.text = "the last"
	}
	if rounds <= 2 {
		g.style.Colour = u.Palette.Bad
	}
	return g
}

// unrest says how roused the place is, with the badge that its enemies wear.
func unrest(u *kit.UI, degree game.Unrest, style kit.Style) gauge {
	badge, word, tip, colour := "·", "Calm", "Nobody suspects a thing.", u.Palette.Good
	switch degree {
	case game.Uneasy:
		badge, word, colour = "?", "Uneasy", u.Palette.Warning
		tip = "Someone, seen or unseen, is searching. A search that finds nothing dies down."
	case game.Alarmed:
		badge, word, colour = "!", "Alarmed", u.Palette.Bad
		tip = "You have been found. Fell those who know, or get out of their rings, and they will lose track of you."
	case game.Calm:
	}
	return gauge{badge: badge, text: word, tip: "How roused the place is. " + tip, style: style.In(colour)}
}

// The room for a gauge's picture, and the room after it.
const gaugePicture, gaugeGap = 24, 12

func (g gauge) width(u *kit.UI) float64 {
	width := u.Width(g.text, g.style) + gaugeGap
	if g.icon != "" || g.badge != "" {
		width += gaugePicture
	}
	return width
}

func gaugesWidth(u *kit.UI, all []gauge) (width float64) {
	for _, g := range all {
		width += g.width(u)
	}
	return width
}

// showGauges writes some gauges in a row, at no more than a share of their size, and returns the rest of it.
func showGauges(u *kit.UI, r kit.Rect, all []gauge, share float64) (rest kit.Rect) {
	share = min(share, r.W/gaugesWidth(u, all))
	for _, g := range all {
		place := r.CutLeft(g.width(u) * share)
		u.Tip(place, g.tip)
		switch {
		case g.icon != "":
			u.Sprite(g.icon, place.CutLeft(gaugePicture*share).Pad(1, 1))
		case g.badge != "":
			view.Medal(u, place.CutLeft(gaugePicture*share).Centre(), 9*share, g.badge, g.style.Colour)
		}
		u.Label(place, g.text, g.style.Sized(g.style.Size*share))
	}
	return r
}
