package table

import "unseen/internal/ui/kit"

const gap = 8

// layout is where the panels go.
type layout struct {
	// compact folds the panels, as on a phone. side is then empty.
	compact                      bool
	top, party, side, bar, board kit.Rect
	// nook is the spare room under the party, and reserved what the shell asked for above the board.
	nook, reserved kit.Rect
}

// inBar is the part of the bar of at most a width that is nearest to being under the board's middle.
func (l layout) inBar(width float64) kit.Rect {
	return kit.Around(kit.Pt(l.board.Centre().X, l.bar.Centre().Y), min(width, l.bar.W), l.bar.H).Within(l.bar)
}

func arrange(u *kit.UI, heroes int, reserve float64) layout {
	rest, l := u.Bounds(), layout{compact: u.Compact()}
	switch {
	case !l.compact:
		l.top = rest.CutTop(46)
		rest = rest.Inset(gap)
		l.nook = rest.CutLeft(212)
		l.party = l.nook.CutTop(min(l.nook.H, float64(heroes)*(120+gap)-gap))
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
	l.reserved = rest.CutTop(min(reserve, rest.H*0.6))
	l.board = rest
	return l
}

// heroCard is the place of one of so many heroes.
func (l layout) heroCard(i, of int) kit.Rect {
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
func (l layout) tray(width, height float64, action kit.Rect) kit.Rect {
	width = min(width, l.board.W)
	bottom := kit.R(l.board.Centre().X-width/2, l.board.Bottom()-height, width, height)
	top := kit.R(bottom.X, l.board.Y, width, height)
	if bottom.Intersect(action).W > 0 && bottom.Intersect(action).H > top.Intersect(action).H {
		return top
	}
	return bottom
}
