package play

// Bracing is what a hero does when it could brace.
type Bracing string

// The answers to bracing.
const (
	BraceAsk    Bracing = "ask"
	BraceAlways Bracing = "always"
	BraceNever  Bracing = "never"
)

// Values lists every answer.
func (Bracing) Values() []Bracing { return []Bracing{BraceAsk, BraceAlways, BraceNever} }
