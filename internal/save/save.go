// Package save keeps games and settings: the file that holds a session, and the player's store of them.
package save

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"unseen/game"
	"unseen/internal/play"
	"unseen/maps"
)

// saveFormat changes only with a way to read every earlier one. docs/saves.md describes it.
const saveFormat = 1

// Extension ends the name of a save.
const Extension = ".unseen"

// The parts of a save, besides the pages of its log.
const (
	headerName   = "unseen-save.json" // always first, so it marks the file
	sessionName  = "session.json"
	campaignName = "campaign.json"
	stateName    = "state.json"
	startName    = "start.json"
	mapFolder    = "map/"
)

// header is what a list of saves shows, and the checksums of the other parts.
type header struct {
	Format     int               `json:"format"`
	Name       string            `json:"name,omitempty"`
	Title      string            `json:"title"`
	Round      int               `json:"round,omitempty"`
	Outcome    game.Outcome      `json:"outcome,omitempty"`
	InCampaign bool              `json:"in_campaign,omitempty"`
	Time       time.Time         `json:"time"`
	Sums       map[string]string `json:"sha256"`
}

type storedSession struct {
	Adventure  string          `json:"adventure,omitempty"`
	Walls      []string        `json:"walls,omitempty"`
	Seed       uint64          `json:"seed,string"`
	AI         game.AI         `json:"ai,omitempty"`
	Party      []game.Member   `json:"party,omitempty"`
	Difficulty game.Difficulty `json:"difficulty,omitempty"`
	Variants   []game.Variant  `json:"variants,omitempty"`
}

// Encode is the session as one file, which any later release opens on any platform.
func Encode(s *play.Session) ([]byte, error) {
	parts, err := new(packer).pack(s, "", time.Now())
	if err != nil {
		return nil, err
	}
	return parts.zip()
}

// FileName is a name for the exported session that is safe on every system.
func FileName(s *play.Session) string {
	if s.Game == nil {
		return "campaign" + Extension
	}
	return fmt.Sprintf("%s-round-%d%s", cmp.Or(slug(title(s)), "game"), s.Game.State().Round(), Extension)
}

func title(s *play.Session) string {
	if s.Game == nil {
		return "Campaign"
	}
	return s.Game.State().Brief().Title
}

// A packer turns sessions into parts, and packs again only what differs from the last.
type packer struct {
	packedMap packedMap
	game      *play.Game // whose start is packed
	start     part
	fullPages []fullPage
}

func (k *packer) pack(s *play.Session, name string, now time.Time) (archive, error) {
	parts, err := k.packBody(s)
	if err == nil {
		h := header{Format: saveFormat, Name: name, Title: title(s), InCampaign: s.Campaign != nil, Time: now.UTC(), Sums: map[string]string{}}
		if s.Game != nil {
			h.Round, h.Outcome = s.Game.State().Round(), s.Game.State().Outcome()
		}
		for _, p := range parts {
			h.Sums[p.Name] = p.Sum
		}
		var first part
		first, err = packJSON(headerName, h)
		parts = slices.Insert(parts, 0, first)
	}
	if err = cmp.Or(err, parts.withinLimits()); err != nil {
		return nil, fmt.Errorf("the game cannot be saved: %w", err)
	}
	return parts, nil
}

func (k *packer) packBody(s *play.Session) (archive, error) {
	if s.Game == nil && s.Campaign == nil || s.Game != nil && s.Map == nil {
		return nil, errors.New("there is neither a campaign nor a game with its map")
	}
	session, err := packJSON(sessionName, storedSession{s.Name, s.Walls,
		s.Setup.Seed, s.Setup.AI, s.Setup.Party, s.Setup.Difficulty, s.Setup.Variants})
	parts := archive{session}
	if s.Campaign != nil {
		campaign, campaignErr := packJSON(campaignName, s.Campaign)
		parts, err = append(parts, campaign), cmp.Or(err, campaignErr)
	}
	if s.Game == nil || err != nil {
		return parts, err
	}
	if k.packedMap.of != s.Map {
		files, err := packMap(s.Map)
		if err != nil {
			return nil, err
		}
		k.packedMap = packedMap{s.Map, files}
	}
	played, err := k.packGame(s.Game)
	return slices.Concat(parts, played, k.packedMap.files), err
}

func (k *packer) packGame(g *play.Game) (archive, error) {
	if k.game != g {
		start, err := packJSON(startName, g.Start())
		if err != nil {
			return nil, err
		}
		k.game, k.start = g, start
	}
	state, stateErr := packJSON(stateName, g.State())
	pages, err := k.packLog(g.Log())
	return append(archive{state, k.start}, pages...), cmp.Or(stateErr, err)
}

type packedMap struct {
	of    *maps.Map
	files archive
}

// packMap takes a map's bundle apart, so that maps with one tileset share its parts.
func packMap(m *maps.Map) (archive, error) {
	bundle, err := m.Bundle()
	if err != nil {
		return nil, err
	}
	r, err := zip.NewReader(bytes.NewReader(bundle), int64(len(bundle)))
	if err != nil {
		return nil, err
	}
	files := make(archive, len(r.File))
	for i, f := range r.File {
		if files[i], _, err = unpack(f); err != nil {
			return nil, err
		}
	}
	return files.renamed(func(name string) string { return mapFolder + strings.ToValidUTF8(name, "\uFFFD") }), nil
}
