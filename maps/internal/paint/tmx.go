package paint

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
)

type xmlProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

// TMX paints the plan, and lays the file out as Tiled does.
func (p Plan) TMX() ([]byte, error) {
	names, err := readCatalogue()
	if err != nil {
		return nil, err
	}
	c, err := newCanvas(p)
	if err != nil {
		return nil, err
	}
	var b bytes.Buffer
	b.WriteString(xml.Header)
	fmt.Fprintf(&b, `<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%d" height="%d"`+
		` tilewidth="%[3]d" tileheight="%[3]d" infinite="0" backgroundcolor="#14111a" nextlayerid="%d" nextobjectid="%d">`+"\n",
		c.bounds.Dx(), c.bounds.Dy(), tileSize, len(layerNames)+2, p.patrolID(len(p.Pieces)))
	writeProperties(&b, " ", p.Properties)
	fmt.Fprintf(&b, " <tileset firstgid=\"1\" source=%s/>\n", quote(path.Join(p.Assets, dungeonFile)))
	fmt.Fprintf(&b, " <tileset firstgid=\"%d\" source=%s/>\n", names.firstPiece, quote(path.Join(p.Assets, piecesFile)))
	for layer := range layerNames {
		if err := c.writeLayer(&b, layer, names); err != nil {
			return nil, err
		}
	}
	fmt.Fprintf(&b, " <objectgroup id=\"%d\" name=\"pieces\">\n", len(layerNames)+1)
	for i, piece := range p.Pieces {
		gid, known := names.pieces[piece.Sprite]
		if !known {
			return nil, fmt.Errorf("there is no piece called %q", piece.Sprite)
		}
		piece.Properties = p.linked(piece.Properties)
		if piece.Patrol != nil {
			piece.Properties = append(piece.Properties, Property{"patrol", strconv.Itoa(p.patrolID(i))})
		}
		piece.write(&b, i+1, gid)
		piece.writePatrol(&b, p.patrolID(i))
	}
	b.WriteString(" </objectgroup>\n</map>\n")
	return b.Bytes(), nil
}

func isLink(p Property) bool { return p.Name == "open" || p.Name == "of" }

// patrolID is the ID of the first patrol from a piece onwards. Patrols are numbered after all the pieces.
func (p Plan) patrolID(piece int) int {
	id := len(p.Pieces) + 1
	for _, earlier := range p.Pieces[:piece] {
		id += min(1, len(earlier.Patrol))
	}
	return id
}

// writePatrol writes a piece's patrol, if it has one, through the middles of its squares.
func (p Piece) writePatrol(b *bytes.Buffer, id int) {
	if p.Patrol == nil {
		return
	}
	shape, first := "polygon", p.Patrol[0]
	if len(p.Patrol) == 2 {
		shape = "polyline"
	}
	var points []string
	for _, corner := range p.Patrol {
		offset := corner.Sub(first).Mul(tileSize)
		points = append(points, fmt.Sprintf("%d,%d", offset.X, offset.Y))
	}
	fmt.Fprintf(b, "  <object id=\"%d\" x=\"%d\" y=\"%d\">\n   <%s points=\"%s\"/>\n  </object>\n",
		id, first.X*tileSize+tileSize/2, first.Y*tileSize+tileSize/2, shape, strings.Join(points, " "))
}

// linked is some properties with the ID of each piece that they name.
func (p Plan) linked(properties []Property) []Property {
	properties = slices.Clone(properties)
	for i, property := range properties {
		if isLink(property) {
			named := slices.IndexFunc(p.Pieces, func(piece Piece) bool { return piece.Name == property.Value })
			properties[i].Value = strconv.Itoa(named + 1)
		}
	}
	return properties
}

func (c *canvas) writeLayer(b *bytes.Buffer, layer int, names *catalogue) error {
	fmt.Fprintf(b, " <layer id=\"%d\" name=%s width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">",
		layer+1, quote(layerNames[layer]), c.bounds.Dx(), c.bounds.Dy())
	for at := range Squares(c.bounds) {
		name := c.layers[layer][at]
		gid, known := names.tiles[name]
		if !known && name != "" {
			return fmt.Errorf("there is no tile called %q", name)
		}
		if at.X == 0 {
			b.WriteByte('\n')
		}
		b.WriteString(strconv.Itoa(gid) + ",")
	}
	b.Truncate(b.Len() - 1)
	b.WriteString("\n</data>\n </layer>\n")
	return nil
}

func (p Piece) write(b *bytes.Buffer, id, gid int) {
	fmt.Fprintf(b, `  <object id="%d"`, id)
	if p.Name != "" {
		fmt.Fprintf(b, " name=%s", quote(p.Name))
	}
	fmt.Fprintf(b, ` gid="%d" x="%d" y="%d" width="%d" height="%d"`,
		gid, p.Area.Min.X*tileSize, p.Area.Max.Y*tileSize, p.Area.Dx()*tileSize, p.Area.Dy()*tileSize)
	if len(p.Properties) == 0 {
		b.WriteString("/>\n")
		return
	}
	b.WriteString(">\n")
	writeProperties(b, "   ", p.Properties)
	b.WriteString("  </object>\n")
}

func writeProperties(b *bytes.Buffer, indent string, properties []Property) {
	if len(properties) == 0 {
		return
	}
	b.WriteString(indent + "<properties>\n")
	byName := func(a, b Property) int { return cmp.Compare(a.Name, b.Name) }
	for _, p := range slices.SortedStableFunc(slices.Values(properties), byName) {
		sort := ""
		if isLink(p) || p.Name == "patrol" {
			sort = ` type="object"`
		} else if _, err := strconv.Atoi(p.Value); err == nil {
			sort = ` type="int"`
		} else if p.Value == "true" || p.Value == "false" {
			sort = ` type="bool"`
		}
		fmt.Fprintf(b, "%s <property name=%s%s value=%s/>\n", indent, quote(p.Name), sort, quote(p.Value))
	}
	b.WriteString(indent + "</properties>\n")
}

func quote(text string) string {
	var b strings.Builder
	xml.Escape(&b, []byte(text))
	return `"` + strings.ReplaceAll(b.String(), "&#39;", "'") + `"`
}
