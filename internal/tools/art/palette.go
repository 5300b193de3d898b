package main

// A colour has channels from 0 to 1, not multiplied by its opacity a.
type colour struct{ r, g, b, a float64 }

func hex(v int) colour {
	return colour{float64(v>>16) / 255, float64(v>>8&255) / 255, float64(v&255) / 255, 1}
}

func (c colour) mix(d colour, t float64) colour {
	return colour{lerp(c.r, d.r, t), lerp(c.g, d.g, t), lerp(c.b, d.b, t), lerp(c.a, d.a, t)}
}

func (c colour) alpha(a float64) colour { return colour{c.r, c.g, c.b, c.a * a} }

// tone shades c towards a cool dark at -1, or a warm light at 1.
func (c colour) tone(t float64) colour {
	if t < 0 {
		return c.mix(colour{c.r*c.r*0.22 + c.r*0.08 + 0.04, c.g*c.g*0.16 + c.g*0.06 + 0.03, c.b*0.24 + 0.07, c.a}, clamp(-t))
	}
	return c.mix(colour{clamp(c.r*1.3 + 0.24), clamp(c.g*1.3 + 0.21), clamp(c.b*1.2 + 0.13), c.a}, clamp(t))
}

// The palette. Every colour in the art is one of these, a tone of one, or a mix.
var (
	ink       = hex(0x140f1a)
	night     = hex(0x232038)
	slate     = hex(0x474d60)
	granite   = hex(0x737a84)
	silver    = hex(0x9aa7b8)
	ivory     = hex(0xdccda6)
	white     = hex(0xfff8e6)
	sand      = hex(0xb08d5c)
	tan       = hex(0x9a6536)
	umber     = hex(0x5e3d28)
	peach     = hex(0xe5a577)
	bronzed   = hex(0xa86a44)
	wine      = hex(0x701f30)
	red       = hex(0xc0342c)
	orange    = hex(0xe8742a)
	gold      = hex(0xdba432)
	yellow    = hex(0xffe070)
	lime      = hex(0x8fb53c)
	moss      = hex(0x5c7a38)
	forest    = hex(0x35753f)
	venom     = hex(0x8cf56a)
	verdigris = hex(0x3c6666)
	teal      = hex(0x2aa59a)
	frost     = hex(0x8fe4ff)
	blue      = hex(0x3566c4)
	violet    = hex(0x5b3688)
	magenta   = hex(0xd274ff)
	pallor    = hex(0xa9a6bd)
)
