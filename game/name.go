package game

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
)

func (s *State) title(kind string) string {
	if known, ok := s.now.Library.Kind(kind); ok {
		return known.Title
	}
	return capitalised(cmp.Or(strings.NewReplacer("-", " ", "_", " ").Replace(kind), "stranger"))
}

func capitalised(text string) string {
	letters := []rune(text)
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}

// nextName is a kind's title, numbered if it is not the first of its kind.
func (s *State) nextName(kind string) string {
	n := 1
	for range s.those(func(f *Figure) bool { return f.Kind == kind }) {
		n++
	}
	if n == 1 {
		return s.title(kind)
	}
	return fmt.Sprintf("%s %d", s.title(kind), n)
}

// arrivalName is the title of an enemy that joins a game, with the first letter
// that is free. The next number would tell how many of its kind are hidden.
func (s *State) arrivalName(kind string) string {
	if s.now.NumbersArrivals {
		return s.nextName(kind)
	}
	taken := map[string]bool{}
	for f := range s.those(func(f *Figure) bool { return f.Kind == kind }) {
		taken[f.Name] = true
	}
	for n := 0; ; n++ {
		if name := s.title(kind) + " " + lettered(n); !taken[name] {
			return name
		}
	}
}

// lettered counts from 0 as A to Z, AA, AB and so on.
func lettered(n int) string {
	const letters = 26
	last := string(rune('A' + n%letters))
	if n < letters {
		return last
	}
	return lettered(n/letters-1) + last
}
