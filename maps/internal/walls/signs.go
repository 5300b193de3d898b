package walls

import (
	"cmp"
	"image"
	"slices"

	"unseen/board"
	"unseen/maps/internal/survey"
	"unseen/maps/internal/tmx"
)

// A sign is something that a map names, and where it is.
type sign struct {
	squares []board.Square // of a start, the middle one first
	label   string
	meaning
}

// signs are what a map says about itself, besides its walls.
type signs struct {
	starts               []sign // the surest first
	doors, stairs, exits []sign
	// haunts are where it puts its other things, such as foes and treasure.
	haunts []board.Square
	// pits are named for water or a drop. Many games let people walk there, so they are only doubted.
	pits sheet[bool]
	// walkways are shapes that are said to be the floor.
	walkways []shape
}

func (s *signs) add(m meaning, found sign) {
	found.meaning = m
	if m.rank > 0 {
		s.starts = append(s.starts, found)
	}
	if m.door {
		s.doors = append(s.doors, found)
	}
	if m.stairs {
		s.stairs = append(s.stairs, found)
	}
	if m.exit && len(found.squares) <= largestDoorway {
		s.exits = append(s.exits, found)
	}
}

func (r *Reading) findSigns() error {
	if !r.foreign() {
		return nil
	}
	for _, l := range r.in.Map.Layers {
		if r.answer.ignores(l) {
			continue
		}
		r.findTileSigns(l)
		if err := r.findObjectSigns(l); err != nil {
			return err
		}
	}
	// Many vague starts are the spawning places of something else.
	const mostVague = 4
	vague := func(s sign) bool { return s.rank == vagueStart || s.rank == placedStart }
	others := slices.DeleteFunc(slices.Clone(r.signs.starts), vague)
	if len(r.signs.starts)-len(others) > mostVague {
		r.signs.starts = others
	}
	slices.SortStableFunc(r.signs.starts, func(a, b sign) int { return cmp.Compare(b.rank, a.rank) })
	return r.findPits()
}

// findTileSigns reads the name of a tile layer, and what its tiles say of themselves.
func (r *Reading) findTileSigns(l *tmx.Layer) {
	const fewCells = 4
	cells := 0
	for _, cell := range l.Cells {
		cells += count(cell != 0)
	}
	ofLayer := meaningOf(l.Name, l.Class)
	ofLayer.exit = ofLayer.exit && !ofLayer.stairs // a layer of stairs is more often steps within the level
	if cells > fewCells {
		ofLayer.rank = 0
	}
	meanings := map[tmx.GID]meaning{}
	for _, cell := range l.Used {
		if m := surer(tileMeaning(r.in.Map.Tile(cell)), ofLayer); m != (meaning{}) {
			meanings[cell] = m
		}
	}
	if len(meanings) == 0 {
		return
	}
	found := map[meaning][]board.Square{}
	var order []meaning
	survey.EachCell(r.in.Map, l, func(at board.Square, cell tmx.GID) {
		if m, ok := meanings[cell]; ok {
			if found[m] == nil {
				order = append(order, m)
			}
			found[m] = append(found[m], at)
		}
	})
	for _, m := range order {
		squares := found[m]
		if len(squares) > fewCells {
			m.rank = 0
		}
		if namesWall(l.Name) && len(squares) > 2*fewCells && 4*len(squares) > cells {
			continue // the walls themselves, which a game may turn into doors
		}
		r.signs.add(m, sign{squares: squares, label: l.Label()})
	}
}

func (r *Reading) findObjectSigns(l *tmx.Layer) error {
	const fewObjects, largestHaunt = 2, 2
	ofLayer := meaningOf(l.Name, l.Class)
	if ofLayer.rank < playerStart && len(l.Objects) > fewObjects {
		ofLayer.rank = 0
	}
	forFoes := hasWord(singulars(l.Name), otherSpawners)
	for _, o := range l.Objects {
		if o.Shape == tmx.Text {
			continue
		}
		m := objectMeaning(o, ofLayer)
		if forFoes && m.rank < playerStart {
			m.rank = 0
		}
		centre := r.in.SquareAt(o.Bounds(o.Place).Centre())
		if r.in.IsPiece(o) {
			m = meaning{door: meaningOf(o.Class).door} // the game places it, but it may need a way through the wall
		}
		if m == (meaning{}) {
			if long, _ := r.sidesOf(o); long <= largestHaunt && !namesWall(l.Name) && !namesWall(o.Name) && !namesWall(o.Class) {
				r.signs.haunts = append(r.signs.haunts, centre)
			}
			continue
		}
		squares, err := r.squaresOf(o)
		if err != nil {
			return err
		}
		if m.rank > 0 && len(squares) > 4 && slices.Contains(squares, centre) {
			squares[0], squares[slices.Index(squares, centre)] = centre, squares[0]
		}
		if len(squares) > 0 {
			r.signs.add(m, sign{squares: squares, label: o.Label()})
		}
	}
	return nil
}

// squaresOf lists the squares whose centres an object covers. A thin one has those that it runs through.
func (r *Reading) squaresOf(o *tmx.Object) ([]board.Square, error) {
	squares, err := r.in.Covered(o, o.Place, r.in.Whole())
	if err != nil || len(squares) > 0 {
		return squares, cmp.Or(err, r.in.Spend(3*len(squares))) // these are kept
	}
	box := o.Bounds(o.Place)
	centre, square := r.in.Centre(board.Square{}), tmx.Pt(r.in.Map.Square)
	nextCentre := func(p tmx.Point) board.Square {
		return r.in.SquareAt(tmx.Point{X: p.X + square.X - centre.X, Y: p.Y + square.Y - centre.Y})
	}
	first, middle, past := nextCentre(box.Min), r.in.SquareAt(box.Centre()), nextCentre(box.Max)
	if past.X == first.X {
		first.X, past.X = middle.X, middle.X+1
	}
	if past.Y == first.Y {
		first.Y, past.Y = middle.Y, middle.Y+1
	}
	run := image.Rect(first.X, first.Y, past.X, past.Y).Intersect(r.in.Whole())
	if run.Dx()*run.Dy() > largestDoorway {
		return nil, nil
	}
	return slices.Collect(within(run)), nil
}
