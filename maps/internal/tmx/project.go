package tmx

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"unseen/internal/wording"
	"unseen/maps/internal/source"
)

// A project is the custom types of the Tiled project that a map lies in. Tiled leaves out of a map
// whatever has the default of its class, and may store an enum as a number.
type project struct {
	files   []*source.File
	classes map[string][]*class // by folded name
	enums   map[string]*node
	// used is whether the map would read differently without it.
	used bool
}

// A class is the defaults of the things that have it.
type class struct {
	members *node    // a <properties>
	useAs   []string // none means anything
}

// projectNode reads a .tiled-project as elements: an <objecttype> for each class, as the object types
// file of Tiled 1.8 has them, and an <enum> of <item>s for each enum that is stored as a number.
func projectNode(v *value) *node {
	n := &node{name: "project"}
	n.set("objecttypesfile", v.get("objectTypesFile").text)
	for _, t := range v.get("propertyTypes").members {
		switch kind := wording.Fold(t.get("type").text); {
		case kind == "class":
			class := objectTypeNode(t, t.get("members"))
			useAs := []string{"property"}
			for _, use := range t.get("useAs").members {
				useAs = append(useAs, wording.Fold(use.text))
			}
			class.set("useas", strings.Join(useAs, " "))
			n.add(class)
		case kind == "enum" && wording.Fold(t.get("storageType").text) == "int":
			enum := element("enum", t)
			for _, choice := range t.get("values").members {
				enum.add(&node{name: "item", attrs: []attr{{"value", choice.text}}})
			}
			n.add(enum)
		}
	}
	return n
}

// objectTypesNode reads the JSON form of an object types file.
func objectTypesNode(v *value) *node {
	n := &node{name: "objecttypes"}
	for _, t := range v.members {
		n.add(objectTypeNode(t, t.get("properties")))
	}
	return n
}

func objectTypeNode(t, members *value) *node {
	n := &node{name: "objecttype", attrs: []attr{{"name", t.get("name").text}}}
	if list := propertiesNode(members); list != nil {
		n.kids = list.kids
	}
	return n
}

// readProject never stops the map, which Tiled too opens without its project.
func (r *reader) readProject() {
	r.project = project{classes: map[string][]*class{}, enums: map[string]*node{}}
	if err := r.readProjectFiles(); err != nil {
		r.warnings = append(r.warnings, fmt.Sprintf("%v, so the defaults of its classes do not apply", err))
	}
}

func (r *reader) readProjectFiles() error {
	f, err := r.src.Project()
	if f == nil {
		return err
	}
	n, err := r.readTypes(f, "project")
	if err != nil || n.get("objecttypesfile") == "" {
		return err
	}
	old, err := r.src.Read(f, n.get("objecttypesfile"))
	if err != nil {
		return nil // later versions keep the name of a file whose types they have taken over
	}
	_, err = r.readTypes(old, "objecttypes")
	return err
}

func (r *reader) readTypes(f *source.File, root string) (*node, error) {
	r.project.files = append(r.project.files, f)
	spent := r.budget
	n, err := parse(f.Data, root, &r.budget)
	if err != nil {
		r.budget = spent
		return nil, fmt.Errorf("%s: %w", r.src.Label(f.Name), err)
	}
	for _, t := range n.children("objecttype") {
		for _, member := range t.kids {
			if value, old := member.lookup("default"); old {
				member.set("value", value)
			}
		}
		name := wording.Fold(t.get("name"))
		c := &class{members: t, useAs: strings.Fields(t.get("useas"))}
		r.project.classes[name] = append(r.project.classes[name], c)
	}
	for _, enum := range n.children("enum") {
		r.project.enums[wording.Fold(enum.get("name"))] = enum
	}
	return n, nil
}

// class finds the class of that name which serves one of the uses, or nil.
func (p *project) class(name string, uses ...string) *class {
	for _, c := range p.classes[wording.Fold(name)] {
		serves := func(use string) bool { return slices.Contains(c.useAs, use) }
		if len(c.useAs) == 0 || slices.ContainsFunc(uses, serves) {
			return c
		}
	}
	return nil
}

// spell is the word, or the words, that a number stands for in an enum. Any other value stays.
func (p *project) spell(enumName, value string) string {
	enum := p.enums[wording.Fold(enumName)]
	number, err := strconv.ParseUint(value, 10, 32)
	if enum == nil || err != nil {
		return value
	}
	p.used = true
	flags := enum.get("valuesasflags") == "true"
	var words []string
	for i, item := range enum.children("item") {
		if flags && number>>i&1 == 1 || !flags && number == uint64(i) {
			words = append(words, item.get("value"))
		}
	}
	return strings.Join(words, ",")
}

// isBlank reports whether a default is the one that Tiled gives a new member, and so says nothing.
func isBlank(value string) bool {
	n, err := strconv.ParseFloat(value, 64)
	return value == "" || value == "false" || err == nil && n == 0
}

// inheritDefaults gives everything that has a class the defaults that it does not override. Then it
// leaves a project that made no difference out of the map's bundle.
func (b *builder) inheritDefaults() {
	b.inheritClass(&b.m.Properties, nil, b.class, "map")
	for _, set := range b.m.Tilesets {
		b.inheritClass(&set.Properties, nil, set.Class, "tileset")
	}
	for _, l := range b.m.Layers {
		b.inheritClass(&l.Properties, nil, l.Class, "layer")
		for _, o := range l.Objects {
			var tiles Properties
			if o.Tile != nil {
				tiles = o.Tile.Properties
			}
			b.inheritClass(&o.Properties, tiles, o.Class, "object")
		}
	}
	for _, set := range b.m.Tilesets {
		for _, t := range set.Described {
			b.inheritClass(&t.Properties, nil, t.Class, "tile")
		}
	}
	if !b.project.used {
		for _, f := range b.project.files {
			b.src.Forget(f)
		}
	}
}

// inheritClass adds to own the defaults of a class, but for those that own or nearer has.
func (b *builder) inheritClass(own *Properties, nearer Properties, name, use string) {
	c := b.project.class(name, use)
	if c == nil {
		return
	}
	for _, member := range b.defaults(c, 0) {
		name := wording.Fold(member.name)
		_, overridden := (*own)[name]
		if _, fromTile := nearer[name]; overridden || fromTile {
			continue
		}
		if *own == nil {
			*own = Properties{}
		}
		(*own)[name], b.project.used = strings.TrimSpace(member.value), true
	}
}
