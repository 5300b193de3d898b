package game

import (
	"slices"

	"unseen/board"
)

// The dice and Armour with which a door resists force.
var lockStrength = map[Lock]Odds{Locked: {Defence: 2, Armour: 2}, Warded: {Defence: 4, Armour: 4}}

// DoorAt is the index in Doors of the closed door on a square, or -1.
func (s *State) DoorAt(at board.Square) int {
	if s.now.Grid.At(at) != board.Door {
		return -1
	}
	return s.layout.zones[s.layout.zoneAt(at)].door
}

func (s *State) chestAt(at board.Square) int {
	return slices.IndexFunc(s.now.Chests, func(c Chest) bool { return c.At == at && !c.Open })
}

func (s *State) objectiveAt(at board.Square) int {
	return slices.IndexFunc(s.now.Objectives, func(o Objective) bool { return o.At == at && !o.Done })
}

// SmashOdds is the odds of f breaking a lock by force.
func (f *Figure) SmashOdds(lock Lock) Odds {
	odds := lockStrength[lock]
	odds.AttackModifiers = f.attackModifiers()
	odds.Attack, odds.Need = f.pool(f.Fight, odds.AttackModifiers), 1
	return odds
}

func (c Interact) check(s *State) error { return s.checkAction(c.Figure, c) }

func (Interact) blows(dst []blow, _ *State, _ *Figure) []blow { return dst }

func (c Interact) possible(s *State, f *Figure) error {
	door := s.DoorAt(c.At)
	switch {
	case f.Side == Enemy && (door < 0 || !s.opensDoors(f) || s.now.Doors[door].Lock != Unlocked):
		return refusal("only an intelligent enemy in a skirmish opens doors, and only plain ones")
	case f.Side == Hero && !s.hasWork(c.At):
		return refusal("there is no closed door, chest, lever or other work there")
	case door >= 0 && s.mayOpen(s.now.Doors[door]) != nil:
		return s.mayOpen(s.now.Doors[door])
	case !s.atHand(f.Base(), c.At.Base()):
		return refusal("it must stand next to that")
	case s.downedAt(c.At) != nil:
		return s.mayHelpUp(f, s.downedAt(c.At))
	}
	return nil
}

func (s *State) hasWork(at board.Square) bool {
	fixture := s.DoorAt(at) >= 0 || s.chestAt(at) >= 0 || s.objectiveAt(at) >= 0 ||
		s.captiveAt(at) >= 0 || s.TrapAt(at) >= 0 || s.leverAt(at) >= 0
	return fixture && s.Revealed(at) || s.downedAt(at) != nil
}

func (s *State) opensDoors(f *Figure) bool { return f.Side == Enemy && f.Intelligent && s.skirmish() }

func (c Interact) apply(s *State) {
	f, deed := s.begin(c.Figure), Acted
	s.turnFor(f, c.At.Base())
	switch door, chest := s.DoorAt(c.At), s.chestAt(c.At); {
	case s.downedAt(c.At) != nil:
		s.helpUp(f, s.downedAt(c.At))
	case door >= 0 && s.now.Doors[door].Lock == Unlocked:
		s.openDoor(f.ID, door)
	case door >= 0 && s.Unlocks(s.now.Doors[door]):
		s.emit(KeyTurned{Figure: f.ID, Door: door})
		s.openDoor(f.ID, door)
	case door >= 0:
		deed = Smashed
		odds := f.SmashOdds(s.now.Doors[door].Lock)
		roll := s.roll(odds, Nobody)
		s.emit(DoorStruck{Figure: f.ID, At: c.At, Odds: odds, Roll: roll})
		if roll.Hits() > 0 {
			s.openDoor(f.ID, door)
		}
	case chest >= 0:
		s.openChest(f, chest)
	case s.captiveAt(c.At) >= 0:
		s.free(f.ID, s.captiveAt(c.At))
	case s.TrapAt(c.At) >= 0:
		s.disarm(f.ID, s.TrapAt(c.At))
	case s.leverAt(c.At) >= 0 && s.objectiveAt(c.At) < 0:
		s.pull(f.ID, s.leverAt(c.At))
	default:
		i := s.objectiveAt(c.At)
		s.now.Objectives = replaced(s.now.Objectives, i, func(o *Objective) { o.Done = true })
		s.emit(ObjectiveDone{Figure: f.ID, Objective: i})
	}
	s.finish(c.Figure, deed)
}

// openDoor may add figures, which leaves pointers to them stale.
func (s *State) openDoor(opener FigureID, i int) {
	door := s.now.Doors[i]
	s.now.Doors = replaced(s.now.Doors, i, func(d *Door) { d.Open, d.Shut = true, false })
	s.now.Grid = s.now.Grid.With(board.Floor, door.Squares...)
	s.noteDoors()
	s.emit(DoorOpened{Figure: opener, Door: i})
	s.revealZones()
	for hero := range s.heroes {
		s.lookAround(hero)
	}
	if door.Alarm {
		s.now.Skirmish.AlarmUntil = s.now.Round + 1
		s.emit(AlarmRang{})
		for enemy := range s.enemies {
			s.wake(enemy)
		}
	}
}

func (s *State) openChest(f *Figure, i int) {
	chest := s.now.Chests[i]
	item, found := s.contents(chest)
	if found {
		f.carry(item)
	} else if s.isKey(chest.Item) {
		item.Name = chest.Item
	}
	s.keepIfKey(chest.Item)
	f.Quest = f.Quest || chest.Quest
	s.now.Chests = replaced(s.now.Chests, i, func(c *Chest) { c.Open = true })
	s.emit(ChestOpened{Figure: f.ID, Chest: i, Item: item.Name})
}

// contents is a chest's own item or, if it has nothing else, a supply drawn at random.
func (s *State) contents(chest Chest) (Item, bool) {
	item, found := s.now.Library.Item(chest.Item)
	if found || chest.Quest || s.isKey(chest.Item) || s.trial != nil {
		return item, found
	}
	supplies := slices.DeleteFunc(slices.Clone(s.now.Library.Items), func(item Item) bool { return item.Effect == "" })
	if len(supplies) == 0 {
		return Item{}, false
	}
	return supplies[s.now.Dice.below(len(supplies))], true
}
