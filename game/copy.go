package game

// Clone is an independent copy.
func (s *State) Clone() *State {
	clone := new(State)
	s.CloneInto(clone)
	return clone
}

// CloneInto makes dst an independent copy, in the memory that dst has. It keeps the ways that
// dst has measured, so one that is used for game after game soon has little to work out.
func (s *State) CloneInto(dst *State) {
	figures := dst.now.Figures[:0]
	figures = append(figures, s.now.Figures...)
	dst.now, dst.layout, dst.doorless, dst.unread = s.now, s.layout, s.doorless, s.unread
	dst.now.Figures, dst.roster.figures = figures, 0
	dst.events, dst.trial, dst.told, dst.changing = nil, nil, nil, false
}

// Aside is a copy to try something on. It lives in the scratch memory of s, so the
// two are for one goroutine, and it is good until the next Aside or Glance of s.
func (s *State) Aside() *State {
	if s.aside == nil {
		s.aside = new(State)
	}
	s.CloneInto(s.aside)
	s.aside.ways = s.cache()
	return s.aside
}
