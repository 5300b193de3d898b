// Package backdrop draws a map as Tiled does. The cost of drawing a rectangle
// follows the size of that rectangle, not of the map.
package backdrop

import (
	"cmp"
	"image"
	"slices"
	"sort"
	"time"

	"unseen/maps/internal/tmx"
)

// A Backdrop is the visible layers of a map, ready to draw. It never changes, so
// several goroutines may draw it at once.
type Backdrop struct {
	m      *tmx.Map
	layers []*layer
}

type layer struct {
	*tmx.Layer
	look     look
	animated bool

	stamps map[tmx.GID]*stamp // by cell, from the top left of its square
	reach  image.Rectangle    // around all of those

	objects []stamp // in drawing order
	index   *index
}

// A stamp is a tile in its place.
type stamp struct {
	tile    *tmx.Tile
	place   tmx.Affine
	bounds  image.Rectangle
	opacity float64
}

func newStamp(t *tmx.Tile, place tmx.Affine, opacity float64) stamp {
	return stamp{t, place, place.Cover(tmx.Pt(t.Rect.Size())).Pixels(), opacity}
}

// New prepares m for drawing, without the objects that omit picks.
func New(m *tmx.Map, omit func(*tmx.Object) bool) *Backdrop {
	s := &Backdrop{m: m}
	for _, in := range m.Layers {
		if !in.Visible || in.Kind == tmx.Group {
			continue
		}
		l := &layer{Layer: in, look: look{in.Tint, in.Opacity}, stamps: map[tmx.GID]*stamp{}}
		for _, cell := range in.Used {
			st := newStamp(m.Tile(cell), m.Place(cell).Then(tmx.Shift(in.Offset)), 1)
			l.stamps[cell], l.reach = &st, l.reach.Union(st.bounds)
			l.animated = l.animated || len(st.tile.Frames) > 1
		}
		objects := slices.Clone(in.Objects)
		if in.TopDown {
			slices.SortStableFunc(objects, func(a, b *tmx.Object) int { return cmp.Compare(a.Y, b.Y) })
		}
		for _, o := range objects {
			if o.Tile != nil && o.Visible && !omit(o) {
				l.objects = append(l.objects, newStamp(o.Tile, o.Place, o.Opacity))
				l.animated = l.animated || len(o.Tile.Frames) > 1
			}
		}
		l.index = newIndex(l.objects, m.Square.Mul(8))
		s.layers = append(s.layers, l)
	}
	return s
}

// Draw draws the scene over the whole of dst, whose bounds are in the map's
// pixels, as it is after its animations have run for the given time.
func (s *Backdrop) Draw(dst *image.RGBA, at time.Duration) {
	b := &brush{dst: dst}
	for _, l := range s.layers {
		s.drawLayer(b, l, at)
	}
}

// DrawTiles is like Draw, for the tile layers alone and before anything moves.
// Its colours are not premultiplied, so faint ones stay exact.
func (s *Backdrop) DrawTiles(dst *image.NRGBA) {
	b := &brush{dst: (*image.RGBA)(dst), straight: true}
	for _, l := range s.layers {
		if l.Kind == tmx.TileLayer {
			s.drawLayer(b, l, 0)
		}
	}
}

func (s *Backdrop) drawLayer(b *brush, l *layer, at time.Duration) {
	if l.Image != nil {
		b.drawImageLayer(l)
	}
	s.visit(l, b.dst.Rect, func(st *stamp, shift image.Point) {
		shown, _ := frame(st.tile, at)
		if shown.Image == nil {
			return
		}
		place := st.place
		if own, size := shown.Rect.Size(), st.tile.Rect.Size(); own != size {
			place = tmx.Affine{float64(size.X) / float64(own.X), 0, 0, 0, float64(size.Y) / float64(own.Y), 0}.Then(place)
		}
		place[2], place[5] = place[2]+float64(shift.X), place[5]+float64(shift.Y)
		b.draw(shown.Image, shown.Rect, place, look{l.look.tint, l.look.opacity * st.opacity})
	})
}

// NextChange is the first time after at when the picture of area changes, if it ever does.
func (s *Backdrop) NextChange(area image.Rectangle, at time.Duration) (next time.Duration, changes bool) {
	for _, l := range s.layers {
		if !l.animated {
			continue
		}
		s.visit(l, area, func(st *stamp, _ image.Point) {
			if _, until := frame(st.tile, at); until > at && (!changes || until < next) {
				next, changes = until, true
			}
		})
	}
	return next, changes
}

// frame is the tile that t shows at a time, and when it gives way; or 0 for never.
func frame(t *tmx.Tile, at time.Duration) (shown *tmx.Tile, until time.Duration) {
	if len(t.Frames) == 0 {
		return t, 0
	}
	period := t.Frames[len(t.Frames)-1].End
	if period == 0 || len(t.Frames) == 1 {
		return t.Frames[0].Tile, 0
	}
	at = max(at, 0)
	into := at % period
	f := t.Frames[sort.Search(len(t.Frames), func(i int) bool { return t.Frames[i].End > into })]
	return f.Tile, at - into + f.End
}

// visit calls do, in drawing order, for each stamp of l that touches area once
// it is shifted.
func (s *Backdrop) visit(l *layer, area image.Rectangle, do func(st *stamp, shift image.Point)) {
	for _, i := range l.index.near(area) {
		if l.objects[i].bounds.Overlaps(area) {
			do(&l.objects[i], image.Point{})
		}
	}
	if l.Cells == nil {
		return
	}
	m := s.m
	squares := cover(image.Rectangle{area.Min.Sub(l.reach.Max), area.Max.Sub(l.reach.Min)}, m.Square).Intersect(image.Rectangle{Max: m.Size})
	for row := range squares.Dy() {
		y := squares.Min.Y + row
		if m.Upwards {
			y = squares.Max.Y - 1 - row
		}
		for column := range squares.Dx() {
			x := squares.Min.X + column
			if m.Leftwards {
				x = squares.Max.X - 1 - column
			}
			if cell := l.Cells[y*m.Size.X+x]; cell != 0 {
				if st, shift := l.stamps[cell], image.Pt(x*m.Square.X, y*m.Square.Y); st.bounds.Add(shift).Overlaps(area) {
					do(st, shift)
				}
			}
		}
	}
}

// cover is the cells of a grid that r touches.
func cover(r image.Rectangle, cell image.Point) image.Rectangle {
	return image.Rect(floorDiv(r.Min.X, cell.X), floorDiv(r.Min.Y, cell.Y), -floorDiv(-r.Max.X, cell.X), -floorDiv(-r.Max.Y, cell.Y))
}

func floorDiv(a, b int) int {
	if a%b < 0 {
		return a/b - 1
	}
	return a / b
}
