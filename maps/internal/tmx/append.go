package tmx

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A NewLayer is an object layer, or else a group, to add to a map's file.
type NewLayer struct {
	XMLName    xml.Name      `json:"-"`
	Type       string        `json:"type" xml:"-"`
	Name       string        `json:"name" xml:"name,attr"`
	Colour     string        `json:"color,omitempty" xml:"color,attr,omitempty"`
	Opacity    int           `json:"opacity" xml:"-"`
	Visible    bool          `json:"visible" xml:"-"`
	Properties NewProperties `json:"properties,omitempty" xml:"properties,omitempty"`
	Layers     []NewLayer    `json:"layers,omitzero"`
	Objects    []NewObject   `json:"objects,omitzero" xml:"object"`
}

// NewGroup is a group of layers.
func NewGroup(name string, properties NewProperties, layers ...NewLayer) NewLayer {
	return NewLayer{
		XMLName: xml.Name{Local: "group"}, Type: "group", Name: name, Opacity: 1, Visible: true,
		Properties: properties, Layers: append([]NewLayer{}, layers...),
	}
}

// NewObjectLayer is a layer of objects, which Tiled shows in a colour.
func NewObjectLayer(name, colour string, properties NewProperties, objects []NewObject) NewLayer {
	return NewLayer{
		XMLName: xml.Name{Local: "objectgroup"}, Type: "objectgroup", Name: name, Colour: colour, Opacity: 1,
		Visible: true, Properties: properties, Objects: append([]NewObject{}, objects...),
	}
}

// A NewObject is a rectangle, in Tiled's own pixels.
type NewObject struct {
	Name       string        `json:"name" xml:"name,attr,omitempty"`
	Class      string        `json:"type" xml:"type,attr,omitempty"`
	X          int           `json:"x" xml:"x,attr"`
	Y          int           `json:"y" xml:"y,attr"`
	Width      int           `json:"width" xml:"width,attr"`
	Height     int           `json:"height" xml:"height,attr"`
	Visible    bool          `json:"visible" xml:"-"`
	Properties NewProperties `json:"properties,omitempty" xml:"properties,omitempty"`
}

// NewObject covers some squares of the map.
func (m *Map) NewObject(class string, squares image.Rectangle, properties NewProperties) NewObject {
	pixels := m.Pixels(squares.Add(m.origin))
	return NewObject{
		Class: class, X: pixels.Min.X, Y: pixels.Min.Y, Width: pixels.Dx(), Height: pixels.Dy(), Visible: true,
		Properties: properties,
	}
}

// A NewProperty has a Type of string, int or bool, and may name an Enum of the project.
type NewProperty struct {
	Name  string `xml:"name,attr"`
	Type  string `xml:"type,attr"`
	Enum  string `xml:"propertytype,attr,omitempty"`
	Value string `xml:"value,attr"`
}

// MarshalJSON writes the value as its type.
func (p NewProperty) MarshalJSON() ([]byte, error) {
	value, err := json.Marshal(p.Value)
	if err != nil {
		return nil, err
	}
	if p.Type != "string" {
		value = []byte(p.Value)
	}
	return json.Marshal(struct {
		Name  string          `json:"name"`
		Type  string          `json:"type"`
		Enum  string          `json:"propertytype,omitempty"`
		Value json.RawMessage `json:"value"`
	}{p.Name, p.Type, p.Enum, value})
}

// NewProperties are those of one thing.
type NewProperties []NewProperty

// MarshalXML writes them within one element.
func (list NewProperties) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return e.EncodeElement(struct {
		List []NewProperty `xml:"property"`
	}{list}, start)
}

var wideDeclaration = regexp.MustCompile(`(?i)^(\s*<\?xml[^>]*encoding=.)utf-?16(le|be)?`)

// Append puts a layer on top of all the others in a map's file, and leaves the rest as it was typed. The
// layer has no ids, which Tiled gives out on opening it.
func Append(file []byte, l NewLayer) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return appendJSON(text, l)
	}
	return appendXML(wideDeclaration.ReplaceAll(text, []byte("${1}UTF-8")), l)
}

var mapEnd = regexp.MustCompile(`(?i)</map\s*>`)

func appendXML(text []byte, l NewLayer) ([]byte, error) {
	ends := mapEnd.FindAllIndex(text, -1)
	if len(ends) == 0 {
		return nil, errors.New("the map has no layers")
	}
	element, err := xml.MarshalIndent(l, " ", " ")
	if err != nil {
		return nil, err
	}
	var ascii []byte // which suits whatever encoding the file declares
	for _, r := range string(element) {
		if r < 0x80 {
			ascii = append(ascii, byte(r))
		} else {
			ascii = fmt.Appendf(ascii, "&#%d;", r)
		}
	}
	end := ends[len(ends)-1][0]
	return slices.Concat(text[:end], ascii, []byte("\n"), text[end:]), nil
}

func appendJSON(text []byte, l NewLayer) ([]byte, error) {
	element, err := json.MarshalIndent(l, " ", " ")
	if err != nil {
		return nil, err
	}
	d := json.NewDecoder(bytes.NewReader(text))
	if _, err := d.Token(); err != nil {
		return nil, err
	}
	for d.More() {
		key, err := d.Token()
		if err != nil {
			return nil, err
		}
		var member json.RawMessage
		if err := d.Decode(&member); err != nil {
			return nil, err
		}
		if !strings.EqualFold(fmt.Sprint(key), "layers") || member[0] != '[' {
			continue
		}
		if len(bytes.TrimSpace(member[1:len(member)-1])) > 0 {
			element = append([]byte(",\n "), element...)
		}
		end := d.InputOffset() - 1
		return slices.Concat(text[:end], element, text[end:]), nil
	}
	return nil, errors.New("the map has no layers")
}
