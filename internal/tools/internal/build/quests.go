package build

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"unseen/internal/play"
)

// A Quest is a pack on the site. The page lists it as JSON, which the game reads as a host.SiteQuest.
type Quest struct {
	Path     string `json:"path"`
	Title    string `json:"title"`
	Intro    string `json:"intro,omitempty"`
	Chapters int    `json:"chapters,omitempty"`

	Warnings []string `json:"-"`
	pack     []byte
}

var unsafeInPath = regexp.MustCompile(`[^a-z0-9]+`)

// PackQuests checks and packs quests for a site, each under the name of its folder or file.
func PackQuests(paths []string) ([]Quest, error) {
	var quests []Quest
	taken := map[string]string{}
	for _, path := range paths {
		pack, review, err := play.Pack(path)
		if err != nil {
			return nil, err
		}
		name := questName(path)
		if other, clash := taken[name]; clash {
			return nil, fmt.Errorf("%s and %s would both be %s; rename one", other, path, name)
		}
		taken[name] = path
		quests = append(quests, Quest{name, review.Title, review.Intro, review.Chapters, review.Warnings, pack})
	}
	return quests, nil
}

func questName(path string) string {
	path, _ = filepath.Abs(strings.ToLower(path)) // it has been opened
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if name == "campaign" && filepath.Ext(path) == ".toml" {
		name = filepath.Base(filepath.Dir(path))
	}
	name = strings.Trim(unsafeInPath.ReplaceAllString(strings.ToLower(name), "-"), "-")
	return "quests/" + cmp.Or(name, "quest") + ".zip"
}
