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

func (w *mapWatch) update(sh *Shell, p *playing) {
	if host.Browser || p.session.Name != "" || w.reading || sh.u.Now() < w.due {
		return
	}
	w.due = sh.u.Now() + time.Second
	if !w.latest.Changed() {
		return
	}
	w.reading = true
	background(sh, w.latest.Reload, func(m *maps.Map, err error) {
		w.reading = false
		switch {
		case err == nil:
			w.latest, w.fault = m, ""
			p.table.Notify(m.Name()+" has been saved. Reloading starts the game again.",
				table.Choice{Label: "Reload", Do: func() { p.restart(sh, p.session.Setup.Seed) }})
		case err.Error() != w.fault:
			w.fault = err.Error()
			p.table.Notify("The map has changed, but cannot be read: "+w.fault, table.Choice{Label: "Play on", Do: nothing})
		}
	})
}
