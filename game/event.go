package game

import "unseen/board"

// Event is something that happened. The events of this package are the only
// ones, and later releases may add more.
type Event interface {
	tell(s *State) string
}

// Moved is a walk along Path, which may be one square long, and the facing after it.
type Moved struct {
	Figure FigureID
	Path   []board.Square
	Facing board.Facing
	Shoved bool
	// Halted is a hero's move that a hidden enemy cut short or, in a Stealthy game, that brought one
	// into view. Whatever was to follow the move needs a second thought.
	Halted bool
}

// Attacked is an attack and its dice. Wounded and Departed follow as they apply.
type Attacked struct {
	Figure, Target FigureID
	Weapon         Weapon
	FreeStrike     bool
	Odds           Odds
	Roll           Roll
}

// Wounded is one wound, taken on a square. Wounds is the new total.
type Wounded struct {
	Figure FigureID
	At     board.Square
	Wounds int
}

// Departed is a figure leaving the board. Bones says that it left a pile.
type Departed struct {
	Figure FigureID
	Fate   Fate
	Bones  bool
}

// Arrived is a new enemy: one raised from the pile under it, a reinforcement or one of a band.
type Arrived struct {
	Figure FigureID
	At     board.Square
	Raised bool
}

// Affected is a spell or an item taking effect on a square, and on the Target there if any.
type Affected struct {
	Figure, Target FigureID
	At             board.Square
	Source         string // the title of the spell, item or feat
	Effect         Effect
}

// FeatUsed comes before whatever the feat does.
type FeatUsed struct {
	Figure FigureID
	Feat   Feat
}

// DoorStruck is a blow at a lock. DoorOpened follows if it had a hit.
type DoorStruck struct {
	Figure FigureID
	At     board.Square
	Odds   Odds
	Roll   Roll
}

// DoorOpened gives the door's index in Doors. Its Figure is Nobody if a trigger opened it.
type DoorOpened struct {
	Figure FigureID
	Door   int
}

// AlarmRang follows the opening of an alarmed door.
type AlarmRang struct{}

// ChestOpened gives the chest's index in Chests, and the name of the item or key in it if any.
type ChestOpened struct {
	Figure FigureID
	Chest  int
	Item   string
}

// ObjectiveDone gives the objective's index in Objectives.
type ObjectiveDone struct {
	Figure    FigureID
	Objective int
}

// ZoneRevealed is a zone coming into view, with the behaviour its minions took if any.
type ZoneRevealed struct {
	Behaviour Behaviour
	Watches   []Condition
}

// Spotted is an enemy that is no longer hidden.
type Spotted struct{ Figure FigureID }

// Woke is an enemy that now takes the Overlord's commands.
type Woke struct{ Figure FigureID }

// Posted is a minion becoming a guard.
type Posted struct{ Figure FigureID }

// Braced is a figure giving up its turn for a better defence.
type Braced struct{ Figure FigureID }

// NoiseMade is a hero's new noise, at the end of its turn in a skirmish.
type NoiseMade struct {
	Figure FigureID
	Noise  Noise
}

// TokenDrawn says whose turn the bag gave: an enemy's, or with Nobody, any hero's.
type TokenDrawn struct{ Figure FigureID }

// CardDrawn is an order card turning over. One with no Commands is discarded unplayed.
type CardDrawn struct {
	Card      Card
	Commands  int
	Interrupt bool
	// Idle is a played card that finds no enemy ready and nothing to raise.
	Idle bool
}

// TimerTurned is a timer card leaving the deck, with its effect under the command cards variant.
type TimerTurned struct {
	Left   int
	Effect TimerEffect
}

// CardDealt is the Overlord's first card of the round being laid face up.
type CardDealt struct {
	Card     Card
	Commands int
}

// Snared is a hero being pinned by OrderPin or cut off by OrderSurround, or getting free again.
type Snared struct {
	Figure FigureID
	By     Order
	Freed  bool
}

// Trapped is the face-up Pin or Surround catching a hero that stood wrongly. Wounded follows.
type Trapped struct {
	Figure FigureID
	By     Order
}

// HelpedUp is a figure getting a downed hero to its feet on a square.
type HelpedUp struct {
	Figure, Target FigureID
	At             board.Square
}

// BandAnnounced is a band setting out for a square, or news of it on its way.
type BandAnnounced struct {
	Band Band
	// Hastened is a round gained by an idle card, and Waits one lost to a crowded board.
	Hastened, Waits bool
}

// RoundBegan starts every round after the first.
type RoundBegan struct{ Round int }

// Ended is the last event of a game.
type Ended struct{ Outcome Outcome }
