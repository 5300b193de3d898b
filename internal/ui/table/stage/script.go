package stage

import (
	"math"
	"slices"
	"time"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
)

const ms = time.Millisecond

// A script turns a step into beats. What a hidden enemy does gets none, so it takes no time, makes no
// sound and draws no camera.
type script struct {
	*Stage
	step    play.Step
	beats   []beat
	plan    *ai.Plan
	spotted map[game.FigureID]bool
	acting  game.FigureID
	// arriving are the figures of a band that have yet to come on.
	arriving []game.Figure
}

func write(st *Stage, step play.Step) []beat {
	sc := &script{Stage: st, step: step, spotted: map[game.FigureID]bool{}, acting: game.Nobody}
	crowd := sc.crowd()
	if crowd == nil {
		sc.showPlan()
	} else {
		sc.moveTogether(crowd)
	}
	for i, event := range step.Events {
		if move, ok := event.(game.Moved); ok && crowd != nil && sc.sees(move.Figure) {
			continue
		}
		sc.event(event, step.Events[i+1:])
	}
	return sc.beats
}

// Visible reports whether a step has anything for the player to watch.
func Visible(step play.Step) bool { return len(write(&Stage{}, step)) > 0 }

// Reveals reports whether a step brings an enemy into view.
func Reveals(step play.Step) bool { return slices.ContainsFunc(step.Events, is[game.Spotted]) }

func (sc *script) add(b beat) { sc.beats = append(sc.beats, b) }

// at is a beat that takes no time.
func (sc *script) at(do func()) { sc.add(beat{begin: do}) }

func (sc *script) sees(id game.FigureID) bool {
	before := sc.step.Before.Figure(id)
	return sc.spotted[id] || before.ID == id && !before.Hidden
}

func (sc *script) showPlan() {
	plan := sc.step.Plan
	unseen := func(a ai.Activation) bool { return !sc.sees(a.Figure) }
	if plan == nil || len(plan.Activations) == 0 || slices.ContainsFunc(plan.Activations, unseen) {
		return
	}
	sc.plan = plan
	reading := 1100*ms + 250*ms*time.Duration(min(6, len(plan.Activations)))
	switch {
	case foreseen(sc.step.Before):
		reading = 250*ms + 350*ms*time.Duration(min(6, len(plan.Activations)))
	case plan.Group != nil:
		reading += groupReading(sc.step.Before)
	case sc.step.Before.Phase() != game.EnemyPhase:
		reading = 700 * ms
	case idle(plan.Activations[0]) || prowls(sc.step.Before):
		sc.plan = nil
		return
	}
	sc.introduceCard()
	sc.add(beat{length: reading, pause: AtPlan, begin: func() {
		sc.Plan, sc.Before, sc.Throw = plan, sc.step.Before.Known(), nil
		sc.cues.Present(extent(sc.Before, plan))
	}})
}

// groupReading is the time added for a group plan.
func groupReading(s *game.State) time.Duration {
	if s.Brief().Rules == game.Classic {
		return 5000 * ms
	}
	return 2500 * ms
}

// foreseen reports whether the card in play is the one whose ghost the player has been shown.
func foreseen(s *game.State) bool {
	return s.Brief().Rules != game.Classic && s.Phase() == game.EnemyPhase && s.Play().Occasion == game.FirstCard
}

// prowls reports whether the enemy whose turn it is takes a walk that the player has been shown.
func prowls(s *game.State) bool { return s.Unaware(new(s.Figure(s.Active()))) }

// idle reports whether a skirmisher only stands where it is.
func idle(a ai.Activation) bool {
	return a.Reaction == game.ReactHold && a.Action == ai.None && len(a.Path) == 1
}

// extent is the part of the board that a plan concerns.
func extent(s *game.State, plan *ai.Plan) (r kit.Rect) {
	include := func(id game.FigureID) {
		if f := s.Figure(id); f.Standing() {
			r = r.Union(view.Extent(f.Base()))
		}
	}
	for _, a := range plan.Activations {
		r = r.Union(view.Span(a.Path...))
		include(a.Figure)
		include(a.Target)
	}
	if plan.Group != nil {
		for _, hero := range plan.Group.Ranking {
			include(hero)
		}
		for _, way := range slices.Concat(plan.Group.Before, plan.Group.After) {
			r = r.Union(view.Span(way[:min(len(way), 14)]...))
		}
	}
	return r
}

// turnTo marks a figure's activation as the one under way.
func (sc *script) turnTo(id game.FigureID) {
	if sc.plan == nil || sc.acting == id {
		return
	}
	index := slices.IndexFunc(sc.plan.Activations, func(a ai.Activation) bool { return a.Figure == id })
	if index < 0 {
		return
	}
	b := beat{begin: func() { sc.Acting = index }}
	if sc.acting != game.Nobody {
		b.length, b.pause = 150*ms, AtFigure
	}
	sc.acting = id
	sc.add(b)
}

func (sc *script) event(event game.Event, later []game.Event) {
	switch e := event.(type) {
	case game.Moved:
		sc.move(e, later)
	case game.Attacked:
		sc.attack(e)
	case game.DoorStruck:
		sc.strikeDoor(e)
	case game.Wounded:
		sc.wound(e)
	case game.Departed:
		sc.depart(e)
	case game.Arrived:
		sc.arrive(e, later)
	case game.BandAnnounced:
		sc.announceBand(e)
	case game.Snared:
		sc.snare(e)
	case game.Trapped:
		sc.trap(e)
	case game.HelpedUp:
		sc.helpUp(e)
	case game.CardDealt:
		sc.dealCard(e)
	case game.Spotted:
		sc.spot(e.Figure)
	case game.Affected:
		sc.affect(e)
	case game.FeatUsed:
		sc.announce(e.Figure, e.Feat.Title()+"!", "spell")
	case game.Braced:
		sc.announce(e.Figure, "Braces", "")
	case game.Posted:
		sc.announce(e.Figure, "On guard", "")
	case game.DoorOpened:
		sc.openDoor(e)
	case game.ChestOpened:
		sc.openChest(e)
	case game.ObjectiveDone:
		sc.change(e.Figure, "chest", "Done", sc.step.After.Objectives()[e.Objective].At)
	case game.AlarmRang:
		sc.add(beat{length: 900 * ms, begin: func() { sc.banner("The alarm rings!"); sc.cues.Sound("alarm") }})
	case game.NoiseMade:
		sc.at(func() {
			piece := sc.Piece(e.Figure)
			piece.Noise = e.Noise.Level
			sc.ripple(piece.Base(), e.Noise.Radius)
		})
	case game.CardDrawn:
		played := sc.step.After.Phase() == game.EnemyPhase && !slices.ContainsFunc(later, is[game.CardDrawn])
		sc.drawCard(e, played)
	case game.TimerTurned:
		if title := timerTitles[e.Effect]; title != "" {
			sc.add(beat{length: 1300 * ms, begin: func() { sc.banner("Timer card: " + title); sc.cues.Sound("card") }})
		}
	case game.RoundBegan:
		sc.at(func() { sc.banner(roundTitle(sc.step.After, e.Round)) })
	case game.Roused, game.Calmed, game.Called, game.Listened, game.StoneThrown, game.DoorShut:
		sc.stealthEvent(event)
	case game.AbilityUsed, game.Shifted, game.Plunged, game.Charmed, game.Spared:
		sc.abilityEvent(event)
	case game.PerilAnnounced, game.PerilFell, game.Enraged:
		sc.bossEvent(event)
	case game.Ended:
		sc.add(beat{length: 700 * ms})
	default:
		sc.plot(event, later)
	}
}

var timerTitles = map[game.TimerEffect]string{
	game.ExtraCommand:   "an extra command",
	game.Raising:        "the dead are called",
	game.BonusDie:       "a bonus die",
	game.Reinforcements: "reinforcements",
	game.KeptInterrupt:  "an interrupt is kept",
}

func is[T game.Event](e game.Event) bool {
	_, ok := e.(T)
	return ok
}

func (sc *script) move(e game.Moved, later []game.Event) {
	path := e.Path
	if !sc.sees(e.Figure) {
		// A hidden enemy that walks into view is shown from the first square that a hero sees.
		before := sc.step.Before
		mover := before.Figure(e.Figure)
		first := slices.IndexFunc(path, func(at board.Square) bool {
			sees := func(hero game.Figure) bool { return before.Sees(hero.Base(), mover.Base().On(at)) }
			return slices.ContainsFunc(before.Heroes(), sees)
		})
		if first < 0 || !slices.Contains(later, game.Event(game.Spotted{Figure: e.Figure})) {
			return
		}
		path = path[first:]
		sc.enter(e.Figure, path[0])
	}
	if !e.Shoved {
		sc.turnTo(e.Figure)
	}
	if len(path) > 1 {
		sc.at(func() {
			if sc.Plan == nil {
				sc.cues.Look(view.Span(path...))
			}
		})
	}
	stride := min(130*ms, 1100*ms/time.Duration(len(path)))
	for i, to := range path[1:] {
		from := path[i]
		sc.add(beat{length: stride, begin: func() {
			piece := sc.Piece(e.Figure)
			piece.At = to
			if !e.Shoved {
				piece.Facing = from.Base().Towards(to.Base())
			}
			sc.cues.Sound("step")
		}, run: func(t float64) {
			piece := sc.Piece(e.Figure)
			piece.Offset = kit.Pt(float64(from.X-to.X), float64(from.Y-to.Y)).Mul(1 - t)
			piece.Lift = 0.1 * math.Sin(t*math.Pi)
		}})
	}
	sc.at(func() { sc.Piece(e.Figure).Facing = e.Facing })
}

// enter fades a figure in on a square, as it was before the step.
func (sc *script) enter(id game.FigureID, at board.Square) {
	sc.spotted[id] = true
	f := sc.step.Before.Figure(id)
	if f.ID == game.Nobody {
		f = sc.step.After.Figure(id)
	} else if f.At == at {
		f.Asleep = sc.step.After.Figure(id).Asleep
	}
	f.At, f.Hidden, f.Fate = at, false, ""
	sc.at(func() {
		sc.Pieces = append(sc.Pieces, view.Piece{Figure: f, Faint: 1})
		sc.during(400*ms, effect{run: func(t float64) { sc.Piece(id).Faint = 1 - t }})
	})
}

func (sc *script) spot(id game.FigureID) {
	f := sc.step.After.Figure(id)
	if sc.sees(id) {
		return
	}
	sc.enter(id, f.At)
	if sc.step.After.Brief().AI == game.SkirmishAI {
		sc.add(beat{length: 300 * ms, begin: func() { sc.float(f.Base(), "Spotted", warning) }})
	}
}

func (sc *script) announce(id game.FigureID, words, sound string) {
	if !sc.sees(id) {
		return
	}
	sc.add(beat{length: 450 * ms, begin: func() {
		sc.float(sc.Piece(id).Base(), words, plain)
		if sound != "" {
			sc.cues.Sound(sound)
		}
	}})
}

// change shows a prop's new state. If a hidden enemy is behind it, that just appears.
func (sc *script) change(by game.FigureID, sound, words string, at board.Square) {
	if !sc.sees(by) {
		return
	}
	sc.add(beat{length: 750 * ms, begin: func() {
		sc.State = sc.step.After.Known()
		sc.cues.Sound(sound)
		if sound == "door" {
			sc.cues.Look(sc.beyond(at))
		} else {
			sc.float(at.Base(), words, good)
			sc.burst(at.Base(), warning)
		}
	}})
}

// beyond is the part of the board round a door that has opened, with the enemies that it shows.
func (sc *script) beyond(door board.Square) kit.Rect {
	const near = 12
	r := view.Span(door).Inset(-3)
	for _, event := range sc.step.Events {
		if spotted, ok := event.(game.Spotted); ok {
			if f := sc.step.After.Figure(spotted.Figure); f.Base().Span(door.Base()) <= near {
				r = r.Union(view.Extent(f.Base()))
			}
		}
	}
	return r
}

func (sc *script) finding(e game.ChestOpened) string {
	if sc.step.After.Chests()[e.Chest].Quest {
		return "The quest item"
	}
	if e.Item != "" {
		return sc.step.After.ItemTitle(e.Item)
	}
	return "Empty"
}
