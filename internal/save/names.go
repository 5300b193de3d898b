package save

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"unseen/game"
	"unseen/internal/play"
)

// Extension ends the name of a save.
const Extension = ".unseen"

const (
	autoPrefix     = "auto-"
	longestName    = 200
	longestSlug    = 40
	slugHashLength = 12
)

func hasExtension(name string) bool { return strings.EqualFold(path.Ext(name), Extension) }

// stemOf is the id of a save without its extension.
func stemOf(id string) string { return strings.TrimSuffix(id, path.Ext(id)) }

func autosaveID(game string) string { return autoPrefix + game + Extension }

// namedStem starts the id of the save with a name.
func namedStem(name string) string {
	return "save-" + strings.TrimPrefix(slug(name)+"-", "-") + checksum([]byte(name))[:slugHashLength]
}

// numbered is the name to try after n-1 others.
func numbered(stem string, n int, extension string) string {
	if n == 1 {
		return stem + extension
	}
	return fmt.Sprintf("%s-%d%s", stem, n, extension)
}

// Tidy is text as one line, in one spelling of its accents and spaces, as a save's name is kept.
func Tidy(text string) string {
	gap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(norm.NFC.String(strings.ToValidUTF8(text, "\uFFFD")), gap), " ")
}

func checkName(name string) error {
	if name == "" {
		return errors.New("a save needs a name")
	}
	if utf8.RuneCountInString(name) > longestName {
		return fmt.Errorf("the name of a save has at most %d characters", longestName)
	}
	return nil
}

// shortened is the start of a text.
func shortened(text string, characters int) string {
	runes := []rune(text)
	return strings.TrimSpace(string(runes[:min(len(runes), characters)]))
}

// slug is the plain letters and digits of a text, for a file's name.
func slug(text string) string {
	other := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	joined := strings.Join(strings.FieldsFunc(strings.ToLower(text), other), "-")
	return strings.TrimRight(joined[:min(len(joined), longestSlug)], "-")
}

func title(s *play.Session) string {
	if s.InCamp() {
		return CampaignTitle(s.Campaign)
	}
	return s.Game.State().Brief().Title
}

// CampaignTitle is what a campaign is called in a list.
func CampaignTitle(c *play.Campaign) string { return cmp.Or(Tidy(c.Title), "Campaign") }

// Suggestion is the name of a save for which the player gives none.
func Suggestion(s *play.Session) string {
	if s.Game == nil {
		return suggestion(nil, s.Campaign)
	}
	return suggestion(s.Game.State(), s.Campaign)
}

func suggestion(state *game.State, campaign *play.Campaign) string {
	if state == nil || campaign != nil && campaign.Camped {
		return fmt.Sprintf("%s, %d won", shortened(CampaignTitle(campaign), 60), campaign.Won)
	}
	return fmt.Sprintf("%s, round %d", shortened(Tidy(state.Brief().Title), 60), state.Round())
}

// fileName is a save's name in a form that is safe on every system.
func fileName(name string) string { return cmp.Or(slug(name), "game") + Extension }
