package dungeon

import (
	"image"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"unseen/board"
	"unseen/game"
	"unseen/maps/internal/tmx"
)

// A scribe writes an adventure as the layers that Read would make it of.
type scribe struct {
	m       *tmx.Map
	library *game.Library
	schema  Schema
	a       game.Adventure
	// said is the adventure that the map gives by itself. It is empty if the layers are to say everything.
	said game.Adventure
}

// Transcribe gives the group that makes a map read as it does with some options, without them. On a map made
// for something else it holds the whole adventure. On one of this game's it holds the terrain that differs.
func Transcribe(m *tmx.Map, o Options) (tmx.NewLayer, error) {
	a, report, err := Read(m, o)
	if err != nil {
		return tmx.NewLayer{}, err
	}
	const name = "Unseen"
	s := scribe{m: m, library: o.Library, schema: NewSchema(o.Library), a: a}
	if IsForeign(m) && reflect.ValueOf(a.Plot).IsZero() {
		layers := append(s.terrainLayers(a.Grid, nil), s.pieceLayer(slices.Concat(s.doorsAndExits(a.Grid), s.pieces())))
		return tmx.NewGroup(name, s.rules(), layers...), nil
	}
	ground, before := a.Grid, (*board.Grid)(nil)
	if report.Survey.Ground != nil {
		ground = report.Survey.Ground // without an exit from the seed
	}
	o.Walls = []string{"#auto"}
	said, plain, _ := Read(m, o) // what it cannot read by itself, the layers say
	if !IsForeign(m) {
		s.said, before = said, plain.Survey.Ground
	}
	pieces := s.doorsAndExits(ground)
	if reading := report.Survey.Reading; reading != nil && reading.ChoseStart() && len(report.Survey.Start) > 0 {
		note := m.NewObject("", baseOf(report.Survey.Start[0], 1), nil)
		note.Name = "put the heroes here"
		pieces = append(pieces, note)
	}
	return tmx.NewGroup(name, nil, append(s.terrainLayers(ground, before), s.pieceLayer(pieces))...), nil
}

func baseOf(at board.Square, side int) image.Rectangle {
	return image.Rect(at.X, at.Y, at.X+side, at.Y+side)
}

// rectangles covers some squares, each once, with few rectangles.
func rectangles(squares []board.Square) (boxes []image.Rectangle) {
	left := map[board.Square]bool{}
	for _, at := range squares {
		left[at] = true
	}
	full := func(row image.Rectangle) bool {
		for x := row.Min.X; x < row.Max.X; x++ {
			if !left[board.Square{X: x, Y: row.Min.Y}] {
				return false
			}
		}
		return true
	}
	for _, at := range squares {
		if !left[at] {
			continue
		}
		box := baseOf(at, 1)
		for left[board.Square{X: box.Max.X, Y: at.Y}] {
			box.Max.X++
		}
		for full(image.Rect(box.Min.X, box.Max.Y, box.Max.X, box.Max.Y+1)) {
			box.Max.Y++
		}
		for i := range box.Dx() * box.Dy() {
			delete(left, board.Square{X: at.X + i%box.Dx(), Y: at.Y + i/box.Dx()})
		}
		boxes = append(boxes, box)
	}
	return boxes
}

func (s scribe) cover(class string, squares []board.Square, properties tmx.NewProperties) (objects []tmx.NewObject) {
	for _, box := range rectangles(squares) {
		objects = append(objects, s.m.NewObject(class, box, properties))
	}
	return objects
}

// terrainLayers has a layer for each terrain. With no ground before, floor is one rectangle under the others.
func (s scribe) terrainLayers(ground, before *board.Grid) (layers []tmx.NewLayer) {
	colours := []string{"#a0a0a4", "#cc3333", "#e6b422", "#3c78d8"}
	chests := map[board.Square]bool{}
	for _, c := range s.a.Chests {
		chests[c.At] = true
	}
	for i, t := range terrainLetters {
		objects := s.cover("", slices.DeleteFunc(ground.Find(t), func(at board.Square) bool {
			return chests[at] || before == nil && t == board.Floor || before != nil && before.At(at) == t
		}), nil)
		if before == nil && t == board.Floor {
			objects = []tmx.NewObject{s.m.NewObject("", image.Rectangle{Max: s.m.Size}, nil)}
		}
		if len(objects) > 0 {
			terrain := tmx.NewProperties{{Name: "terrain", Type: "string", Enum: "terrain", Value: Terrains[i]}}
			layers = append(layers, tmx.NewObjectLayer("Unseen "+Terrains[i], colours[i], terrain, objects))
		}
	}
	return layers
}

func (s scribe) pieceLayer(pieces []tmx.NewObject) tmx.NewLayer {
	return tmx.NewObjectLayer("Unseen pieces", "#3caa50", nil, pieces)
}

// properties types some names and values by a class's fields. It leaves out what absence says as well.
func (s scribe) properties(class string, pairs ...string) (list tmx.NewProperties) {
	for pair := range slices.Chunk(pairs, 2) {
		field := s.schema[class][slices.IndexFunc(s.schema[class], func(f Field) bool { return f.Name == pair[0] })]
		if pair[1] != "" && pair[1] != field.Default && (field.stat != nil || !isZeroOrFalse(field, pair[1])) {
			list = append(list, newProperty(field, pair[1]))
		}
	}
	return list
}

func newProperty(f Field, value string) tmx.NewProperty {
	p := tmx.NewProperty{Name: f.Name, Type: "string", Value: value}
	switch {
	case f.Type == Number:
		p.Type = "int"
	case f.Type == Switch:
		p.Type = "bool"
	case slices.Contains(f.Choices, value):
		p.Enum = f.Enum
	}
	return p
}

func (s scribe) rules() tmx.NewProperties {
	a, number := s.a, strconv.Itoa
	list := s.properties(MapClass, "title", a.Title, "intro", a.Intro, "ai", string(a.AI), "overlord", a.Overlord,
		"goal", string(a.Goal), "level", number(a.Level), "commands", number(a.Commands), "sight", number(a.Sight),
		"uncharted", strconv.FormatBool(a.Uncharted), "opening", strings.Join(names(a.Opening), ", "))
	for name, value := range map[string]int{"timer": a.Timer, "bands": a.Bands} {
		if s.m.Properties[name] != "" {
			list = append(list, tmx.NewProperty{Name: name, Type: "int", Value: number(value)})
		}
	}
	list = append(list, tmx.NewProperty{Name: groupProperty, Type: "bool", Value: "true"})
	slices.SortFunc(list, func(a, b tmx.NewProperty) int { return strings.Compare(a.Name, b.Name) })
	return list
}

// doorsAndExits are those that the map does not have by itself.
func (s scribe) doorsAndExits(ground *board.Grid) (objects []tmx.NewObject) {
	isNew := func(at board.Square) bool { return s.said.Grid == nil || s.said.Grid.At(at) != ground.At(at) }
	for _, d := range s.a.Doors {
		if isNew(d.Squares[0]) {
			properties := s.properties(Door, "lock", string(d.Lock), "alarm", strconv.FormatBool(d.Alarm))
			objects = append(objects, s.cover(Door, d.Squares, properties)...)
		}
	}
	exits := slices.DeleteFunc(ground.Find(board.Exit), func(at board.Square) bool { return !isNew(at) })
	return append(objects, s.cover(Exit, exits, nil)...)
}

func (s scribe) pieces() []tmx.NewObject {
	objects := s.cover(Bones, s.a.Grid.Find(board.Bones), nil)
	add := func(class string, at board.Square, side int, pairs ...string) {
		objects = append(objects, s.m.NewObject(class, baseOf(at, side), s.properties(class, pairs...)))
	}
	flag := strconv.FormatBool
	for _, c := range s.a.Chests {
		add(Chest, c.At, 1, "item", c.Item, "quest", flag(c.Quest))
	}
	for _, o := range s.a.Objectives {
		add(Objective, o.At, 1, "label", o.Label, "primary", flag(o.Primary))
	}
	for _, h := range s.a.Starts {
		add(Hero, h.At, 1, "kind", h.Kind, "facing", h.Facing.String(),
			"level", strconv.Itoa(h.Level), "quest", flag(h.Quest))
	}
	for _, e := range s.a.Enemies {
		pairs := []string{"kind", e.Kind, "facing", e.Facing.String(), "hunted", flag(e.Hunted)}
		add(Enemy, e.At, e.Width, append(pairs, s.ownStats(Enemy, e.Kind, e.Stats)...)...)
		objects[len(objects)-1].Name = e.Name
	}
	for _, l := range s.a.Lairs {
		add(Lair, l.At, 1, append([]string{"kind", l.Kind}, s.ownStats(Lair, l.Kind, l.Stats)...)...)
	}
	return objects
}

// ownStats are the names and values of the stats that differ from a kind's.
func (s scribe) ownStats(class, kind string, stats game.Stats) (pairs []string) {
	usual, known := s.library.Kind(kind)
	for _, f := range s.schema[class] {
		if f.stat != nil && (!known || spellStat(f, stats) != spellStat(f, usual.Stats)) {
			pairs = append(pairs, f.Name, spellStat(f, stats))
		}
	}
	return pairs
}

func spellStat(f Field, stats game.Stats) string {
	switch stat := reflect.ValueOf(stats).FieldByIndex(f.stat); {
	case f.Type == Number:
		return strconv.FormatInt(stat.Int(), 10)
	case f.Type == Switch:
		return strconv.FormatBool(stat.Bool())
	case f.Type == Choice:
		return stat.String()
	case len(stats.Spells) == 0:
		return "none"
	}
	return strings.Join(stats.Spells, ", ")
}
