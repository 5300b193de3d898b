package play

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
func (s *Session) Encode() ([]byte, error) {
	parts, err := s.pack("", time.Now())
	if err != nil {
		return nil, err
	}
	return parts.zip()
}

// FileName is a name for the exported session that is safe on every system.
func (s *Session) FileName() string {
	if s.Game == nil {
		return "campaign" + Extension
	}
	return fmt.Sprintf("%s-round-%d%s", cmp.Or(slug(s.title()), "game"), s.Game.state.Round(), Extension)
}

func (s *Session) title() string {
	if s.Game == nil {
		return "Campaign"
	}
	return s.Game.state.Brief().Title
}

func (s *Session) pack(name string, now time.Time) (archive, error) {
	parts, err := s.packBody()
	if err == nil {
		h := header{Format: saveFormat, Name: name, Title: s.title(), InCampaign: s.Campaign != nil, Time: now.UTC(), Sums: map[string]string{}}
		if s.Game != nil {
			h.Round, h.Outcome = s.Game.state.Round(), s.Game.state.Outcome()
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

func (s *Session) packBody() (archive, error) {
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
	if s.packedMap.of != s.Map {
		files, err := packMap(s.Map)
		if err != nil {
			return nil, err
		}
		s.packedMap = packedMap{s.Map, files}
	}
	played, err := s.Game.pack()
	return slices.Concat(parts, played, s.packedMap.files), err
}

func (g *Game) pack() (archive, error) {
	if g.packedStart.Name == "" {
		start, err := packJSON(startName, g.checkpoints[0])
		if err != nil {
			return nil, err
		}
		g.packedStart = start
	}
	state, stateErr := packJSON(stateName, g.state)
	pages, err := g.packLog()
	return append(archive{state, g.packedStart}, pages...), cmp.Or(stateErr, err)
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
