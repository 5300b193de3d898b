package walls

import (
	"image"
	"slices"

	"unseen/board"
)

// A part is one connected piece of a map.
type part struct {
	first  board.Square
	size   int
	border int // how many of its squares are on the map's border
}

// parts numbers the connected pieces of a map from 1. Part 0 is the rest, and has no size.
type parts struct {
	sheet[int32]
	list []part
}

func (p parts) of(at board.Square) part { return p.list[p.at(at)] }

// liesOutside reports whether a part holds enough of the map's border to be the ground round a building.
func (p parts) liesOutside(which part) bool { return which.border*outdoorShare >= p.perimeter() }

func (p parts) largest() part {
	return slices.MaxFunc(p.list, func(a, b part) int { return a.size - b.size })
}

// divide finds the parts that some squares make.
func divide(size image.Point, member func(board.Square) bool) parts {
	return divideBy(size, member, nil)
}

// divideBy is divide where only some steps join two members, or all if joined is nil.
func divideBy(size image.Point, member func(board.Square) bool, joined func(a, b board.Square) bool) parts {
	p := parts{newSheet[int32](size), []part{{}}}
	// Each run along a row has a number of its own, and is joined to the runs above it.
	runs, i := newUnion(1), 0
	for at := range p.squares() {
		if member(at) {
			if at.X > 0 && p.cells[i-1] != 0 && (joined == nil || joined(at.Plus(west), at)) {
				p.cells[i] = p.cells[i-1]
			} else {
				p.cells[i] = int32(len(runs))
				runs = append(runs, p.cells[i])
			}
			if at.Y > 0 && p.cells[i-size.X] != 0 && (joined == nil || joined(at.Plus(north), at)) {
				runs.join(p.cells[i], p.cells[i-size.X])
			}
		}
		i++
	}
	p.renumber(runs)
	return p
}

// renumber gives all the runs of a part one number, in the order of their first squares, and measures the parts.
func (p *parts) renumber(runs union) {
	ids, i := make([]int32, len(runs)), 0
	for at := range p.squares() {
		if run := p.cells[i]; run != 0 {
			root := runs.root(run)
			if ids[root] == 0 {
				ids[root] = int32(len(p.list))
				p.list = append(p.list, part{first: at})
			}
			p.cells[i] = ids[root]
			p.list[ids[root]].size++
			p.list[ids[root]].border += count(p.onBorder(at))
		}
		i++
	}
}

// groups lists the squares of each part that has no more than most.
func (p parts) groups(most int) [][]board.Square {
	var groups [][]board.Square
	place := map[int32]int{}
	for at := range p.squares() {
		id := p.at(at)
		if id == 0 || p.list[id].size > most {
			continue
		}
		if at == p.list[id].first {
			place[id] = len(groups)
			groups = append(groups, nil)
		}
		groups[place[id]] = append(groups[place[id]], at)
	}
	return groups
}

// A union is sets of numbers, each of which leads to the one that stands for its set.
type union []int32

func newUnion(size int) union {
	u := make(union, size)
	for i := range u {
		u[i] = int32(i)
	}
	return u
}

func (u union) root(i int32) int32 {
	for u[i] != i {
		u[i] = u[u[i]]
		i = u[i]
	}
	return i
}

// join reports whether the two were apart.
func (u union) join(a, b int32) bool {
	a, b = u.root(a), u.root(b)
	u[a] = b
	return a != b
}
