package explain

import (
	"fmt"
	"math"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

// A Source is a hero making noise.
type Source struct {
	From board.Base
	// Radius is how far it carries at most, and Least at least, as the dice fall.
	Radius, Least int
	// IfSeen is how far it carries if a hidden enemy sees the hero, or 0 if none could.
	IfSeen int
	// Faint leaves only a trace of it, for a hero that does not matter now.
	Faint bool
}

// Made is the source of a noise that is certain.
func Made(from board.Base, radius int) Source {
	return Source{From: from, Radius: radius, Least: radius}
}

// Foreseen is the source of the noise in a forecast.
func Foreseen(f game.Forecast) Source {
	return Source{From: f.Hero.Base(), Radius: f.Loudest, Least: f.Quietest, IfSeen: f.IfSeen}
}

// Range says how far a source may carry in squares, such as "8" or "8–10".
func (s Source) Range() string {
	most := max(s.Radius, s.IfSeen)
	if s.Least == most {
		return fmt.Sprint(most)
	}
	return fmt.Sprintf("%d–%d", s.Least, most)
}

// Noise shades the squares to which the sources would carry, and draws their rings.
func (o Overlay) Noise(sources []Source) []Key {
	colour := o.UI.Palette.Noise
	wash := view.Wash{Colour: colour, Fill: 0.11, Edge: 0.55, Pattern: view.Waved}
	keys := []Key{
		{Wash: wash, Meaning: "An enemy here would notice"},
		{Line: view.Stroke{Colour: colour}, Meaning: "Noticed by a foe that sees you"},
		{Line: view.Stroke{Colour: colour, Dashed: true}, Meaning: "Heard even through walls"},
	}
	if o.State.Stealthy() { // where the fields say who would see
		wash = view.Wash{Colour: colour}
		keys = []Key{
			{Line: view.Stroke{Colour: colour, Dashed: true}, Meaning: "Heard within this, through walls"},
			{Line: view.Stroke{Colour: colour}, Meaning: "Seen within this, if in a field"},
		}
	}
	for _, source := range sources {
		if source.Radius > 0 {
			o.rings(source, wash)
		}
		if source.IfSeen > 0 && !source.Faint {
			doubtful := kit.Fade(kit.Mix(colour, kit.White, 0.6), 0.7)
			o.UI.Ring(o.Middle(source.From), float64(source.IfSeen)*o.Side(), 1.2, doubtful)
			keys = append(keys, Key{Line: view.Stroke{Colour: doubtful}, Meaning: "The solid ring, if someone unseen sees you"})
		}
	}
	return keys
}

func (o Overlay) rings(source Source, wash view.Wash) {
	colour, heard := wash.Colour, o.Earshot(source.From, source.Radius)
	centre, full := o.Middle(source.From), float64(source.Radius)*o.Side()
	muffled := kit.Arc(centre, kit.Pt(full, full).Mul(1.0/game.Muffling), 0, 2*math.Pi)
	if source.Faint {
		o.Area(heard.Has, view.Wash{Colour: colour, Fill: 0.02})
		o.UI.Ring(centre, full, 1.3, kit.Fade(colour, 0.5))
		o.UI.Dashes(1, 9, kit.Fade(colour, 0.35), muffled...)
		return
	}
	o.Area(heard.Has, wash)
	casing, bright := kit.Fade(kit.Black, 0.85), kit.Mix(colour, kit.White, 0.35)
	o.UI.Ring(centre, full, 6, casing)
	o.UI.Ring(centre, full, 2.6, bright)
	o.UI.Dashes(5.4, 9, casing, muffled...)
	o.UI.Dashes(2.2, 9, bright, muffled...)
}

// Ears marks the enemies that would notice a hero.
func (o Overlay) Ears(ears []game.Ear) {
	for _, ear := range ears {
		enemy := o.State.Figure(ear.Enemy)
		if o.Shows(enemy.Base()) {
			at := o.Rect(enemy.Base()).At(0, 0).Add(kit.Pt(o.Side()*0.12, 0))
			paintEar(o.UI, at, max(9, o.Side()*0.21), ear)
		}
	}
}

// paintEar is bright for an enemy that will notice, and dark in a broken ring for one that may.
// It is an eye for one that would find the hero.
func paintEar(u *kit.UI, at kit.Point, radius float64, ear game.Ear) {
	if ear.Sure {
		view.Medal(u, at, radius, "", u.Palette.Noise)
	} else {
		u.Disc(at, radius+1.5, kit.Black)
		u.Dashes(1.8, 3, u.Palette.Noise, kit.Arc(at, kit.Pt(radius, radius), 0, 2*math.Pi)...)
	}
	icon := "icon-ear"
	if ear.Finds {
		icon = "icon-eye"
	}
	u.Sprite(icon, kit.Around(at, radius*1.7, radius*1.7))
}

// EarKeys is the legend for some ears.
func EarKeys(ears []game.Ear) (keys []Key) {
	if slices.ContainsFunc(ears, func(ear game.Ear) bool { return ear.Sure }) {
		keys = append(keys, Key{Ear: &game.Ear{Sure: true}, Meaning: "Will notice"})
	}
	if slices.ContainsFunc(ears, func(ear game.Ear) bool { return !ear.Sure }) {
		keys = append(keys, Key{Ear: &game.Ear{}, Meaning: "May notice"})
	}
	return keys
}
