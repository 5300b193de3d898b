package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unseen/board"
)

// Side is who a figure fights for.
type Side string

// The two sides.
const (
	Hero  Side = "hero"
	Enemy Side = "enemy"
)

// Character colours how an enemy serves the Overlord.
type Character string

// The characters.
const (
	Warrior  Character = "warrior"
	Cowardly Character = "cowardly"
	Cunning  Character = "cunning"
	Brutal   Character = "brutal"
	Undead   Character = "undead"
)

// Values lists every character.
func (Character) Values() []Character { return []Character{Warrior, Cowardly, Cunning, Brutal, Undead} }

// Role picks an enemy's list of reactions in a skirmish.
type Role string

// The roles.
const (
	RoleShooter Role = "shooter"
	RoleSupport Role = "support"
	RoleMelee   Role = "melee"
)

// Values lists every role.
func (Role) Values() []Role { return []Role{RoleShooter, RoleSupport, RoleMelee} }

// Stats are the numbers and traits printed on a figure's card. Their JSON names
// are also the property names that override them on a map.
type Stats struct {
	Width       int       `json:"base" toml:"base"` // the side of its base
	Level       int       `json:"level"`
	Move        int       `json:"move"`
	Fight       int       `json:"fight"`
	Armour      int       `json:"armour"`
	Shoot       int       `json:"shoot,omitempty"`
	Spell       int       `json:"spell,omitempty"`
	Range       int       `json:"range"`
	Toughness   int       `json:"toughness"`
	Health      int       `json:"health"`
	InjuredAt   int       `json:"injured_at,omitempty" toml:"injured_at"` // 0 is never
	Stealth     int       `json:"stealth,omitempty"`                      // taken off a hero's noise
	Character   Character `json:"character"`
	Role        Role      `json:"role"`
	Intelligent bool      `json:"intelligent"`
	Skeletal    bool      `json:"skeletal,omitempty"`
	Boss        bool      `json:"boss,omitempty"`
	Spells      []string  `json:"spells,omitempty"`
	Feat        Feat      `json:"feat,omitempty"`
	// Feeble may roll one die, hits only on a 5 or a 6, and gets a free strike only at a pinned hero.
	Feeble bool `json:"feeble,omitempty"`
}

// PlainStats are those of a figure of which nothing else is said.
func PlainStats() Stats {
	return Stats{Width: 1, Level: 1, Move: 4, Fight: 2, Armour: 2, Range: 8, Toughness: 1, Health: 5,
		Character: Warrior, Role: RoleMelee, Intelligent: true}
}

const (
	maxMove  = 200
	maxRange = 999
)

// Validate names the first stat that is out of range, or a spell that l lacks.
func (s Stats) Validate(l *Library) error {
	for _, name := range s.Spells {
		if _, ok := l.Spell(name); !ok {
			return fmt.Errorf("there is no spell called %q", name)
		}
	}
	if s.Feat.rule().feat != s.Feat {
		return fmt.Errorf("there is no feat called %q", s.Feat)
	}
	return cmp.Or(
		between("base", s.Width, 1, board.MaxSide), between("level", s.Level, 1, 99),
		between("move", s.Move, 0, maxMove), between("fight", s.Fight, 0, MaxDice),
		between("armour", s.Armour, 1, 5), between("shoot", s.Shoot, 0, MaxDice),
		between("spell", s.Spell, 0, MaxDice), between("range", s.Range, 0, maxRange),
		between("toughness", s.Toughness, 1, 99), between("health", s.Health, 1, 99),
		between("injured_at", s.InjuredAt, 0, 99), between("stealth", s.Stealth, 0, 9),
		oneOf("character", s.Character, s.Character.Values()), oneOf("role", s.Role, s.Role.Values()))
}

// Boost is what an item adds to its carrier. It adds no Shoot or Spell dice to
// a hero who has none.
type Boost struct {
	Move      int `json:"move,omitempty"`
	Fight     int `json:"fight,omitempty"`
	Armour    int `json:"armour,omitempty"`
	Shoot     int `json:"shoot,omitempty"`
	Spell     int `json:"spell,omitempty"`
	Range     int `json:"range,omitempty"`
	InjuredAt int `json:"injured_at,omitempty" toml:"injured_at"`
	Stealth   int `json:"stealth,omitempty"`
	Feats     int `json:"feats,omitempty"`
	Health    int `json:"health,omitempty"`
}

func (b Boost) addTo(f *Figure) {
	more := func(has, adds, most int) int { return min(has+adds*min(has, 1), most) }
	f.Move = min(f.Move+b.Move, maxMove)
	f.Range = min(f.Range+b.Range, maxRange)
	f.FeatsLeft += b.Feats
	f.Stealth = min(f.Stealth+b.Stealth, 9)
	f.Armour = more(f.Armour, b.Armour, 5)
	f.Fight = more(f.Fight, b.Fight, MaxDice)
	f.Shoot = more(f.Shoot, b.Shoot, MaxDice)
	f.Spell = more(f.Spell, b.Spell, MaxDice)
	f.Health = more(f.Health, b.Health, 99)
	f.InjuredAt = more(f.InjuredAt, b.InjuredAt, 99)
}

func between(what string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("%s is %d, but must be from %d to %d", what, value, low, high)
	}
	return nil
}

func oneOf[T ~string](what string, value T, valid []T) error {
	if slices.Contains(valid, value) {
		return nil
	}
	words := make([]string, len(valid))
	for i, v := range valid {
		words[i] = string(v)
	}
	return fmt.Errorf("%s is %.40q, but must be one of %s", what, string(value), strings.Join(words, ", "))
}
