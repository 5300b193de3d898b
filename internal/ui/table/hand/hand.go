// Package hand turns the player's pointer, keys and buttons into commands for a hero. It holds what
// the player is in the middle of saying, and draws nothing.
package hand

import (
	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/viewport"
	"unseen/internal/ui/table/words"
)

// A Game is what a Hand plays. It offers nothing that is hidden from the player.
type Game interface {
	// Known is the game as far as the player can tell.
	Known() *game.State
	// Accepts reports whether this is a moment for commands.
	Accepts() bool
	// Do applies commands as one decision, or says why not.
	Do(commands ...game.Command) error
	// DoWhileCalm is Do, but stops as soon as an enemy is in view.
	DoWhileCalm(commands ...game.Command) error
	// Think asks what the party bot would do.
	Think() <-chan ai.Plan
}

// A Voice speaks to the player.
type Voice interface {
	Say(text string)
	// Offer says something with buttons, of which Enter presses the first. It lapses when the game moves on.
	Offer(text string, choices ...Choice)
	// Lapse withdraws an Offer.
	Lapse()
}

// A Choice is a plain button with what it does. Do may be nil.
type Choice struct {
	Label string
	Do    func()
}

// A Hand is the player's side of a game.
type Hand struct {
	game     Game
	viewport *viewport.Viewport
	voice    Voice

	selected game.FigureID
	// planner is the selected hero's. It is nil unless that hero may act.
	planner *intent.Planner
	draft
	// deed says what the player last asked for, while that is being shown.
	deed string
	// errand is what the whole party is in the middle of, or nil.
	errand *errand
}

// draft is a command in the making. It lapses with the command, or when another hero is picked.
type draft struct {
	// aim is what the player points at. A finger or the keys pin it; the mouse only hovers.
	aim            aim
	aiming, pinned bool
	tool           turns.Tool
	// intent is what a click would do, as worked out for planned, or else what the hint would.
	intent  intent.Intent
	planned *aim

	// hint is on show, unless it is nil. It comes from inquiry.
	hint    *Hint
	inquiry inquiry
	// overButton is what the button under the mouse would do.
	overButton *intent.Intent
	// about describes the action that is taken up or pointed at.
	about string
}

type aim struct {
	at     board.Square
	tool   turns.Tool
	facing board.Facing
	// turned is a facing chosen by key or button, and handled one chosen by pointing.
	turned, handled bool
}

// New is a hand that holds no hero yet.
func New(g Game, v *viewport.Viewport, voice Voice) *Hand {
	return &Hand{game: g, viewport: v, voice: voice, selected: game.Nobody}
}

// Selected is the hero that the player has picked, or game.Nobody.
func (h *Hand) Selected() game.FigureID { return h.selected }

// Holding reports whether the selected hero may act.
func (h *Hand) Holding() bool { return h.planner != nil }

// Playing reports whether the player may give that hero a command now.
func (h *Hand) Playing() bool { return h.Holding() && h.game.Accepts() }

// Deed says what the player last asked for, until the next hero is picked up.
func (h *Hand) Deed() string { return h.deed }

// PickUp starts afresh with a hero that may act: the one preferred if it can, or else the first.
// If the party is on an errand, it goes on with that instead.
func (h *Hand) PickUp(preferred game.FigureID) {
	h.putDown(preferred)
	s, ready := h.game.Known(), h.readyHeroes()
	if !h.game.Accepts() || s.Phase() != game.HeroPhase || len(ready) == 0 {
		return
	}
	if h.runErrand() {
		return
	}
	if !s.Ready(preferred) {
		preferred = ready[0]
	}
	h.take(preferred)
	h.viewport.Follow(s, preferred)
}

func (h *Hand) putDown(selected game.FigureID) {
	h.dropHint()
	h.selected, h.planner, h.draft, h.deed = selected, nil, draft{}, ""
}

// take selects a hero that may act.
func (h *Hand) take(id game.FigureID) {
	h.voice.Lapse()
	h.putDown(id)
	h.planner = intent.For(h.game.Known(), id)
	if !h.viewport.Holds(h.planner.Hero.Base()) {
		h.viewport.Follow(h.game.Known(), id)
	}
}

func (h *Hand) readyHeroes() (ready []game.FigureID) {
	s := h.game.Known()
	for _, hero := range s.Heroes() {
		if s.Ready(hero.ID) {
			ready = append(ready, hero.ID)
		}
	}
	return ready
}

// Choose is the player asking for a hero, as it is shown. It ends no turn without asking.
func (h *Hand) Choose(hero game.Figure) {
	s := h.game.Known()
	switch {
	case !h.Playing() || !hero.Standing():
		h.viewport.Show(hero.Base())
	case s.Ready(hero.ID):
		h.take(hero.ID)
	case hero.Done:
		h.viewport.Show(hero.Base())
		h.voice.Say(hero.Name + " has had a turn this round.")
	default:
		active := s.Figure(s.Active())
		h.Cancel()
		h.voice.Offer(active.Name+"'s turn is under way.",
			Choice{Label: "End it and take " + hero.Name, Do: func() { h.endTurnFor(hero.ID) }})
	}
}

// Do sends commands, and reports whether they were taken. If not, it says why and changes nothing.
// The hero stays in hand if its turn goes on.
func (h *Hand) Do(commands ...game.Command) bool { return h.taken(h.game.Do(commands...)) }

// taken follows the game's answer to some commands.
func (h *Hand) taken(err error) bool {
	if err != nil {
		h.voice.Say(words.Sentence(err))
		return false
	}
	h.putDown(h.selected)
	s := h.game.Known()
	if s.Active() == h.selected && s.Ready(h.selected) {
		h.planner = intent.For(s, h.selected)
	}
	return true
}

// Confirm does what is previewed, or says why not.
func (h *Hand) Confirm() {
	in := h.preview()
	switch {
	case in.Marches:
		h.unlessFatal(in, func() { h.begin(&in.Target.At) })
	case in.Possible():
		h.unlessFatal(in, func() {
			done := h.Do(in.Commands...)
			if done {
				h.deed = in.Hero.Name + ": " + in.Title + "."
			}
		})
	case in.Refusal != nil:
		h.voice.Say(words.Sentence(in.Refusal))
	default:
		h.Cancel()
	}
}

// unlessFatal carries out an intent, but asks first if that would leave a friend to die.
func (h *Hand) unlessFatal(in intent.Intent, do func()) {
	friend, forsaken := h.planner.Forsaken(in)
	if !forsaken {
		do()
		return
	}
	h.Cancel()
	help := func() {
		h.tool = intent.Help
		h.pin(friend.At)
	}
	h.voice.Offer(words.Dying(&h.planner.Hero, &friend),
		Choice{Label: "Help " + friend.Name, Do: help}, Choice{Label: "Go on anyway", Do: do})
}

// Armed reports whether there is a tool, a hint or a pinned square to Cancel.
func (h *Hand) Armed() bool { return h.tool != intent.Obvious || h.hint != nil || h.pinned }

// Cancel drops the tool, the hint, the pinned square and what is left of an errand.
func (h *Hand) Cancel() {
	h.dropHint()
	h.tool, h.overButton = intent.Obvious, nil
	h.aiming, h.pinned, h.errand = false, false, nil
}
