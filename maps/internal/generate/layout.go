package generate

import (
	"image"
	"slices"

	"unseen/maps/internal/paint"
)

const (
	fieldWidth, fieldHeight = 46, 36

	doorWidth     = 2 // fits a 2×2 base
	gateWidth     = 3 // the hall's first door fits any base
	thickestWall  = 3 // that a doorway is cut through
	hallDepth     = 3 // the fewest doors between the entrance and the hall
	sitesCompared = 4
	siteTries     = 40
)

var steps = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// A link is a straight way through the wall between two rooms.
type link struct {
	from, to *room
	step     image.Point     // from the one towards the other
	first    image.Rectangle // its row of squares next to from
	length   int
}

// row is the link's nth row of squares: -1 and length are in the rooms.
func (l link) row(n int) image.Rectangle { return l.first.Add(l.step.Mul(n)) }

// dig lays out rooms until it has a way to the hall, annexes, and a loop.
func dig(roll dice) *dungeon {
	for {
		d := &dungeon{dice: roll}
		for p := range paint.Squares(image.Rect(0, 0, fieldWidth, fieldHeight)) {
			d.letters[p.Y][p.X] = paint.Wall
		}
		if d.digRooms() && d.digLoops() {
			return d
		}
	}
}

func (d *dungeon) digRooms() bool {
	last := d.room(entrance)
	last.box = last.box.Add(image.Pt(d.between(2, fieldWidth-8), d.between(2, fieldHeight-7)))
	d.carve(last)
	way := []role{chamber, chamber, hall}
	way = slices.Insert(way, d.between(1, 2), passage)
	for _, role := range way {
		next := d.room(role)
		if !d.attach(next, last) {
			return false
		}
		last = next
	}
	d.hall = last
	hosts := d.rooms[1:len(way)]
	for range d.between(2, 3) {
		if !d.attach(d.room(annex), pick(d.dice, hosts)) {
			return false
		}
	}
	return true
}

func (d *dungeon) carve(r *room) {
	d.rooms = append(d.rooms, r)
	for _, p := range r.floor() {
		d.letters[p.Y][p.X] = paint.Floor
	}
}

// attach puts a room beside its host, at the best of a few sites: the one that
// keeps the dungeon smallest, which also brings rooms close enough for loops.
func (d *dungeon) attach(r, host *room) bool {
	width := doorWidth
	if r.role == hall {
		width = gateWidth
	}
	var (
		best     link
		bestBox  image.Rectangle
		smallest int
	)
	for try, found := 0, 0; try < siteTries && found < sitesCompared; try++ {
		r.box = d.beside(host.box, r.box.Size())
		if !d.hasSpace(r) {
			continue
		}
		l, ok := d.findLink(host, r, width)
		if !ok {
			continue
		}
		found++
		all := d.extent().Union(r.box)
		if spread := 2*all.Dx() + 3*all.Dy(); found == 1 || spread < smallest {
			best, bestBox, smallest = l, r.box, spread
		}
	}
	if best.from == nil {
		return false
	}
	r.box = bestBox
	d.carve(r)
	d.cut(best)
	return true
}

// beside is a box of some size along one side of another, a wall's thickness away.
func (d dice) beside(host image.Rectangle, size image.Point) image.Rectangle {
	const shared = 3
	at := image.Pt(d.between(host.Min.X-size.X+shared, host.Max.X-shared), d.between(host.Min.Y-size.Y+shared, host.Max.Y-shared))
	switch gap := pick(d, []int{1, 1, 1, 2, thickestWall}); d.below(4) {
	case 0:
		at.Y = host.Min.Y - gap - size.Y
	case 1:
		at.X = host.Max.X + gap
	case 2:
		at.Y = host.Max.Y + gap
	default:
		at.X = host.Min.X - gap - size.X
	}
	return image.Rectangle{Min: at, Max: at.Add(size)}
}

// hasSpace reports whether a room would have a wall of its own all round.
func (d *dungeon) hasSpace(r *room) bool {
	if !r.box.Inset(-2).In(image.Rect(0, 0, fieldWidth, fieldHeight)) {
		return false
	}
	for p := range paint.Squares(r.box) {
		if r.holds(p) && !d.solid(block(p, 1).Inset(-1)) {
			return false
		}
	}
	return true
}

func every(area image.Rectangle, test func(image.Point) bool) bool {
	for p := range paint.Squares(area) {
		if !test(p) {
			return false
		}
	}
	return true
}

func (d *dungeon) solid(area image.Rectangle) bool {
	return every(area, func(p image.Point) bool { return d.at(p) == paint.Wall })
}

// findLink picks one of the shortest doorways that could join two rooms.
func (d *dungeon) findLink(from, to *room, width int) (link, bool) {
	var found []link
	near := from.box.Intersect(to.box.Inset(-thickestWall - 1))
	for length := 1; length <= thickestWall && found == nil; length++ {
		for p := range paint.Squares(near) {
			for _, step := range steps {
				across := image.Pt(step.Y*step.Y, step.X*step.X)
				edge := block(p, 1).Union(block(p.Add(across.Mul(width-1)), 1))
				if l := (link{from, to, step, edge.Add(step), length}); d.canCut(l, across) {
					found = append(found, l)
				}
			}
		}
	}
	if found == nil {
		return link{}, false
	}
	return pick(d.dice, found), true
}

// canCut reports whether a link has open floor at both ends and wall on both sides.
func (d *dungeon) canCut(l link, across image.Point) bool {
	if !every(l.row(l.length).Union(l.row(l.length+1)), l.to.holds) || !every(l.row(-1).Union(l.row(-2)), l.from.holds) {
		return false
	}
	way := l.row(0).Union(l.row(l.length - 1))
	withJambs := image.Rectangle{Min: way.Min.Sub(across), Max: way.Max.Add(across)}
	return d.solid(withJambs) && every(withJambs, func(p image.Point) bool { return !l.to.holds(p) })
}

func (d *dungeon) cut(l link) {
	for p := range paint.Squares(l.row(0).Union(l.row(l.length - 1))) {
		d.letters[p.Y][p.X] = paint.Floor
	}
	d.links = append(d.links, l)
	l.from.mouths = append(l.from.mouths, l.row(-1).Union(l.row(-2)))
	l.to.mouths = append(l.to.mouths, l.row(l.length).Union(l.row(l.length+1)))
	d.keep(l.row(-2).Union(l.row(l.length + 1)))
}

// digLoops joins neighbours wherever that leaves the hall far enough from the
// entrance, and reports whether it joined any.
func (d *dungeon) digLoops() bool {
	tree := len(d.links)
	for i, a := range d.rooms {
		for _, b := range d.rooms[i+1:] {
			if slices.ContainsFunc(d.links, func(l link) bool { return l.from == a && l.to == b }) {
				continue
			}
			if l, ok := d.findLink(a, b, doorWidth); ok {
				d.measure(append(slices.Clone(d.links), l))
				if d.hall.depth >= hallDepth {
					d.cut(l)
				}
			}
		}
	}
	d.measure(d.links)
	return len(d.links) > tree
}

// measure sets every room's depth.
func (d *dungeon) measure(links []link) {
	for _, r := range d.rooms[1:] {
		r.depth = len(d.rooms)
	}
	for range d.rooms {
		for _, l := range links {
			l.to.depth, l.from.depth = min(l.to.depth, l.from.depth+1), min(l.from.depth, l.to.depth+1)
		}
	}
}

// hangDoors puts a door in every link. The hall's gate and one other door are
// always held shut.
func (d *dungeon) hangDoors() {
	locked := d.between(1, len(d.links)-1)
	for i, l := range d.links {
		sprite := "door"
		switch {
		case l.to.role == hall:
			sprite = pick(d.dice, []string{"door-warded", "door-locked"})
		case i == locked || l.to.role == annex && d.oneIn(3):
			sprite = "door-locked"
		}
		d.put(sprite, l.row(l.length-1))
	}
}
