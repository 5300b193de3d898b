package dungeon

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"unseen/board"
	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// cast is what the map's objects became in the adventure.
type cast struct {
	pieces  map[*tmx.Object]game.Piece
	objects map[game.Piece]*tmx.Object
	// actors are the pieces that may do something, in the order in which they were placed.
	actors []piece
}

// became records that an object is a piece of the adventure. Of several, the first stands for it.
func (r *reader) became(o *tmx.Object, class game.Class, index int) {
	if r.cast.pieces == nil {
		r.cast.pieces, r.cast.objects = map[*tmx.Object]game.Piece{}, map[game.Piece]*tmx.Object{}
	}
	piece := game.Piece{Class: class, Index: index}
	r.cast.objects[piece] = o
	if _, again := r.cast.pieces[o]; !again {
		r.cast.pieces[o] = piece
	}
}

// refuse is for what no map may have, whomever it was made for.
func (r *reader) refuse(format string, args ...any) {
	r.complain(true, fmt.Sprintf(format, args...), "")
}

// mistake is an error on a map that is surely ours. On another, the piece or the property is left out.
func (r *reader) mistake(p piece, format string, args ...any) {
	r.complain(r.ours, p.Label()+": "+fmt.Sprintf(format, args...), "it is ignored")
}

const longestKey = 40

func shortName(text string) string { return wording.Cut(wording.Line(text), longestKey) }

// limitPlot refuses too many pieces before any is read.
func (r *reader) limitPlot(objects map[string][]*tmx.Object) {
	for _, class := range PlotClasses {
		most := game.MaxPlotPieces
		if class == Captive {
			most = game.MaxCaptives
		}
		if all := objects[class]; len(all) > most {
			r.refuse("%s: the map has more than the limit of %d %ss", all[most].Label(), most, class)
		}
	}
}

// keysOf lists the keys that the doors name.
func (r *reader) keysOf(doors []*tmx.Object) (keys []string) {
	listed := map[string]bool{"": true}
	for _, door := range doors {
		key := door.Property("key")
		switch {
		case listed[wording.Key(key)]:
		case utf8.RuneCountInString(key) > longestKey:
			r.refuse("%s: key is longer than the limit of %d characters", door.Label(), longestKey)
		case len(keys) == game.MaxPlotPieces:
			r.refuse("%s: the map has more than the limit of %d keys", door.Label(), game.MaxPlotPieces)
		default:
			listed[wording.Key(key)] = true
			keys = append(keys, wording.Line(key))
		}
	}
	return keys
}

func (r *reader) placeCaptive(p piece) {
	at := p.squares[0]
	if !r.plan.at(at).Walkable() || len(r.lay(board.Cover, piece{Object: p.Object, squares: p.squares[:1]})) == 0 {
		r.mistake(p, "the captive on %v is not on floor of its own", at)
		return
	}
	captive := game.Captive{At: at, Kind: p.form["kind"], Level: p.number("level"), Quest: p.on("quest")}
	if named, isKind := r.kind(game.Hero, p.Name); isKind {
		captive.Kind = cmp.Or(captive.Kind, named.Name)
	} else if wording.Key(p.Name) != Captive {
		captive.Name = shortName(p.Name)
	}
	if captive.Kind == "" {
		heroes := r.Library.Names(game.Hero)
		captive.Kind = heroes[min(len(heroes)-1, game.MaxParty+len(r.a.Captives))]
	}
	r.became(p.Object, game.CaptivePiece, len(r.a.Captives))
	r.a.Captives = append(r.a.Captives, captive)
	r.cast.actors = append(r.cast.actors, p)
}

func (p piece) label() string { return wording.Cut(wording.Line(cmp.Or(p.form["label"], p.Name)), 100) }

// ownLabel is a label that says more than the class does.
func (p piece) ownLabel() string {
	if wording.Key(p.label()) == wording.Key(p.Class) {
		return ""
	}
	return p.label()
}

func (r *reader) placeLever(p piece) {
	at := p.squares[0]
	covered := r.under != nil && r.under.at(at) != 0 && !r.plan.at(at).Walkable()
	if covered || slices.ContainsFunc(r.a.Levers, func(l game.Lever) bool { return l.At == at }) {
		r.mistake(p, "the lever on %v shares its square with another piece", at)
		return
	}
	r.became(p.Object, game.LeverPiece, len(r.a.Levers))
	r.a.Levers = append(r.a.Levers, game.Lever{At: at, Label: p.ownLabel(), Repeat: p.on("repeat")})
	r.cast.actors = append(r.cast.actors, p)
}

// placeTraps gives each the floor that it covers, but for the start squares and what an earlier one has.
func (r *reader) placeTraps(pieces []piece) {
	taken := map[board.Square]bool{}
	for _, start := range r.a.Starts {
		taken[start.At] = true
	}
	for _, p := range pieces {
		trap := game.Trap{Label: p.ownLabel(), Wounds: max(1, p.number("wounds"))}
		for _, at := range p.squares {
			if r.plan.at(at).Walkable() && !taken[at] {
				taken[at] = true
				trap.Squares = append(trap.Squares, at)
			}
		}
		if len(trap.Squares) == 0 {
			r.mistake(p, "the trap on %v is not on floor of its own", p.squares[0])
			continue
		}
		r.became(p.Object, game.TrapPiece, len(r.a.Traps))
		r.a.Traps = append(r.a.Traps, trap)
		r.cast.actors = append(r.cast.actors, p)
	}
}

// spawning reports whether anything names a group to spawn. Without that, an enemy's group
// is a note of its author's own.
func spawning(pieces map[string][]piece) bool {
	for _, class := range slices.Concat(PlotClasses, []string{Objective}) {
		if slices.ContainsFunc(pieces[class], func(p piece) bool { return p.form["spawn"] != "" }) {
			return true
		}
	}
	return false
}

// placeGroups places the enemies. Those of a group are in the way only of each other.
func (r *reader) placeGroups(enemies []piece, spawned bool) {
	spellings := map[string]string{}
	for _, p := range enemies {
		group := shortName(p.form["group"])
		if group != "" && !spawned {
			r.warn("nothing spawns the group %s, so its enemies begin on the board", wording.Quote(group))
			group = ""
		}
		spellings[wording.Key(group)] = cmp.Or(spellings[wording.Key(group)], group)
		p.form["group"] = spellings[wording.Key(group)]
	}
	r.placeEnemies(enemies)
}

// standInGroup is stand for an enemy, among those that are on the board when it is.
func (r *reader) standInGroup(p piece, side int) []board.Square {
	group := p.form["group"]
	if group == "" {
		return r.stand(p, side, 1)
	}
	r.grouped++
	if r.grouped > game.MaxPlotPieces {
		r.refuse("%s: the map has more than the limit of %d enemies in groups", p.Label(), game.MaxPlotPieces)
		return nil
	}
	if r.groups[group] == nil {
		r.groups[group] = map[board.Square]*tmx.Object{}
	}
	present := r.taken
	defer func() { r.taken = present }()
	r.taken = r.groups[group]
	return r.stand(p, side, 1)
}

// settleKeys seals each plain door whose key can be had, since a key to an open door would mean nothing.
func (r *reader) settleKeys() {
	given := map[string]bool{}
	for _, chest := range r.a.Chests {
		given[chest.Item] = true
	}
	for _, t := range r.a.Triggers {
		given[t.Give] = true
	}
	for i := range r.a.Doors {
		door := &r.a.Doors[i]
		switch label := r.label(game.Piece{Class: game.DoorPiece, Index: i}); {
		case door.Key == "" || door.Lock == game.Sealed:
		case !given[door.Key]:
			r.warn("%s: nothing gives the key %s, so it is ignored", label, wording.Quote(door.Key))
			door.Key = ""
		case door.Lock == game.Unlocked:
			door.Lock = game.Sealed
		}
	}
}

// label names the object that a piece of the adventure came from.
func (r *reader) label(piece game.Piece) string {
	if o := r.cast.objects[piece]; o != nil {
		return o.Label()
	}
	return string(piece.Class) + " " + strconv.Itoa(piece.Index)
}
