package generate

import (
	"image"
	"slices"
	"strconv"

	"unseen/board"
	"unseen/game"
	"unseen/maps/internal/paint"
)

// facing turns a base towards an area.
func facing(from, to image.Rectangle) paint.Property {
	base := func(r image.Rectangle) board.Base { return board.Base{At: board.Square(r.Min), Side: r.Dx()} }
	letter, _ := base(from).Towards(base(to)).MarshalText()
	return paint.Property{Name: "facing", Value: string(letter)}
}

func (d *dungeon) seatHeroes() {
	door := d.links[0]
	seats := door.from.mouths[0]
	for p := range paint.Squares(seats) {
		d.put("start", block(p, 1), facing(block(p, 1), block(p.Add(door.step), 1)))
	}
}

// placeGoal puts the stairs and the relic, if the goal needs them, deep in the hall.
func (d *dungeon) placeGoal() {
	if d.goal == game.GoalBoss {
		return
	}
	for _, at := range slices.Backward(d.reach(d.hall, 2)) {
		if stairs := block(at, 2); every(stairs, func(p image.Point) bool { return d.free(d.hall, p) }) {
			for p := range paint.Squares(stairs) {
				d.put("exit", block(p, 1))
			}
			break
		}
	}
	if d.goal == game.GoalQuest {
		d.chest(d.hall, paint.Property{Name: "quest", Value: "true"})
	}
}

// hideChests puts gear in one annex, and supplies in the others and on the way.
func (d *dungeon) hideChests(library *game.Library) {
	gear := slices.DeleteFunc(slices.Clone(library.Items), func(i game.Item) bool {
		return i.Training || i.Effect != "" || i.Prized()
	})
	d.chest(d.rooms[len(d.rooms)-1], paint.Property{Name: "item", Value: pick(d.dice, gear).Name})
	for _, r := range d.rooms[:len(d.rooms)-1] {
		if r.role == annex || r.role == chamber && d.oneIn(4) {
			d.chest(r)
		}
	}
}

// chest stands one against a wall, where it blocks nothing and can be reached.
func (d *dungeon) chest(r *room, contents ...paint.Property) {
	edge := d.edge(r)
	for i, first := 0, d.below(fieldWidth); i < len(edge); i++ {
		at := edge[(first+i)%len(edge)]
		for _, step := range steps {
			if front := at.Add(step); d.free(r, front) && d.set(r, standIn, at) {
				d.put("chest", block(at, 1), contents...)
				d.keep(block(front, 1))
				return
			}
		}
	}
}

// standIn blocks a chest's square until the plan is cropped.
const standIn = 'c'

// A roster is a faction's kinds, by the part that they play.
type roster struct{ minions, brutes, masters []game.Kind }

func newRoster(library *game.Library, faction string, level int) (r roster) {
	for _, k := range library.Kinds {
		switch {
		case k.Faction != faction, k.Width == board.MaxSide && level < giantLevel:
		case k.Boss:
			r.masters = append(r.masters, k)
		case k.Width > 1:
			r.brutes = append(r.brutes, k)
		default:
			r.minions = append(r.minions, k)
		}
	}
	return r
}

// worth is a rough measure of a kind in a fight: a skeleton's is 16.
func worth(k game.Kind) int {
	return (k.Fight+max(k.Shoot, k.Spell)+k.Armour)*(k.Toughness*k.Health+1) + k.Move
}

// A strength is what heroes of one level meet. It was tuned by simulation.
type strength struct {
	room, hall int // the worth of the enemies in each, the master included
	dice       int // added to each enemy's attacks
	rabble     int // their Fight
}

var strengths = [MaxLevel]strength{
	{22, 62, 0, 1}, {26, 68, 0, 1}, {28, 74, 0, 1}, {36, 96, 0, 1}, {36, 100, 0, 1},
	{28, 76, 1, 1}, {30, 80, 1, 2}, {32, 84, 1, 2}, {34, 88, 1, 2}, {36, 92, 1, 2},
}

const (
	giantLevel   = 7 // from which a master may have the largest base
	drawsPerRoom = 8
)

// stock places the enemies, room by room from the entrance.
func (d *dungeon) stock(library *game.Library, level int, master string) {
	kinds, strength := newRoster(library, d.faction.name, level), strengths[level-1]
	rabble, _ := library.Kind(d.faction.rabble)
	for _, r := range d.rooms {
		budget := map[role]int{chamber: strength.room, annex: strength.room * 2 / 3, hall: strength.hall}[r.role]
		muster := func(k game.Kind) *paint.Piece {
			enemy := d.enemy(r, k, level)
			if enemy != nil {
				budget -= worth(k)
			}
			return enemy
		}
		if r.role == hall {
			for i := d.below(len(kinds.masters)); ; i++ {
				if enemy := muster(kinds.masters[i%len(kinds.masters)]); enemy != nil {
					enemy.Name = master
					break
				}
			}
		}
		if brute := pick(d.dice, kinds.brutes); r.depth > 1 && worth(brute) <= budget*5/4 && d.oneIn(3) {
			muster(brute)
		}
		// A supporter needs someone to support, and one is enough.
		for draw, placed := 0, 0; draw < drawsPerRoom; draw++ {
			k := pick(d.dice, kinds.minions)
			if worth(k) < 2*budget && (k.Role != game.RoleSupport || placed == 1) && muster(k) != nil {
				placed++
			}
		}
		d.addRabble(r, rabble, level)
		if d.faction.overlord == "necromancer" && r.role != entrance && (r.role == hall || d.oneIn(2)) {
			if at, ok := d.post(r, 1, false); ok {
				d.put("bones", at)
			}
		}
	}
}

var feeble = paint.Property{Name: "feeble", Value: "true"}

// addRabble gives a large room enough weak minions to obey a group order, and a lair for more.
func (d *dungeon) addRabble(r *room, rabble game.Kind, level int) {
	const crowd = 3
	if r.role != chamber && r.role != hall {
		return
	}
	weakened := []paint.Property{feeble, {Name: "fight", Value: strconv.Itoa(strengths[level-1].rabble)}}
	for range crowd {
		if area, ok := d.post(r, 1, false); ok {
			rank := paint.Property{Name: "level", Value: strconv.Itoa(rabble.Level + level - 1)}
			d.put(rabble.Name, area, append([]paint.Property{facing(area, r.mouths[0]), rank}, weakened...)...)
		}
	}
	if area, ok := d.post(r, 1, true); ok {
		d.put("lair", area, append([]paint.Property{{Name: "kind", Value: rabble.Name}}, weakened...)...)
	}
}

// post finds a free place in a room, away from its first door, or at the very back.
func (d *dungeon) post(r *room, side int, back bool) (image.Rectangle, bool) {
	places := slices.DeleteFunc(d.reach(r, side), func(at image.Point) bool {
		return !every(block(at, side), func(p image.Point) bool { return d.free(r, p) })
	})
	if len(places) == 0 {
		return image.Rectangle{}, false
	}
	from, to := len(places)/6, len(places)*2/3
	if back {
		from, to = to, len(places)-1
	}
	return block(places[d.between(from, to)], side), true
}

// enemy places one figure, with its stats raised to meet the heroes' level.
func (d *dungeon) enemy(r *room, k game.Kind, level int) *paint.Piece {
	area, ok := d.post(r, k.Width, k.Boss || k.Role != game.RoleMelee)
	if !ok {
		return nil
	}
	properties := []paint.Property{facing(area, r.mouths[0])}
	raise := func(stat string, value, by int) {
		if value > 0 && by > 0 {
			properties = append(properties, paint.Property{Name: stat, Value: strconv.Itoa(value + by)})
		}
	}
	raise("level", k.Level, (level-1)/(k.Width*k.Width))
	dice := strengths[level-1].dice
	raise("fight", k.Fight, dice)
	raise("shoot", k.Shoot, dice)
	raise("spell", k.Spell, dice)
	return d.put(k.Name, area, properties...)
}
