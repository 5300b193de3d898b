package dungeon

import (
	"fmt"
	"maps"
	"slices"

	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// AreaClass offers the terrain property to a rectangle, a layer or a tile, in the Tiled project.
const AreaClass = "area"

// An omission is a class or a property that the game did not read.
type omission struct {
	what, where string // where it first stands
	advice      string
	times       int
}

// omissions keeps them in the order in which they were met.
type omissions struct {
	list   []*omission
	byWhat map[string]*omission
	beyond int // met once the list was full
}

// mostOmissions is more than anybody would read. Advice is slow to give, and a file can hold a million names.
const mostOmissions = 1000

// overflows reports whether the list is full, and if so counts one more omission.
func (all *omissions) overflows() bool {
	if len(all.list) < mostOmissions {
		return false
	}
	all.beyond++
	return true
}

// ignore notes something that is not read, as a phrase such as `the class "monster"`.
func (r *reader) ignore(where, what, advice string) {
	all := &r.omissions
	if all.overflows() {
		return
	}
	if all.byWhat == nil {
		all.byWhat = map[string]*omission{}
	}
	if all.byWhat[what] == nil {
		all.byWhat[what] = &omission{what: what, where: where, advice: advice}
		all.list = append(all.list, all.byWhat[what])
	}
	all.byWhat[what].times++
}

// suggestion is advice for a name that is nearly one of the choices, or "".
func suggestion(name string, choices []string) string {
	if nearest, near := wording.Meant(name, choices); near {
		return "did you mean " + wording.Quote(nearest) + "?"
	}
	return ""
}

// known reports whether something has been ignored before, so that it needs no more advice.
func (r *reader) known(what string) bool { return r.omissions.byWhat[what] != nil }

func (r *reader) ignoreClass(o *tmx.Object) {
	marksTerrain := o.Property("terrain") != "" || wording.Fold(o.Class) == AreaClass
	if r.terrain && marksTerrain || !r.terrain && namesWall(o.Class) || r.omissions.overflows() {
		return
	}
	what, advice := "the class "+wording.Quote(o.Class), ""
	if r.quest && !r.known(what) {
		advice = r.nearMiss(o.Label(), "class", o.Class, Classes, PlotClasses)
	}
	r.ignore(o.Label(), what, advice)
}

// ignoreProperty is for one that is not among the fields of an object's class, or of the map's.
func (r *reader) ignoreProperty(where, class, name string) {
	if r.omissions.overflows() {
		return
	}
	what, advice := fmt.Sprintf("the %s's property %s", class, wording.Quote(name)), ""
	isStat := func(f Field) bool { return f.stat != nil && f.key == fieldKey(name) }
	switch {
	case class == MapClass:
		what = "the map's property " + wording.Quote(name)
	case slices.ContainsFunc(r.schema[Enemy], isStat) && (class == Hero || class == Captive):
		what = fmt.Sprintf("the %s's stat %s", class, wording.Quote(name))
		advice = "a hero has the stats of its kind, and data/*.toml can add a kind"
	default:
		advice = kindsKey(name)
	}
	if r.quest && advice == "" && !r.known(what) {
		var plain, plot []string
		for _, f := range r.schema[class] {
			if f.plot {
				plot = append(plot, f.Name)
			} else {
				plain = append(plain, f.Name)
			}
		}
		advice = r.nearMiss(where, "property", name, plain, plot)
	}
	r.ignore(where, what, advice)
}

// kindsKey is advice for a property that only a kind in a data file can have, or "".
func kindsKey(name string) string {
	if key, found := wording.Meant(name, []string{"picture", "portrait"}); found {
		return fmt.Sprintf("only a hero's or an enemy's kind has a %s, given in its [[kind]] in data/*.toml", key)
	}
	return ""
}

// ignoreStats notes those of another game's enemy, which are on another scale.
func (r *reader) ignoreStats(enemy piece) {
	for _, f := range r.schema[Enemy] {
		if !r.terrain && !r.hero && f.stat != nil && f.Name != "boss" && enemy.form[f.Name] != "" {
			r.ignore(enemy.Label(), "the enemy's stat "+wording.Quote(f.Name), "")
		}
	}
}

// nearMiss complains of a slip in a name, or else gives advice. A slip in a plot's word is an
// error only on a map with a plot, since another may have such words of its own.
func (r *reader) nearMiss(where, what, name string, plain, plot []string) (advice string) {
	if r.plotted {
		plain = slices.Concat(plain, plot)
	}
	advice = suggestion(name, slices.Concat(plain, plot))
	if advice != "" && !r.settled() {
		nearest, near := wording.Nearest(name, plain)
		if near && wording.Key(name)[0] == nearest[0] {
			r.misspelt(where, what, name, plain)
		}
	}
	return advice
}

// ignoreLoose notes the properties of a layer or of an object with no class, where only terrain is read.
func (r *reader) ignoreLoose(where, owner string, properties tmx.Properties) {
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		if r.terrain && name != "terrain" && properties[name] != "" && !r.omissions.overflows() {
			r.ignore(where, fmt.Sprintf("the %s's property %s", owner, wording.Quote(name)), kindsKey(name))
		}
	}
}

// reportOmissions lists them all. On a map made for this game, each is worth a warning too.
func (r *reader) reportOmissions() {
	for _, o := range r.omissions.list {
		r.Ignored = append(r.Ignored, o.what)
		text := fmt.Sprintf("%s: %s is ignored", o.where, o.what)
		if o.times > 1 {
			text += fmt.Sprintf(" in %d places", o.times)
		}
		if o.advice != "" {
			text += "; " + o.advice
		}
		if r.quest {
			r.warn("%s", text)
		}
	}
	if n := r.omissions.beyond; n > 0 {
		r.Ignored = append(r.Ignored, fmt.Sprintf("%d more classes and properties", n))
	}
}
