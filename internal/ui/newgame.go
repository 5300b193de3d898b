package ui

import (
	"cmp"
	"math/rand/v2"
	"strings"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/maps"
)

// newGame is the page on which a dungeon is shown and its terms are chosen.
type newGame struct {
	kind         gameKind
	tale         *maps.Campaign // of a campaignGame
	title, story string         // in place of the adventure's own
	// dungeon opens the dungeon for a seed and a level, in the background.
	dungeon func(seed uint64, level int) (play.Dungeon, error)
	terms   terms

	preview  *preview
	fault    error
	surveyed surveyKey
	waiting  bool

	left, right kit.Scroll
}

type gameKind int

const (
	builtinGame gameKind = iota
	campaignGame
	unchartedGame
	customGame
)

// surveyKey is what a preview depends on.
type surveyKey struct {
	seed  uint64
	level int
}

// freshSeed is the window's only chance, which a test replaces.
var freshSeed = func() uint64 { return rand.Uint64N(1_000_000) }

func builtin(name string) func(uint64, int) (play.Dungeon, error) {
	return func(uint64, int) (play.Dungeon, error) { return play.Resolve(name, game.Setup{}) }
}

func builtinTerms(l maps.Listing) *newGame {
	return &newGame{title: l.Title, dungeon: builtin(l.Name), terms: newTerms(freshSeed())}
}

func campaignTerms() *newGame {
	builtin, _ := maps.BuiltinCampaign()
	return taleTerms(builtin)
}

func taleTerms(tale *maps.Campaign) *newGame {
	first := func(uint64, int) (play.Dungeon, error) { return play.Offer{Tale: tale}.First() }
	return &newGame{kind: campaignGame, tale: tale, title: tale.Title, story: prologue(tale), dungeon: first,
		terms: newTerms(freshSeed())}
}

// prologue is what is told before a campaign's first adventure.
func prologue(tale *maps.Campaign) string {
	return strings.TrimSpace(tale.Intro + "\n\n" + tale.Chapters[0].Story)
}

func unchartedTerms() *newGame {
	generate := func(seed uint64, level int) (play.Dungeon, error) {
		m, err := maps.Generate(seed, level)
		if err != nil {
			return play.Dungeon{}, err
		}
		return play.Load(m, play.Uncharted), nil
	}
	return &newGame{kind: unchartedGame, title: "Uncharted", dungeon: generate, terms: newTerms(freshSeed())}
}

func questTerms(r toQuestTerms) *newGame {
	g := &newGame{kind: customGame, dungeon: given(r.offer.Dungeon), terms: newTerms(freshSeed())}
	if r.offer.Tale != nil {
		g = taleTerms(r.offer.Tale)
	}
	if r.chosen != nil {
		g.terms.adopt(*r.chosen)
	}
	return g
}

func (g *newGame) cast() *maps.Map {
	if g.preview == nil {
		return nil
	}
	return g.preview.dungeon.Map
}

func given(d play.Dungeon) func(uint64, int) (play.Dungeon, error) {
	return func(uint64, int) (play.Dungeon, error) { return d, nil }
}

// wanted is the survey that the terms now call for.
func (g *newGame) wanted() surveyKey {
	if seed, err := g.terms.seedValue(); err == nil && (g.kind == unchartedGame || g.kind == customGame) {
		return surveyKey{seed, g.terms.level}
	}
	return surveyKey{g.surveyed.seed, g.terms.level}
}

func (g *newGame) update(*desk) route {
	wanted, dungeon := g.wanted(), g.dungeon
	if g.waiting || wanted == g.surveyed {
		return nil
	}
	g.waiting = true
	return background(func() (*preview, error) {
		d, err := dungeon(wanted.seed, wanted.level)
		if err != nil {
			return nil, err
		}
		return survey(d, wanted.seed)
	}, func(p *preview, err error) route {
		g.waiting, g.surveyed, g.preview, g.fault = false, wanted, p, err
		if p != nil {
			g.terms.suggest(p.adventure, p.dungeon.Library)
		}
		return nil
	})
}

func (g *newGame) frame(d *desk) route {
	u, w, title := d.u, way{}, g.title
	if g.preview != nil {
		title = cmp.Or(title, g.preview.adventure.Title)
	}
	r := w.page(u, title, 1060, 660)
	footer := r.CutBottom(sheet.RowHeight + 2 + sheet.Gap)
	var entered bool
	if u.Narrow() {
		u.Scroll(r, &g.left, func(r *kit.Rect) {
			g.describe(u, &w, r, 150)
			entered = g.terms.frame(u, r, g.kind)
		})
	} else {
		left, picture := r.CutLeft(r.W*0.55), max(110, min(240, r.H-262))
		r.CutLeft(14)
		u.Scroll(left, &g.left, func(r *kit.Rect) { g.describe(u, &w, r, picture) })
		u.Scroll(r, &g.right, func(r *kit.Rect) { entered = g.terms.frame(u, r, g.kind) })
	}
	setup, err := g.terms.setup()
	begin := w.do("Begin", func() route { return g.begin(d, setup) }).Main()
	begin.Disabled = err != nil || g.fault != nil || g.preview == nil
	if err != nil {
		begin.Tip = sentence(err.Error())
	}
	u.Footer(&footer, begin)
	if entered && !begin.Disabled {
		begin.Do()
	}
	return w.next
}

func (g *newGame) begin(d *desk, setup game.Setup) route {
	if g.kind == campaignGame {
		return d.embark(entrance{story: true}, play.CampaignOf(g.tale, setup).Begin)
	}
	open, level := g.dungeon, g.terms.level
	// A map of the player's own needs no briefing, unless it has a story to tell.
	story := g.kind != customGame || g.preview.adventure.Intro != ""
	return d.embark(entrance{story: story}, func() (*play.Session, error) {
		dungeon, err := open(setup.Seed, level)
		if err != nil {
			return nil, err
		}
		return dungeon.Begin(setup)
	})
}

// describe lays out the picture, the story, what was read from a custom map, and the party.
func (g *newGame) describe(u *sheet.UI, w *way, r *kit.Rect, pictureHeight float64) {
	p := g.preview
	p.paint(u.UI, r.CutTop(pictureHeight).Inset(2), g.terms.party)
	r.CutTop(sheet.Gap)
	if g.fault != nil {
		u.Flow(r, sentence(g.fault.Error()), kit.Body.In(u.Palette.Bad))
	}
	if p == nil {
		return
	}
	if story := cmp.Or(g.story, p.adventure.Intro); story != "" {
		u.Flow(r, story, kit.Body.Sized(14.5))
		r.CutTop(4)
	}
	if g.kind != campaignGame {
		u.Flow(r, "Goal: "+strings.ToLower(goals[p.adventure.Goal])+".", kit.Strong.Sized(14.5).In(kit.Gold))
	}
	r.CutTop(4)
	if g.kind == customGame {
		g.findings(u, w, r)
	}
	g.terms.pickParty(u, r, p.dungeon.Library)
}
