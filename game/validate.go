package game

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// faults collects what is wrong with a library, each with its place.
type faults []error

func (f *faults) note(where string, errs ...error) {
	for _, err := range errs {
		if err != nil {
			*f = append(*f, fmt.Errorf("%s: %w", where, err))
		}
	}
}

// unless is an error with a reason, unless all is well.
func unless(well bool, reason string) error {
	if well {
		return nil
	}
	return errors.New(reason)
}

// Validate reports whatever would fail or be ignored in play: each value that is
// out of range, each name that leads nowhere or is used twice, and each trait
// that its owner could never use.
func (l *Library) Validate() error { return errors.Join(l.playable(), l.effective()) }

// playable reports what the rules could not play with. It is all that a save is held to.
func (l *Library) playable() error {
	var found faults
	for _, k := range l.Kinds {
		found.note(k.Name, oneOf("side", k.Side, []Side{Hero, Enemy}), k.Validate(l), l.knowsItems(k.Training),
			l.knowsAbilities(k.Abilities...), k.validateFight(), k.Alone.validate())
	}
	for _, a := range l.Abilities {
		found.note(a.Name, a.validate())
	}
	for _, s := range l.Spells {
		found.note(s.Name, oneOf("effect", s.Effect, []Effect{Blast, Unward, Heal, Weaken, Quicken, Strengthen, Hex}))
	}
	for _, item := range l.Items {
		if item.Effect != "" {
			found.note(item.Name, oneOf("effect", item.Effect, []Effect{Heal, Quicken, Strengthen}))
		}
		if item.Perk != "" {
			found.note(item.Name, oneOf("perk", item.Perk, item.Perk.Values()))
		}
		if item.Ability != "" {
			found.note(item.Name, l.knowsAbilities(item.Ability))
		}
	}
	for _, o := range l.Overlords {
		found.note(o.Name, oneOf("minion", o.Minion, l.Names(Enemy)))
		if o.Band != "" {
			found.note(o.Name, oneOf("band", o.Band, l.Names(Enemy)))
		}
		if o.Raises != "" {
			found.note(o.Name, oneOf("raises", o.Raises, l.Names(Enemy)))
		}
	}
	for _, card := range l.allCards() {
		found.note("the order deck", card.validate())
	}
	for _, effect := range l.Timer {
		found.note("the timer deck", oneOf("effect", effect, timerEffects))
	}
	if l.Rules != "" {
		found.note("the library", oneOf("rules", l.Rules, l.Rules.Values()))
	}
	if len(l.Cards) == 0 || len(l.Timer) == 0 || len(l.Overlords) == 0 || len(l.Names(Hero)) == 0 {
		found = append(found, errors.New("a library needs order cards, timer cards, an Overlord and a hero"))
	}
	return errors.Join(found...)
}

// effective reports what would not do as its author meant.
func (l *Library) effective() error {
	var found faults
	found.note("the kinds", distinct(l.Kinds, func(k Kind) string { return k.Name }))
	found.note("the spells", distinct(l.Spells, func(s Spell) string { return s.Name }))
	found.note("the items", distinct(l.Items, func(i Item) string { return i.Name }))
	found.note("the abilities", distinct(l.Abilities, func(a Ability) string { return a.Name }))
	for _, a := range l.Abilities {
		found.note(a.Name, unless(a.Title != "", "it has no title"))
	}
	found.note("the Overlords", distinct(l.Overlords, func(o Overlord) string { return o.Name }))
	for _, k := range l.Kinds {
		found.note(k.Name, k.idleTraits(l)...)
	}
	for _, s := range l.Spells {
		found.note(s.Name, unless(s.Title != "", "it has no title"), between("recharge", s.Recharge, 0, 99))
	}
	for _, item := range l.Items {
		found.note(item.Name, item.idleTraits()...)
	}
	for _, o := range l.Overlords {
		found.note(o.Name, o.idleTraits(l)...)
	}
	raises := slices.ContainsFunc(l.Overlords, func(o Overlord) bool { return o.Raises != "" })
	found.note("the timer deck", unless(raises || !slices.Contains(l.Timer, Raising), "no Overlord raises the dead"))
	for _, card := range l.allCards() {
		found.note("the order deck", oneOf("order", card.Order, orders))
	}
	return errors.Join(found...)
}

var betweenWords = strings.NewReplacer(" ", "", "-", "", "_", "")

// distinct compares names as a map does, without their letter case or what parts their words.
func distinct[T any](list []T, nameOf func(T) string) error {
	met := map[string]bool{}
	for _, entry := range list {
		name := nameOf(entry)
		key := strings.ToLower(betweenWords.Replace(name))
		if key == "" {
			return errors.New("one has no name")
		}
		if met[key] {
			return fmt.Errorf("%q is listed twice", name)
		}
		met[key] = true
	}
	return nil
}

func (k Kind) idleTraits(l *Library) []error {
	itself := func(name string) string { return name }
	found := []error{
		unless(k.Title != "", "it has no title"),
		unless(!k.aims() || k.Range > 0, "it shoots or casts, but its range is 0"),
		unless(k.InjuredAt < k.Health, "it would have fallen by the time it reached injured_at"),
		distinct(k.Spells, itself),
		distinct(k.Training, itself),
		distinct(k.Abilities, itself),
	}
	if k.Side == Enemy {
		unwards := slices.ContainsFunc(k.Spells, func(name string) bool {
			spell, _ := l.Spell(name)
			return spell.Effect == Unward
		})
		return append(found,
			unless(k.Feat == "", "only a hero has a feat"),
			unless(k.Stealth == 0, "only a hero has stealth"),
			unless(len(k.Training) == 0, "only a hero has training"),
			unless(k.Alone == Boost{}, "only a hero gains by being alone"),
			unless(len(k.Abilities) == 0, "only a hero has abilities"),
			unless(!unwards, "only a hero breaks wards"))
	}
	for _, name := range k.Training {
		if item, known := l.Item(name); known {
			found = append(found, unless(k.Gains(item), "it gains nothing by the training "+name))
		}
	}
	for _, name := range k.Abilities {
		ability, _ := l.Ability(name)
		armed := ability.Weapon == "" || (&Figure{Stats: k.Stats}).Dice(ability.Weapon) > 0
		found = append(found, unless(armed, "its abilities include "+name+", for whose attack it has no dice"))
	}
	plain := PlainStats()
	return append(found,
		unless(k.Faction == "", "only an enemy has a faction"),
		unless(k.Width == 1, "a hero's base is 1"),
		unless(!k.Boss && !k.Skeletal, "only an enemy is a boss or skeletal"),
		unless(k.Character == plain.Character && k.Role == plain.Role, "only an enemy has a character or a role"),
		unless(k.Feat.Weapon() != Shoot || k.Shoot > 0, "its feat needs Shoot dice"))
}

func (k Kind) aims() bool { return k.Shoot > 0 || k.Spell > 0 || len(k.Spells) > 0 }

// Gains reports whether gear or training would do anything for a hero of the kind.
func (k Kind) Gains(item Item) bool {
	return k.gainsBy(item.Boost) || item.Prized() && (item.Perk != PointBlank || k.Shoot > 0)
}

// gainsBy reports whether a boost adds anything that a hero of the kind could use.
func (k Kind) gainsBy(b Boost) bool {
	if !k.aims() {
		b.Range = 0
	}
	if k.Feat == "" {
		b.Feats = 0
	}
	untrained := Figure{Stats: k.Stats}
	trained := untrained
	b.addTo(&trained)
	return !reflect.DeepEqual(trained, untrained)
}

func (o Overlord) idleTraits(l *Library) []error {
	minion, _ := l.Kind(o.Minion)
	raised, _ := l.Kind(o.Raises)
	deck := slices.Concat(l.Cards, o.Cards)
	supports := slices.ContainsFunc(deck, func(c Card) bool { return c.Order == OrderSupport })
	return []error{
		unless(!minion.Boss && !raised.Boss, "what it brings in is a minion, and cannot be a boss"),
		unless(o.Raises == "" || supports || slices.Contains(l.Timer, Raising), "no card lets it raise the dead"),
	}
}

func (item Item) idleTraits() []error {
	boosts := item.Boost != Boost{} || item.Prized()
	return []error{
		unless(item.Title != "", "it has no title"),
		unless(boosts != (item.Effect != ""), "an item has either an effect, or a boost, a perk or an ability"),
		unless(boosts || !item.Training, "training has a boost, a perk or an ability"),
		item.Boost.validate(),
	}
}

func (b Boost) validate() error {
	return cmp.Or(
		between("move", b.Move, 0, maxMove), between("fight", b.Fight, 0, MaxDice),
		between("armour", b.Armour, 0, 4), between("shoot", b.Shoot, 0, MaxDice),
		between("spell", b.Spell, 0, MaxDice), between("range", b.Range, 0, maxRange),
		between("injured_at", b.InjuredAt, 0, 99), between("stealth", b.Stealth, 0, 9),
		between("feats", b.Feats, 0, 99), between("health", b.Health, 0, 99))
}

func (l *Library) knowsItems(names []string) error {
	for _, name := range names {
		if _, ok := l.Item(name); !ok {
			return fmt.Errorf("there is no item called %q", name)
		}
	}
	return nil
}
