package tmx

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"unseen/internal/wording"
)

// A value is a piece of JSON, with its members in the order of the file.
type value struct {
	key     string
	text    string   // of a scalar
	members []*value // of an object or an array
	kind    valueKind
}

type valueKind uint8

const (
	null valueKind = iota
	scalar
	object
	array
	cells // a layer's array of numbers, left as text
)

var absent = &value{}

func (v *value) get(key string) *value {
	for _, m := range v.members {
		if strings.EqualFold(m.key, key) {
			return m
		}
	}
	return absent
}

func (v *value) has(key string) bool { return v.get(key).kind != null }

// parseJSON reads Tiled's JSON, of any age, as the TMX that says the same.
func parseJSON(data []byte, want string, b *budget) (*node, error) {
	if !utf8.Valid(data) {
		return nil, errors.New("the JSON is not in UTF-8; save it again from Tiled")
	}
	d := json.NewDecoder(bytes.NewReader(data))
	d.UseNumber()
	v, err := readValue(d, 0, b)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errCutShort
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:d.InputOffset()], []byte("\n"))
		return nil, fmt.Errorf("the JSON is broken near line %d: %s", line, wording.Line(err.Error()))
	}
	if err != nil {
		return nil, err
	}
	switch kind := wording.Fold(v.get("type").text); {
	case v.kind == array:
		return objectTypesNode(v), nil
	case want == "project":
		return projectNode(v), nil
	case kind == "map", v.has("layers") && v.has("tilewidth"):
		return mapNode(v), nil
	case kind == "template", v.has("object"):
		n := (&node{name: "template"}).add(objectNode(v.get("object")))
		if v.has("tileset") {
			n.add(tilesetNode(v.get("tileset")))
		}
		return n, nil
	case kind == "tileset", v.has("tilewidth") && (want == "tileset" || v.has("image") || v.has("tiles")):
		return tilesetNode(v), nil
	case kind == "world":
		return &node{name: "world"}, nil
	case v.has("folders"):
		return &node{name: "project"}, nil
	}
	return &node{}, nil
}

func readValue(d *json.Decoder, depth int, b *budget) (*value, error) {
	if depth > deepest {
		return nil, errTooDeep
	}
	token, err := d.Token()
	if err != nil || token == nil {
		return &value{}, err
	}
	delim, nested := token.(json.Delim)
	if !nested {
		return &value{kind: scalar, text: fmt.Sprint(token)}, nil
	}
	v := &value{kind: array}
	if delim == '{' {
		v.kind = object
	}
	for d.More() {
		// An object stands for an element, and a few scalars weigh as much.
		if len(v.members)%4 == 0 {
			if err := b.spend(1); err != nil {
				return nil, err
			}
		}
		var key string
		if v.kind == object {
			if token, err = d.Token(); err != nil {
				return nil, err
			}
			key, _ = token.(string)
		}
		var member *value
		if strings.EqualFold(key, "data") {
			member, err = readData(d)
		} else {
			member, err = readValue(d, depth+1, b)
		}
		if err == nil && member.kind > scalar {
			err = b.spend(1)
		}
		if err != nil {
			return nil, err
		}
		member.key = key
		v.members = append(v.members, member)
	}
	_, err = d.Token()
	return v, err
}

func readData(d *json.Decoder) (*value, error) {
	var raw json.RawMessage
	if err := d.Decode(&raw); err != nil {
		return nil, err
	}
	if raw[0] == '[' {
		return &value{kind: cells, text: string(raw[1 : len(raw)-1])}, nil
	}
	v := &value{kind: scalar, text: string(raw)}
	if raw[0] == '"' {
		return v, json.Unmarshal(raw, &v.text)
	}
	return v, nil
}

// element makes a node of v's scalars and properties.
func element(name string, v *value) *node {
	n := &node{name: name}
	for _, m := range v.members {
		if m.kind != null && len(n.attrs) < mostAttrs {
			text := m.text
			if m.kind == array || m.kind == object {
				text = "[…]" // where a number belongs, this is refused by name
			}
			n.set(strings.ToLower(m.key), text)
		}
	}
	return n.add(propertiesNode(v.get("properties")))
}

// propertiesNode reads a list of properties, or the object that Tiled wrote before 1.2.
func propertiesNode(v *value) *node {
	if len(v.members) == 0 {
		return nil
	}
	n := &node{name: "properties"}
	for _, p := range v.members {
		if v.kind == array {
			n.add(typedNode("property", p))
			continue
		}
		property := valueNode("property", p)
		property.set("name", p.key)
		n.add(property)
	}
	return n
}

// typedNode reads a property, or an item of a list, that is an object with its type and its value.
func typedNode(name string, v *value) *node {
	n := valueNode(name, v.get("value"))
	for _, key := range []string{"name", "type", "propertytype"} {
		n.set(key, v.get(key).text)
	}
	return n
}

// valueNode reads the value of a property: plain, a list, or the members of a class.
func valueNode(name string, v *value) *node {
	n := &node{name: name}
	switch v.kind {
	case object:
		n.add(propertiesNode(v))
	case array:
		for _, item := range v.members {
			if item.kind == object {
				n.add(typedNode("item", item))
			} else {
				n.add(valueNode("item", item))
			}
		}
	default:
		n.set("value", v.text)
	}
	return n
}

func mapNode(v *value) *node {
	n := element("map", v)
	for _, t := range v.get("tilesets").members {
		n.add(tilesetNode(t))
	}
	for _, l := range v.get("layers").members {
		n.add(layerNode(l))
	}
	return n
}

func layerNode(v *value) *node {
	n := element(wording.Fold(v.get("type").text), v)
	switch n.name {
	case "objectgroup":
		for _, o := range v.get("objects").members {
			n.add(objectNode(o))
		}
	case "imagelayer":
		n.add(imageNode(v))
	case "group":
		for _, l := range v.get("layers").members {
			n.add(layerNode(l))
		}
	default:
		n.name = "layer"
		n.add(dataNode(v))
	}
	n.set("type", "")
	return n
}

func dataNode(layer *value) *node {
	if !layer.has("data") && !layer.has("chunks") {
		return nil
	}
	data := &node{name: "data", text: []byte(layer.get("data").text)}
	kind := layer.get("data").kind
	for _, c := range layer.get("chunks").members {
		chunk := element("chunk", c)
		chunk.text, kind = []byte(c.get("data").text), c.get("data").kind
		data.add(chunk)
	}
	if kind == scalar {
		data.set("encoding", "base64")
		if layer.has("encoding") {
			data.set("encoding", layer.get("encoding").text)
		}
		data.set("compression", layer.get("compression").text)
	}
	return data
}

func objectNode(v *value) *node {
	n := element("object", v)
	for _, shape := range []string{"ellipse", "capsule", "point"} {
		if v.get(shape).text == "true" {
			n.add(&node{name: shape})
		}
	}
	if v.has("text") {
		n.add(&node{name: "text"})
	}
	for _, shape := range []string{"polygon", "polyline"} {
		if v.has(shape) {
			var points strings.Builder
			for _, p := range v.get(shape).members {
				points.WriteString(p.get("x").text + "," + p.get("y").text + " ")
			}
			n.add(&node{name: shape, attrs: []attr{{"points", points.String()}}})
		}
	}
	return n
}

func imageNode(v *value) *node {
	if v.get("image").text == "" {
		return nil
	}
	return &node{name: "image", attrs: []attr{
		{"source", v.get("image").text}, {"trans", v.get("transparentcolor").text},
		{"width", v.get("imagewidth").text}, {"height", v.get("imageheight").text},
	}}
}

func tilesetNode(v *value) *node {
	n := element("tileset", v).add(imageNode(v))
	if v.has("tileoffset") {
		n.add(element("tileoffset", v.get("tileoffset")))
	}
	// Before 1.2, tiles and their properties were two objects keyed by id.
	byID := map[string]*node{}
	tiles := v.get("tiles")
	for _, t := range tiles.members {
		tile := element("tile", t).add(imageNode(t))
		if tiles.kind == object {
			tile.set("id", t.key)
			byID[t.key] = tile
		}
		if t.has("objectgroup") {
			shapes := &node{name: "objectgroup"}
			for _, o := range t.get("objectgroup").get("objects").members {
				shapes.add(objectNode(o))
			}
			tile.add(shapes)
		}
		if t.has("animation") {
			animation := &node{name: "animation"}
			for _, f := range t.get("animation").members {
				animation.add(element("frame", f))
			}
			tile.add(animation)
		}
		n.add(tile)
	}
	for _, p := range v.get("tileproperties").members {
		if byID[p.key] == nil {
			byID[p.key] = &node{name: "tile", attrs: []attr{{"id", p.key}}}
			n.add(byID[p.key])
		}
		byID[p.key].add(propertiesNode(p))
	}
	return n
}
