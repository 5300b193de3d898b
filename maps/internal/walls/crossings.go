package walls

import (
	"slices"

	"unseen/board"
)

// openCrossings opens the guessed walls that lie between rooms and are nothing like the walls round them:
// doors, stairs, bridges and the hems of carpets.
func (g *guesser) openCrossings() {
	const thickestDoor, fewest, longest = 2, 4, 24
	isFree := func(at board.Square) bool { return g.marks.at(at) == unmarked && (g.hollowFloor || !g.bare.at(at)) }
	outer := g.outerWalls(isFree)
	crossable := func(at board.Square) bool {
		return g.marks.at(at) != unmarked && !outer[g.stuff().of(at)] && !g.materialAt(at).fills()
	}
	rooms := divide(g.terrain.size, isFree)
	through := ways{matters: func(p part) bool { return p.size >= fewest }, through: crossable, longest: longest}
	opened := make([]bool, len(g.stretches.list))
	for _, way := range shortestWays(rooms, through) {
		g.marks.set(unmarked, way...)
		if len(way) <= thickestDoor && g.stretches.of(way[0]).size <= 2*thickestDoor {
			g.signs.doors = append(g.signs.doors, sign{squares: way[:1]})
			continue
		}
		for _, at := range way {
			opened[g.stretches.at(at)] = true
		}
	}
	for at := range g.stretches.squares() {
		if opened[g.stretches.at(at)] {
			g.marks.set(unmarked, at)
		}
	}
}

// outerWalls tells the stuffs that lie between the floor and the outside, or are among the commonest walls.
func (g *guesser) outerWalls(isFree func(board.Square) bool) []bool {
	const thickest = 4
	stuffs := g.stuff()
	isOutside := func(at board.Square) bool {
		return !g.terrain.holds(at) || !isFree(at) && (g.materialAt(at).fills() || g.bare.at(at))
	}
	shell, faces := make([]int, len(g.materials)), make([]int, len(g.materials))
	for at := range g.terrain.squares() {
		if g.marks.at(at) == unmarked {
			continue
		}
		for _, side := range sides {
			if front := at.Plus(reverse(side)); !g.terrain.holds(front) || !isFree(front) {
				continue
			}
			faces[stuffs.of(at)]++
			end := at
			for depth := 0; depth < thickest && !isOutside(end) && !isFree(end); depth++ {
				end = end.Plus(side)
			}
			shell[stuffs.of(at)] += count(isOutside(end))
		}
	}
	outer, commonest := make([]bool, len(shell)), slices.Max(faces)
	for id := range outer {
		outer[id] = shell[id] >= thickest && 3*shell[id] >= faces[id] || 2*faces[id] > commonest
	}
	return outer
}
