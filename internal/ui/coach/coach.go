// Package coach is the tutorial's teacher. It has no script: it looks at what the player has done
// and at how the board stands, and says what is worth knowing next. So no way of playing, and no
// undo or reloaded save, can leave it waiting for something that will never happen.
package coach

import (
	"fmt"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
)

// The built-in adventures that teach. Noise needs the skirmish AI, and so a second map.
const (
	FirstLesson = "tutorial"
	LastLesson  = "tutorial-noise"
)

// Teaches reports whether a built-in adventure has the coach.
func Teaches(adventure string) bool { return adventure == FirstLesson || adventure == LastLesson }

// Advice is a note over the board. The zero Advice is silence.
type Advice struct {
	Title, Text string
	// Reading is an explanation, given once. Any other advice is a task, and stays until it is done.
	Reading bool
	Squares []board.Square // to mark
	// Also lists squares to keep in view without a mark.
	Also     []board.Square
	ShowArcs bool
	Roll     *game.Roll // to draw beside the text
}

// Coach remembers what has been explained. The zero Coach is ready.
type Coach struct {
	read    []string // titles
	showing Advice
	// lectured is the explanation given since the last decision. One at a time is enough.
	lectured string
	held     Advice   // while the enemy's plan waits for it to be read
	news     []Advice // about what has happened since the player's last decision
}

// Readings counts the explanations that have been read.
func (c *Coach) Readings() int { return len(c.read) }

// Read records that the player is done with an explanation.
func (c *Coach) Read(a Advice) {
	if c.unread(a) {
		c.read = append(c.read, a.Title)
	}
}

func (c *Coach) unread(a Advice) bool { return a.Reading && !slices.Contains(c.read, a.Title) }

// Saw takes in a decision once it has been shown. Playing on counts as having read the note.
func (c *Coach) Saw(step play.Step) {
	c.Read(c.showing)
	c.held, c.lectured = Advice{}, ""
	if step.Before.Phase() == game.HeroPhase {
		c.news = nil
	}
	c.news = append(c.news, explainEvents(step)...)
}

// firstUnread is the first of some explanations that is still to be read, or silence.
func (c *Coach) firstUnread(notes []Advice) Advice {
	if i := slices.IndexFunc(notes, c.unread); i >= 0 {
		return notes[i]
	}
	return Advice{}
}

// Holds reports whether an enemy's plan should wait, for the news or for its own explanation.
func (c *Coach) Holds(step play.Step) bool {
	if !c.Holding() && step.Before.Phase() == game.EnemyPhase {
		c.held = c.firstUnread(slices.Concat(c.news, explainPlan(step)))
	}
	return c.Holding()
}

// Holding reports whether a plan is waiting for its explanation to be read.
func (c *Coach) Holding() bool { return c.unread(c.held) }

// Advise is what to say now, to a player who has a hero selected and clicks or taps.
func (c *Coach) Advise(g *play.Game, selected game.FigureID, taps bool) Advice {
	c.showing = Advice{}
	s, news := g.State(), c.firstUnread(c.news)
	switch {
	case c.Holding():
		c.showing = c.held
	case s.Phase() == game.BracePhase:
		c.showing = c.firstUnread([]Advice{bracing})
	case s.Phase() == game.HeroPhase && news.Reading:
		c.showing = news
	case s.Phase() == game.HeroPhase && s.Ready(selected):
		m := observe(g, selected, taps)
		lessons := overlordLessons
		if s.Brief().AI == game.SkirmishAI {
			lessons = skirmishLessons
		}
		for _, lesson := range lessons {
			if a := lesson(m); a.Title != "" && (!a.Reading || c.unread(a) && (c.lectured == "" || c.lectured == a.Title)) {
				if len(m.foes) > 0 && a.Also == nil {
					a.Also = []board.Square{m.foes[0].At}
				}
				c.showing = a
				if a.Reading {
					c.lectured = a.Title
				}
				break
			}
		}
	}
	return c.showing
}

// moment is what the lessons go by.
type moment struct {
	*game.State
	hero game.Figure
	foes []game.Figure // in sight of the player, the nearest first
	taps bool

	// What the player has done so far.
	moved, attacked, opened bool
}

func observe(g *play.Game, selected game.FigureID, taps bool) moment {
	s := g.State()
	m := moment{State: s, hero: s.Figure(selected), taps: taps}
	m.foes = slices.DeleteFunc(s.Shown(), func(f game.Figure) bool { return f.Side == game.Hero })
	slices.SortStableFunc(m.foes, func(a, b game.Figure) int {
		return m.hero.Base().DistanceSquared(a.Base()) - m.hero.Base().DistanceSquared(b.Base())
	})
	m.opened = slices.ContainsFunc(s.Doors(), func(d game.Door) bool { return d.Open })
	for _, entry := range g.Log() {
		for _, command := range entry.Commands {
			switch command := command.(type) {
			case game.Move:
				m.moved = m.moved || entry.ByHeroes && len(command.Path) > 1
			case game.Attack:
				m.attacked = m.attacked || entry.ByHeroes
			}
		}
	}
	return m
}

// walked reports whether the selected hero has used this turn's move.
func (m moment) walked() bool {
	return m.Active() == m.hero.ID && m.hero.Did&(game.Walked|game.Ran) != 0
}

// door is a square of the first closed door that the player can see.
func (m moment) door() (board.Square, bool) {
	for _, d := range m.Doors() {
		if !d.Open && m.Revealed(d.Squares[0]) {
			return d.Squares[0], true
		}
	}
	return board.Square{}, false
}

// nearest is the square of this turn's walk that leaves the hero fewest steps from a goal.
func (m moment) nearest(goal board.Square) board.Square {
	var reach board.Reach
	m.Reach(&reach, &m.hero, m.hero.Pace())
	best, least := m.hero.At, board.Far
	straightness := func(at board.Square) int { return at.Base().DistanceSquared(goal.Base()) }
	var steps board.Field
	steps.Fill(m.Grid().With(board.Floor, goal), 1, goal)
	for at := range reach.All() {
		if n := steps.Steps(at); (n < least || n == least && straightness(at) < straightness(best)) && m.Check(game.Move{Figure: m.hero.ID, Path: reach.Path(at)}) == nil {
			best, least = at, n
		}
	}
	return best
}

// within reports whether the hero is beside a square, or can get there in this turn.
func (m moment) within(goal board.Square) bool { return m.nearest(goal).Base().Adjacent(goal.Base()) }

// approach is the task of getting nearer to something that is out of reach.
func (m moment) approach(what string, goal board.Square) Advice {
	to := m.nearest(goal)
	if to == m.hero.At {
		return Advice{Title: "End the turn", Text: fmt.Sprintf("The %s can get no nearer to %s for now. Press End turn.", m.hero.Name, what)}
	}
	return Advice{Title: "Move closer", Squares: []board.Square{to}, Text: fmt.Sprintf(
		"The %s cannot reach %s in this turn. %s to get nearer.", m.hero.Name, what, m.click("the marked square"))}
}

// click is how to tell this player to choose something on the board.
func (m moment) click(what string) string {
	if m.taps {
		return "Tap " + what + " twice"
	}
	return "Click " + what
}

// point is how to tell this player to preview something.
func (m moment) point(what string) string {
	if m.taps {
		return "Tap " + what + " once"
	}
	return "Point at " + what
}
