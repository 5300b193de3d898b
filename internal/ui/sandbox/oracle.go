package sandbox

import (
	"time"

	"unseen/game"
	"unseen/internal/position"
)

// An oracle answers positions off the window's goroutine, one at a time. Of those that come while it works,
// it keeps only the latest.
type oracle struct {
	// solution and fault are the latest answer. Both are nil for a position with no hero.
	solution *position.Solution
	fault    error

	waiting func() reply
	working chan reply // nil while it rests
}

type reply struct {
	solution *position.Solution
	fault    error
}

func (o *oracle) ask(p position.Position, setup game.Setup) {
	solve := position.Solve
	if p.Progress.Accepted {
		solve = position.Resolve
	}
	o.waiting = func() reply {
		if len(p.Side(game.Hero)) == 0 {
			return reply{}
		}
		solution, err := solve(p, setup)
		if err != nil {
			return reply{fault: err}
		}
		return reply{solution: &solution}
	}
}

func (o *oracle) busy() bool { return o.waiting != nil || o.working != nil }

// update reports whether there is a new answer. It waits a moment for one that it has just asked for,
// so that most show with the pointer.
func (o *oracle) update() bool {
	var grace time.Duration
	if o.working == nil && o.waiting != nil {
		work, done := o.waiting, make(chan reply, 1)
		go func() { done <- work() }()
		o.waiting, o.working, grace = nil, done, 5*time.Millisecond
	}
	if o.working == nil || grace == 0 && len(o.working) == 0 {
		return false
	}
	select {
	case r := <-o.working:
		o.solution, o.fault, o.working = r.solution, r.fault, nil
		return true
	case <-time.After(max(grace, time.Millisecond)):
		return false
	}
}
