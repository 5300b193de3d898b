package generate

import (
	"image"
	"slices"

	"unseen/maps/internal/paint"
)

// furnish gives a room one feature, and some clutter along its walls.
func (d *dungeon) furnish(r *room) {
	switch r.role {
	case hall:
		d.carpet(r)
		d.columns(r)
		d.mirrored(r, image.Pt(2, 0), d.letter(d.faction.ornaments))
	case chamber, annex:
		if r.role == chamber {
			d.columns(r) // to stand back to back by
		}
		features := []func(*room){d.columns, d.rows, d.pool, d.centrepiece}
		if d.oneIn(6) {
			d.carpet(r)
			features = features[:1]
		}
		before := d.letters
		for i, first := 0, d.below(len(features)); i < len(features) && d.letters == before; i++ {
			features[(first+i)%len(features)](r)
		}
	}
	for range len(r.floor())/14 + 1 {
		if edge := d.edge(r); len(edge) > 0 {
			d.set(r, d.letter(d.faction.clutter), pick(d.dice, edge))
		}
	}
}

func (d *dungeon) letter(from string) byte { return from[d.below(len(from))] }

func (d *dungeon) columns(r *room) {
	in := image.Pt(1+r.box.Dx()/8, 1+r.box.Dy()/8)
	d.mirrored(r, in, d.letter(d.faction.columns))
}

func (d *dungeon) rows(r *room) {
	letter := d.letter(d.faction.rows)
	for x := 1; 2*x+1 < r.box.Dx()-1; x += 2 {
		d.mirrored(r, image.Pt(x, 1), letter)
	}
}

func (d *dungeon) pool(r *room) {
	area := r.box.Inset(min(3, (r.box.Dy()-1)/2))
	d.set(r, pick(d.dice, []byte{paint.Water, paint.Water, paint.Pit}), slices.Collect(paint.Squares(area))...)
}

func (d *dungeon) centrepiece(r *room) {
	centre := r.box.Min.Add(r.box.Max).Div(2)
	if d.set(r, d.letter(d.faction.centrepieces), centre) {
		d.set(r, d.faction.beside, centre.Add(image.Pt(-1, 0)), centre.Add(image.Pt(1, 0)))
	}
}

func (d *dungeon) carpet(r *room) {
	if area := r.box.Inset(2 + r.box.Dy()/8); area.Dx() > 1 && area.Dy() > 1 && every(area, r.holds) {
		d.rugs = append(d.rugs, area)
	}
}

// mirrored puts a letter at an offset from each corner of a room, where it can.
func (d *dungeon) mirrored(r *room, in image.Point, letter byte) {
	for _, y := range []int{r.box.Min.Y + in.Y, r.box.Max.Y - 1 - in.Y} {
		for _, x := range []int{r.box.Min.X + in.X, r.box.Max.X - 1 - in.X} {
			d.set(r, letter, image.Pt(x, y))
		}
	}
}

// free reports whether a square of a room is bare floor that may be used.
func (d *dungeon) free(r *room, p image.Point) bool {
	return r.holds(p) && d.at(p) == paint.Floor && !d.kept[p.Y][p.X]
}

// edge lists the free squares along a room's walls.
func (d *dungeon) edge(r *room) []image.Point {
	return slices.DeleteFunc(r.floor(), func(p image.Point) bool {
		return !d.free(r, p) || !slices.ContainsFunc(steps, func(step image.Point) bool { return d.at(p.Add(step)) == paint.Wall })
	})
}

// set writes a letter on all the squares or, if one is not free or they would
// block the room, on none.
func (d *dungeon) set(r *room, letter byte, squares ...image.Point) bool {
	if slices.ContainsFunc(squares, func(p image.Point) bool { return !d.free(r, p) }) {
		return false
	}
	write := func(letter byte) {
		for _, p := range squares {
			d.letters[p.Y][p.X] = letter
		}
	}
	write(letter)
	if !d.passable(r) {
		write(paint.Floor)
		return false
	}
	return true
}

// passable reports whether a hero can walk to all of a room's floor, and a 2×2
// base from door to door.
func (d *dungeon) passable(r *room) bool {
	open := slices.DeleteFunc(r.floor(), func(p image.Point) bool { return !paint.Terrain(d.at(p)).Walkable() })
	wide := d.reach(r, doorWidth)
	return len(d.reach(r, 1)) == len(open) &&
		!slices.ContainsFunc(r.mouths, func(m image.Rectangle) bool { return !slices.Contains(wide, m.Min) })
}

// reach lists where a base can stand in a room, from the nearest to its first
// door to the farthest.
func (d *dungeon) reach(r *room, side int) (places []image.Point) {
	var tried [fieldHeight][fieldWidth]bool
	visit := func(at image.Point) {
		if !at.In(r.box) || tried[at.Y][at.X] {
			return
		}
		tried[at.Y][at.X] = true
		if every(block(at, side), func(p image.Point) bool { return r.holds(p) && paint.Terrain(d.at(p)).Walkable() }) {
			places = append(places, at)
		}
	}
	visit(r.mouths[0].Min)
	visit(r.mouths[0].Max.Sub(image.Pt(side, side)))
	for i := 0; i < len(places); i++ {
		for _, step := range steps {
			visit(places[i].Add(step))
		}
	}
	return places
}
