package walls

import (
	"fmt"
	"image"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"unseen/board"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

// An edit is one thing that the player changed in the reading, such as "door=@7:6". Later ones go over earlier.
type edit struct {
	terrain board.Terrain // or startHere
	// An edit is of the squares in a box, of all that go with those, or else of a selection.
	box       image.Rectangle
	spread    spread
	selection selection
}

const startHere board.Terrain = 'S'

var verbs = map[string]board.Terrain{
	"wall": board.Wall, "floor": board.Floor, "door": board.Door, "cover": board.Cover, "pit": board.Pit,
	"exit": board.Exit, "start": startHere,
}

var placePattern = regexp.MustCompile(`^(tile|like|area)?@(\d{1,4}):(\d{1,4})(?:-(\d{1,4}):(\d{1,4}))?$`)

func (a *answer) addEdit(m *tmx.Map, verb, what string) error {
	e := edit{terrain: verbs[wording.Fold(verb)]}
	if e.terrain == 0 {
		known := append(slices.Sorted(maps.Keys(verbs)), "ignore")
		return fmt.Errorf("the walls have %s, which is unknown; %s", wording.Quote(verb+"="), wording.Hint(verb, known))
	}
	place := placePattern.FindStringSubmatch(wording.Fold(what))
	if place == nil {
		if err := e.selection.add(m, what); err != nil {
			return fmt.Errorf("%w (a square is written @7:6)", err)
		}
		a.edits = append(a.edits, e)
		return nil
	}
	if place[4] == "" {
		place[4], place[5] = place[2], place[3]
	}
	var n [4]int
	for i := range n {
		n[i], _ = strconv.Atoi(place[2+i]) // the pattern allows only digits
	}
	e.spread, e.box = spread(place[1]), image.Rect(n[0], n[1], n[2], n[3])
	e.box.Max = e.box.Max.Add(image.Pt(1, 1))
	e.box = e.box.Intersect(image.Rectangle{Max: m.Size})
	if e.box.Empty() {
		a.warn("the walls have %s, which lies outside the map", wording.Quote(what))
		return nil
	}
	a.edits = append(a.edits, e)
	return nil
}

func (r *Reading) applyEdits() error {
	for _, e := range r.answer.edits {
		squares, err := r.squaresOfEdit(e)
		if err != nil {
			return err
		}
		if len(squares) == 0 {
			continue
		}
		if e.terrain == startHere {
			r.signs.starts = []sign{{squares: squares[:1], label: "the start that was chosen", meaning: meaning{rank: chosenStart}}}
			continue
		}
		r.terrain.set(e.terrain, squares...)
		r.painted.set(e.terrain, squares...)
	}
	if slices.ContainsFunc(r.answer.edits, func(e edit) bool { return e.terrain == board.Wall }) {
		r.Reasons = append(r.Reasons, "the squares marked as wall")
	}
	return nil
}

func (r *Reading) squaresOfEdit(e edit) (squares []board.Square, err error) {
	const sweep = 16 // squares looked at for one unit of work
	if e.box.Empty() {
		err = e.selection.each(r.in, func(_ *tmx.Layer, at board.Square) { squares = append(squares, at) },
			func(o *tmx.Object) error {
				marked, err := r.squaresOf(o)
				squares = append(squares, marked...)
				return err
			})
		if err != nil {
			return nil, err
		}
		return squares, r.in.Spend(len(r.terrain.cells) / sweep)
	}
	if e.spread == "" {
		return slices.Collect(within(e.box)), r.in.Spend(e.box.Dx() * e.box.Dy() / sweep)
	}
	goesWith := r.spreadFrom(e.box, e.spread)
	for at := range r.terrain.squares() {
		if goesWith(at) {
			squares = append(squares, at)
		}
	}
	return squares, r.in.Spend(len(r.terrain.cells)/sweep + len(r.samples(e.box))*len(r.look().list))
}

// Selects tells the squares that an edit of something, such as "like@7:6", would change.
func (r *Reading) Selects(what string) func(board.Square) bool {
	var a answer
	if a.addEdit(r.in.Map, "wall", what) != nil || len(a.edits) == 0 {
		return func(board.Square) bool { return false }
	}
	e := a.edits[0]
	if e.spread != "" {
		return r.spreadFrom(e.box, e.spread)
	}
	chosen := newSheet[bool](r.terrain.size)
	*r.in.Work = 0                   // this is no part of reading the map
	squares, _ := r.squaresOfEdit(e) // past the limit it selects nothing
	chosen.set(true, squares...)
	return chosen.at
}
