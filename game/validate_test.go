package game_test

import (
	"encoding/json"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/scene"
)

// shelf is a small sound library, with a handle on one entry of each sort.
type shelf struct {
	*game.Library
	hero, enemy    *game.Kind
	spell          *game.Spell
	supply, lesson *game.Item
	overlord       *game.Overlord
	card           *game.Card
}

func newShelf() shelf {
	l := &game.Library{
		Kinds: []game.Kind{
			{Name: "knight", Title: "Knight", Side: game.Hero, Stats: game.PlainStats(), Training: []string{"drill"}},
			{Name: "imp", Title: "Imp", Side: game.Enemy, Stats: game.PlainStats()},
		},
		Spells: []game.Spell{{Name: "zap", Title: "Zap", Effect: game.Blast}},
		Items: []game.Item{
			{Name: "tea", Title: "Tea", Effect: game.Heal},
			{Name: "drill", Title: "Drill", Boost: game.Boost{Fight: 1}, Training: true},
		},
		Cards:     []game.Card{{Number: 1, Order: game.OrderAttack}},
		Overlords: []game.Overlord{{Name: "lich", Minion: "imp"}},
		Timer:     []game.TimerEffect{game.BonusDie},
	}
	return shelf{l, &l.Kinds[0], &l.Kinds[1], &l.Spells[0], &l.Items[0], &l.Items[1], &l.Overlords[0], &l.Cards[0]}
}

// mistake is a change to a sound library, and words of the error that it should bring.
type mistake struct {
	want string
	make func(shelf)
}

// unplayable has what the rules could not play with.
var unplayable = []mistake{
	{"imp: side is", func(s shelf) { s.enemy.Side = "neutral" }},
	{"imp: armour is 6", func(s shelf) { s.enemy.Armour = 6 }},
	{"imp: character is", func(s shelf) { s.enemy.Character = "shy" }},
	{`imp: there is no spell called "zip"`, func(s shelf) { s.enemy.Spells = []string{"zip"} }},
	{`knight: there is no feat called "leap"`, func(s shelf) { s.hero.Feat = "leap" }},
	{`knight: there is no item called "dril"`, func(s shelf) { s.hero.Training = []string{"dril"} }},
	{"zap: effect is", func(s shelf) { s.spell.Effect = "" }},
	{"tea: effect is", func(s shelf) { s.supply.Effect = game.Hex }},
	{"lich: minion is", func(s shelf) { s.overlord.Minion = "knight" }},
	{"lich: raises is", func(s shelf) { s.overlord.Raises = "ghost" }},
	{"the order deck: number is 0", func(s shelf) { s.card.Number = 0 }},
	{"the order deck: number is 100", func(s shelf) { s.overlord.Cards = []game.Card{{Number: 100, Order: "pin"}} }},
	{"the order deck: a threat is", func(s shelf) { s.card.Threats = []game.Condition{"tall"} }},
	{"quest is listed twice", func(s shelf) { s.card.Threats = []game.Condition{"quest", "quest"} }},
	{"the timer deck: effect is", func(s shelf) { s.Timer[0] = "fog" }},
	{"the library: rules is", func(s shelf) { s.Rules = "house" }},
	{"a library needs", func(s shelf) { s.Cards = nil }},
	{"a library needs", func(s shelf) { s.Timer = nil }},
	{"a library needs", func(s shelf) { s.Overlords = nil }},
	{"a library needs", func(s shelf) { s.Kinds = s.Kinds[1:] }},
}

// ineffective has what would play, but not as its author meant.
var ineffective = []mistake{
	{`the kinds: "imp" is listed twice`, func(s shelf) { s.Kinds = append(s.Kinds, *s.enemy) }},
	{`the spells: "zap" is listed twice`, func(s shelf) { s.Spells = append(s.Spells, *s.spell) }},
	{`the items: "tea" is listed twice`, func(s shelf) { s.Items = append(s.Items, *s.supply) }},
	{`the Overlords: "lich" is listed twice`, func(s shelf) { s.Overlords = append(s.Overlords, *s.overlord) }},
	{`the kinds: "K-night" is listed twice`, func(s shelf) { s.enemy.Name, s.overlord.Minion = "K-night", "K-night" }},
	{"the spells: one has no name", func(s shelf) { s.spell.Name = "" }},
	{"imp: it has no title", func(s shelf) { s.enemy.Title = "" }},
	{"zap: it has no title", func(s shelf) { s.spell.Title = "" }},
	{"tea: it has no title", func(s shelf) { s.supply.Title = "" }},
	{"zap: recharge is -1", func(s shelf) { s.spell.Recharge = -1 }},
	{"the order deck: order is", func(s shelf) { s.card.Order = "charge" }},

	{"imp: it shoots or casts, but", func(s shelf) { s.enemy.Shoot, s.enemy.Range = 2, 0 }},
	{"imp: it shoots or casts, but", func(s shelf) { s.enemy.Spell, s.enemy.Range = 2, 0 }},
	{"imp: it shoots or casts, but", func(s shelf) { s.enemy.Spells, s.enemy.Range = []string{"zap"}, 0 }},
	{"imp: it would have fallen", func(s shelf) { s.enemy.InjuredAt = s.enemy.Health }},
	{`imp: "zap" is listed twice`, func(s shelf) { s.enemy.Spells = []string{"zap", "zap"} }},
	{"imp: only a hero has a feat", func(s shelf) { s.enemy.Feat = game.Shove }},
	{"imp: only a hero has stealth", func(s shelf) { s.enemy.Stealth = 1 }},
	{"imp: only a hero has training", func(s shelf) { s.enemy.Training = s.hero.Training }},
	{"imp: only a hero breaks wards", func(s shelf) { s.spell.Effect, s.enemy.Spells = game.Unward, []string{"zap"} }},

	{`knight: "drill" is listed twice`, func(s shelf) { s.hero.Training = []string{"drill", "drill"} }},
	{"knight: a hero's base is 1", func(s shelf) { s.hero.Width = 2 }},
	{"knight: only an enemy is a boss", func(s shelf) { s.hero.Boss = true }},
	{"knight: only an enemy is a boss or skeletal", func(s shelf) { s.hero.Skeletal = true }},
	{"knight: only an enemy has a character", func(s shelf) { s.hero.Character = game.Brutal }},
	{"knight: only an enemy has a character or a role", func(s shelf) { s.hero.Role = game.RoleShooter }},
	{"knight: only an enemy has a faction", func(s shelf) { s.hero.Faction = "guild" }},
	{"knight: its feat needs Shoot dice", func(s shelf) { s.hero.Feat = game.Volley }},
	{"knight: it gains nothing by the training tea", func(s shelf) { s.hero.Training = []string{"tea"} }},
	{"knight: it gains nothing", func(s shelf) { s.lesson.Boost = game.Boost{Shoot: 1} }},
	{"knight: it gains nothing", func(s shelf) { s.lesson.Boost = game.Boost{Range: 1} }},
	{"knight: it gains nothing", func(s shelf) { s.lesson.Boost = game.Boost{Feats: 1} }},
	{"knight: it gains nothing", func(s shelf) { s.hero.Fight = game.MaxDice }},

	{"tea: an item has either", func(s shelf) { s.supply.Boost.Move = 1 }},
	{"tea: an item has either", func(s shelf) { s.supply.Effect = "" }},
	{"tea: training has a boost", func(s shelf) { s.supply.Training = true }},
	{"drill: move is -1", func(s shelf) { s.lesson.Boost.Move = -1 }},
	{"drill: fight is 13", func(s shelf) { s.lesson.Boost.Fight = 13 }},
	{"drill: armour is 5", func(s shelf) { s.lesson.Boost.Armour = 5 }},
	{"drill: shoot is 13", func(s shelf) { s.lesson.Boost.Shoot = 13 }},
	{"drill: spell is 13", func(s shelf) { s.lesson.Boost.Spell = 13 }},
	{"drill: range is -1", func(s shelf) { s.lesson.Boost.Range = -1 }},
	{"drill: injured_at is -1", func(s shelf) { s.lesson.Boost.InjuredAt = -1 }},
	{"drill: stealth is 10", func(s shelf) { s.lesson.Boost.Stealth = 10 }},
	{"drill: feats is -1", func(s shelf) { s.lesson.Boost.Feats = -1 }},

	{"lich: what it brings in is a minion", func(s shelf) { s.enemy.Boss = true }},
	{"lich: no card lets it raise the dead", func(s shelf) { s.overlord.Raises = "imp" }},
	{"the timer deck: no Overlord raises the dead", func(s shelf) { s.Timer[0] = game.Raising }},
}

func TestSoundLibrariesAreValid(t *testing.T) {
	raisesByCard, raisesByTimer := newShelf(), newShelf()
	raisesByCard.overlord.Raises = "imp"
	raisesByCard.overlord.Cards = []game.Card{{Number: 1, Order: game.OrderSupport}}
	raisesByTimer.overlord.Raises = "imp"
	raisesByTimer.Timer[0] = game.Raising
	sound := []*game.Library{assets.Library(), newShelf().Library, raisesByCard.Library, raisesByTimer.Library}
	for _, l := range sound {
		if err := l.Validate(); err != nil {
			t.Error(err)
		}
	}
}

// loadWith loads a saved game whose library has been swapped for another.
func loadWith(t *testing.T, l *game.Library) error {
	t.Helper()
	p := scene.Scene{Picture: `A`}.Position(t)
	setup := game.Setup{Library: newShelf().Library}
	s, err := game.New(game.Adventure{Grid: p.Grid, Starts: []game.Start{{}}}, setup)
	if err != nil {
		t.Fatal(err)
	}
	*setup.Library = *l
	return json.Unmarshal(snapshot(t, s), new(game.State))
}

func TestValidateNamesEachMistakeButASaveIsRefusedOnlyIfItCannotBePlayed(t *testing.T) {
	for loads, mistakes := range map[bool][]mistake{false: unplayable, true: ineffective} {
		for _, m := range mistakes {
			s := newShelf()
			m.make(s)
			if err := s.Validate(); err == nil || !strings.Contains(err.Error(), m.want) {
				t.Errorf("got %v, want %q", err, m.want)
			}
			if err := loadWith(t, s.Library); (err == nil) != loads {
				t.Errorf("%s: loading a save gave %v", m.want, err)
			}
		}
	}
}

func TestValidateReportsAllMistakesAtOnce(t *testing.T) {
	s := newShelf()
	s.enemy.Armour, s.spell.Title, s.card.Number = 0, "", 0
	if got := strings.Split(s.Validate().Error(), "\n"); len(got) != 3 {
		t.Errorf("got %q, want three lines", got)
	}
}
