package party

import (
	"slices"
	"strings"

	"unseen/ai/internal/plan"
	"unseen/game"
	"unseen/internal/turns"
)

// An Option is a turn for a search to play out.
type Option struct {
	plan.Plan
	// Headway is its points for all but the fighting, which a play-out finds for itself:
	// the progress made, the work done and the noise risked.
	Headway int
	// Regret is the points by which the bot thinks it worse than that hero's best.
	Regret int
	// Purpose says what its Headway is in, such as "heads for the exit", if it is in anything.
	Purpose string
	// Opens reports whether it works on the door that the party is heading for.
	Opens bool
}

var readsCard = Habits{ReadsCard: true}

// Glib is the bot's turn with no card played out. It trusts s to hold nothing that the player cannot know.
func Glib(s *game.State) Option {
	v := newView(s, readsCard)
	defer views.Put(v)
	e := v.errand()
	t := v.newTurn(v.nextHero(e), e)
	return t.option(t.favourite(t.freeStrikes()))
}

// Options lists about so many turns that differ from each other, for one hero or, with Nobody, shared
// among those that are ready. It trusts s as Glib does.
func Options(s *game.State, hero game.FigureID, about int) (options []Option) {
	v := newView(s, readsCard)
	defer views.Put(v)
	e := v.errand()
	ready := []game.FigureID{hero}
	if hero == game.Nobody {
		ready = v.readyInOrder(e)
	}
	for _, id := range ready {
		t := v.newTurn(v.figure(id), e)
		varied := variety(t.pool(), max(1, about/len(ready)))
		for _, c := range varied {
			option := t.option(c)
			option.Regret, option.Purpose, option.Opens = varied[0].net()-c.net(), t.purposeOf(c), t.opens(c.deed)
			options = append(options, option)
		}
	}
	return options
}

// readyInOrder lists the heroes of the company that are ready, the bot's own choice first.
func (v *view) readyInOrder(e errand) []game.FigureID {
	ready := []game.FigureID{v.nextHero(e).ID}
	for _, hero := range v.company {
		if v.s.Ready(hero.ID) && hero.ID != ready[0] {
			ready = append(ready, hero.ID)
		}
	}
	return ready
}

// pool is the turns to pick options from: the best from each stop, and each action from its best stop.
func (t *turn) pool() []choice {
	toll := t.freeStrikes()
	idle := slices.Clone(t.idleTurns(toll, t.dangers()))
	pool := t.choices(toll)
	for _, d := range t.valuedDeeds() {
		var best plan.Best[choice]
		for _, c := range idle {
			turn, legal := t.moves.Try(c.stop, &d.Deed)
			if !legal || d.Shifts() {
				continue
			}
			if worth := d.worth(turn); worth > 0 || turn.Kind == turns.Feat && len(turn.Blows) > 0 {
				c = t.withDeed(c, turn, worth)
				best.Offer(c, c.net())
			}
		}
		if best.Found {
			pool = append(pool, best.Value)
		}
	}
	return pool
}

// valuedDeeds lists the deeds that the bot would consider, with what each is worth from a stop.
func (t *turn) valuedDeeds() (deeds []valuedDeed) {
	if t.sneak != nil {
		return t.sneak.deeds
	}
	for _, d := range t.moves.Deeds() {
		deeds = append(deeds, valuedDeed{d, t.worth})
	}
	return deeds
}

// withDeed adds an action of some worth to an idle turn.
func (t *turn) withDeed(idle choice, turn turns.Turn, worth int) choice {
	if k := t.sneak; k != nil {
		worth -= k.cost(idle.stop, k.footfalls(idle.stop), k.deedsOf(turn), turn.Blows)
	}
	idle.deed, idle.worth = turn.Deed, idle.worth+worth
	return idle
}

func (c choice) sameDeed(other choice) bool {
	if c.deed == nil || other.deed == nil {
		return c.deed == other.deed
	}
	return c.deed.Tool == other.deed.Tool && c.deed.Aim == other.deed.Aim
}

// variety is up to so many choices: in turns the best, the best for a wary hero, and the best with another action.
func variety(choices []choice, most int) (list []choice) {
	const wariness = 3
	for len(list) < most {
		var next plan.Best[choice]
		for _, c := range choices {
			same := func(other choice) bool { return c.end() == other.end() && c.sameDeed(other) }
			switch {
			case slices.ContainsFunc(list, same):
			case len(list)%3 == 1:
				next.Offer(c, c.worth-wariness*c.danger)
			case len(list)%3 == 2:
				next.Offer(c, plan.Count(!slices.ContainsFunc(list, c.sameDeed)), c.net())
			default:
				next.Offer(c, c.net())
			}
		}
		if !next.Found {
			break
		}
		list = append(list, next.Value)
	}
	return list
}

func (t *turn) option(c choice) Option {
	return Option{Plan: t.planOf(t.describe(c)), Headway: t.headwayOf(c)}
}

func (t *turn) headwayOf(c choice) int {
	headway := c.worth + t.straying(new(t.hero.Placed(c.end(), t.hero.Facing)))
	if c.stop.Steps > 0 {
		headway += t.freeStrikes()
	}
	if t.fights(c.deed) {
		headway -= t.deedWorth(c)
	}
	return headway
}

// purposeOf is what the headway of a turn is in.
func (t *turn) purposeOf(c choice) string {
	if c.deed != nil && !t.fights(c.deed) {
		return strings.TrimSuffix(strings.TrimPrefix(t.describe(c).Reason, t.hero.Name+" "), ".")
	}
	if t.way.Steps(c.end()) < t.way.Steps(t.hero.At) {
		return "heads " + t.errand.purpose
	}
	return ""
}

func (t *turn) opens(d *turns.Deed) bool {
	return d != nil && d.Kind == turns.Interact && t.errand.isWork(d.Aim.At) && t.s.DoorAt(d.Aim.At) >= 0
}

// fights reports whether what a deed is worth shows in the wounds that follow.
func (t *turn) fights(d *turns.Deed) bool {
	if d == nil || d.Kind == turns.Quiet || d.Effect == game.Unward {
		return false
	}
	_, rescues := t.downedAt(d.Aim.At)
	return d.Kind != turns.Interact || rescues
}

func (t *turn) deedWorth(c choice) int {
	if c.deed == nil {
		return 0
	}
	turn, _ := t.moves.Try(c.stop, c.deed)
	return t.worth(turn)
}

// Distances has, for each hero that can walk to the party's errand, its steps from there. It trusts s as Glib does.
func Distances(s *game.State) (steps []int) {
	v := newView(s, readsCard)
	defer views.Put(v)
	goal := v.errand().goal
	for _, hero := range v.company {
		steps = append(steps, s.Steps(hero.Base(), goal))
	}
	return steps
}
