package game

import "unseen/board"

// AbilityUsed comes before whatever the ability does.
type AbilityUsed struct {
	Figure  FigureID
	Ability string // its name
}

// Shifted is a hero's leap or, With a friend, the two changing places.
type Shifted struct {
	Figure, With FigureID
	From, To     board.Square
	Facing       board.Facing
}

// Plunged is a foe pushed over the pit on a square. Wounded follows, and Departed unless it Clings on.
type Plunged struct {
	Figure FigureID
	At     board.Square
	Clings bool
}

// Charmed is an ability leaving its lasting effect on a Target.
type Charmed struct {
	Figure, Target FigureID
	By             Manoeuvre
}

// Spared is a hero's LastStand turning its last wound aside.
type Spared struct{ Figure FigureID }

func (e AbilityUsed) tell(s *State) string {
	ability, _ := s.now.Library.Ability(e.Ability)
	return s.says(e.Figure, "uses "+ability.Title)
}

func (e Shifted) tell(s *State) string {
	if e.With != Nobody {
		return s.says(e.Figure, "changes places with "+s.name(e.With))
	}
	return s.says(e.Figure, "leaps "+counted(e.From.Base().Span(e.To.Base()), "square"))
}

func (e Plunged) tell(s *State) string {
	if e.Clings {
		return s.says(e.Figure, "is driven to the brink, and barely holds on")
	}
	return s.says(e.Figure, "goes over the edge")
}

var charmings = map[Manoeuvre]string{
	Daze: "is dazed, and loses its turn", Protect: "is guarded", Veil: "is veiled", Poise: "holds an attack ready",
}

func (e Charmed) tell(s *State) string { return s.says(e.Target, charmings[e.By]) }

func (e Spared) tell(s *State) string { return s.says(e.Figure, "should have gone down, but stays up") }
