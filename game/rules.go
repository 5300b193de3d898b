package game

// RuleSet names the rules that a game is played by.
type RuleSet string

// The rule sets.
const (
	Standard RuleSet = "standard"
	Classic  RuleSet = "classic" // the first release's
)

// Values lists both rule sets.
func (RuleSet) Values() []RuleSet { return []RuleSet{Standard, Classic} }
