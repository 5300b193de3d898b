// Package save keeps games and settings: the file that holds a session, and the player's store of them.
package save

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"unseen/game"
	"unseen/internal/play"
	"unseen/maps"
)

// saveFormat changes only with a way to read every earlier one. docs/saves.md describes it.
const saveFormat = 2

// The parts of a save, besides the pages of its log.
const (
	headerName   = "unseen-save.json" // always first, so it marks the file
	sessionName  = "session.json"
	campaignName = "campaign.json"
	stateName    = "state.json"
	startName    = "start.json"
	mapFolder    = "map/"
	taleFolder   = "campaign/"
)

// header says what a save is, and has the checksums of its other parts.
type header struct {
	Format int `json:"format"`
	play.Identity
	Name       string            `json:"name,omitempty"`
	Title      string            `json:"title"`
	Round      int               `json:"round,omitempty"`
	Moves      int               `json:"moves,omitempty"`
	Outcome    game.Outcome      `json:"outcome,omitempty"`
	InCampaign bool              `json:"in_campaign,omitempty"`
	Time       time.Time         `json:"time"`
	Sums       map[string]string `json:"sha256"`
}

// moment is a checksum of all that a save holds but its header.
func moment(sums map[string]string) string { return checksum(fmt.Append(nil, sums)) }

type storedSession struct {
	Adventure  string          `json:"adventure,omitempty"`
	Walls      []string        `json:"walls,omitempty"`
	Seed       uint64          `json:"seed,string"`
	AI         game.AI         `json:"ai,omitempty"`
	Rules      game.RuleSet    `json:"rules,omitempty"`
	Party      []game.Member   `json:"party,omitempty"`
	Difficulty game.Difficulty `json:"difficulty,omitempty"`
	Variants   []game.Variant  `json:"variants,omitempty"`
}

func storeSession(s *play.Session) storedSession {
	return storedSession{Adventure: s.Name, Walls: s.Walls, Seed: s.Setup.Seed, AI: s.Setup.AI, Rules: s.Setup.Rules,
		Party: s.Setup.Party, Difficulty: s.Setup.Difficulty, Variants: s.Setup.Variants}
}

func (s storedSession) session() *play.Session {
	return &play.Session{
		Dungeon: play.Dungeon{Name: s.Adventure, Walls: s.Walls},
		Setup: game.Setup{Seed: s.Seed, AI: s.AI, Rules: s.Rules, Party: s.Party, Difficulty: s.Difficulty,
			Variants: s.Variants},
	}
}

// Encode is the session as one file, which any later release opens on any platform.
func Encode(s *play.Session) ([]byte, error) {
	d, err := new(packer).pack(s)
	if err != nil {
		return nil, err
	}
	d.Time = time.Now().UTC()
	return d.zip()
}

// A draft is a save whose header may yet change.
type draft struct {
	header
	body archive
}

func (d draft) parts() (archive, error) {
	first, err := packJSON(headerName, d.header)
	parts := slices.Concat(archive{first}, d.body)
	if err := cmp.Or(err, parts.withinLimits()); err != nil {
		return nil, unsavable(err)
	}
	return parts, nil
}

func (d draft) zip() ([]byte, error) {
	parts, err := d.parts()
	if err != nil {
		return nil, err
	}
	return parts.zip()
}

func unsavable(cause error) error { return fmt.Errorf("the game cannot be saved: %w", cause) }

// A packer turns sessions into parts, and packs again only what differs from the last.
type packer struct {
	maps      bundlePacker[*maps.Map]
	tales     bundlePacker[*maps.Campaign]
	game      *play.Game // whose start is packed
	start     part
	fullPages []fullPage
}

// pack drafts a save, and brings the session's identity up to that moment.
func (k *packer) pack(s *play.Session) (draft, error) {
	body, err := k.packBody(s)
	if err != nil {
		return draft{}, unsavable(err)
	}
	h := header{Format: saveFormat, Title: title(s), Moves: s.Moves(), InCampaign: s.Campaign != nil}
	if !s.InCamp() {
		h.Round, h.Outcome = s.Game.State().Round(), s.Game.State().Outcome()
	}
	h.Sums = map[string]string{}
	for _, p := range body {
		h.Sums[p.Name] = p.Sum
	}
	s.Identity().Reach(moment(h.Sums))
	h.Identity = *s.Identity()
	return draft{h, body}, nil
}

func (k *packer) packBody(s *play.Session) (archive, error) {
	if s.Game == nil && s.Campaign == nil || s.Game != nil && s.Map == nil {
		return nil, errors.New("there is neither a campaign nor a game with its map")
	}
	session, err := packJSON(sessionName, storeSession(s))
	parts := archive{session}
	if s.Campaign != nil {
		campaign, campaignErr := packJSON(campaignName, s.Campaign)
		tale, taleErr := k.packTale(s.Campaign)
		parts, err = slices.Concat(parts, archive{campaign}, tale), cmp.Or(err, campaignErr, taleErr)
	}
	if s.Game == nil || err != nil {
		return parts, err
	}
	files, err := k.maps.pack(s.Map, mapFolder)
	if err != nil {
		return nil, err
	}
	played, err := k.packGame(s.Game)
	return slices.Concat(parts, played, files), err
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

// packTale is the files of an author's campaign. The built-in one is in every release.
func (k *packer) packTale(c *play.Campaign) (archive, error) {
	if c == nil || c.Own == nil {
		return nil, nil
	}
	return k.tales.pack(c.Own, taleFolder)
}

// keep spares the packer the packing of what has just been read.
func (k *packer) keep(f File) {
	k.maps.keep(f.packedMap)
	k.tales.keep(f.packedTale)
}
