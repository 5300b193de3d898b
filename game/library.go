package game

// Library is the content that a game is played with. A State keeps the one it
// began with, so it must not be changed afterwards.
type Library struct {
	Kinds     []Kind        `json:"kinds"`
	Spells    []Spell       `json:"spells"`
	Items     []Item        `json:"items"`
	Cards     []Card        `json:"cards"` // the standard order deck
	Overlords []Overlord    `json:"overlords"`
	Timer     []TimerEffect `json:"timer"` // the timer deck of the command cards variant
	Abilities []Ability     `json:"abilities,omitempty"`
	// Rules is what a new game is played by unless its Setup says otherwise. "" is Classic.
	Rules RuleSet `json:"rules,omitempty"`
}

// Kind is a hero or an entry of the bestiary.
type Kind struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	About   string `json:"about"`
	Side    Side   `json:"side"`
	Faction string `json:"faction,omitempty"`
	// Training lists the items a hero may learn, one for each level it gains.
	Training []string `json:"training,omitempty"`
	// Abilities lists those that a hero may choose among in camp.
	Abilities []string `json:"abilities,omitempty"`
	// Alone is what a hero gains in an adventure that was written for more.
	Alone Boost `json:"alone,omitzero"`
	// Signature, SecondPhase and Aloof give a boss of the kind a fight of its own.
	Signature   Signature   `json:"signature,omitzero"`
	SecondPhase SecondPhase `json:"second_phase,omitzero"`
	// An Aloof one shoots or casts from as far off as it can, and joins no Gang Up or Pin.
	Aloof bool `json:"aloof,omitempty"`
	Stats
}

// Effect is what a spell or an item does.
type Effect string

// The effects. Weaken, Quicken, Strengthen and Hex last until the end of the next round.
const (
	Blast      Effect = "blast"      // a spell attack on a foe and each foe adjacent to it
	Unward     Effect = "unward"     // opens a warded door
	Heal       Effect = "heal"       // removes a wound
	Weaken     Effect = "weaken"     // 1 less Armour
	Quicken    Effect = "quicken"    // 3 more Move
	Strengthen Effect = "strengthen" // one more attack die
	Hex        Effect = "hex"        // one attack die fewer
)

// Friendly reports whether the effect is meant for the user's own side.
func (e Effect) Friendly() bool { return e == Heal || e == Quicken || e == Strengthen }

// Spell is a named spell. The plain spell attack needs none: see Bolt.
type Spell struct {
	Name   string `json:"name"`
	Title  string `json:"title"`
	About  string `json:"about"`
	Effect Effect `json:"effect"`
	// Recharge is the rounds that a major spell sits out. A minor one has 0.
	Recharge int `json:"recharge,omitempty"`
}

// Item is something a hero carries. With an Effect it is used up by an action;
// otherwise its Boost, its Perk and its Ability always apply.
type Item struct {
	Name   string `json:"name"`
	Title  string `json:"title"`
	About  string `json:"about"`
	Effect Effect `json:"effect,omitempty"`
	Boost  Boost  `json:"boost,omitzero"`
	Perk   Perk   `json:"perk,omitempty"`
	// Ability names one that its carrier has.
	Ability string `json:"ability,omitempty"`
	// Training is learnt on gaining a level, and never found in a chest.
	Training bool `json:"training,omitempty"`
}

// Prized reports whether the item changes a rule. No such item is ever drawn at random.
func (item Item) Prized() bool { return item.Perk != "" || item.Ability != "" }

// Overlord is a type of Invisible Overlord.
type Overlord struct {
	Name   string `json:"name"`
	Cards  []Card `json:"cards"`            // joins the standard deck
	Minion string `json:"minion"`           // the kind that arrives as a reinforcement
	Band   string `json:"band,omitempty"`   // the kind that arrives in bands; "" for its Minion
	Raises string `json:"raises,omitempty"` // the kind that Raise Dead makes, if it can
}

func named[T any](list []T, name string, nameOf func(*T) string) (found T, ok bool) {
	for i := range list {
		if nameOf(&list[i]) == name {
			return list[i], true
		}
	}
	return found, false
}

// Kind finds a hero or an enemy by name.
func (l *Library) Kind(name string) (Kind, bool) {
	return named(l.Kinds, name, func(k *Kind) string { return k.Name })
}

// Spell finds a spell by name.
func (l *Library) Spell(name string) (Spell, bool) {
	return named(l.Spells, name, func(s *Spell) string { return s.Name })
}

// Item finds an item by name.
func (l *Library) Item(name string) (Item, bool) {
	return named(l.Items, name, func(i *Item) string { return i.Name })
}

// Ability finds an ability by name.
func (l *Library) Ability(name string) (Ability, bool) {
	return named(l.Abilities, name, func(a *Ability) string { return a.Name })
}

// Overlord finds a type of Overlord by name.
func (l *Library) Overlord(name string) (Overlord, bool) {
	return named(l.Overlords, name, func(o *Overlord) string { return o.Name })
}

// Names lists the kinds of one side, in the library's order.
func (l *Library) Names(side Side) []string {
	var names []string
	for _, k := range l.Kinds {
		if k.Side == side {
			names = append(names, k.Name)
		}
	}
	return names
}
