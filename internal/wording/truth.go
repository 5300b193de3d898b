package wording

import "strings"

// Truth reads a yes or a no, and reports whether the text is either.
func Truth(text string) (on, ok bool) {
	switch strings.ToLower(text) {
	case "true", "yes", "1":
		return true, true
	case "false", "no", "0":
		return false, true
	}
	return false, false
}
