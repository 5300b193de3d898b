package kit

import "image/color"

// Colour is not multiplied by its opacity.
type Colour = color.NRGBA

// Hex is the opaque colour 0xRRGGBB.
func Hex(v int) Colour { return Colour{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v), A: 255} }

// Fade is c with its opacity multiplied.
func Fade(c Colour, opacity float64) Colour {
	c.A = uint8(float64(c.A) * max(0, min(1, opacity)))
	return c
}

// Mix is the colour a share t of the way from a to b.
func Mix(a, b Colour, t float64) Colour {
	t = max(0, min(1, t))
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t + 0.5) }
	return Colour{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// The colours of the furniture, which carry no meaning.
var (
	Black     = Hex(0x0b0810)
	Ink       = Hex(0x2a1c18) // text on parchment
	Night     = Hex(0x2b2539) // panels
	Slate     = Hex(0x4b4662)
	Muted     = Hex(0xaaa3b8) // lesser text
	Ivory     = Hex(0xefe4c6) // text
	White     = Hex(0xffffff)
	Parchment = Hex(0xecdcb2)
	Bronze    = Hex(0x8a6a3a)
	Gold      = Hex(0xf0c257)
)

// A Palette holds the colours that mean something.
type Palette struct {
	Hero, Enemy, Good, Bad, Warning, Magic, Noise Colour
}

// Standard is the usual palette. ColourBlind never opposes red to green.
var (
	Standard = Palette{Hero: Hex(0x5aa2ff), Enemy: Hex(0xf0503f), Good: Hex(0x86d96a), Bad: Hex(0xff7a68),
		Warning: Hex(0xffb340), Magic: Hex(0xd28cff), Noise: Hex(0xf59cff)}
	ColourBlind = Palette{Hero: Hex(0x56b4e9), Enemy: Hex(0xf08a00), Good: Hex(0x9ad8ff), Bad: Hex(0xffa040),
		Warning: Hex(0xf0e442), Magic: Hex(0xe39ac4), Noise: Hex(0xe8f4ff)}
)
