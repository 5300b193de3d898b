package stage

import (
	"math"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// A Tale is a quest's story, for the player to read.
type Tale struct {
	Text string
	// Again is one that has been told before.
	Again bool
}

// talesOf lists what a step has to tell. A change to the timer is told with its last story, or by itself.
func talesOf(step play.Step) (tales []Tale) {
	rounds := 0
	for _, event := range step.Events {
		switch e := event.(type) {
		case game.Said:
			tales = append(tales, Tale{Text: e.Text, Again: slices.Contains(step.Before.Story(), e.Text)})
		case game.TimerChanged:
			rounds += e.Cards
		}
	}
	if rounds == 0 || step.After.Phase() == game.GameOver {
		return tales
	}
	news := timeWords(rounds) + ". " + words.TimeLeft(step.After.Timer())
	if last := len(tales) - 1; last >= 0 {
		tales, news = tales[:last], tales[last].Text+"\n\n"+news
	}
	return append(tales, Tale{Text: news})
}

// tell hands on the next so many of the step's tales. None is lost when a step is cut short.
func (st *Stage) tell(count int) {
	for _, tale := range st.untold[:count] {
		if st.cues.Tell != nil {
			st.cues.Tell(tale)
		}
	}
	st.untold = st.untold[count:]
}

func (sc *script) plot(event game.Event, later []game.Event) {
	after := sc.step.After
	switch e := event.(type) {
	case game.Said:
		if slices.ContainsFunc(sc.step.Events, is[game.TimerChanged]) { // the top bar must agree with the tale
			sc.at(func() { sc.State = after.Known() })
		}
		sc.add(beat{length: 250 * ms})
		sc.add(beat{length: 250 * ms, begin: func() { sc.tell(1) }})
	case game.LeverPulled:
		sc.mark(after.Levers()[e.Lever].At, "Clunk", "chest", plain)
	case game.DoorFound:
		sc.find(after.Doors()[e.Door].Squares[0], "A secret door!", good)
	case game.KeyTurned:
		sc.mark(after.Doors()[e.Door].Squares[0], after.ItemTitle(after.Doors()[e.Door].Key), "chest", good)
	case game.TrapFound:
		sc.find(after.Traps()[e.Trap].Squares[0], "A trap!", warning)
	case game.TrapDisarmed:
		sc.find(after.Traps()[e.Trap].Squares[0], "Disarmed", good)
	case game.TrapSprung:
		sc.springTrap(e)
	case game.CaptiveFreed:
		sc.enter(e.Hero, after.Captives()[e.Captive].At)
		sc.find(after.Captives()[e.Captive].At, "Free!", good)
	case game.Spawned:
		sc.spawn(e, later)
	case game.Given:
		sc.announce(e.Figure, after.ItemTitle(e.Item), "chest")
	case game.TimerChanged:
		sc.add(beat{length: 1100 * ms, begin: func() { sc.banner(timeWords(e.Cards)); sc.cues.Sound("card") }})
	}
}

func timeWords(rounds int) string {
	if rounds < 0 {
		return "The timer loses " + words.Count(-rounds, "round")
	}
	return "The timer gains " + words.Count(rounds, "round")
}

// mark floats words over a square, and leaves the board as it is.
func (sc *script) mark(at board.Square, text, sound string, colour tone) {
	sc.add(beat{length: 550 * ms, begin: func() {
		sc.cues.Look(view.Span(at))
		sc.cues.Sound(sound)
		sc.float(at.Base(), text, colour)
		sc.burst(at.Base(), colour)
	}})
}

// find is mark for something that now shows on the board.
func (sc *script) find(at board.Square, text string, colour tone) {
	sc.at(func() { sc.State = sc.step.After.Known() })
	sc.mark(at, text, "chest", colour)
}

// springTrap stands in for the dice before the wounds that follow.
func (sc *script) springTrap(e game.TrapSprung) {
	sc.add(beat{length: 800 * ms, begin: func() {
		sc.State, sc.Throw = sc.step.After.Known(), nil
		sc.float(sc.Piece(e.Figure).Base(), "A trap!", bad)
		sc.burst(sc.Piece(e.Figure).Base(), warning)
		sc.cues.Sound("shot")
	}, run: func(t float64) { sc.Piece(e.Figure).Lift = 0.3 * math.Sin(t*math.Pi) }})
}

// spawn brings on together all of a group that come into view.
func (sc *script) spawn(e game.Spawned, later []game.Event) {
	f := sc.step.After.Figure(e.Figure)
	sc.arriving = append(sc.arriving, f.Placed(e.At, f.Facing))
	if len(later) == 0 || !is[game.Spawned](later[0]) {
		sc.bringOn()
	}
}

// openDoor shows a door opening, unless that is out of the player's sight.
func (sc *script) openDoor(e game.DoorOpened) {
	squares := sc.step.After.Doors()[e.Door].Squares
	if e.Figure != game.Nobody || slices.ContainsFunc(squares, sc.step.After.Revealed) {
		sc.change(e.Figure, "door", "", squares[0])
		return
	}
	sc.add(beat{length: 1100 * ms, begin: func() { sc.banner("Somewhere a door creaks"); sc.cues.Sound("door") }})
}

// openChest shows a chest's contents on it or, if a trigger opened it out of sight, on the hero.
func (sc *script) openChest(e game.ChestOpened) {
	if at := sc.step.After.Chests()[e.Chest].At; sc.step.After.Revealed(at) {
		sc.change(e.Figure, "chest", sc.finding(e), at)
		return
	}
	sc.announce(e.Figure, sc.finding(e), "chest")
}
