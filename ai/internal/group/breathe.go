//go:build !js

package group

// breathe lets the window draw. Only a browser, which has one thread, needs it.
func breathe() {}
