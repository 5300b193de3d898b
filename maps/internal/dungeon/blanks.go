package dungeon

import (
	"strconv"

	"unseen/internal/wording"
)

// dropBlanks forgets the zeros that Tiled wrote for whole numbers which nobody filled in. Only one
// that is out of range is surely such a zero. The others hold, with a warning where they may not be meant.
func (r *reader) dropBlanks(where string, fields []Field, f form) {
	blanks := 0
	var kept []string
	for _, field := range fields {
		if !isZeroOrFalse(field, f[field.Name]) {
			continue
		}
		if field.Type == Number && field.Least > 0 {
			delete(f, field.Name)
			blanks++
			continue
		}
		kept = append(kept, field.Name)
		if field.Name == "move" && (r.terrain || r.hero) {
			r.warn("%s: move is 0, so it cannot move", where)
		}
	}
	if blanks > 1 && len(kept) > 0 && (r.terrain || r.hero) {
		r.warn("%s: these are 0 or false, and count as written: %s; if Tiled filled them in, "+
			"export without \"Resolve object types and properties\"", where, wording.List(kept))
	}
}

func isZeroOrFalse(field Field, value string) bool {
	if field.Type == Switch {
		on, ok := truth(value)
		return ok && !on
	}
	n, err := strconv.ParseFloat(value, 64)
	return field.Type == Number && err == nil && n == 0
}
