package game

import (
	"unseen/board"
)

// Command is something that the player or an AI asks of the rules. The commands
// of this package are the only ones.
type Command interface {
	// check must change nothing, and apply may assume that it passed.
	check(s *State) error
	apply(s *State)
}

// refusal is a sentence that says why a command cannot be carried out.
type refusal string

func (r refusal) Error() string { return string(r) }

// Check is why Apply would refuse the command, or nil. It gives away no hidden enemy.
func (s *State) Check(c Command) error {
	if c == nil {
		return refusal("there is no command")
	}
	if _, answers := c.(Brace); !answers && s.now.Phase == BracePhase {
		return refusal("the hero under attack must first say whether it braces")
	}
	if s.now.Phase == GameOver {
		return refusal("the adventure is over")
	}
	return c.check(s)
}

// Apply carries out a command, and whatever follows without a choice: cards
// drawn, the end of the round, the end of the game. A refused command changes nothing.
func (s *State) Apply(c Command) ([]Event, error) {
	if err := s.Check(c); err != nil {
		return nil, err
	}
	s.now.Serial++
	s.changing = true
	c.apply(s)
	s.reviewSnares()
	s.judge()
	s.changing, s.roster.figures = false, 0
	events := s.events
	s.events = nil
	return events, nil
}

// Move walks a figure along Path, which starts on its own square, and then faces
// it. A path of that one square turns it on the spot. In a skirmish, a path
// longer than its Move is a run.
type Move struct {
	Figure FigureID       `json:"figure"`
	Path   []board.Square `json:"path"`
	Facing board.Facing   `json:"facing"`
	// Retreat is a skirmishing enemy moving away, which counts towards a rout.
	Retreat bool `json:"retreat,omitempty"`
	// Creep is a hero making no sound, in a Stealthy game. It goes half as far.
	Creep bool `json:"creep,omitempty"`
}

// Attack is a fight, a shot or the plain spell attack. Like every action it ends
// the figure's turn. A hero first turns to face its target if it must.
type Attack struct {
	Figure FigureID `json:"figure"`
	Target FigureID `json:"target"`
	Weapon Weapon   `json:"weapon"`
}

// Cast casts a named spell on the figure or the door that covers a square.
type Cast struct {
	Figure FigureID     `json:"figure"`
	Spell  string       `json:"spell"`
	At     board.Square `json:"at"`
}

// UseItem uses up an item on its carrier or on an adjacent hero.
type UseItem struct {
	Figure FigureID `json:"figure"`
	Item   string   `json:"item"`
	Target FigureID `json:"target"`
}

// Interact helps up the downed hero, opens or smashes at the door, opens the chest, frees the
// captive, disarms the trap, pulls the lever or completes the objective on an adjacent square.
type Interact struct {
	Figure FigureID     `json:"figure"`
	At     board.Square `json:"at"`
}

// UseFeat uses a hero's feat. Only a Targeted feat reads Target.
type UseFeat struct {
	Figure FigureID `json:"figure"`
	Target FigureID `json:"target"`
}

// UseAbility uses one of a hero's abilities. Only an Aimed one reads At.
type UseAbility struct {
	Figure  FigureID     `json:"figure"`
	Ability string       `json:"ability"`
	At      board.Square `json:"at"`
}

// Listen marks the hidden enemies round a hero that has at most crept.
// It and the next three are actions of a Stealthy game.
type Listen struct {
	Figure FigureID `json:"figure"`
}

// Throw makes a noise on a square with a stone.
type Throw struct {
	Figure FigureID     `json:"figure"`
	At     board.Square `json:"at"`
}

// Shut closes the plain door on an adjacent square.
type Shut struct {
	Figure FigureID     `json:"figure"`
	At     board.Square `json:"at"`
}

// TakeDown fights an unaware minion from behind, quietly if it falls.
type TakeDown struct {
	Figure FigureID `json:"figure"`
	Target FigureID `json:"target"`
}

// EndTurn ends the turn of a hero or a skirmishing enemy without an action.
type EndTurn struct {
	Figure FigureID `json:"figure"`
}

// Brace answers for the hero under attack in the BracePhase.
type Brace struct {
	Yes bool `json:"yes"`
}

// Rank records the leader's ranking of the heroes, which holds for the rest of the card.
type Rank struct {
	Heroes []FigureID `json:"heroes"`
}

// Raise spends a command to raise the dead from a pile of bones.
type Raise struct {
	At board.Square `json:"at"`
}

// Guard makes a minion the guard of a post, where it now stands.
type Guard struct {
	Figure FigureID `json:"figure"`
	Post   Post     `json:"post"`
}

// Proceed goes on to the next step of the Overlord's card, or ends the card.
type Proceed struct{}
