package panel

import (
	"sort"

	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/flow"
)

// A Chronicle is a game's log, as far as it has been shown. A *flow.Flow is one.
type Chronicle interface {
	Log() (entries []play.Entry, shown flow.Place)
	Recalled() *flow.Recall
}

// A Log lays a Chronicle out once, line by line as it grows, and draws only what is in view. After an
// undo, start again with the zero Log.
type Log struct {
	rows         []logRow
	width, scale float64
	room         float64    // the height in view
	next         flow.Place // the first line that has no row yet
	scroll       kit.Scroll
}

type logRow struct {
	play.Line
	place       flow.Place
	top, bottom float64
}

const logMargin = 7

func logStyle(u *kit.UI, tone play.Tone) kit.Style {
	style := kit.Body.Sized(12.5)
	switch tone {
	case play.Heading:
		style.Font, style.Colour = kit.Bold, kit.Gold
	case play.Reason:
		style.Colour = kit.Hex(0xc3b8e6)
	case play.Story:
		style.Colour = kit.Hex(0x9fe0d0)
	case play.Harm:
		style.Colour = u.Palette.Bad
	}
	return style
}

func (l *Log) height() float64 {
	if len(l.rows) == 0 {
		return 0
	}
	return l.rows[len(l.rows)-1].bottom
}

// extend adds the lines that have been shown.
func (l *Log) extend(u *kit.UI, chronicle Chronicle) (grew bool) {
	entries, shown := chronicle.Log()
	for l.next.Entry < shown.Entry || l.next.Entry == shown.Entry && l.next.Line < shown.Line {
		lines := entries[l.next.Entry].Lines
		if l.next.Line == len(lines) {
			l.next = flow.Place{Entry: l.next.Entry + 1}
			continue
		}
		row := logRow{Line: lines[l.next.Line], place: l.next, top: l.height()}
		if row.Tone == play.Heading {
			row.top += 6
		}
		row.bottom = row.top + u.Height(row.Text, l.width, logStyle(u, row.Tone)) + 5
		l.rows, grew = append(l.rows, row), true
		l.next.Line++
	}
	return grew
}

// Show draws the log in r, and returns the line that the player clicks, if any.
func (l *Log) Show(u *kit.UI, r kit.Rect, chronicle Chronicle) (line flow.Place, clicked bool) {
	if width := r.W - 10 - 2*logMargin; width != l.width || u.Scale() != l.scale {
		*l = Log{width: width, scale: u.Scale()}
	}
	// The last line in view stays there when the card above grows.
	if r.H != l.room {
		l.scroll.Offset += min(l.room, l.height()) - min(r.H, l.height())
		l.room = r.H
	}
	grew := l.extend(u, chronicle)
	if grew {
		l.scroll.ToEnd(l.height())
	}
	if len(l.rows) == 0 {
		const empty = "What happens is written here. Click a line to see it on the board again."
		u.Text(r.Inset(logMargin), empty, kit.Small.Sized(12.5))
	}
	u.Scroll(r, &l.scroll, func(content kit.Rect) float64 {
		first := sort.Search(len(l.rows), func(i int) bool { return content.Y+l.rows[i].bottom > r.Y })
		for _, row := range l.rows[first:] {
			if content.Y+row.top > r.Bottom() {
				break
			}
			if row.show(u, content, chronicle.Recalled().Shows(row.place)) {
				line, clicked = row.place, true
			}
		}
		return l.height()
	})
	return line, clicked
}

func (row logRow) show(u *kit.UI, content kit.Rect, marked bool) (clicked bool) {
	r := kit.R(content.X, content.Y+row.top, content.W, row.bottom-row.top)
	response := u.Region(row.Text, r)
	if marked {
		u.Fill(r, kit.Fade(kit.Gold, 0.16))
	} else if response.Hovered {
		u.Round(r, 4, kit.Fade(kit.White, 0.08))
	}
	u.Text(r.Pad(logMargin, 2.5), row.Text, logStyle(u, row.Tone))
	return response.Clicked
}
