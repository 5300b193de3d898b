package tmx

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"unseen/internal/wording"
	"unseen/maps/internal/limit"
)

// A node is an element of a map, tileset or template, as TMX spells it.
type node struct {
	name  string
	attrs []attr
	kids  []*node
	text  []byte
}

type attr struct{ name, value string }

func (n *node) lookup(name string) (string, bool) {
	for _, a := range n.attrs {
		if a.name == name {
			return a.value, true
		}
	}
	return "", false
}

func (n *node) get(name string) string {
	value, _ := n.lookup(name)
	return value
}

func (n *node) set(name, value string) {
	for i, a := range n.attrs {
		if a.name == name {
			n.attrs[i].value = value
			return
		}
	}
	n.attrs = append(n.attrs, attr{name, value})
}

// child is the first child of that name, or nil.
func (n *node) child(name string) *node {
	for _, k := range n.kids {
		if k.name == name {
			return k
		}
	}
	return nil
}

func (n *node) children(name string) []*node {
	var kids []*node
	for _, k := range n.kids {
		if k.name == name {
			kids = append(kids, k)
		}
	}
	return kids
}

// add appends the children that are not nil.
func (n *node) add(kids ...*node) *node {
	for _, k := range kids {
		if k != nil {
			n.kids = append(n.kids, k)
		}
	}
	return n
}

// weight is roughly how many elements' worth of memory a copy of n takes.
func (n *node) weight() int {
	w := 1 + len(n.text)/256 + len(n.get("value"))/256 + len(n.get("points"))/16
	for _, k := range n.kids {
		w += k.weight()
	}
	return w
}

// A budget counts the elements of all the files of one map.
type budget int

func (b *budget) spend(n int) error {
	if *b += budget(n); *b > limit.Elements {
		return fmt.Errorf("the map has more than the limit of %d elements", limit.Elements)
	}
	return nil
}

const (
	deepest   = 2*limit.Nesting + 32 // JSON takes two levels for a group
	mostAttrs = 64
)

var (
	errTooDeep  = fmt.Errorf("it is nested deeper than the limit of %d groups", limit.Nesting)
	errCutShort = errors.New("the file is cut short")
)

// parse reads a file in either of Tiled's formats, whose root must be want.
func parse(data []byte, want string, b *budget) (root *node, err error) {
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, err
	}
	switch start := bytes.TrimSpace(data); {
	case len(start) == 0:
		return nil, errors.New("the file is empty")
	case start[0] == '<':
		root, err = parseXML(data, want, b)
	case start[0] == '{', start[0] == '[' && want == "objecttypes":
		root, err = parseJSON(data, want, b)
	case bytes.HasPrefix(start, []byte("version https://git-lfs")):
		return nil, fmt.Errorf("it is a Git LFS pointer, not the %s itself", want)
	default:
		return nil, fmt.Errorf("it is not a Tiled %s, which is XML or JSON", want)
	}
	if err != nil || root.name == want {
		return root, err
	}
	switch root.name {
	case "map", "tileset", "template", "project", "world":
		return nil, fmt.Errorf("it is a Tiled %s, not a %s", root.name, want)
	case "html":
		return nil, fmt.Errorf("it is an HTML web page, not a Tiled %s; download the raw file instead", want)
	}
	return nil, fmt.Errorf("it is not a Tiled %s", want)
}

// parseXML stops at once at a root that is not the one wanted.
func parseXML(data []byte, want string, b *budget) (*node, error) {
	// The decoder gathers all the attributes of an element before it can be stopped.
	for part := range bytes.SplitSeq(data, []byte("<")) {
		if len(part) > 1<<16 && bytes.Count(part, []byte("=")) > 1<<16 {
			return nil, errors.New("an element has too many attributes")
		}
	}
	d := xml.NewDecoder(bytes.NewReader(data))
	d.CharsetReader = declaredEncoding
	var open []*node
	for {
		token, err := d.Token()
		if err != nil {
			return nil, xmlError(err)
		}
		switch t := token.(type) {
		case xml.StartElement:
			n := &node{name: strings.ToLower(t.Name.Local)}
			if len(open) == 0 && n.name != want {
				return n, nil
			}
			if len(open) >= deepest {
				return nil, errTooDeep
			}
			for _, a := range t.Attr[:min(len(t.Attr), mostAttrs)] {
				n.set(strings.ToLower(a.Name.Local), a.Value)
			}
			if len(open) > 0 && !open[len(open)-1].takeCell(n) {
				if err := b.spend(1 + len(n.attrs)/3); err != nil {
					return nil, err
				}
				open[len(open)-1].add(n)
			}
			open = append(open, n)
		case xml.EndElement:
			if len(open) == 1 {
				return open[0], nil
			}
			open = open[:len(open)-1]
		case xml.CharData:
			if len(open) > 0 {
				if n := open[len(open)-1]; n.name == "data" || n.name == "chunk" || n.name == "property" || n.name == "item" {
					n.text = append(n.text, t...)
				}
			}
		}
	}
}

// declaredEncoding reads the encodings that text editors fall back on. Tiled
// writes only UTF-8, and tables for every other would swell the browser build.
func declaredEncoding(label string, r io.Reader) (io.Reader, error) {
	switch wording.Key(label) {
	case "utf8", "utf16", "utf16le", "utf16be": // the byte order mark has seen to these
		return r, nil
	case "ascii", "usascii", "latin1", "iso88591", "windows1252", "cp1252":
		return charmap.Windows1252.NewDecoder().Reader(r), nil
	}
	return nil, errors.New("save it as UTF-8")
}

// takeCell keeps a layer's <tile gid=…> as CSV, for there may be millions.
func (n *node) takeCell(cell *node) bool {
	if cell.name != "tile" || n.name != "data" && n.name != "chunk" {
		return false
	}
	gid := cell.get("gid")
	if gid == "" {
		gid = "0"
	}
	n.text = append(append(bytes.TrimRight(n.text, " \t\r\n"), gid...), ',')
	return true
}

func xmlError(err error) error {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF):
		return errCutShort
	case !ok:
		return fmt.Errorf("the XML cannot be read: %.200s", wording.Line(err.Error()))
	case strings.Contains(syntax.Msg, "unexpected EOF"):
		return fmt.Errorf("%w at line %d", errCutShort, syntax.Line)
	}
	return fmt.Errorf("the XML is broken at line %d: %.200s", syntax.Line, wording.Line(syntax.Msg))
}

// tokens hands a tree to an xml.Decoder without writing it out as text.
type tokens struct {
	root *node
	open []visit
}

type visit struct {
	n    *node
	next int
}

func (t *tokens) Token() (xml.Token, error) {
	n := t.root
	t.root = nil
	if n == nil {
		if len(t.open) == 0 {
			return nil, io.EOF
		}
		top := &t.open[len(t.open)-1]
		if top.next == len(top.n.kids) {
			t.open = t.open[:len(t.open)-1]
			return xml.EndElement{Name: xml.Name{Local: top.n.name}}, nil
		}
		n = top.n.kids[top.next]
		top.next++
	}
	t.open = append(t.open, visit{n: n})
	start := xml.StartElement{Name: xml.Name{Local: n.name}, Attr: make([]xml.Attr, len(n.attrs))}
	for i, a := range n.attrs {
		start.Attr[i] = xml.Attr{Name: xml.Name{Local: a.name}, Value: a.value}
	}
	return start, nil
}
