package play

import (
	"slices"
	"strings"

	"unseen/game"
)

// noteSnare keeps a change to tell of. One that undoes a change not yet told leaves nothing to say.
func (t *teller) noteSnare(snared game.Snared) {
	undone := snared
	undone.Freed = !snared.Freed
	if i := slices.Index(t.snares, undone); i >= 0 {
		t.snares = slices.Delete(t.snares, i, i+1)
	} else {
		t.snares = append(t.snares, snared)
	}
}

// tellSnares gives one line to all the heroes to whom the same thing has happened.
func (t *teller) tellSnares(s *game.State) {
	for len(t.snares) > 0 {
		first := t.snares[0]
		alike := func(e game.Snared) bool { return e.By == first.By && e.Freed == first.Freed }
		var others []string
		for _, snared := range t.snares[1:] {
			if alike(snared) {
				others = append(others, s.Figure(snared.Figure).Name)
			}
		}
		t.lines = append(t.lines, Line{Text: s.Tell(first) + likewise(first, others), Tone: toneOf(first)})
		t.snares = slices.DeleteFunc(t.snares, alike)
	}
}

// likewise is the sentence that adds some heroes to the line of a snare, or "".
func likewise(snared game.Snared, names []string) string {
	one, several := " So is ", " So are "
	switch {
	case snared.Freed && snared.By == game.OrderPin:
		one, several = " Nor is ", " Nor are "
	case snared.Freed:
		one, several = " So has ", " So have "
	}
	last := len(names) - 1
	switch len(names) {
	case 0:
		return ""
	case 1:
		return one + names[0] + "."
	}
	return several + strings.Join(names[:last], ", ") + " and " + names[last] + "."
}
