// Package game is the rules of Unseen. A State changes only through Apply,
// which takes a Command from the player or an AI, and either refuses it with a
// reason or returns the Events that followed.
//
// A game is deterministic: its dice are part of its state.
package game

import (
	"math/rand/v2"
	"slices"

	"unseen/board"
)

// State is one game at one moment. Even its queries use scratch memory, so give
// each goroutine its own Clone. The slices that it returns must not be changed.
type State struct {
	now    snapshot
	layout *layout
	// doorless has the grids on which ways are measured. Clones share it.
	doorless doorless
	ways     *wayCache
	roster   roster
	changing bool // a command is being applied
	aside    *State
	// unread stands in for the order deck of a Glance, to be sorted only if somebody asks.
	unread []Card
	events []Event // of the command being applied
	trial  *trial  // stands in for the dice while a turn is foreseen
	// told gives the hits of an attack in a rehearsal, while real dice stand in for its misses.
	told func(Attacked) int
}

// snapshot is all that a save holds. Slices other than Figures are replaced,
// never changed in place, so clones can share them.
type snapshot struct {
	Brief      Brief          `json:"brief"`
	Rules      rules          `json:"rules,omitzero"`
	Library    *Library       `json:"library"`
	Grid       *board.Grid    `json:"grid"`
	Starts     []board.Square `json:"starts"`
	Figures    []Figure       `json:"figures"`
	Doors      []Door         `json:"doors,omitempty"`
	Chests     []Chest        `json:"chests,omitempty"`
	Objectives []Objective    `json:"objectives,omitempty"`
	Bones      []board.Square `json:"bones,omitempty"`
	Revealed   []bool         `json:"revealed"` // by zone
	Dice       dice           `json:"dice"`
	Serial     uint64         `json:"serial"` // commands applied
	Round      int            `json:"round"`
	Phase      Phase          `json:"phase"`
	Outcome    Outcome        `json:"outcome,omitempty"`
	Timer      int            `json:"timer"`
	Active     FigureID       `json:"active"`
	// Faced is how the active figure stood when its turn began.
	Faced    board.Facing  `json:"faced"`
	Overlord overlordState `json:"overlord,omitzero"`
	Bands    bandState     `json:"bands,omitzero"`
	Skirmish skirmishState `json:"skirmish,omitzero"`
	Plot     plotState     `json:"plot,omitzero"`
	Secrets  secrets       `json:"secrets,omitzero"`
	Perils   []Peril       `json:"perils,omitempty"`
	Trail    *trail        `json:"trail,omitempty"`
	// Rehearsal is a position being solved: every attack misses, and it ends with its card.
	Rehearsal bool `json:"rehearsal,omitempty"`
	// NumbersArrivals is a game from format 1, whose log has its arrivals numbered rather than lettered.
	NumbersArrivals bool `json:"numbers_arrivals,omitempty"`
}

// Brief is what stays the same throughout a game.
type Brief struct {
	Title      string     `json:"title"`
	Intro      string     `json:"intro,omitempty"`
	AI         AI         `json:"ai"`
	Rules      RuleSet    `json:"rules"`
	Overlord   string     `json:"overlord"`
	Goal       Goal       `json:"goal"`
	Commands   int        `json:"commands"`
	Sight      int        `json:"sight,omitempty"`
	Timed      bool       `json:"timed,omitempty"`
	Uncharted  bool       `json:"uncharted,omitempty"`
	Seed       uint64     `json:"seed,string"`
	Difficulty Difficulty `json:"difficulty"`
	Variants   []Variant  `json:"variants,omitempty"`
}

func (b Brief) plays(v Variant) bool { return slices.Contains(b.Variants, v) }

// Phase is who the game is waiting for.
type Phase string

// The phases.
const (
	HeroPhase  Phase = "heroes" // the player, to take a hero's turn
	EnemyPhase Phase = "enemy"  // the AI
	BracePhase Phase = "brace"  // the player, to say whether a hero braces
	GameOver   Phase = "over"
)

// Brief is the game's fixed terms.
func (s *State) Brief() Brief { return s.now.Brief }

// Library is the content that the game began with.
func (s *State) Library() *Library { return s.now.Library }

// Grid is the terrain now. Piles of bones are not in it: see Bones.
func (s *State) Grid() *board.Grid { return s.now.Grid }

// Phase is who must send the next command.
func (s *State) Phase() Phase { return s.now.Phase }

// Round counts from 1.
func (s *State) Round() int { return s.now.Round }

// Timer is the timer cards left. A timed game's last round is played with none.
func (s *State) Timer() int { return s.now.Timer }

// Active is the hero, or the skirmishing enemy, whose turn is under way, or Nobody.
func (s *State) Active() FigureID { return s.now.Active }

// Doors lists every door, open or not, but the secret ones that have yet to be found.
func (s *State) Doors() []Door { return s.now.Doors }

// Chests lists every chest, open or not.
func (s *State) Chests() []Chest { return s.now.Chests }

// Objectives lists every objective, done or not.
func (s *State) Objectives() []Objective { return s.now.Objectives }

// Bones lists the piles of bones.
func (s *State) Bones() []board.Square { return s.now.Bones }

// Starts lists the squares on which the heroes began.
func (s *State) Starts() []board.Square { return s.now.Starts }

// Exits lists the exit squares, revealed or not.
func (s *State) Exits() []board.Square { return s.layout.exits }

// Figure is the figure with an id. For an unknown id it is a fallen Nobody.
func (s *State) Figure(id FigureID) Figure {
	if f := s.figure(id); f != nil {
		return *f
	}
	return Figure{ID: Nobody, Fate: Fallen}
}

func (s *State) figure(id FigureID) *Figure {
	if id < 0 || int(id) >= len(s.now.Figures) {
		return nil
	}
	return &s.now.Figures[id]
}

// Figures lists every figure by its id, on the board or not. They are the game's
// own and not copies, so they are good only until the next command.
func (s *State) Figures() []Figure { return s.now.Figures }

// Party lists every hero, even one that has fallen or left.
func (s *State) Party() []Figure {
	return s.copies(func(f *Figure) bool { return f.Side == Hero })
}

// Heroes lists the heroes on the board.
func (s *State) Heroes() []Figure {
	return s.copies(func(f *Figure) bool { return f.Side == Hero && f.Standing() })
}

// Enemies lists the enemies in play. In a skirmish that includes Hidden ones.
func (s *State) Enemies() []Figure {
	return s.copies(func(f *Figure) bool { return f.Side == Enemy && s.inPlay(f) })
}

// Shown lists the figures of both sides that the player can see on the board.
func (s *State) Shown() []Figure {
	return s.copies(func(f *Figure) bool { return f.Standing() && !f.Hidden })
}

func (s *State) copies(keep func(*Figure) bool) []Figure {
	n := 0
	for range s.those(keep) {
		n++
	}
	figures := make([]Figure, 0, n)
	for f := range s.those(keep) {
		figures = append(figures, *f)
	}
	return figures
}

// those yields the game's own figures that pass a test.
func (s *State) those(keep func(*Figure) bool) func(yield func(*Figure) bool) {
	return func(yield func(*Figure) bool) {
		for i := range s.now.Figures {
			if f := &s.now.Figures[i]; keep(f) && !yield(f) {
				return
			}
		}
	}
}

// heroes yields the heroes on the board.
func (s *State) heroes(yield func(*Figure) bool) {
	for _, id := range s.layout.party {
		if f := &s.now.Figures[id]; f.Standing() && !yield(f) {
			return
		}
	}
}

// enemies yields the enemies in play.
func (s *State) enemies(yield func(*Figure) bool) {
	s.those(func(f *Figure) bool { return f.Side == Enemy && s.inPlay(f) })(yield)
}

// fronts reports whether f has any square of b in its front arc. A sleeping skirmisher has none.
func (s *State) fronts(f *Figure, b board.Base) bool {
	return s.now.Grid.Fronts(f.Base(), f.Facing, b) && !s.sleeps(f)
}

// atHand reports whether two bases overlap or touch.
func (s *State) atHand(a, b board.Base) bool { return a.Overlaps(b) || s.now.Grid.Touches(a, b) }

func (s *State) skirmish() bool { return s.now.Brief.AI == SkirmishAI }

func (s *State) inPlay(f *Figure) bool { return f.Standing() && (!f.Hidden || s.skirmish()) }

// knows reports whether viewer must reckon with another figure.
func (s *State) knows(viewer, other *Figure) bool {
	return other.ID != viewer.ID && other.Standing() && (!other.Hidden || viewer.Side == Enemy && s.skirmish())
}

// occupant is the figure that overlaps b, hidden or not, or nil.
func (s *State) occupant(b board.Base, except FigureID) *Figure {
	for _, f := range s.standingIn(round(b, 0), new(few)) {
		if f.ID != except {
			return f
		}
	}
	return nil
}

// TieBreaker is a generator for an AI's own rolls. It is the same until the next
// command, and tells nothing of coming dice or cards. For a face-up card it does
// not depend on how many commands the heroes sent, so the plan shown is the plan played.
func (s *State) TieBreaker() *rand.Rand {
	moment := s.now.Serial
	if played := s.now.Overlord.PlayedAt; played > 0 && s.now.Overlord.Play.Occasion == FirstCard {
		moment = uint64(s.now.Round)<<32 | (s.now.Serial - played)
	}
	return rand.New(rand.NewPCG(mix(s.now.Brief.Seed^0x7469657320616921), mix(moment)))
}

func (s *State) emit(e Event) {
	s.events = append(s.events, e)
	s.listen(e)
}

// replaced is a copy of list with one element changed.
func replaced[T any](list []T, i int, change func(*T)) []T {
	list = slices.Clone(list)
	change(&list[i])
	return list
}

// extended is append that never writes into memory shared with a clone.
func extended[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

func without[T any](list []T, i int) []T { return slices.Concat(list[:i], list[i+1:]) }
