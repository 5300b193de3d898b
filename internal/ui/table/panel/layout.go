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
	// Board is the part of the window that no panel covers, and Reserved a strip kept free above it.
	Board, Reserved kit.Rect

	// compact folds the panels, as on a phone. side is then empty.
	compact               bool
	top, party, side, bar kit.Rect
	nook                  kit.Rect // the spare room under the party
	coming                kit.Rect // the strip for the face-up card, if the game has one
}

// Arrange lays the window out for a game, and reserves a strip of some height.
func Arrange(u *kit.UI, s *game.State, reserve float64) Layout {
	heroes, cardHeight := len(s.Party()), 120.0
	if canvas.DealsFaceUp(s) {
		cardHeight += riskRowHeight
	}
	rest, l := u.Bounds(), Layout{compact: u.Compact()}
	switch {
	case !l.compact:
		l.top = rest.CutTop(46)
		rest = rest.Inset(gap)
		l.nook = rest.CutLeft(212)
		l.party = l.nook.CutTop(min(l.nook.H, float64(heroes)*(cardHeight+gap)-gap))
		l.nook.CutTop(gap)
		rest.CutLeft(gap)
		l.bar = rest.CutBottom(86)
		rest.CutBottom(gap)
		l.side = rest.CutRight(min(256, max(212, u.Bounds().W*0.19)))
		rest.CutRight(gap)
	case rest.W < rest.H:
		l.top, l.party, l.bar = rest.CutTop(44), rest.CutTop(62).Inset(4), rest.CutBottom(128).Inset(4)
		rest = rest.Pad(4, 0)
	default:
		l.top, l.bar = rest.CutTop(40), rest.CutBottom(72).Inset(4)
		l.party = rest.CutLeft(104).Inset(4)
		l.party.H = min(l.party.H, float64(heroes)*60)
		rest = rest.Pad(4, 4)
	}
	if canvas.DealsFaceUp(s) {
		l.coming = rest.CutTop(comingHeight(rest))
		rest.CutTop(4)
	}
	l.Reserved = rest.CutTop(min(reserve, rest.H*0.6))
	l.Board = rest
	return l
}

// comingHeight gives the face-up card's sentence two lines where the board is narrow, and less where it is low.
func comingHeight(board kit.Rect) float64 {
	switch {
	case board.H < 300:
		return 42
	case board.W < 560:
		return 62
	}
	return 52
}

// heroCard is the place of one of so many heroes.
func (l Layout) heroCard(i, of int) kit.Rect {
	space := float64(gap)
	if l.compact {
		space = 4
	}
	if l.compact && l.party.W > 200 {
		return l.party.Column(i, max(of, 3), space)
	}
	height := (l.party.H+space)/float64(of) - space
	return kit.R(l.party.X, l.party.Y+float64(i)*(height+space), l.party.W, height)
}

// tray is the place over the board for something of a size: at the bottom, unless it would hide
// more of the action there than at the top.
func (l Layout) tray(width, height float64, action kit.Rect) kit.Rect {
	width = min(width, l.Board.W)
	bottom := kit.R(l.Board.Centre().X-width/2, l.Board.Bottom()-height, width, height)
	top := kit.R(bottom.X, l.Board.Y, width, height)
	if bottom.Intersect(action).W > 0 && bottom.Intersect(action).H > top.Intersect(action).H {
		return top
	}
	return bottom
}

// inBar is the part of the bar of at most a width that is nearest to being under the board's middle.
func (l Layout) inBar(width float64) kit.Rect {
	middle := kit.Pt(l.Board.Centre().X, l.bar.Centre().Y)
	return kit.Around(middle, min(width, l.bar.W), l.bar.H).Within(l.bar)
}
