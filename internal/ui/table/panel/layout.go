// Package panel draws what stands round the board and floats over it. A panel is handed what it
// shows, and either returns what the player picked or calls what it was given to call.
package panel

import (
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
)

const gap = 8

// Layout is where the panels go.
type Layout struct {
	// Board is the part of the window between the panels, and Reserved a strip above it or in the Column.
	Board, Reserved kit.Rect
	// Clear is what was left of Board in the last frame by the panels that grew into it.
	Clear kit.Rect

	// compact folds the panels, as on a phone. side is then empty. sideways is compact with the bar on the right.
	compact, sideways     bool
	top, party, side, bar kit.Rect
	between               float64     // two heroes' cards
	nook                  kit.Rect    // the spare room under the party
	log                   kit.Rect    // the part of side that has the log, once Side has shown it
	coming                kit.Rect    // the strip for the face-up card, if the game has one
	standing              *[]kit.Rect // this frame's panels whose size follows what they hold
}

// Arrange lays the window out for a game, and reserves a strip of some height. It follows on from the
// layout of the last frame.
func (l Layout) Arrange(u *kit.UI, s *game.State, reserve float64) Layout {
	next := Layout{compact: u.Compact(), between: 3, standing: new([]kit.Rect)}
	var rest kit.Rect
	switch window := u.Bounds(); {
	case !next.compact:
		rest = next.roomy(window, s)
	case window.W < window.H:
		rest = next.upright(window, u.Finger())
	default:
		rest = next.onItsSide(window, u.Finger(), len(s.Party()))
	}
	if canvas.DealsFaceUp(s) {
		next.coming = rest.CutTop(next.comingHeight(u, rest))
		rest.CutTop(4)
	}
	if column := next.Column(); column.Empty() {
		next.Reserved = rest.CutTop(min(reserve, rest.H*0.6))
	} else {
		next.Reserved = column.CutTop(min(reserve, column.H))
	}
	next.Board, next.Clear = rest, rest
	if l.Board == next.Board {
		next.Clear = l.Uncovered()
	}
	return next
}

// Column is the bar's place if that is beside the board, and is otherwise empty.
func (l Layout) Column() kit.Rect {
	if !l.sideways {
		return kit.Rect{}
	}
	return l.bar
}

// roomy has the party on the left, the card and the log on the right, and the bar below. It returns the rest.
func (l *Layout) roomy(window kit.Rect, s *game.State) (rest kit.Rect) {
	cardHeight := 120.0
	if canvas.DealsFaceUp(s) {
		cardHeight += riskRowHeight
	}
	rest, l.between = window, gap
	l.top = rest.CutTop(46)
	rest = rest.Inset(gap)
	l.nook = rest.CutLeft(212)
	l.party = l.nook.CutTop(min(l.nook.H, float64(len(s.Party()))*(cardHeight+gap)-gap))
	l.nook.CutTop(gap)
	rest.CutLeft(gap)
	l.bar = rest.CutBottom(86)
	rest.CutBottom(gap)
	l.side = rest.CutRight(min(256, max(212, window.W*0.19)))
	rest.CutRight(gap)
	return rest
}

// upright has the party in a row under the top bar, and two rows of buttons below.
func (l *Layout) upright(rest kit.Rect, finger float64) kit.Rect {
	l.top = rest.CutTop(finger + 2*toolMargin + goalLine)
	l.party = rest.CutTop(max(finger, 46) + 8).Inset(4)
	l.bar = rest.CutBottom(2*max(finger, 50) + 22).Inset(4)
	return rest.Pad(4, 0)
}

// onItsSide has no height to spare, so the party and the bar are columns.
func (l *Layout) onItsSide(rest kit.Rect, finger float64, heroes int) kit.Rect {
	width := rest.W
	l.sideways = true
	l.top = rest.CutTop(finger + 2*toolMargin)
	l.party = rest.CutLeft(max(finger, 50)+4).Pad(2, 0)
	l.party.H = min(l.party.H, float64(heroes)*60)
	l.between = max(0, min(l.between, l.party.H/float64(heroes)-finger))
	l.party = l.party.Pad(0, l.between/2)
	l.bar = rest.CutRight(max(190, min(300, width*0.36))).Inset(4)
	return rest.Pad(2, 4)
}

// comingHeight gives the face-up card's sentence two lines, unless the window is low.
func (l Layout) comingHeight(u *kit.UI, board kit.Rect) float64 {
	switch {
	case l.sideways:
		return max(42, u.Finger()+2*comingMargin)
	case board.W < 560:
		return 62
	}
	return max(58, u.Finger()+2*comingMargin)
}

// Stand notes a panel that may have grown into the board. The camera keeps the action clear of it.
func (l Layout) Stand(r kit.Rect) { *l.standing = append(*l.standing, r) }

// Uncovered is the largest part of the board that the panels of this frame leave. A panel that would leave
// too little to play on is one to read and put away, and does not count.
func (l Layout) Uncovered() kit.Rect {
	const least = 64
	free := l.Board
	for _, r := range *l.standing {
		if rest := free.Beside(r); min(rest.W, rest.H) >= least {
			free = rest
		}
	}
	return free
}

// heroCard is the place of one of so many heroes.
func (l Layout) heroCard(i, of int) kit.Rect {
	space := l.between
	if l.compact && !l.sideways {
		return l.party.Column(i, max(of, 3), space)
	}
	height := (l.party.H+space)/float64(of) - space
	return kit.R(l.party.X, l.party.Y+float64(i)*(height+space), l.party.W, height)
}

// inBar is a panel of at most a size that stands on the bar's foot, as nearly under the board's middle as it can.
// One that is higher than the bar grows upwards.
func (l Layout) inBar(width, height float64) kit.Rect {
	r := kit.Around(kit.Pt(l.Board.Centre().X, 0), min(width, l.bar.W), 0).Within(l.bar)
	r.H = min(height, l.tallest())
	r.Y = l.bar.Bottom() - r.H
	return r
}

// aside is the place beside the board for a panel of some height: the log's, or the whole side.
func (l Layout) aside(height float64) kit.Rect {
	if height <= l.log.H {
		return l.log
	}
	return l.side
}

// tallest is as high as the bar may grow.
func (l Layout) tallest() float64 {
	if l.sideways {
		return l.bar.H
	}
	return l.bar.H + l.Board.H*0.5
}
