package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Tell is the log's sentence for an event of the latest command, or "" for one
// that needs none. It names no hidden enemy.
func (s *State) Tell(e Event) string { return e.tell(s) }

// says starts a sentence with a figure's name, or is "" if the figure is hidden.
func (s *State) says(id FigureID, rest string) string {
	if f := s.Figure(id); !f.Hidden {
		return f.Name + " " + rest + "."
	}
	return ""
}

func (s *State) name(id FigureID) string {
	if f := s.Figure(id); !f.Hidden {
		return f.Name
	}
	return "something unseen"
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func (e Moved) tell(s *State) string {
	switch {
	case e.Shoved:
		return s.says(e.Figure, "is shoved back")
	case e.Halted && s.Stealthy():
		return s.says(e.Figure, "sees an enemy and stops")
	case e.Halted:
		return s.says(e.Figure, "runs into an enemy and stops")
	case len(e.Path) > 1 && s.Figure(e.Figure).Did&Crept != 0:
		return s.says(e.Figure, "creeps "+counted(len(e.Path)-1, "square"))
	case len(e.Path) > 1 && s.Figure(e.Figure).Side == Hero:
		return s.says(e.Figure, "moves "+counted(len(e.Path)-1, "square"))
	}
	return ""
}

func (e Attacked) tell(s *State) string {
	verb := map[Weapon]string{Fight: "fights", Shoot: "shoots at", Bolt: "casts at"}[e.Weapon]
	if e.FreeStrike {
		verb = "gets a free strike at"
	}
	result := "no hits"
	if hits := e.Roll.Hits(); hits >= e.Odds.Need {
		result = counted(hits, "hit")
	} else if hits > 0 {
		result = fmt.Sprintf("%s, %d short of a wound", counted(hits, "hit"), e.Odds.Need-hits)
	}
	return s.says(e.Figure, fmt.Sprintf("%s %s: %s", verb, s.name(e.Target), result))
}

func (e Wounded) tell(s *State) string {
	if health := s.Figure(e.Figure).Health; e.Wounds < health {
		return s.says(e.Figure, fmt.Sprintf("is wounded (%d of %d)", e.Wounds, health))
	}
	return ""
}

func (e Departed) tell(s *State) string {
	if e.Bones {
		return s.says(e.Figure, "collapses into a pile of bones")
	}
	return s.says(e.Figure, departures[e.Fate])
}

var departures = map[Fate]string{
	Fallen: "falls", Exited: "leaves the dungeon", Routed: "routs", Escaped: "escapes",
	Downed: "is down, and must be helped up by the end of the next round",
}

func (e HelpedUp) tell(s *State) string { return s.says(e.Figure, "helps "+s.name(e.Target)+" up") }

func (e Snared) tell(s *State) string {
	switch {
	case e.By == OrderPin && e.Freed:
		return s.says(e.Figure, "is no longer pinned")
	case e.By == OrderPin:
		return s.says(e.Figure, "is pinned")
	case e.Freed:
		return s.says(e.Figure, "has a way out again")
	}
	return s.says(e.Figure, "is cut off")
}

func (e Trapped) tell(s *State) string {
	if e.By == OrderPin {
		return s.says(e.Figure, "is trapped: pinned against a friend, with no room to move")
	}
	return s.says(e.Figure, "is trapped: cut off, with no friend at its side")
}

func (e CardDealt) tell(*State) string {
	return fmt.Sprintf("The Overlord will play %s: %s.", e.Card.Order.Title(), counted(e.Commands, "command"))
}

func (e BandAnnounced) tell(*State) string {
	if e.Waits {
		return "The band waits a round, since so many minions are about."
	}
	when := "when this round ends"
	if e.Band.Due > 1 {
		when = "in " + counted(e.Band.Due, "round")
	}
	if e.Hastened {
		return fmt.Sprintf("The idle commands hurry the band: it arrives %s.", when)
	}
	return fmt.Sprintf("Drums: a band of %d arrives %s.", e.Band.Size, when)
}

func (e Arrived) tell(s *State) string {
	if e.Raised {
		return s.says(e.Figure, "rises from the bones")
	}
	return s.says(e.Figure, "joins the enemy")
}

func (e Affected) tell(s *State) string {
	result := map[Effect]string{Heal: "is healed of a wound", Weaken: "has 1 less Armour", Quicken: "has 3 more Move",
		Strengthen: "has one more attack die", Hex: "has one attack die fewer"}[e.Effect]
	if result == "" {
		return s.says(e.Figure, "casts "+e.Source)
	}
	return s.says(e.Figure, fmt.Sprintf("uses %s: %s %s", e.Source, s.name(e.Target), result))
}

func (e FeatUsed) tell(s *State) string { return s.says(e.Figure, "uses a feat: "+e.Feat.Title()) }

func (e DoorStruck) tell(s *State) string {
	if e.Roll.Hits() > 0 {
		return s.says(e.Figure, "smashes the lock")
	}
	return s.says(e.Figure, "strikes the lock, but it holds")
}

func (e DoorOpened) tell(s *State) string {
	const unseen = "Somewhere a door creaks."
	switch {
	case e.Figure != Nobody:
		return cmp.Or(s.says(e.Figure, "opens a door"), unseen)
	case slices.ContainsFunc(s.now.Doors[e.Door].Squares, s.Revealed):
		return "A door grinds open."
	}
	return unseen
}

func (AlarmRang) tell(*State) string { return "An alarm rings: the enemy knows where you are." }

func (e ChestOpened) tell(s *State) string {
	var finds []string
	if s.now.Chests[e.Chest].Quest {
		finds = append(finds, "the quest item")
	}
	if e.Item != "" {
		finds = append(finds, s.ItemTitle(e.Item))
	}
	return s.says(e.Figure, "opens a chest and finds "+cmp.Or(strings.Join(finds, " and "), "nothing"))
}

func (e ObjectiveDone) tell(s *State) string {
	return s.says(e.Figure, "completes "+cmp.Or(s.now.Objectives[e.Objective].Label, "an objective"))
}

func (e ZoneRevealed) tell(*State) string {
	switch e.Behaviour {
	case "":
		return "A new zone is revealed."
	case Watchful:
		return "A new zone is revealed. Its minions watch for " + conditionWords(e.Watches) + "."
	case Horde:
		return "A new zone is revealed. Its minions are a horde."
	}
	return fmt.Sprintf("A new zone is revealed. Its minions are %s.", e.Behaviour)
}

func (e Spotted) tell(s *State) string {
	if !s.skirmish() {
		return ""
	}
	return s.says(e.Figure, "comes into view")
}

func (Woke) tell(*State) string { return "" }

func (e Posted) tell(s *State) string { return s.says(e.Figure, "stands guard") }

func (e Braced) tell(s *State) string { return s.says(e.Figure, "braces, giving up its turn") }

func (e NoiseMade) tell(s *State) string {
	if s.Stealthy() { // where whoever notices is told of instead
		return ""
	}
	if e.Noise.Radius == 0 {
		return s.says(e.Figure, "makes no sound")
	}
	return s.says(e.Figure, "can be heard "+counted(e.Noise.Radius, "square")+" away")
}

func (TokenDrawn) tell(*State) string { return "" }

func (e CardDrawn) tell(*State) string {
	if e.Commands == 0 {
		return ""
	}
	lead := "The Overlord plays"
	if e.Interrupt {
		lead = "The Overlord interrupts with"
	}
	if e.Idle {
		return fmt.Sprintf("%s %s, but no enemy is ready to obey.", lead, e.Card.Order.Title())
	}
	text := fmt.Sprintf("%s %s: %s", lead, e.Card.Order.Title(), counted(e.Commands, "command"))
	if len(e.Card.Threats) > 0 {
		text += ", +3 threat to " + conditionWords(e.Card.Threats)
	}
	return text + "."
}

var thoseWhoMeet = map[Condition]string{
	Spellcaster:  "spellcasters",
	Marksman:     "marksmen",
	QuestCarrier: "the quest hero",
}

func conditionWords(conditions []Condition) string {
	words := make([]string, len(conditions))
	for i, c := range conditions {
		words[i] = cmp.Or(thoseWhoMeet[c], "the "+string(c))
	}
	return strings.Join(words, " and ")
}

func (e TimerTurned) tell(*State) string {
	effect := map[TimerEffect]string{
		ExtraCommand:   "The timer card gives the Overlord an extra command.",
		Raising:        "The timer card calls on the dead.",
		BonusDie:       "The timer card adds a die to the enemy's next attack.",
		Reinforcements: "The timer card calls for reinforcements.",
		KeptInterrupt:  "The Overlord keeps the timer card: the next card between heroes will interrupt.",
	}[e.Effect]
	if e.Left == 0 {
		return strings.TrimSpace(effect + " The timer deck is empty: one round remains.")
	}
	return effect
}

func (e RoundBegan) tell(*State) string { return fmt.Sprintf("Round %d.", e.Round) }

func (e Ended) tell(*State) string {
	return map[Outcome]string{
		Victory:       "The heroes win.",
		HeroFell:      "A hero has fallen. The adventure is lost.",
		OutOfTime:     "Time has run out. The adventure is lost.",
		Doomed:        "Events have turned against the heroes. The adventure is lost.",
		QuarryEscaped: "The quarry has escaped. The adventure is lost.",
	}[e.Outcome]
}
