package coach

import (
	"slices"
	"strings"
	"testing"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/table/intent"
)

// pupil plays the first lesson by doing just what the coach says.
type pupil struct {
	*play.Game
	coach Coach
	heard []string
	// selected stays selected while it is ready, as at the table.
	selected game.FigureID
	// obeyed has the most figures that obeyed each order in one plan of a face-up card.
	obeyed map[game.Order]int
}

func follow(t *testing.T, setup game.Setup) *pupil {
	t.Helper()
	d, err := play.Resolve(FirstLesson, setup)
	if err != nil {
		t.Fatal(err)
	}
	session, err := d.Begin(setup)
	if err != nil {
		t.Fatal(err)
	}
	p := &pupil{Game: session.Game, obeyed: map[game.Order]int{}}
	for p.State().Phase() != game.GameOver && p.State().Round() < 30 {
		p.play(t, p.decide())
	}
	return p
}

func (p *pupil) play(t *testing.T, plan ai.Plan) {
	t.Helper()
	step, err := p.Play(plan)
	if err != nil {
		t.Fatalf("after %q: %v", p.heard, err)
	}
	for p.coach.Holds(step) {
		p.listen(game.Nobody)
	}
	p.coach.Saw(step)
}

func (p *pupil) listen(hero game.FigureID) Advice {
	a := p.coach.Advise(p.Game, hero, false)
	p.heard = append(p.heard, a.Title)
	p.coach.Read(a)
	return a
}

func (p *pupil) hearNews() {
	for reading := true; reading; {
		reading = p.listen(game.Nobody).Reading
	}
}

func (p *pupil) decide() ai.Plan {
	s := p.State()
	if s.Phase() != game.HeroPhase {
		plan := ai.Next(s)
		if plan.Group != nil && s.Play().Occasion == game.FirstCard {
			p.obeyed[plan.Order] = max(p.obeyed[plan.Order], len(plan.Activations))
		}
		return plan
	}
	for _, hero := range s.Heroes() {
		if !s.Ready(p.selected) {
			p.selected = hero.ID
		}
	}
	hero := s.Figure(p.selected)
	a := p.listen(hero.ID)
	for a.Reading {
		a = p.listen(hero.ID)
	}
	if len(a.Squares) == 0 {
		return ai.Plan{Commands: []game.Command{game.EndTurn{Figure: hero.ID}}}
	}
	return ai.Plan{Commands: intent.For(s, hero.ID).At(intent.Obvious, a.Squares[0]).Commands}
}

// verdictOn is the first thing that the pupil heard of how an order turned out, after it was told the answer.
func (p *pupil) verdictOn(order game.Order) string {
	told := slices.Index(p.heard, "Answer "+order.Title())
	if told < 0 {
		return ""
	}
	for _, title := range p.heard[told:] {
		failed := title == "Trapped by "+order.Title() || order == game.OrderGangUp && title == "Ganged up on"
		if failed || title == order.Title()+" answered" {
			return title
		}
	}
	return ""
}

func TestFollowingTheCoachAnswersEveryGroupOrder(t *testing.T) {
	p := follow(t, game.Setup{Seed: Seed(FirstLesson)})
	for order := range answers {
		if verdict := p.verdictOn(order); p.obeyed[order] < 2 || !strings.HasSuffix(verdict, "answered") {
			t.Errorf("%d obeyed %s, and the verdict was %q", p.obeyed[order], order, verdict)
		}
	}
	for _, title := range []string{"Attack", "The ghost", "Hits add up", "Gathering"} {
		if !slices.Contains(p.heard, title) {
			t.Errorf("the coach never came to %q", title)
		}
	}
	if s := p.State(); s.Outcome() != game.Victory || s.Round() > 9 {
		t.Errorf("the lesson came to %q in round %d, after %q", s.Outcome(), s.Round(), p.heard)
	}
}

func TestClassicIsTaughtNothingOfStandard(t *testing.T) {
	p := follow(t, game.Setup{Seed: Seed(FirstLesson), Rules: game.Classic})
	for _, title := range p.heard {
		standard := []string{"The ghost", "Pinned", "Cut off", "Flanking", "Gathering", "A band is coming"}
		if slices.Contains(standard, title) || strings.Contains(strings.ToLower(title), "answer") {
			t.Errorf("a classic game heard %q", title)
		}
	}
}
