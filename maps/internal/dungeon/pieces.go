package dungeon

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/wording"
	"unseen/maps/internal/tmx"
)

func (r *reader) readRules() {
	const where = "the map's properties"
	f := r.fill(where, MapClass, r.m.Properties)
	r.a = game.Adventure{
		Title: wording.Cut(wording.Line(cmp.Or(f["title"], r.Title)), 100), Intro: wording.Cut(f["intro"], 4000),
		AI: cmp.Or(game.AI(f["ai"]), game.OverlordAI), Overlord: f["overlord"], Goal: game.Goal(f["goal"]),
		Commands: f.number("commands"), Level: max(1, f.number("level")), Timer: f.number("timer"), Sight: f.number("sight"),
		Uncharted: f.on("uncharted"), Bands: f.number("bands"), Opening: r.readOpening(where, f["opening"]),
	}
	r.banded = f["bands"] != ""
	r.timed = f["timer"] != "" || r.a.Uncharted
}

// A piece is an object with its properties read and its squares found.
type piece struct {
	*tmx.Object
	form
	squares []board.Square
}

// place puts the pieces on the plan: the furniture, then the figures among it.
func (r *reader) place(objects map[string][]*tmx.Object) error {
	pieces := map[string][]piece{}
	for _, class := range AllClasses {
		for _, o := range objects[class] {
			p := piece{Object: o}
			var inherited tmx.Properties
			if o.Tile != nil {
				inherited = o.Tile.Properties
			}
			p.form = r.fill(o.Label(), class, inherited, o.Properties)
			var err error
			if p.squares, err = r.marked(o); err == nil {
				err = r.spend(32 * len(p.squares)) // these are kept
			}
			if err != nil {
				return err
			}
			if len(p.squares) == 0 && class == Trigger && p.when() != game.OnEnter {
				p.squares = []board.Square{r.nearestSquare(o)}
			}
			if len(p.squares) == 0 {
				r.complain(r.ours, fmt.Sprintf("%s: the %s lies outside the map", o.Label(), class), "it is left out")
				continue
			}
			if class != Enemy && naturalSize(o) {
				p.squares = r.feet(p)
			}
			pieces[class] = append(pieces[class], p)
		}
	}
	for _, p := range pieces[Door] {
		r.placeDoor(p)
	}
	for _, p := range pieces[Chest] {
		r.placeChest(p)
	}
	for _, p := range pieces[Captive] {
		r.placeCaptive(p)
	}
	for _, p := range pieces[Exit] {
		r.lay(board.Exit, p)
	}
	for _, p := range pieces[Bones] {
		r.lay(board.Bones, p)
	}
	for _, p := range pieces[Objective] {
		r.placeObjective(p)
	}
	for _, p := range pieces[Lever] {
		r.placeLever(p)
	}
	for _, p := range pieces[Hero] {
		r.placeHero(p)
	}
	r.placeGroups(pieces[Enemy], spawning(pieces))
	for _, p := range pieces[Lair] {
		r.placeLair(p)
	}
	r.placeTraps(pieces[Trap])
	r.placeTriggers(pieces[Trigger])
	r.settleKeys()
	return nil
}

// lay makes a piece's squares its terrain, and lists those that no other had.
func (r *reader) lay(t board.Terrain, p piece) (laid []board.Square) {
	if r.under == nil {
		r.under = newPlan(r.m.Size, 0)
	}
	for _, at := range p.squares {
		switch had := r.plan.at(at); {
		case r.under.at(at) == 0:
			r.under.set(had, at)
			r.plan.set(t, at)
			laid = append(laid, at)
		case had != t || !t.Walkable():
			r.warn("%s overlaps another piece, which keeps the square", p.Label())
		}
	}
	return laid
}

func (r *reader) placeDoor(p piece) {
	if squares := r.lay(board.Door, p); len(squares) > 0 {
		r.became(p.Object, game.DoorPiece, len(r.a.Doors))
		r.a.Doors = append(r.a.Doors, game.Door{
			Squares: squares, Lock: cmp.Or(game.Lock(p.form["lock"]), game.Unlocked), Alarm: p.on("alarm"),
			Key: p.form["key"], Secret: p.on("secret"),
		})
	}
}

func (r *reader) placeObjective(p piece) {
	r.became(p.Object, game.ObjectivePiece, len(r.a.Objectives))
	objective := game.Objective{At: p.squares[0], Label: p.label(), Primary: p.on("primary")}
	r.a.Objectives = append(r.a.Objectives, objective)
	r.cast.actors = append(r.cast.actors, p)
}

// nearestSquare is the square of the map that is nearest to an object outside it.
func (r *reader) nearestSquare(o *tmx.Object) board.Square {
	at := r.squareAt(o.Bounds(o.Place).Centre())
	return board.Square{X: max(0, min(r.m.Size.X-1, at.X)), Y: max(0, min(r.m.Size.Y-1, at.Y))}
}

func (r *reader) placeChest(p piece) {
	squares := r.lay(board.Cover, p)
	if len(squares) > 0 {
		r.became(p.Object, game.ChestPiece, len(r.a.Chests))
		r.a.Chests = append(r.a.Chests, game.Chest{At: squares[0], Item: p.form["item"], Quest: p.on("quest")})
	}
	if len(squares) > 1 {
		r.warn("%s covers %d squares; the chest is on %s, and the rest are cover", p.Label(), len(squares), name(squares[0]))
	}
}

// name is a square as check shows it.
func name(s board.Square) string { return fmt.Sprintf("[%d, %d]", s.X, s.Y) }

// placeHero makes one start square, or one of each under a plain rectangle.
func (r *reader) placeHero(p piece) {
	start := game.Start{Facing: p.facing(), Kind: p.form["kind"], Level: p.number("level"), Quest: p.on("quest")}
	if named, ok := r.kind(game.Hero, p.Name); ok && start.Kind == "" {
		start.Kind = named.Name
	}
	room := 1
	if p.Tile == nil && start.Kind == "" {
		room = game.MaxParty
	}
	for _, start.At = range r.stand(p, 1, room) {
		r.became(p.Object, game.HeroPiece, len(r.a.Starts))
		r.a.Starts = append(r.a.Starts, start)
	}
}

// spots lists where a base could stand within a piece's squares: from the top
// left, or for a picture from its feet. A base too large for them has one spot.
func (r *reader) spots(p piece, side int) []board.Square {
	last := p.squares[len(p.squares)-1]
	spots := slices.DeleteFunc(slices.Clone(p.squares), func(at board.Square) bool { return side > 1 && (at.X+side-1 > last.X || at.Y+side-1 > last.Y) })
	if len(spots) == 0 {
		return p.squares[:1]
	}
	if p.Tile != nil {
		box := p.Bounds(p.Place)
		off := func(at board.Square) float64 {
			return math.Abs(float64((2*at.X+side)*r.m.Square.X)/2-box.Centre().X) + math.Abs(float64((at.Y+side)*r.m.Square.Y)-box.Max.Y)
		}
		slices.SortStableFunc(spots, func(a, b board.Square) int { return cmp.Compare(off(a), off(b)) })
	}
	return spots
}

// stand finds up to count places for a figure, and complains if there is none.
func (r *reader) stand(p piece, side, count int) (places []board.Square) {
	spots := r.spots(p, side)
	for _, at := range spots {
		if base := (board.Base{At: at, Side: side}); len(places) < count && r.obstacle(base) == "" {
			r.occupy(base, p.Object)
			places = append(places, at)
		}
	}
	if len(places) == 0 {
		r.complain(r.ours, fmt.Sprintf("%s: the %s cannot stand on %s, because %s", p.Label(), wording.Fold(p.Class), name(spots[0]),
			r.obstacle(board.Base{At: spots[0], Side: side})), "it is left out")
	} else if r.ours && count == 1 && len(p.squares) > side*side && p.Tile == nil {
		r.warn("%s covers %d squares, more than its base; it stands on %s", p.Label(), len(p.squares), name(places[0]))
	}
	return places
}

func (r *reader) occupy(b board.Base, by *tmx.Object) {
	for at := range b.Squares() {
		r.taken[at] = by
	}
}

// obstacle says why a base cannot stand somewhere, or is "" if it can.
func (r *reader) obstacle(b board.Base) string {
	for at := range b.Squares() {
		where := "that"
		if b.Side > 1 {
			where = fmt.Sprintf("its %d×%d base reaches %s, which", b.Side, b.Side, name(at))
		}
		if t := r.plan.at(at); !t.Walkable() {
			return where + " is " + map[board.Terrain]string{board.Wall: "a wall", board.Door: "a door", board.Cover: "cover", board.Pit: "a pit"}[t]
		}
		if other := r.taken[at]; other != nil {
			return where + " is taken by " + other.Label()
		}
	}
	return ""
}
