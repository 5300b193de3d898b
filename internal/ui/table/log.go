package table

import (
	"sort"

	"unseen/internal/play"
	"unseen/internal/ui/kit"
)

// logView lays the log out once, line by line as it grows, and draws only what is in view.
type logView struct {
	rows         []logRow
	width, scale float64
	room         float64 // the height in view
	// next is the first line that has no row yet.
	next     struct{ entry, line int }
	scroll   kit.Scroll
	recalled int
}

type logRow struct {
	play.Line
	entry       int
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
	case play.Harm:
		style.Colour = u.Palette.Bad
	}
	return style
}

func (l *logView) height() float64 {
	if len(l.rows) == 0 {
		return 0
	}
	return l.rows[len(l.rows)-1].bottom
}

// extend adds the lines that have been shown. Of the entry being played, that is only its reasons.
func (l *logView) extend(u *kit.UI, log []play.Entry, told int, playing bool) (grew bool) {
	for next := &l.next; next.entry < told || playing && next.entry == told; {
		lines := log[next.entry].Lines
		if next.entry == told && (next.line == len(lines) || lines[next.line].Tone != play.Reason) {
			break
		}
		if next.line == len(lines) {
			next.entry, next.line = next.entry+1, 0
			continue
		}
		row := logRow{Line: lines[next.line], entry: next.entry, top: l.height()}
		if row.Tone == play.Heading {
			row.top += 6
			// A card is drawn at the end of one decision, and played in the next.
			row.entry++
		}
		row.bottom = row.top + u.Height(row.Text, l.width, logStyle(u, row.Tone)) + 5
		l.rows, grew = append(l.rows, row), true
		next.line++
	}
	return grew
}

func (t *Table) logPanel(u *kit.UI, r kit.Rect) {
	l := &t.log
	if width := r.W - 10 - 2*logMargin; width != l.width || u.Scale() != l.scale {
		*l = logView{width: width, scale: u.Scale(), recalled: l.recalled}
	}
	// The last line in view stays there when the card above grows.
	if r.H != l.room {
		l.scroll.Offset, l.room = l.scroll.Offset+min(l.room, l.height())-min(r.H, l.height()), r.H
	}
	if l.extend(u, t.game.Log(), t.told, t.stage.Plan != nil) {
		l.scroll.ToEnd(l.height())
	}
	if len(l.rows) == 0 {
		u.Text(r.Inset(logMargin), "What happens is written here. Click a line to see it on the board again.", kit.Small.Sized(12.5))
	}
	u.Scroll(r, &l.scroll, func(content kit.Rect) float64 {
		first := sort.Search(len(l.rows), func(i int) bool { return content.Y+l.rows[i].bottom > r.Y })
		for _, row := range l.rows[first:] {
			if content.Y+row.top > r.Bottom() {
				break
			}
			t.logRow(u, kit.R(content.X, content.Y+row.top, content.W, row.bottom-row.top), row)
		}
		return l.height()
	})
}

func (t *Table) logRow(u *kit.UI, r kit.Rect, row logRow) {
	response := u.Region(row.Text, r)
	if t.recall != nil && row.entry == t.log.recalled {
		u.Fill(r, kit.Fade(kit.Gold, 0.16))
	} else if response.Hovered {
		u.Round(r, 4, kit.Fade(kit.White, 0.08))
	}
	u.Text(r.Pad(logMargin, 2.5), row.Text, logStyle(u, row.Tone))
	if response.Clicked {
		t.openRecall(t.worthRecalling(row.entry))
	}
}

// worthRecalling passes from an entry over those that only carry a card on.
func (t *Table) worthRecalling(index int) int {
	log, last := t.game.Log(), min(t.told, len(t.game.Log())-1)
	for index < last && len(log[index].Lines) == 0 {
		index++
	}
	return min(index, last)
}
