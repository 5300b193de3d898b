package game

import (
	"cmp"
	"errors"
	"fmt"

	"unseen/board"
)

// Adventure is a dungeon as its author set it out, before any play.
type Adventure struct {
	Title, Intro string
	// Grid has Door under every door, Cover under every chest and captive, and its Exit and Bones squares.
	Grid     *board.Grid
	AI       AI
	Overlord string // the name of an Overlord in the library
	Goal     Goal
	Commands int // for each Overlord's turn; 0 follows the heroes' levels
	Level    int // the heroes', where a Start gives none
	Timer    int // cards; 0 for no timer
	Sight    int // the greatest distance seen; 0 for no limit
	// Uncharted replaces Timer: each zone adds timer cards as it is revealed.
	Uncharted  bool
	Starts     []Start
	Enemies    []Placement
	Doors      []Door
	Chests     []Chest
	Objectives []Objective
	// Bands is the rounds between bands, under rules that have them; 0 for none.
	// They arrive at the Lairs or, far from any, where they can.
	Bands int
	Lairs []Lair
	// Opening sets the orders of the first face-up cards, under rules that deal them.
	// Each round that begins with an enemy awake takes the next.
	Opening []Order
	Plot
}

// AI names what runs the enemy.
type AI string

// The two AIs.
const (
	OverlordAI AI = "overlord"
	SkirmishAI AI = "skirmish"
)

// Values lists both AIs.
func (AI) Values() []AI { return []AI{OverlordAI, SkirmishAI} }

// Goal is how the heroes win.
type Goal string

// The goals.
const (
	GoalExit       Goal = "exit"       // every hero leaves by an exit
	GoalBoss       Goal = "boss"       // every boss and hunted figure falls
	GoalClear      Goal = "clear"      // no enemy that the heroes could reach still stands
	GoalQuest      Goal = "quest"      // every quest hero leaves; with no exit, the start squares serve
	GoalObjectives Goal = "objectives" // every objective is done
	GoalEvent      Goal = "event"      // a trigger wins it, as one may whatever the goal
)

// Values lists the goals that need no Plot: all but GoalEvent.
func (Goal) Values() []Goal { return []Goal{GoalExit, GoalBoss, GoalClear, GoalQuest, GoalObjectives} }

// Start is a hero's start square. The adventure's own party has one hero for
// each of the first four.
type Start struct {
	At     board.Square
	Facing board.Facing
	Kind   string // "" for the next hero of the library
	Level  int    // 0 for the adventure's
	Quest  bool
}

// Placement is an enemy on the map. Its Kind need not be in the library.
type Placement struct {
	Kind   string
	Name   string // "" to call it after its kind
	At     board.Square
	Facing board.Facing
	Hunted bool
	// Group keeps it off the board until a trigger spawns that group.
	Group string
	// MinParty and MaxParty, unless 0, bound the parties that meet a minion. With neither, a small
	// party meets a share of them.
	MinParty, MaxParty int
	// Asleep and Patrol are its Routine in a Stealthy game. With neither it stands sentry.
	Asleep bool
	Patrol []board.Square
	Stats
}

// Lock is what holds a door shut.
type Lock string

// The locks.
const (
	Unlocked Lock = "none"
	Locked   Lock = "locked"
	Warded   Lock = "warded"
	Sealed   Lock = "sealed" // only its key or a trigger opens it
)

// Values lists every lock.
func (Lock) Values() []Lock { return []Lock{Unlocked, Locked, Warded, Sealed} }

// Door opens as one, however many squares it spans.
type Door struct {
	Squares []board.Square `json:"squares"`
	Lock    Lock           `json:"lock"`
	Alarm   bool           `json:"alarm,omitempty"`
	Open    bool           `json:"open,omitempty"`
	// Shut is a door that has been open, and that a hero has closed.
	Shut bool `json:"shut,omitempty"`
	// Key opens it with no roll. It is any name, which a chest or a trigger gives as an item.
	Key string `json:"key,omitempty"`
	// Secret is a door that is wall, and not among a game's Doors, until it is found.
	Secret bool `json:"secret,omitempty"`
}

func (d Door) validate() error {
	lock := oneOf("a door's lock", d.Lock, d.Lock.Values())
	return cmp.Or(lock, between("a door's squares", len(d.Squares), 1, board.Far))
}

// Chest holds an item or a key, a quest item, or both.
type Chest struct {
	At    board.Square `json:"at"`
	Item  string       `json:"item,omitempty"` // "" and no Quest: drawn at random when opened
	Quest bool         `json:"quest,omitempty"`
	Open  bool         `json:"open,omitempty"`
}

// Objective is completed by an action from its square or an adjacent one.
type Objective struct {
	At      board.Square `json:"at"`
	Label   string       `json:"label,omitempty"`
	Primary bool         `json:"primary,omitempty"`
	Done    bool         `json:"done,omitempty"`
}

// MaxParty is the most heroes that a party sets out with.
const MaxParty = 4

const maxHeroLevel = 10

// Party is the adventure's own party: the kinds that its start squares name,
// and the first unused heroes of the library for those that name none.
func (a Adventure) Party(l *Library) []Member {
	starts := a.Starts[:min(len(a.Starts), MaxParty)]
	used := map[string]bool{}
	for _, start := range starts {
		used[start.Kind] = true
	}
	party := make([]Member, len(starts))
	for i, start := range starts {
		party[i].Kind = start.Kind
		for _, name := range l.Names(Hero) {
			if party[i].Kind == "" && !used[name] {
				party[i].Kind, used[name] = name, true
			}
		}
	}
	return party
}

func (a Adventure) validate() error {
	if a.Grid == nil || len(a.Starts) == 0 {
		return errors.New("an adventure needs a grid and a start square")
	}
	for _, start := range a.Starts {
		if !a.Grid.Fits(start.At.Base()) {
			return fmt.Errorf("no hero can stand on the start square %v", start.At)
		}
	}
	return cmp.Or(between("commands", a.Commands, 0, maxCommands), between("level", a.Level, 0, maxHeroLevel),
		between("timer", a.Timer, 0, maxTimer), between("sight", a.Sight, 0, 9999), a.validatePieces())
}
