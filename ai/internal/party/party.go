// Package party plays the heroes, for hints and simulations. It reads only what
// a player can see: shown figures and revealed squares.
//
// It gives each square in a hero's reach a worth in points, for the progress
// made, the danger run and the best action from there, and takes the highest.
package party

import (
	"sync"

	"unseen/ai/internal/plan"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// Habits are what sets one bot apart from another.
type Habits struct {
	// ReadsCard has it try its best turns against the face-up card.
	ReadsCard bool
	// Loud has it take no care over noise, and no quiet action.
	Loud bool
	// Terse has it give no reason for a turn.
	Terse bool
	// Lacks is a quiet action that it does without, if any.
	Lacks Skill
}

// Skill is one of the quiet actions.
type Skill int

// The skills.
const (
	Creeping Skill = iota + 1
	Listening
	Throwing
	Shutting
	TakingDown
)

// view is what the player sees.
type view struct {
	Habits
	s            *game.State
	found        bool          // by some foe in view
	heroes, foes []game.Figure // on the board
	party        []game.Figure
	// company is the heroes that can walk to the one whose turn is being chosen.
	company []game.Figure
	spare   spare
}

// spare is memory that one turn leaves for the next.
type spare struct {
	moves     turns.Turns
	placed    game.Figure
	stops     []turns.Stop
	hopes     []hope
	choices   []choice
	prospects []prospect
	blows     []game.Attacked
	comers    comers
}

// views lends each turn the memory of an earlier one, since figures are large.
var views = sync.Pool{New: func() any { return new(view) }}

// newView trusts s to hold nothing that the player cannot know.
func newView(s *game.State, habits Habits) *view {
	v := views.Get().(*view)
	*v = view{
		Habits: habits, s: s, spare: v.spare,
		heroes: v.heroes[:0], foes: v.foes[:0], party: v.party[:0], company: v.company[:0],
	}
	figures := s.Figures()
	for i := range figures {
		f := &figures[i]
		if f.Side == game.Hero {
			v.party = append(v.party, *f)
		}
		switch {
		case !f.Standing() || f.Hidden:
		case f.Side == game.Hero:
			v.heroes = append(v.heroes, *f)
		default:
			v.foes = append(v.foes, *f)
			v.found = v.found || f.Alert
		}
	}
	for i := range v.heroes {
		if hero := &v.heroes[i]; s.Ready(hero.ID) {
			v.findCompany(hero)
			break
		}
	}
	return v
}

// figure is a hero or a foe in view, or nil.
func (v *view) figure(id game.FigureID) *game.Figure {
	if figures := v.s.Figures(); id != game.Nobody && figures[id].Standing() {
		return &figures[id]
	}
	return nil
}

// downed is the hero that most needs to be helped up.
func (v *view) downed() (*game.Figure, bool) {
	var first plan.Best[*game.Figure]
	for i := range v.party {
		if hero := &v.party[i]; hero.Fate == game.Downed {
			first.Offer(hero, -hero.Bleeding)
		}
	}
	return first.Value, first.Found
}

func (v *view) downedAt(at board.Square) (*game.Figure, bool) {
	for i := range v.party {
		if hero := &v.party[i]; hero.Fate == game.Downed && hero.At == at {
			return hero, true
		}
	}
	return nil, false
}

func (v *view) chestAt(at board.Square) (game.Chest, bool) {
	for _, chest := range v.s.Chests() {
		if chest.At == at && !chest.Open {
			return chest, true
		}
	}
	return game.Chest{}, false
}

// Next is a whole turn for one hero, or the answer to whether one braces.
func Next(s *game.State, habits Habits) plan.Plan {
	if attack, pending := s.Pending(); pending {
		return brace(s, attack)
	}
	v := newView(s.Glance(), habits)
	defer views.Put(v)
	e := v.errand()
	return v.planOf(v.newTurn(v.nextHero(e), e).best())
}

// planOf keeps back the action of a turn whose move may be halted.
func (v *view) planOf(turn plan.Draft) plan.Plan {
	whole := turn.Plan()
	if v.s.Stealthy() && len(turn.Path) > 1 {
		whole.Commands, whole.Then = whole.Commands[:1:1], whole.Commands[1:]
	}
	return whole
}

// nextHero is an engaged one, or else whoever is farthest ahead, so that the others have room
// to follow. Under a Surround it is whoever is farthest behind, for the others to stand by.
func (v *view) nextHero(e errand) *game.Figure {
	card, _ := v.s.FaceUp()
	closingRanks := v.ReadsCard && card.Order == game.OrderSurround
	var first plan.Best[*game.Figure]
	for i := range v.company {
		hero := v.figure(v.company[i].ID)
		if !v.s.Ready(hero.ID) {
			continue
		}
		if ahead := -v.s.Steps(hero.Base(), e.goal); closingRanks {
			first.Offer(hero, -ahead-hero.Pace())
		} else {
			first.Offer(hero, plan.Count(v.s.Engaged(hero)), ahead)
		}
	}
	return first.Value
}

// brace gives up a turn only to stave off a wound that could lose the game.
func brace(s *game.State, attack game.Attack) plan.Plan {
	attacker, hero := s.Figure(attack.Figure), s.Figure(attack.Target)
	odds, _ := s.Assess(&attacker, hero.ID, attack.Weapon)
	saved := odds.Chance().PerMille() - hero.BracedOdds(odds).Chance().PerMille()
	yes := hero.Wounds+1 == hero.Health && saved > 30
	a := plan.Stay(&hero).Saying(&hero, "keeps its turn: bracing would save too little")
	if yes {
		a = a.Saying(&hero, "braces: one more wound would be the last")
	}
	return plan.Plan{Activations: []plan.Activation{a.Activation}, Commands: []game.Command{game.Brace{Yes: yes}}}
}

// toAct counts the heroes that are still to have their turn.
func (v *view) toAct() (n int) {
	for i := range v.heroes {
		n += plan.Count(!v.heroes[i].Done)
	}
	return n
}
