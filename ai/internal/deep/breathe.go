package deep

import (
	"runtime"
	"time"
)

// lungs let a browser draw during a search: its one thread is free only while every goroutine waits.
// The clock decides when they do, and nothing of what the search finds.
type lungs struct{ breathed time.Time }

func (l *lungs) breathe() {
	const breath = 6 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(l.breathed) >= breath {
		time.Sleep(time.Millisecond)
		l.breathed = time.Now()
	}
}
