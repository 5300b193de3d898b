package ui

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
)

// terms are the player's choices for a new game.
type terms struct {
	party                 []game.Member
	ai                    game.AI
	ownParty, ownAI       bool // chosen by the player, and so no longer the adventure's
	rules                 game.RuleSet
	difficulty            game.Difficulty
	optional              bool // the variants are shown, and apply
	commandCards, guarded bool
	zones                 game.Variant // "" for none
	level                 int          // of an Uncharted dungeon
	seed                  entry
	hero                  string // the kind last clicked
}

func newTerms(seed uint64) terms {
	return terms{ai: game.OverlordAI, rules: game.Standard, difficulty: game.Normal, level: 1,
		seed: entry{label: "Seed", Field: kit.Field{Text: strconv.FormatUint(seed, 10), Limit: 24}}}
}

// adopt takes the terms that a link gave.
func (t *terms) adopt(chosen game.Setup) {
	t.seed.Text, t.rules = strconv.FormatUint(chosen.Seed, 10), cmp.Or(chosen.Rules, t.rules)
	t.ai, t.ownAI = cmp.Or(chosen.AI, t.ai), chosen.AI != ""
}

// suggest takes an adventure's own party and AI, unless the player has chosen.
func (t *terms) suggest(a game.Adventure, library *game.Library) {
	if !t.ownParty {
		t.party = a.Party(library)
	}
	if !t.ownAI && a.AI != "" {
		t.ai = a.AI
	}
}

func (t *terms) seedValue() (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(t.seed.Text), 10, 64)
	if err != nil {
		return 0, errors.New("the seed must be a whole number, from 0 to 18446744073709551615")
	}
	return seed, nil
}

func (t *terms) setup() (game.Setup, error) {
	seed, err := t.seedValue()
	if err == nil && len(t.party) == 0 {
		err = errors.New("the party needs at least one hero")
	}
	setup := game.Setup{Seed: seed, AI: t.ai, Rules: t.rules, Party: slices.Clone(t.party), Difficulty: t.difficulty}
	on := map[game.Variant]bool{game.CommandCards: t.commandCards, game.Guards: t.guarded, t.zones: true}
	setup.Variants = slices.DeleteFunc(t.zones.Values(), func(v game.Variant) bool { return !t.optional || !on[v] })
	return setup, err
}

// pickParty lays out a tile for each hero, which joins or leaves the party at a click.
func (t *terms) pickParty(u *sheet.UI, r *kit.Rect, library *game.Library) {
	u.Caption(r, fmt.Sprintf("Party: %d of %d", len(t.party), game.MaxParty))
	names, least := ownFirst(library), 70.0
	if r.W < float64(len(names))*(least+sheet.Gap) {
		rows := math.Ceil(float64(len(names)) * (least + sheet.Gap) / r.W)
		least = max(least, r.W/math.Ceil(float64(len(names))/rows)-sheet.Gap)
	}
	sheet.Tiles(r, len(names), max(least, r.W/float64(len(names))-sheet.Gap), 90, func(i int, tile kit.Rect) {
		kind, _ := library.Kind(names[i])
		place := slices.IndexFunc(t.party, func(m game.Member) bool { return m.Kind == kind.Name })
		if u.Tile(tile, kind.Title, place >= 0) {
			t.toggle(kind.Name, place)
		}
		u.Tip(tile, kind.About)
		inside, look, style := tile.Pad(3, 4), kit.Look{}, kit.Strong.Sized(12.5).Aligned(kit.Centre)
		if place < 0 {
			look.Tint, style.Colour = kit.Mix(kit.Muted, kit.Slate, 0.4), kit.Muted
		} else {
			u.Tick(kit.R(tile.Right()-19, tile.Y+6, 13, 13), kit.Gold)
		}
		u.Headline(inside.CutBottom(18), kind.Title, style)
		u.SpriteAs(u.Figure(kind.Name), inside.Inset(-5).Move(0, 5), look)
	})
	note, style := "A smaller party meets fewer enemies, and has more time.", kit.Small
	if kind, ok := library.Kind(t.hero); ok {
		note = kind.Title + ": " + kind.About
	}
	if len(t.party) == 1 {
		note += " A lone hero is stronger, as the bestiary tells."
	}
	if len(t.party) == 0 {
		note, style = "Pick at least one hero.", style.In(u.Palette.Warning)
	}
	u.Text(r.CutTop(max(36, u.Height(note, r.W, style))), note, style)
}

// ownFirst lists a library's heroes with the dungeon's own, which follow the game's there, at the front.
func ownFirst(library *game.Library) []string {
	names := library.Names(game.Hero)
	builtin := min(len(names), len(assets.Library().Names(game.Hero)))
	return slices.Concat(names[builtin:], names[:builtin])
}

// toggle takes a hero out of its place in the party, or brings it in. In a full party it takes
// the last place.
func (t *terms) toggle(kind string, place int) {
	t.ownParty, t.hero = true, kind
	if place >= 0 {
		t.party = slices.Delete(t.party, place, place+1)
	} else {
		t.party = append(t.party[:min(len(t.party), game.MaxParty-1)], game.Member{Kind: kind})
	}
}

// frame lays out all but the party, and reports whether Enter was pressed in the seed.
func (t *terms) frame(u *sheet.UI, r *kit.Rect, kind gameKind) (entered bool) {
	if kind == unchartedGame {
		type level = sheet.Option[int]
		entered = t.pickSeed(u, r, "The same seed and level always give the same dungeon.")
		sheet.Pick(u, r, "Heroes' level", &t.level, level{Value: 1, Label: "1"}, level{Value: 3, Label: "3"},
			level{Value: 5, Label: "5"}, level{Value: 7, Label: "7"}, level{Value: 10, Label: "10"})
	}
	if kind == campaignGame {
		u.Flow(r, "One party goes through every adventure. Its heroes keep what they find, and after each win they "+
			"gain a level and choose an improvement. A defeat costs only another try.", kit.Body.Sized(14.5))
		r.CutTop(4)
	}
	type ai = sheet.Option[game.AI]
	if kind != campaignGame {
		chosen := sheet.Pick(u, r, "Enemy", &t.ai,
			ai{Value: game.OverlordAI, Label: "Overlord", About: "Plays order cards, and moves its figures as one."},
			ai{Value: game.SkirmishAI, Label: "Skirmish",
				About: "Hidden enemies that listen for you, and can lose their nerve."})
		t.ownAI = t.ownAI || chosen
	}
	type difficulty = sheet.Option[game.Difficulty]
	sheet.Pick(u, r, "Difficulty", &t.difficulty,
		difficulty{Value: game.Easy, Label: "Easy", About: "Fewer enemies and commands, and more time."},
		difficulty{Value: game.Normal, Label: "Normal", About: "The adventure as its author set it out."},
		difficulty{Value: game.Hard, Label: "Hard", About: "Stronger enemies, more commands and less time."})
	type rules = sheet.Option[game.RuleSet]
	sheet.Pick(u, r, "Rules", &t.rules,
		rules{Value: game.Standard, Label: "Standard", About: "The whole game: a face-up card, bands, stealth, boss fights and downed heroes."},
		rules{Value: game.Classic, Label: "Classic", About: "The rules of the first release."})
	if kind != unchartedGame {
		entered = t.pickSeed(u, r, "")
	}
	if t.ai == game.OverlordAI || kind == campaignGame {
		t.pickVariants(u, r)
	}
	return entered
}

func (t *terms) pickVariants(u *sheet.UI, r *kit.Rect) {
	r.CutTop(sheet.Gap)
	u.Switch(r, "Optional rules", "Extra twists, for when you know the game.", &t.optional)
	if !t.optional {
		return
	}
	u.Divider(r.CutTop(12))
	u.Switch(r, "Command cards", "Each round that passes also helps the Overlord.", &t.commandCards)
	u.Switch(r, "Guards", "Minions stand guard over doors and prizes.", &t.guarded)
	type zones = sheet.Option[game.Variant]
	sheet.Pick(u, r, "Zone behaviour", &t.zones,
		zones{Label: "Off", About: "Each enemy keeps its own character."},
		zones{Value: game.ZoneCard, Label: "By card", About: "Each room's minions choose their victims by one card."},
		zones{Value: game.ZoneDie, Label: "By die", About: "A die gives each room's minions a temper."})
}

func (t *terms) pickSeed(u *sheet.UI, r *kit.Rect, about string) (entered bool) {
	r.CutTop(2)
	row := r.CutTop(36)
	u.Label(row.CutLeft(52), "Seed", kit.Heading.Sized(16))
	u.Offer(row.CutRight(96), sheet.Act("New seed", func() { t.seed.Text = strconv.FormatUint(freshSeed(), 10) }))
	row.CutRight(sheet.Gap)
	entered = t.seed.frame(u, row)
	r.CutTop(5)
	if _, err := t.seedValue(); err != nil {
		u.Flow(r, sentence(err.Error()), kit.Small.In(u.Palette.Warning))
	} else if about != "" {
		u.Flow(r, about, kit.Small)
	}
	return entered
}
