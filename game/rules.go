package game

import "cmp"

// RuleSet names the rules that a game is played by.
type RuleSet string

// The rule sets.
const (
	Standard RuleSet = "standard"
	Classic  RuleSet = "classic" // the first release's
)

// Values lists both rule sets.
func (RuleSet) Values() []RuleSet { return []RuleSet{Standard, Classic} }

// rules is a rule set's value, which a save carries. The zero value is Classic,
// and each field is read in one place.
type rules struct {
	// FaceUp deals the Overlord's first card face up when the round begins.
	FaceUp bool `json:"face_up,omitempty"`
	// GroupNumber is the least number on a Gang Up, Pin or Surround card, or one less if it interrupts.
	GroupNumber int `json:"group_number,omitempty"`
	// Copies is how many more of each card of an order the deck holds.
	Copies map[Order]int `json:"copies,omitempty"`
	// Flanking pays for position in dice for the attacker, which no floor can swallow.
	Flanking bool `json:"flanking,omitempty"`
	// Shielding gives a hero a defence die beside a friend in better Armour.
	Shielding bool `json:"shielding,omitempty"`
	// Snares has Pin leave heroes pinned, and Surround leave them cut off. Face up, either traps.
	Snares bool `json:"snares,omitempty"`
	// GoalWays makes the ways out those that lead to the goal.
	GoalWays bool `json:"goal_ways,omitempty"`
	// BoldSurround lets figures attack during and after a Surround.
	BoldSurround bool `json:"bold_surround,omitempty"`
	// Wall is the most figures that one Surround plan moves, or 0 for any number.
	Wall int `json:"wall,omitempty"`
	// Gathering is how many minions are near the heroes before any closes in.
	Gathering int `json:"gathering,omitempty"`
	// BandSize is how many arrive together against a full party.
	BandSize int `json:"band_size,omitempty"`
	// DownRounds is the round ends that a downed hero has to be helped up.
	DownRounds int `json:"down_rounds,omitempty"`
	// SealedSeams lets nothing pass between two walls that touch at a corner.
	SealedSeams bool `json:"sealed_seams,omitempty"`
	// Stealth has a skirmish's enemies unaware until they find a hero, and gives the heroes quiet actions.
	Stealth bool `json:"stealth,omitempty"`
	// Loneliness is the most nerve lost for being far from a friend, and what having none in sight costs.
	// With 0 there is no most, and no cost.
	Loneliness int `json:"loneliness,omitempty"`
	// BossFights gives each boss the signature, second phase and aloofness of its kind.
	BossFights bool `json:"boss_fights,omitempty"`
	// Fitted fits an adventure to a lone hero, and to a campaign's Menace.
	Fitted bool `json:"fitted,omitempty"`
}

var ruleSets = map[RuleSet]rules{
	Standard: {
		FaceUp: true, GroupNumber: 3, Copies: map[Order]int{OrderSurround: 2, OrderGangUp: 1, OrderPin: 1},
		Flanking: true, Shielding: true, Snares: true, GoalWays: true, BoldSurround: true,
		Wall: 3, Gathering: 3, BandSize: 4, DownRounds: 2, SealedSeams: true,
		Stealth: true, Loneliness: 2, BossFights: true, Fitted: true,
	},
}

func (r rules) validate() error {
	for _, order := range orders {
		if err := between("copies", r.Copies[order], 0, 9); err != nil {
			return err
		}
	}
	return cmp.Or(
		between("group_number", r.GroupNumber, 0, maxCommands), between("gathering", r.Gathering, 0, 99),
		between("band_size", r.BandSize, 0, maxBand), between("down_rounds", r.DownRounds, 0, 99),
		between("wall", r.Wall, 0, maxCommands), between("loneliness", r.Loneliness, 0, 99))
}
