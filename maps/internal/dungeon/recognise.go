package dungeon

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// IsForeign reports whether a map was made for something else: nothing in it has this game's terrain.
func IsForeign(m *tmx.Map) bool { return !hasTerrain(m) }

// groupProperty marks a group that holds all this game's part of a map which another game still reads.
const groupProperty = "unseen"

// Recognise settles which objects of a map are this game's. It must come before anything asks IsPiece.
func Recognise(m *tmx.Map) {
	isOurs := func(l *tmx.Layer) bool {
		on, _ := wording.Truth(l.Properties[groupProperty])
		return on && l.Kind == tmx.Group
	}
	if i := slices.IndexFunc(m.Layers, isOurs); i >= 0 {
		keepOnly(m, m.Layers[i])
	} else if IsForeign(m) {
		classifyByName(m)
	}
}

// classifyByName gives objects the classes that their names spell out, as an editor with no classes leaves
// them. Other games call their things hero and chest too, so that takes a figure with a kind.
func classifyByName(m *tmx.Map) {
	var objects []*tmx.Object
	for _, l := range m.Layers {
		objects = append(objects, l.Objects...)
	}
	called := func(o *tmx.Object, classes ...string) bool {
		return slices.Contains(classes, wording.Fold(cmp.Or(o.Class, o.Name)))
	}
	hasKind := func(o *tmx.Object) bool { return called(o, Hero, Enemy) && o.Property("kind") != "" }
	if !slices.ContainsFunc(objects, hasKind) {
		return
	}
	for _, o := range objects {
		if o.Class == "" && called(o, Classes...) {
			o.Class = wording.Fold(o.Name)
		}
	}
}

// keepOnly leaves all that a map says outside one group to the game that it was made for, but for terrain.
func keepOnly(m *tmx.Map, group *tmx.Layer) {
	terrainOnly := func(p tmx.Properties) tmx.Properties {
		if terrainOf(p["terrain"]) == 0 {
			return nil
		}
		return tmx.Properties{"terrain": p["terrain"]}
	}
	m.Properties, group.Properties = group.Properties, nil
	delete(m.Properties, groupProperty)
	inside, used, leftOut := map[*tmx.Layer]bool{group: true}, map[*tmx.Tile]bool{}, 0
	for _, l := range m.Layers {
		if inside[l] || inside[l.Parent] {
			inside[l] = true
			for _, o := range l.Objects {
				used[o.Tile] = true
			}
			continue
		}
		l.Properties = terrainOnly(l.Properties)
		for _, o := range l.Objects {
			if IsPiece(o) {
				o.Visible = false
				leftOut++
			}
			o.Name, o.Class, o.Properties = "", "", terrainOnly(o.Properties)
		}
	}
	for _, set := range m.Tilesets {
		for _, t := range set.Described {
			if !used[t] {
				t.Class, t.Properties = "", terrainOnly(t.Properties)
			}
		}
	}
	if leftOut > 0 {
		m.Warnings = append(m.Warnings, fmt.Sprintf(
			"only the pieces in the group %s are played, so %d outside it are left out",
			wording.Quote(group.Name), leftOut))
	}
}
