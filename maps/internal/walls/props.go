package walls

import (
	"slices"

	"unseen/board"
)

// A small shape that can be walked round is a piece of furniture, and no length of thin wall.

// longestProp is in squares.
const longestProp = 3

// A prop is a short object, which may prove to be part of a wall.
type prop struct {
	at     board.Square // of its centre
	marked bool         // it covers the centre of some square
	links  []link       // that it cuts
}

// placeProps drops the cuts that divide nothing. An object that loses its cuts has the square that it lies in.
func (t *thickener) placeProps() {
	idle := slices.DeleteFunc(t.cuts.links(), func(l link) bool {
		return !t.cuts.all[l].tile || !t.isLive(l) || t.waysRound(l) < 2
	})
	var squares []board.Square
	for _, p := range t.marks.props {
		if t.standsAlone(p) {
			idle = append(idle, slices.DeleteFunc(p.links, func(l link) bool { return !t.isLive(l) })...)
			if !p.marked {
				squares = append(squares, p.at)
			}
		}
	}
	for _, l := range idle {
		t.cuts.remove(l)
	}
	for _, at := range squares {
		if t.open(at) && !t.severs(at) {
			t.terrain.set(board.Wall, at)
		}
	}
}

// standsAlone reports whether a prop can be walked round, and no other shape carries its line on.
func (t *thickener) standsAlone(p prop) bool {
	live, passable := false, false
	for _, l := range p.links {
		if !t.isLive(l) {
			continue
		}
		live, passable = true, passable || t.waysRound(l) > 0
		for _, side := range []board.Square{across(l.step), reverse(across(l.step))} {
			if next := (link{l.from.Plus(side), l.step}); t.isLive(next) && !slices.Contains(p.links, next) {
				return false
			}
		}
	}
	return passable || !live
}

// waysRound counts the ends of a cut link that can be stepped round.
func (t *thickener) waysRound(l link) (ways int) {
	for _, side := range []board.Square{across(l.step), reverse(across(l.step))} {
		a, b := l.from.Plus(side), l.to().Plus(side)
		ways += count(t.walks(l.from, a) && t.walks(a, b) && t.walks(b, l.to()))
	}
	return ways
}
