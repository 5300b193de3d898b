package ui

import (
	"io/fs"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/position"
	"unseen/internal/review"
	"unseen/internal/tabletop"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/maps"
)

// A route is where to go next, or nil to stay. A screen returns one and opens no other screen itself:
// only the shell knows which screen a route leads to.
type route interface{ isRoute() }

// A place is a route that needs nothing more said.
type place int

const (
	back place = iota // closes the screen that returned it
	toMenu
	toQuit
	toAdventures
	toCampaignTerms
	toUnchartedTerms
	toOpener
	toQuests
	toTidyQuests
	toSandboxDungeons
	toGames
	toRules
	toBestiary
	toSettings
)

type (
	toBuiltinTerms struct{ listing maps.Listing }
	toQuestTerms   struct {
		offer play.Offer
		// chosen is the terms that a link gave, or nil.
		chosen *game.Setup
	}
	toMaps struct {
		files fs.FS
		names []string
	}
	toWalls struct {
		dungeon play.Dungeon
		then    func(play.Dungeon) route
	}
	// toSession leaves whatever is open for a session's table or camp.
	toSession struct {
		session *play.Session
		how     entrance
	}
	toReplay struct{ session *play.Session }
	toReview struct {
		session *play.Session
		review  *review.Review
	}
	toPause struct {
		session *play.Session
		// restart is nil in a replay.
		restart route
	}
	// toSandbox opens the sandbox, or goes back to it if it is open. With no start it has its last position.
	toSandbox     struct{ start *tabletop.Start }
	toSandboxMenu struct{ position position.Position }
	// toOpened leads on from a quest that has been opened: to the sandbox if that is open, and else to its terms.
	toOpened struct{ offer play.Offer }
	toSaveAs struct{ session *play.Session }
	// toRoom lets the player delete saves until a write that failed succeeds.
	toRoom struct{ retry func() (route, error) }

	// toClose closes a screen other than the one that returned it.
	toClose struct{ screen screen }

	// steps are followed in turn.
	steps []route
	// A task is work to do only once it is chosen.
	task func() route
	// A job is slow work, done without holding the window up. The task that it gives runs between frames.
	job struct {
		work func() task
		// awaited is work that the player waits for, and may give up on.
		awaited bool
	}
)

func (place) isRoute()          {}
func (toBuiltinTerms) isRoute() {}
func (toQuestTerms) isRoute()   {}
func (toMaps) isRoute()         {}
func (toWalls) isRoute()        {}
func (toSession) isRoute()      {}
func (toReplay) isRoute()       {}
func (toReview) isRoute()       {}
func (toPause) isRoute()        {}
func (toSandbox) isRoute()      {}
func (toSandboxMenu) isRoute()  {}
func (toOpened) isRoute()       {}
func (toSaveAs) isRoute()       {}
func (toRoom) isRoute()         {}
func (toClose) isRoute()        {}
func (steps) isRoute()          {}
func (task) isRoute()           {}
func (job) isRoute()            {}
func (message) isRoute()        {}

// entrance is how a session is shown.
type entrance struct {
	watch bool
	bot   ai.Bot // who plays while it is watched
	story bool   // open with the briefing
	// advanced is a session that has moved its campaign on, and so is saved at once.
	advanced bool
	notice   string // shown on the table, if any
}

// background is a job that goes on unseen.
func background[T any](work func() (T, error), then func(T, error) route) job {
	return job{work: func() task {
		value, err := work()
		return func() route { return then(value, err) }
	}}
}

// patiently is a job that the player waits for.
func patiently[T any](work func() (T, error), then func(T, error) route) job {
	j := background(work, then)
	j.awaited = true
	return j
}

// await is a job that waits for the answer on a channel.
func await[T any](answer <-chan T, then func(T) route) job {
	return background(func() (T, error) { return <-answer, nil }, func(value T, _ error) route { return then(value) })
}

// A way notes which route the player takes during a frame.
type way struct{ next route }

// to is a button that takes a route.
func (w *way) to(label string, r route) sheet.Action {
	return sheet.Act(label, func() { w.next = r })
}

// do is a button that runs a task.
func (w *way) do(label string, t task) sheet.Action { return w.to(label, t) }

// page paints a page whose Back button closes it.
func (w *way) page(u *sheet.UI, title string, width, height float64) kit.Rect {
	inside, closed := u.Page(title, width, height)
	if closed {
		w.next = back
	}
	return inside
}
