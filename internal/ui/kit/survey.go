package kit

// A Mark is a line of text in a frame or, with no Text, something opaque.
type Mark struct {
	Text string
	Rect Rect
	// Clip is what the mark was confined to: the window, or an area that scrolls.
	Clip Rect
	// Cut is text that ends in an ellipsis for want of room.
	Cut bool
	// Modal is the veil of a dialog.
	Modal bool
}

// Survey lays a scene out as if to paint it, and lists its marks, bottom first. It needs no window.
func (u *UI) Survey(scene Scene) (marks []Mark) {
	u.survey = &marks
	u.pass(scene, nil)
	u.survey = nil
	return marks
}

// PointAt puts the mouse on a point of the last frame, for a Survey.
func (u *UI) PointAt(p Point) {
	u.pointer.at = p
	u.findHot()
}

// Cover tells a Survey of something opaque that is neither a panel nor a button.
func (u *UI) Cover(r Rect) { u.note(Mark{Rect: r}) }

func (u *UI) note(mark Mark) {
	if u.survey != nil && !mark.Rect.Intersect(u.clip).Empty() {
		mark.Clip = u.clip
		*u.survey = append(*u.survey, mark)
	}
}

func (u *UI) noteLine(r Rect, line string, s Style, cut bool) {
	if u.survey != nil && line != "" {
		width := u.Width(line, s)
		ink := R(r.X+(r.W-width)*float64(s.Align)/2, r.Centre().Y-s.Size*0.4, width, s.Size*0.8)
		u.note(Mark{Text: line, Rect: ink, Cut: cut})
	}
}
