package ui

import (
	"time"

	"unseen/internal/ui/host"
	"unseen/internal/ui/table"
	"unseen/maps"
)

// questWatch looks out for the author saving a file of the quest that is being played.
type questWatch struct {
	// latest is the newest version that could be read. A restart plays it.
	latest  maps.Quest
	due     time.Duration
	reading bool
	fault   string // of the last reading, which is not told twice
}

// update offers reload on the table, once a file has changed.
func (w *questWatch) update(now time.Duration, on *table.Table, reload table.Choice) route {
	if host.Browser || w.reading || now < w.due {
		return nil
	}
	w.due = now + time.Second
	saved := w.latest.Saved()
	if len(saved) == 0 {
		return nil
	}
	changed, verb := saved[0], " has"
	if len(saved) > 1 {
		changed, verb = listed(saved), " have"
	}
	w.reading = true
	return background(w.latest.Reload, func(q maps.Quest, err error) route {
		w.reading = false
		switch {
		case err == nil:
			w.latest, w.fault = q, ""
			on.Notify(changed+verb+" been saved. Reloading starts this map again.", reload)
		case err.Error() != w.fault:
			w.fault = err.Error()
			on.Notify("After a change to "+changed+", the quest cannot be read: "+w.fault,
				table.Choice{Label: "Play on", Do: func() {}})
		}
		return nil
	})
}
