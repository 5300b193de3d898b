package tmx

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/lafriks/go-tiled"

	"unseen/internal/wording"
)

// A form is what an attribute may hold. It gives the one spelling that
// go-tiled reads rightly, or else says what was wanted.
type form func(value string) (clean, want string)

// forms are the attributes of one element that matter here, in the order checked.
type forms []struct {
	name string
	form form
}

// farthest bounds every coordinate, so that sums of them fit in an int anywhere.
const farthest = 1 << 24

// Names and values are cut short, since thousands of objects may inherit one.
const longestName, longestValue = 256, 16 << 10

func text(value string) (clean, want string) { return wording.Cut(value, longestName), "" }

func whole(least, most int64) form {
	return func(value string) (clean, want string) {
		n, err := strconv.ParseFloat(value, 64)
		if err != nil || n != math.Trunc(n) || n < float64(least) || n > float64(most) {
			return "", fmt.Sprintf("a whole number from %d to %d", least, most)
		}
		return strconv.FormatInt(int64(n), 10), ""
	}
}

var (
	size       = whole(0, farthest)
	coordinate = whole(-farthest, farthest)
	identifier = whole(0, math.MaxUint32)
	tileID     = whole(0, int64(idMask))
)

func number(value string) (clean, want string) {
	if n, err := strconv.ParseFloat(value, 64); err != nil || !(math.Abs(n) <= farthest) {
		return "", fmt.Sprintf("a number from %d to %d", -farthest, farthest)
	}
	return value, ""
}

func boolean(value string) (clean, want string) {
	if _, err := strconv.ParseBool(strings.ToLower(value)); err != nil {
		return "", "1 or 0"
	}
	return strings.ToLower(value), ""
}

func colour(value string) (clean, want string) {
	if _, err := tiled.ParseHexColor(value); err != nil {
		return "", "a colour such as #ff8800"
	}
	return value, ""
}

// parseColour reads a colour that has passed its form.
func parseColour(value string, otherwise color.NRGBA) color.NRGBA {
	hex, err := tiled.ParseHexColor(value)
	if err != nil {
		return otherwise
	}
	r, g, b, a := hex.RGBA() // go-tiled does not premultiply
	return color.NRGBA{uint8(r), uint8(g), uint8(b), uint8(a)}
}

func oneOf(choices ...string) form {
	return func(value string) (clean, want string) {
		for _, choice := range choices {
			if strings.EqualFold(value, choice) {
				return choice, ""
			}
		}
		return "", "known; " + wording.Hint(value, choices)
	}
}

func points(value string) (clean, want string) {
	pairs := strings.Fields(value)
	for _, pair := range pairs {
		x, y, _ := strings.Cut(pair, ",")
		_, badX := number(x)
		if _, badY := number(y); badX != "" || badY != "" {
			return "", "a list of x,y pairs"
		}
	}
	return strings.Join(pairs, " "), ""
}

// clean makes a childless element of the attributes of n that fs lists, each
// checked, with `type` and `class` both as `class`.
func (fs forms) clean(name string, n *node) (*node, error) {
	out := &node{name: name}
	for _, f := range fs {
		value := strings.TrimSpace(n.get(f.name))
		if value == "" && f.name == "class" {
			value = strings.TrimSpace(n.get("type"))
		}
		if value == "" {
			continue
		}
		clean, want := f.form(value)
		if want != "" {
			return nil, fmt.Errorf("%s is %s, which is not %s", f.name, wording.Quote(value), want)
		}
		out.attrs = append(out.attrs, attr{f.name, clean})
	}
	return out, nil
}

// integer reads an attribute that has passed its form.
func (n *node) integer(name string) int {
	i, _ := strconv.Atoi(n.get(name))
	return i
}
