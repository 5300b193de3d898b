package view

import (
	"fmt"
	"math"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/words"
)

// BandColour is the colour of a band's count of rounds.
func BandColour(u *kit.UI, band game.Band) kit.Colour {
	if band.Due > 1 {
		return u.Palette.Warning
	}
	return u.Palette.Bad
}

// Band marks the square on which a band will arrive with its kind, its size and its rounds.
func (p Painter) Band(s *game.State) {
	band, announced := s.Band()
	if !announced || !p.Shows(band.At.Base()) {
		return
	}
	u, r, colour := p.UI, p.Rect(band.At.Base()), BandColour(p.UI, band)
	u.Glow(r.Centre(), r.W*1.1, kit.Fade(colour, 0.4))
	u.Disc(r.Centre(), r.W*0.5, kit.Fade(kit.Black, 0.55))
	u.Dashes(2, 5, colour, kit.Arc(r.Centre(), kit.Pt(r.W, r.W).Mul(0.6), 0, 2*math.Pi)...)
	u.SpriteAs(SpriteOf(u, band.Kind), r.Inset(r.W*0.06), kit.Look{Tint: kit.Fade(kit.White, 0.75)})
	p.Labels.Avoid(r)
	when := "this round"
	if band.Due > 1 {
		when = fmt.Sprintf("in %d rounds", band.Due)
	}
	text := fmt.Sprintf("%d × %s, %s", band.Size, words.BandKind(s, band), when)
	p.Labels.Add(Label{About: band.At.Base(), Icon: "icon-band", Text: text, Colour: colour, Dim: true})
}
