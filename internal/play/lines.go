package play

import (
	"slices"
	"strings"

	"unseen/ai"
	"unseen/game"
)

// A teller writes the lines of one decision in the order in which the player meets them. An enemy
// comes into view before anything is said of it, and its reason stands just before what it did.
type teller struct {
	lines []Line
	// untold are the turns whose reasons are still to be given.
	untold []ai.Activation
	// snares are the changes since the last line in who is pinned or cut off.
	snares []game.Snared
}

// expect takes in the enemy's plan, which may be nil, before it is played.
func (t *teller) expect(plan *ai.Plan) {
	if plan == nil {
		return
	}
	if plan.Summary != "" {
		t.lines = append(t.lines, Line{plan.Summary, Reason})
	}
	gathers := len(plan.Activations) > 0 && plan.Activations[0].Why == ai.Gather
	if !gathers && plan.Group == nil { // the summary of a gather or of a group's plan says it all
		t.untold = plan.Activations
	}
}

// tell takes in the events of a command to a figure, or to game.Nobody, that has just been applied.
func (t *teller) tell(s *game.State, figure game.FigureID, events []game.Event) {
	entrance := game.Event(game.Spotted{Figure: figure})
	isEntrance := func(e game.Event) bool {
		spotted, ok := e.(game.Spotted)
		return ok && spotted.Figure == figure
	}
	if slices.ContainsFunc(events, isEntrance) && s.Tell(entrance) != "" {
		t.lines = append(t.lines, Line{Text: s.Tell(entrance)})
	}
	band := bandIn(s, events)
	for _, event := range events {
		if snared, ok := event.(game.Snared); ok {
			t.noteSnare(snared)
			continue
		}
		line := Line{Text: s.Tell(event), Tone: toneOf(event)}
		placeInBand := slices.Index(band, idOfArrival(event))
		if placeInBand == 0 {
			line.Text = bandLine(s, band)
		}
		if line.Text == "" || isEntrance(event) || placeInBand > 0 {
			continue
		}
		due := len(t.untold)
		if figure != game.Nobody && line.Tone != Heading {
			due = 1 + slices.IndexFunc(t.untold, func(a ai.Activation) bool { return a.Figure == figure })
		}
		t.giveReasons(s, due)
		t.tellSnares(s)
		t.lines = append(t.lines, line)
	}
}

// idOfArrival is the figure that an event brings on, or game.Nobody.
func idOfArrival(event game.Event) game.FigureID {
	if arrived, ok := event.(game.Arrived); ok {
		return arrived.Figure
	}
	return game.Nobody
}

// bandIn lists the figures of a band that some events bring into view.
func bandIn(s *game.State, events []game.Event) (band []game.FigureID) {
	for _, event := range events {
		if f := s.Figure(idOfArrival(event)); f.InBand && !f.Hidden {
			band = append(band, f.ID)
		}
	}
	return band
}

func bandLine(s *game.State, band []game.FigureID) string {
	var names []string
	for _, id := range band {
		names = append(names, s.Figure(id).Name)
	}
	return "The band arrives: " + strings.Join(names, ", ") + "."
}

// giveReasons tells of the first so many untold turns. One by a hidden enemy is passed over.
func (t *teller) giveReasons(s *game.State, turns int) {
	for _, turn := range t.untold[:turns] {
		if !s.Figure(turn.Figure).Hidden {
			t.lines = append(t.lines, Line{turn.Reason, Reason})
		}
	}
	t.untold = t.untold[turns:]
}

// finish is all the lines, once the last command has been told.
func (t *teller) finish(s *game.State) []Line {
	t.giveReasons(s, len(t.untold))
	t.tellSnares(s)
	return t.lines
}

func toneOf(event game.Event) Tone {
	switch e := event.(type) {
	case game.Snared:
		if !e.Freed {
			return Harm
		}
	case game.RoundBegan, game.CardDrawn, game.CardDealt, game.Ended:
		return Heading
	case game.Trapped, game.Wounded, game.Departed, game.AlarmRang, game.TrapSprung, game.Spawned, game.Called:
		return Harm
	case game.Roused:
		if e.Sense == game.Seen {
			return Harm
		}
	case game.Said:
		return Story
	}
	return ""
}

// Story is the tone of what a quest's author has to say.
const Story Tone = "story"

// Seals reports whether an event showed the player something new.
func Seals(event game.Event) bool {
	switch e := event.(type) {
	case game.Attacked, game.DoorStruck, game.CardDrawn, game.TokenDrawn, game.ZoneRevealed, game.Spotted,
		game.CardDealt, game.TimerTurned, game.ChestOpened, game.AlarmRang, game.Ended:
		return true
	case game.Said, game.LeverPulled, game.DoorFound, game.TrapFound, game.TrapSprung, game.Spawned, game.Given,
		game.TimerChanged, game.Listened:
		return true
	case game.DoorOpened:
		return e.Figure == game.Nobody
	case game.Moved:
		return e.Halted
	}
	return false
}
