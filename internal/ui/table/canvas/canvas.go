// Package canvas paints everything that moves with the camera, from the floor up: a stage, the
// overlays, and the sketch of what the player is about to do. It changes none of them, so any screen
// with a board can use it.
package canvas

import (
	"math"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/view"
	"unseen/maps"
)

// A Canvas paints boards on the scenery of one map.
type Canvas struct {
	// Overlays says which are switched on.
	Overlays [OverlayCount]bool
	// Highlights are squares to point out.
	Highlights []board.Square
	// Covered are the parts of the camera's frame that something floats over.
	Covered []kit.Rect
	// Marks, if set, draws more over the figures, with its labels placed among the rest.
	Marks func(view.Painter)

	scenery  *view.Scenery
	lighting view.Lighting
	flares   []view.Flare // of the last frame
}

// New is a canvas for a map.
func New(m *maps.Map) *Canvas { return &Canvas{scenery: view.NewScenery(m)} }

// Update animates the scenery, and reports whether its picture changed.
func (c *Canvas) Update(u *kit.UI) bool { return c.scenery.Update(u) }

// Close frees the canvas's pictures.
func (c *Canvas) Close() { c.scenery.Close() }

// A Legend takes the keys to a picture's marks, and says which part of the window it will cover.
type Legend func(keys []explain.Key) kit.Rect

// painting is one picture in the making.
type painting struct {
	explain.Overlay
	subject Subject
	on      [OverlayCount]bool
}

// Paint paints a subject through a camera, and gives its keys to a legend.
func (c *Canvas) Paint(u *kit.UI, camera *view.Camera, subject Subject, legend Legend) {
	st := subject.Stage
	painter := view.Painter{UI: u, Camera: camera, Labels: new(view.Labels), Flares: &c.flares}
	p := painting{Overlay: explain.Overlay{Painter: painter, Facts: st.Facts()}, subject: subject, on: c.Overlays}
	plan := explain.Picture{Painter: painter, State: st.Before, Plan: st.Plan, Acting: st.Acting}
	if pointed := subject.PointedAt(); pointed.Standing() {
		plan.Pointed = pointed.Base()
	}
	ghost := explain.Ghost{Painter: painter, Sight: subject.Sight, Now: st.State}
	haunted := c.Overlays[Ghost] && ghost.Omen != nil

	u.Fill(u.Bounds(), view.Backdrop)
	flared := len(c.flares) > 0
	pieces := st.Pieces
	if u.Still {
		pieces, c.flares = stilled(pieces), nil
	}
	c.shine(p, pieces)
	c.scenery.Paint(painter, &c.lighting, kit.Mix(kit.White, kit.Hex(0xa8a0bc), st.Dusk))
	p.Props(st.State)
	keys := p.overlays()
	if subject.Sketch.Playing() {
		keys = append(p.choices(), keys...)
	}
	keys = slices.Concat(keys, p.noise(), p.Traces())
	if haunted {
		keys = append(ghost.Under(), keys...)
	}
	perils := p.Perils()
	p.Band(st.State)
	if st.Plan != nil {
		plan.Under()
	}
	if haunted {
		pieces = ghost.Fade(pieces)
	}
	p.Pieces(pieces)
	if subject.Skirmish() {
		p.Moods(pieces)
	}
	if st.Plan != nil {
		plan.Over()
		keys = plan.Legend()
	}
	if subject.Sketch.Playing() {
		keys = append(p.preview(), keys...)
	}
	if c.Marks != nil {
		c.Marks(painter)
	}
	if haunted {
		ghost.Over()
	}
	if subject.Pending != nil {
		p.pendingAttack(*subject.Pending)
	}
	for _, at := range c.Highlights {
		p.highlight(at)
	}
	for _, r := range slices.Concat(subject.Spared(camera), c.Covered, []kit.Rect{legend(slices.Concat(perils, keys))}) {
		p.Labels.Bar(r)
	}
	p.PaintLabels()
	st.PaintEffects(painter)
	if flared && len(c.flares) == 0 {
		u.Redraw() // to put the last one out
	}
}

// stilled is some pieces that stand on their squares, whatever they are in the middle of.
func stilled(pieces []view.Piece) []view.Piece {
	pieces = slices.Clone(pieces)
	for i := range pieces {
		pieces[i].Offset, pieces[i].Lift, pieces[i].Flash = kit.Point{}, 0, 0
		pieces[i].Tilt = math.Round(pieces[i].Tilt)
	}
	return pieces
}

func (p painting) pendingAttack(attack game.Attack) {
	attacker, target := p.subject.Stage.Piece(attack.Figure), p.subject.Stage.Piece(attack.Target)
	colour := p.UI.Palette.Bad
	p.Crosshair(target.Base(), colour)
	if attacker.ID != game.Nobody {
		stroke := view.Stroke{Colour: colour, Width: 0.07, Dashed: attack.Weapon != game.Fight}
		p.Aim(attacker.Base(), target.Base(), stroke)
	}
}

func (p painting) highlight(at board.Square) {
	p.Brackets(at.Base(), kit.Gold)
	tip := p.Rect(at.Base()).At(0.5, -0.2)
	p.Arrow([]kit.Point{tip.Sub(kit.Pt(0, p.Side()*0.6)), tip}, view.Stroke{Colour: kit.Gold, Width: 0.12})
}
