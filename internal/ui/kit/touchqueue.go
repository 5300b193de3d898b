package kit

// A touch is the fingers at one moment, in the screen's pixels.
type touch struct {
	fingers []Point
	// cancelled is fingers that went without being lifted, and so make no tap.
	cancelled bool
}

// A touchQueue gives every landing and lifting of a finger a tick of its own, however slow the ticks are.
type touchQueue struct {
	waiting      []touch
	shown, heard touch // the latest of each
}

// add takes the fingers after an event, which may be that one landed.
func (q *touchQueue) add(t touch, landed bool) {
	// A page hears nothing while a dialog of the browser's own is open, so a lift can go missing.
	if landed && len(t.fingers) <= len(q.heard.fingers) {
		q.waiting = append(q.waiting, touch{cancelled: true})
	}
	q.waiting, q.heard = append(q.waiting, t), t
}

// next is the fingers for a tick: after one landing or lifting, or after all the moves before one.
func (q *touchQueue) next() touch {
	moves := func(t touch) bool { return len(t.fingers) == len(q.shown.fingers) }
	taken := 0
	for taken < len(q.waiting) && moves(q.waiting[taken]) {
		taken++
	}
	taken = min(max(taken, 1), len(q.waiting))
	if taken > 0 {
		q.shown, q.waiting = q.waiting[taken-1], q.waiting[taken:]
	}
	return q.shown
}
