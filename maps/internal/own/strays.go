package own

import (
	"fmt"
	"regexp"

	"unseen/internal/content"
	"unseen/internal/typed"
	"unseen/internal/wording"
	"unseen/maps/internal/source"
)

// Strays speaks of each data file of this game that lies where it is not read.
func Strays(src *source.Source) (sentences []string) {
	for _, f := range src.Unread().TOML {
		if content.Ours(f.Data) {
			sentences = append(sentences, stray(f))
		}
	}
	return sentences
}

func stray(f *source.File) string {
	return fmt.Sprintf("%s is not read: a data file goes straight into the folder data, and ends in .toml", f.Name)
}

var nameLine = regexp.MustCompile(`(?im)^\s*name\s*=\s*["']([^"'\n]*)`)

// StrayWith speaks of the stray that has an entry of some name, or is "".
func StrayWith(src *source.Source, name string) string {
	for _, f := range src.Unread().TOML {
		for _, line := range nameLine.FindAllSubmatch(typed.Text(f.Data), -1) {
			if wording.Key(string(line[1])) == wording.Key(name) {
				return stray(f)
			}
		}
	}
	return ""
}
