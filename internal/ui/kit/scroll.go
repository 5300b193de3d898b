package kit

// A Scroll is the state of a scrolling area. The zero Scroll shows the top.
type Scroll struct {
	Offset float64
	height float64
}

// Scroll shows content that may be taller than r. draw lays it out downwards from the top of the
// rectangle it is given, and returns its height. The wheel, a drag, the bar and a Navigator all scroll.
func (u *UI) Scroll(r Rect, s *Scroll, draw func(content Rect) float64) {
	const barWidth = 10
	if u.navigator != nil && u.listening() {
		u.navigator.panes = append(u.navigator.panes, pane{r, s})
	}
	if u.listening() && r.Contains(u.pointer.at) {
		s.Offset -= u.events.wheel * 56
	}
	content, track := r, R(r.Right()-barWidth, r.Y, barWidth, r.H)
	switch {
	case !u.listening():
	case track.Contains(u.pointer.origin):
		s.Offset += u.events.drag.Y * s.height / r.H
	case r.Contains(u.pointer.origin):
		s.Offset -= u.events.drag.Y
	}
	s.Offset = max(0, min(s.Offset, s.height-r.H))
	content.W -= barWidth
	before := s.height
	u.Clip(r, func() { s.height = draw(content.Move(0, -s.Offset)) })
	if s.height != before {
		u.Redraw()
	}
	if s.height > r.H {
		length := max(24, r.H*r.H/s.height)
		u.Round(track.Pad(3, 0), 2, Fade(Black, 0.4))
		u.Round(R(track.X+2, r.Y+(r.H-length)*min(1, s.Offset/(s.height-r.H)), 6, length), 3, Bronze)
	}
}

// ToEnd shows the bottom of content that is about to have a new height.
func (s *Scroll) ToEnd(height float64) { s.Offset, s.height = height, height }
