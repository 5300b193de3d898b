// Package proof follows an adventure's doors, keys, levers and triggers, to find
// what the heroes can come to. It supposes that they win every fight and have
// all the time that they need.
//
// Nothing that a trigger does takes a way away, and each has a single cause. So
// the order of the heroes' deeds never matters, and one flood of the map, which
// does whatever it meets, finds all that any order could.
package proof

import (
	"slices"

	"unseen/board"
	"unseen/game"
)

// A walk is one flood of the map from the start squares.
type walk struct {
	*web
	// careful heroes do nothing that loses the game, and count on no trap.
	careful bool

	terrain []board.Terrain
	// walker is who first came to each square, from 1. Heroes that meet share a company.
	walker  []uint8
	company [1 + game.MaxParty + game.MaxCaptives]uint8
	pending []board.Square

	happened map[cause]bool
	fired    []bool
	keys     map[string]bool
	spawned  map[string]bool
	// beside has a bit for each walker that can work on a piece.
	beside map[game.Piece]uint8
	// leavers has a bit for each walker that can come to an exit.
	leavers uint8
	won     bool
}

func (w *web) walk(careful bool, keys ...string) *walk {
	k := &walk{
		web: w, careful: careful, terrain: slices.Clone(w.ground), walker: make([]uint8, len(w.ground)),
		happened: map[cause]bool{}, fired: make([]bool, len(w.Triggers)), keys: map[string]bool{},
		spawned: map[string]bool{"": true}, beside: map[game.Piece]uint8{},
	}
	for i := range k.company {
		k.company[i] = uint8(i)
	}
	for _, key := range keys {
		k.keys[key] = true
	}
	for i, start := range w.party() {
		k.reach(start.At, uint8(1+i))
		k.risk(game.Piece{Class: game.HeroPiece, Index: i})
	}
	for i, t := range w.Triggers {
		if t.When == game.OnRound && t.Round <= w.lastRound && (!careful || t.Round < w.doomRound) {
			k.fire(i)
		}
	}
	for len(k.pending) > 0 {
		at := k.pending[len(k.pending)-1]
		k.pending = k.pending[:len(k.pending)-1]
		k.lookRound(at)
	}
	k.findLeavers()
	return k
}

func (k *walk) at(s board.Square) board.Terrain {
	if !k.Grid.Contains(s) {
		return board.Wall
	}
	return k.terrain[k.index(s)]
}

func (k *walk) reached(s board.Square) bool { return k.Grid.Contains(s) && k.walker[k.index(s)] != 0 }

// companyOn is the company that can come to a square, or 0.
func (k *walk) companyOn(s board.Square) uint8 { return k.company[k.walker[k.index(s)]] }

func (k *walk) reach(s board.Square, walker uint8) {
	i := k.index(s)
	switch other := k.walker[i]; {
	case other != 0:
		k.join(walker, other)
	case !k.careful || k.notes[i]&deadly == 0:
		k.walker[i] = walker
		k.pending = append(k.pending, s)
	}
}

func (k *walk) join(a, b uint8) {
	kept, lost := k.company[a], k.company[b]
	for i := 0; kept != lost && i < len(k.company); i++ {
		if k.company[i] == lost {
			k.company[i] = kept
		}
	}
}

// lookRound does all that can be done from a square, and steps to its neighbours.
func (k *walk) lookRound(at board.Square) {
	walker := k.walker[k.index(at)]
	if k.notes[k.index(at)]&busy != 0 {
		k.standOn(at)
		k.workFrom(at, walker)
	}
	for y := at.Y - 1; y <= at.Y+1; y++ {
		for x := at.X - 1; x <= at.X+1; x++ {
			to := board.Square{X: x, Y: y}
			if !k.at(to).Walkable() || k.walker[k.index(to)] == walker {
				continue
			}
			if k.at(board.Square{X: x, Y: at.Y}).Walkable() || k.at(board.Square{X: at.X, Y: y}).Walkable() {
				k.reach(to, walker)
			}
		}
	}
}

// revisit looks round again from each square that has been reached on or beside some squares.
func (k *walk) revisit(squares ...board.Square) {
	for _, square := range squares {
		for at := range around(square).Squares() {
			if k.reached(at) {
				k.pending = append(k.pending, at)
			}
		}
	}
}

func around(s board.Square) board.Base {
	return board.Base{At: s.Plus(board.Square{X: -1, Y: -1}), Side: 3}
}

func (k *walk) standOn(at board.Square) {
	for _, piece := range k.underfoot[at] {
		switch piece.Class {
		case game.TriggerPiece:
			k.fire(piece.Index)
		case game.EnemyPiece:
			if k.spawned[k.Enemies[piece.Index].Group] {
				k.fell(piece)
			}
		default:
			if !k.careful {
				k.happen(cause{game.OnDone, piece})
			}
		}
	}
}

// fell wounds a figure and then fells it, as far as that is allowed.
func (k *walk) fell(figure game.Piece) {
	if wounded := (cause{game.OnWounded, figure}); k.allows(wounded) {
		k.happen(wounded)
		if fallen := (cause{game.OnFallen, figure}); k.allows(fallen) {
			k.happen(fallen)
		}
	}
}

// risk is a hero coming to harm, which careful ones do not count on.
func (k *walk) risk(hero game.Piece) {
	if !k.careful && len(k.Enemies)+len(k.Traps)+len(k.Lairs) > 0 {
		k.fell(hero)
	}
}

func (k *walk) allows(c cause) bool { return !k.careful || !k.fatal[c] }

func (k *walk) workFrom(at board.Square, walker uint8) {
	opaque := func(s board.Square) bool { return k.at(s) == board.Wall || k.at(s) == board.Door }
	for to := range around(at).Squares() {
		diagonal := to.X != at.X && to.Y != at.Y
		if diagonal && opaque(board.Square{X: to.X, Y: at.Y}) && opaque(board.Square{X: at.X, Y: to.Y}) {
			continue // a seam
		}
		for _, piece := range k.fixtures[to] {
			k.beside[piece] |= 1 << walker
			k.work(piece, walker)
		}
	}
}

func (k *walk) work(piece game.Piece, walker uint8) {
	done := cause{game.OnDone, piece}
	switch {
	case piece.Class == game.DoorPiece:
		if door := k.Doors[piece.Index]; door.Lock != game.Sealed || k.keys[door.Key] {
			k.open(piece)
		}
	case piece.Class == game.ChestPiece:
		k.open(piece)
	case k.happened[done] || !k.allows(done):
	case piece.Class == game.CaptivePiece:
		cage, freed := k.Where(piece), uint8(1+game.MaxParty+piece.Index)
		if k.careful && k.notes[k.index(cage)]&deadly != 0 {
			return
		}
		k.clear(cage)
		k.join(walker, freed)
		k.reach(cage, freed)
		k.happen(done)
		k.risk(piece)
	default:
		k.happen(done)
	}
}

func (k *walk) clear(squares ...board.Square) {
	for _, at := range squares {
		k.terrain[k.index(at)] = board.Floor
	}
	k.revisit(squares...)
}

func (k *walk) open(piece game.Piece) {
	opened := cause{game.OnOpened, piece}
	if k.happened[opened] || !k.allows(opened) {
		return
	}
	k.happen(opened)
	if piece.Class == game.ChestPiece {
		k.gain(k.Chests[piece.Index].Item)
		return
	}
	door := k.Doors[piece.Index]
	k.clear(door.Squares...)
	if door.Alarm {
		k.happen(cause{when: game.OnAlarm})
	}
}

func (k *walk) gain(key string) {
	if key == "" || k.keys[key] {
		return
	}
	k.keys[key] = true
	for _, door := range k.Doors {
		if door.Key == key {
			k.revisit(door.Squares...)
		}
	}
}

func (k *walk) happen(c cause) {
	if k.happened[c] {
		return
	}
	k.happened[c] = true
	for _, trigger := range k.waiting[c] {
		k.fire(trigger)
	}
}

func (k *walk) fire(i int) {
	if k.fired[i] {
		return
	}
	t := k.Triggers[i]
	k.fired[i], k.won = true, k.won || t.Win
	if t.Open.Class != "" {
		k.open(t.Open)
	}
	k.spawn(t.Spawn)
	k.gain(t.Give)
	k.happen(firing(i))
}

func (k *walk) spawn(group string) {
	if k.spawned[group] {
		return
	}
	k.spawned[group] = true
	for _, enemy := range k.Enemies {
		if enemy.Group == group {
			k.revisit(enemy.At)
		}
	}
}

func (k *walk) findLeavers() {
	for _, exit := range k.exits {
		for walker, company := range k.company {
			if k.reached(exit) && company == k.companyOn(exit) {
				k.leavers |= 1 << walker
			}
		}
	}
}
