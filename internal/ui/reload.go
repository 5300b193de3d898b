package ui

import (
	"time"

	"unseen/internal/ui/host"
	"unseen/internal/ui/table"
	"unseen/maps"
)

// mapWatch looks out for the author saving the map that is being played.
type mapWatch struct {
	// latest is the newest version that could be read. A restart plays it.
	latest  *maps.Map
	due     time.Duration
	reading bool
	fault   string // of the last reading, which is not told twice
}

// update offers reload on the table, once the map has changed.
func (w *mapWatch) update(now time.Duration, on *table.Table, reload table.Choice) route {
	if host.Browser || w.reading || now < w.due {
		return nil
	}
	w.due = now + time.Second
	if !w.latest.Changed() {
		return nil
	}
	w.reading = true
	return background(w.latest.Reload, func(m *maps.Map, err error) route {
		w.reading = false
		switch {
		case err == nil:
			w.latest, w.fault = m, ""
			on.Notify(m.Name()+" has been saved. Reloading starts the game again.", reload)
		case err.Error() != w.fault:
			w.fault = err.Error()
			on.Notify("The map has changed, but cannot be read: "+w.fault,
				table.Choice{Label: "Play on", Do: func() {}})
		}
		return nil
	})
}
