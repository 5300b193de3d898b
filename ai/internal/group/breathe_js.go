package group

import "time"

// breathe lets the window draw: the browser's one thread is free only while
// every goroutine waits.
func breathe() { time.Sleep(time.Millisecond) }
