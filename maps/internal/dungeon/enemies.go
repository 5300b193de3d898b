package dungeon

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"unseen/game"
	"unseen/internal/wording"
)

// kind finds a kind of one side by name, however it is spaced or numbered.
func (r *reader) kind(side game.Side, name string) (game.Kind, bool) {
	if r.kinds == nil {
		r.kinds = map[string]game.Kind{}
		for _, k := range r.Library.Kinds {
			r.kinds[wording.Key(k.Name)] = k
		}
	}
	k, ok := r.kinds[wording.Key(name)]
	if !ok {
		k, ok = r.kinds[strings.TrimRightFunc(wording.Key(name), unicode.IsDigit)]
	}
	return k, ok && k.Side == side
}

func (p piece) kindName() string { return cmp.Or(p.form["kind"], p.Name) }

func (r *reader) placeEnemies(pieces []piece) {
	// The first enemy that gives stats for a new kind defines it for the others.
	invented := map[string]game.Stats{}
	for _, p := range pieces {
		key := wording.Key(p.kindName())
		_, known := r.kind(game.Enemy, key)
		if _, again := invented[key]; !known && !again && r.inventing(p) {
			invented[key] = r.override(r.newStats(p), p)
		}
	}
	links := linker{reader: r}
	for _, p := range pieces {
		r.ignoreStats(p)
		e := game.Placement{Kind: wording.Cut(wording.Line(wording.Fold(p.kindName())), 40), Facing: p.facing(), Hunted: p.on("hunted")}
		known, inBestiary := r.kind(game.Enemy, p.kindName())
		stats, isNew := invented[wording.Key(p.kindName())]
		switch {
		case inBestiary:
			e.Kind, e.Stats = known.Name, r.override(known.Stats, p)
		case isNew && (e.Kind != "" || r.inventing(p)):
			if e.Kind == "" {
				e.Kind, stats = "stranger", r.newStats(p)
			}
			stats.Boss = false
			e.Stats = r.override(stats, p)
			if nearest, near := wording.Nearest(e.Kind, r.Library.Names(game.Enemy)); near {
				r.warn("%s: the kind %s has stats, so it is a new kind; did you mean %s?", p.Label(), wording.Quote(e.Kind), wording.Quote(nearest))
			}
		default:
			known = r.standIn(p)
			e.Kind, e.Stats = known.Name, known.Stats
			e.Boss = e.Boss || p.on("boss")
		}
		if _, named := r.kind(game.Enemy, p.Name); p.form["kind"] != "" && !named && !slices.Contains([]string{Enemy, wording.Key(e.Kind)}, wording.Key(p.Name)) {
			e.Name = wording.Cut(wording.Line(p.Name), 40)
		}
		e.MinParty, e.MaxParty = r.partyBounds(p)
		for _, e.At = range r.standInGroup(p, e.Width) {
			e.Group, e.Asleep, e.Patrol = p.form["group"], p.on("asleep"), links.patrol(p, e.At)
			r.became(p.Object, game.EnemyPiece, len(r.a.Enemies))
			r.a.Enemies = append(r.a.Enemies, e)
		}
	}
}

func (r *reader) partyBounds(p piece) (least, most int) {
	least, most = p.number("min_party"), p.number("max_party")
	if most > 0 && least > most {
		r.warn("%s: its min_party is above its max_party, so no party meets it", p.Label())
	}
	return least, most
}

// inventing reports whether an enemy gives a stat of its own. Another game's
// health and level are on another scale.
func (r *reader) inventing(p piece) bool {
	return (r.terrain || r.hero) && slices.ContainsFunc(r.schema[Enemy], func(f Field) bool {
		return f.stat != nil && f.Name != "boss" && p.form[f.Name] != ""
	})
}

// newStats are what a new kind starts from: a minion of the rank and file, or
// a boss, on a base as large as the square that was drawn for it.
func (r *reader) newStats(p piece) game.Stats {
	s := game.PlainStats()
	s.Level, s.Health = r.a.Level+4, 1
	if p.on("boss") {
		s.Health = 4
	}
	if p.number("shoot")+p.number("spell") > 0 {
		s.Role = game.RoleShooter
	}
	first, last := p.squares[0], p.squares[len(p.squares)-1]
	if side := last.X - first.X + 1; side <= 3 && side == last.Y-first.Y+1 && side*side == len(p.squares) && !naturalSize(p.Object) {
		s.Width = side
	}
	return s
}

// override applies the stats that a piece gives.
func (r *reader) override(s game.Stats, p piece) game.Stats {
	if !r.terrain && !r.hero {
		return s
	}
	for _, f := range r.schema[Enemy] {
		text := p.form[f.Name]
		if f.stat == nil || text == "" {
			continue
		}
		switch stat := reflect.ValueOf(&s).Elem().FieldByIndex(f.stat); f.Type {
		case Number:
			stat.SetInt(int64(p.number(f.Name)))
		case Switch:
			stat.SetBool(p.on(f.Name))
		case Choice:
			stat.SetString(text)
		case Words:
			s.Spells = r.spells(p, text)
		}
	}
	return s
}

// spells reads a list of spells with commas between them.
func (r *reader) spells(p piece, list string) (spells []string) {
	field := Field{Name: "the spell", Type: Choice, Also: []string{"none"}}
	for _, s := range r.Library.Spells {
		field.Choices = append(field.Choices, s.Name)
	}
	for word := range strings.FieldsFuncSeq(list, func(c rune) bool { return c == ',' || c == ';' || c == '\n' }) {
		if wording.Key(word) == "" {
			continue
		}
		if name := r.check(p.Label(), field, strings.TrimSpace(word)); name != "" && name != "none" && !slices.Contains(spells, name) {
			spells = append(spells, name)
		}
	}
	return spells
}

// standIn complains of an enemy of no known kind, and picks a minion to play
// it: the same one for each of that name.
func (r *reader) standIn(p piece) game.Kind {
	asked, choices := p.kindName(), r.Library.Names(game.Enemy)
	minions := r.minions(r.faction())
	hash := fnv.New32()
	hash.Write([]byte(wording.Key(asked)))
	k := minions[hash.Sum32()%uint32(len(minions))]
	if r.settled() {
		return k
	}
	nearest, near := wording.Nearest(asked, choices)
	switch serious := r.ours || near && (r.terrain || r.hero && p.form["kind"] != ""); {
	case serious && asked == "":
		r.complain(true, p.Label()+": the enemy has no kind and no name; give it a kind, of "+wording.List(choices), "")
	case serious && r.misplaced("kind", asked) != "":
		r.unknown(p.Label(), "kind", asked, choices)
	case serious && near:
		r.complain(true, fmt.Sprintf("%s: kind %s is unknown; %s", p.Label(), wording.Quote(asked), wording.Hint(asked, choices)), "")
	case serious:
		r.complain(true, fmt.Sprintf("%s: kind %s is unknown, and no stat makes it a new kind; %s", p.Label(), wording.Quote(asked), wording.Hint(asked, choices)), "")
	default:
		if near {
			k, _ = r.Library.Kind(nearest)
		}
		r.warn("%s: the enemy kind %s is unknown, so %s stands in for it", p.Layer.Label(), wording.Quote(asked), wording.Quote(k.Name))
	}
	return k
}

// faction is that of the Overlord's own minions.
func (r *reader) faction() string {
	o, _ := r.Library.Overlord(cmp.Or(r.a.Overlord, defaultOverlord))
	k, _ := r.Library.Kind(o.Minion)
	return k.Faction
}

// minions are a faction's rank and file, which fit anywhere. A dungeon's own faction may have none,
// and then there are strangers.
func (r *reader) minions(faction string) []game.Kind {
	kinds := slices.DeleteFunc(slices.Clone(r.Library.Kinds), func(k game.Kind) bool {
		return k.Side != game.Enemy || k.Faction != faction || k.Boss || k.Width > 1
	})
	if len(kinds) > 0 {
		return kinds
	}
	stranger := game.Kind{Name: "stranger", Side: game.Enemy, Stats: game.PlainStats()}
	stranger.Health = 1
	return []game.Kind{stranger}
}
