package paint

import (
	"encoding/xml"
	"image"
	"strings"
	"testing"
)

func hall() Plan {
	return Plan{Theme: Crypt, Rows: []string{
		"#########",
		"#########",
		"#########",
		"#.....###",
		"#.~~.t###",
		"#.....###",
		"#########",
	}, Rugs: []image.Rectangle{image.Rect(4, 4, 6, 6)}}
}

func TestTilesSuitTheirNeighbours(t *testing.T) {
	c, err := newCanvas(hall())
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		what        string
		layer, x, y int
		want        string
	}{
		{"a wall with floor to its south", groundLayer, 3, 2, "crypt-wall-11"},
		{"a wall with floor to its east", groundLayer, 0, 4, "crypt-wall-13"},
		{"a wall that touches floor by a corner", groundLayer, 6, 2, "crypt-wall-15"},
		{"a wall far from any room", groundLayer, 8, 0, "crypt-rock"},
		{"the west end of a pool", groundLayer, 2, 4, "crypt-water-2"},
		{"a north-west corner", shadowLayer, 1, 3, "shadow-13"},
		{"floor beside furniture", shadowLayer, 4, 4, ""},
		{"furniture", furnitureLayer, 5, 4, "table"},
		{"a torch", furnitureLayer, 2, 2, "torch"},
		{"the floor below it", decorLayer, 2, 3, "torch-glow"},
		{"a rug's top left", decorLayer, 4, 4, "rug-0"},
		{"a rug's bottom right", decorLayer, 5, 5, "rug-8"},
	} {
		if got := c.layers[tc.layer][image.Pt(tc.x, tc.y)]; got != tc.want {
			t.Errorf("%s is %q, want %q", tc.what, got, tc.want)
		}
	}
}

func TestEveryLetterHasATileInEveryTheme(t *testing.T) {
	row := "#.~_"
	for _, scenery := range []map[byte]string{lowFurniture, tallFurniture, markings} {
		for letter := range scenery {
			row += string(letter)
		}
	}
	for theme := range litter {
		if _, err := (Plan{Theme: theme, Rows: []string{row}}).TMX(); err != nil {
			t.Errorf("%s: %v", theme, err)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	const text = "<a> & \"b\"\n'c' %d"
	plan := hall()
	plan.Properties = []Property{{"intro", text}}
	data, err := plan.TMX()
	if err != nil {
		t.Fatal(err)
	}
	var read struct {
		Property xmlProperty `xml:"properties>property"`
	}
	if err := xml.Unmarshal(data, &read); err != nil || read.Property.Value != text {
		t.Errorf("got %q, %v; want %q", read.Property.Value, err, text)
	}
}

func TestAFaultyPlanIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Plan){
		`no theme called "moon"`: func(p *Plan) { p.Theme = "moon" },
		"no rows":                func(p *Plan) { p.Rows = nil },
		"row 1 has 1 squares":    func(p *Plan) { p.Rows[1] = "#" },
		"'?' at (0,0)":           func(p *Plan) { p.Rows = []string{"?"} },
		`no piece called "yeti"`: func(p *Plan) { p.Pieces = []Piece{{Sprite: "yeti"}} },
	} {
		plan := hall()
		spoil(&plan)
		if _, err := plan.TMX(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
