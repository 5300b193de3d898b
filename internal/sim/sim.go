// Package sim plays whole games with the party bot, and adds up what happened.
package sim

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"unseen/ai"
	"unseen/game"
	"unseen/internal/turns"
)

// MaxRounds is how long a game may run before it counts as unfinished.
const MaxRounds = 200

// Batch is a number of games. They have the seeds Seed, Seed+1 and so on.
type Batch struct {
	// Begin sets out the game of a seed. It is called from several goroutines.
	Begin func(seed uint64) (*game.State, error)
	Seed  uint64
	Games int
	Jobs  int    // 0 for one on each core
	Bot   ai.Bot // "" for the usual one
	// Ended, if set, is given each game as it ends, by one goroutine at a time.
	Ended func(*game.State)
	// Progress, if set, is told how many games are over, by one goroutine at a time.
	Progress func(done int)
}

// Run plays the games. All but its timings are the same for any number of jobs.
func (b Batch) Run() (*Totals, error) {
	jobs := b.Jobs
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	var (
		totals  = newTotals()
		next    atomic.Int64
		lock    sync.Mutex
		failure error
		workers sync.WaitGroup
	)
	for range min(jobs, b.Games) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(b.Games); i = next.Add(1) - 1 {
				played, end, err := b.play(b.Seed + uint64(i))
				lock.Lock()
				if err != nil {
					failure = err
					next.Store(int64(b.Games))
				} else {
					totals.add(played)
					b.report(totals.Games, end)
				}
				lock.Unlock()
			}
		})
	}
	workers.Wait()
	return totals, failure
}

func (b Batch) report(done int, end *game.State) {
	if b.Ended != nil {
		b.Ended(end)
	}
	if b.Progress != nil {
		b.Progress(done)
	}
}

func (b Batch) play(seed uint64) (*Totals, *game.State, error) {
	s, err := b.Begin(seed)
	if err != nil {
		return nil, nil, err
	}
	t, story := newTotals(), newStory(seed)
	for s.Phase() != game.GameOver && s.Round() <= MaxRounds {
		if err := t.step(s, b.Bot, &story); err != nil {
			return nil, nil, fmt.Errorf("in round %d of the game with seed %d: %w", s.Round(), seed, err)
		}
	}
	t.Games, t.Rounds, t.Outcomes[s.Outcome()] = 1, min(s.Round(), MaxRounds), 1
	t.digest = story.digest()
	return t, s, nil
}

// step plays one decision.
func (t *Totals) step(s *game.State, bot ai.Bot, story *story) error {
	var began time.Time
	if s.Phase() == game.EnemyPhase { // only its plans are timed
		began = time.Now()
	}
	plan := bot.Tersely(s)
	if play := s.Play(); plan.Group != nil && (play.Left > 0 || play.Step == game.TiedOrderStep) {
		t.notePlan(plan.Group.Proven, time.Since(began))
	}
	t.noteDecision(s, plan)
	for i, command := range append(slices.Clip(plan.Commands), plan.Then...) {
		events, err := s.Apply(command)
		if err != nil && i == 0 {
			return fmt.Errorf("the rules refused %+v: %w", command, err)
		} else if err != nil {
			break // overtaken, as a fight is by a move that was cut short
		}
		for _, event := range events {
			story.tell(event)
			t.noteEvent(s, event)
		}
		if turns.Halted(s, events) {
			break
		}
	}
	return nil
}
