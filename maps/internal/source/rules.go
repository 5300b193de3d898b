package source

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// withoutRules drops the maps under dir that are Tiled's automapping rules: those that a rules.txt
// beside or above any of the maps lists. If all of them are, they all stay.
func withoutRules(st store, dir string, maps []string) []string {
	if len(maps) < 2 {
		return maps
	}
	rules := rulesUnder(st, dir, maps)
	playable := slices.DeleteFunc(slices.Clone(maps), func(name string) bool { return rules.has(path.Join(dir, name)) })
	if len(playable) == 0 {
		return maps
	}
	return playable
}

// rulesUnder reads each rules.txt beside or above some maps under dir.
func rulesUnder(st store, dir string, maps []string) ruleLists {
	lists := ruleLists{store: st, seen: map[string]bool{}}
	for _, name := range maps {
		for folder := path.Dir(name); ; folder = path.Dir(folder) {
			lists.follow(path.Join(dir, folder, "rules.txt"))
			if folder == "." {
				break
			}
		}
	}
	return lists
}

// ruleLists gathers the files that lists of automapping rules name.
type ruleLists struct {
	store store
	seen  map[string]bool // by folded names
}

func (l ruleLists) has(name string) bool { return l.seen[foldName(name)] }

// follow notes a file and, if it is a list, all that it names. A line is a path, a comment, or a
// [pattern] of the maps that the next rules are for.
func (l ruleLists) follow(name string) {
	const longestList = 1 << 20
	if l.seen[foldName(name)] {
		return
	}
	l.seen[foldName(name)] = true
	if !strings.EqualFold(path.Ext(name), ".txt") {
		return
	}
	found, err := l.store.locate(name)
	if err != nil {
		return
	}
	decoder := unicode.BOMOverride(transform.Nop)
	text, _, _ := transform.Bytes(decoder, head(l.store, found, longestList)) // what it cannot read names no map
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		comment := strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")
		if line != "" && !comment && !strings.HasPrefix(line, "[") {
			l.follow(reference{found, line}.target())
		}
	}
}
