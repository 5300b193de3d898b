package dungeon

import (
	"maps"
	"slices"

	"unseen/game"
	"unseen/internal/wording"
)

// sampleKeys fill out the list of items in Tiled, where nothing else can be typed. A key may have any name.
var sampleKeys = []string{"iron-key", "brass-key", "silver-key", "bone-key"}

const mostTimerChange = 99

// addPlot adds the classes and the fields that only a map made for this game has.
func (s Schema) addPlot() {
	item := &s[Chest][s.index(Chest, "item")]
	item.Choices = slices.Concat(item.Choices, sampleKeys)
	effects := []Field{
		{Name: "say"}, {Name: "open", Type: Reference}, {Name: "spawn"},
		{Name: "give", Type: Choice, Enum: item.Enum, Choices: item.Choices},
		{Name: "timer", Type: Number, Least: -mostTimerChange, Most: mostTimerChange},
		{Name: "win", Type: Switch}, {Name: "lose", Type: Switch},
	}
	when := Field{Name: "when", Type: Choice, Enum: "when", Default: string(game.OnEnter)}
	when.Choices = names(game.OnEnter.Values())
	round := Field{Name: "round", Type: Number, Least: 1, Most: mostTimer}
	party := func(name string) Field { return Field{Name: name, Type: Number, Least: 1, Most: game.MaxParty} }
	label, repeat := Field{Name: "label"}, Field{Name: "repeat", Type: Switch}
	hero := func(name string) Field { return s[Hero][s.index(Hero, name)] }
	more := Schema{
		Trigger: {when, round, {Name: "of", Type: Reference}, repeat},
		Lever:   {label, repeat},
		Trap:    {label, {Name: "wounds", Type: Number, Least: 1, Most: 9}},
		Captive: {hero("kind"), hero("level"), hero("quest")},
		Door:    {{Name: "key"}, {Name: "secret", Type: Switch}},
		Enemy: {
			{Name: "group"}, {Name: "asleep", Type: Switch}, {Name: "patrol", Type: Reference},
			party("min_party"), party("max_party"),
		},
	}
	for _, class := range slices.Concat(PlotClasses, []string{Objective}) {
		more[class] = slices.Concat(more[class], effects)
	}
	for class, fields := range more {
		for _, f := range fields {
			f.plot = true
			s[class] = append(s[class], f)
		}
	}
	goal := &s[MapClass][s.index(MapClass, "goal")]
	goal.Choices = append(goal.Choices, string(game.GoalEvent))
}

func (s Schema) index(class, name string) int {
	return slices.IndexFunc(s[class], func(f Field) bool { return f.Name == name })
}

// withoutPlot is the schema for a map made for something else, which may use the same words in its own sense.
func (s Schema) withoutPlot() Schema {
	plotValues := slices.Concat(sampleKeys, []string{string(game.Sealed), string(game.GoalEvent)})
	plain := Schema{}
	for class, fields := range s {
		for _, f := range fields {
			f.Choices = slices.DeleteFunc(slices.Clone(f.Choices), func(c string) bool {
				return slices.Contains(plotValues, c)
			})
			if !f.plot {
				plain[class] = append(plain[class], f)
			}
		}
	}
	return plain
}

// withKeys is the schema with a map's own keys among the items, in place of the samples.
func (s Schema) withKeys(library *game.Library, keys []string) Schema {
	items := findable(library)
	listed := map[string]bool{}
	for _, name := range items {
		listed[wording.Key(name)] = true
	}
	for _, key := range keys {
		if !listed[wording.Key(key)] {
			listed[wording.Key(key)] = true
			items = append(items, key)
		}
	}
	own := maps.Clone(s)
	for class, fields := range own {
		own[class] = slices.Clone(fields)
		for i, f := range fields {
			if f.Name == "key" || f.Enum == "item" {
				own[class][i].Type, own[class][i].Choices = Choice, items
			}
		}
	}
	return own
}
