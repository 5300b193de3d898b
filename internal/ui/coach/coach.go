// Package coach is the tutorial's teacher. It has no script: it looks at what the player has done
// and at how the board stands, and says what is worth knowing next. So no way of playing, and no
// undo or reloaded save, can leave it waiting for something that will never happen.
package coach

import (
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

// Seed gives every newcomer to a lesson the same dice, with which the things to be explained do happen.
func Seed(lesson string) uint64 { return map[string]uint64{FirstLesson: 168, LastLesson: 13}[lesson] }

// Teaches reports whether a built-in adventure has the coach.
func Teaches(adventure string) bool { return adventure == FirstLesson || adventure == LastLesson }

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
	s, news := g.State().Known(), c.firstUnread(c.news)
	switch {
	case c.Holding():
		c.showing = c.held
	case s.Phase() == game.BracePhase:
		c.showing = c.firstUnread([]Advice{bracing})
	case s.Phase() == game.HeroPhase && news.Reading:
		c.showing = news
	case s.Phase() == game.HeroPhase && s.Ready(selected):
		c.showing = c.teach(observe(g, selected, taps))
	}
	return c.showing
}

// teach is the advice of the first lesson that has a task, or an explanation that is due.
func (c *Coach) teach(m moment) Advice {
	lessons := overlordLessons
	if m.Brief().AI == game.SkirmishAI {
		lessons = skirmishLessons
	}
	for _, lesson := range lessons {
		a := lesson(m)
		if a.Title == "" || a.Reading && !c.due(a) {
			continue
		}
		if len(m.foes) > 0 && a.Also == nil {
			a.Also = []board.Square{m.foes[0].At}
		}
		if a.Reading {
			c.lectured = a.Title
		}
		return a
	}
	return Advice{}
}

// due reports whether an explanation is unread, and no other has been given since the last decision.
func (c *Coach) due(a Advice) bool { return c.unread(a) && (c.lectured == "" || c.lectured == a.Title) }
