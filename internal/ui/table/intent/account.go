package intent

import (
	"fmt"
	"slices"
	"strings"

	"unseen/game"
	"unseen/internal/ui/table/words"
)

// An Account is a forecast as the player reads it.
type Account struct {
	// Peril warns that the turn ends on squares that a boss has marked.
	Peril string
	// Stakes has the hero first, if it meets free strikes, and then whatever it may strike.
	Stakes []Stake
	// Noise says how far the hero would be heard, and Ears who would notice. Only a skirmish has them.
	Noise, Ears string
	// Doubt warns that something hidden may change the turn, or is "".
	Doubt string
}

// A Stake is what a turn may do to one figure, or to a lock.
type Stake struct {
	// Figure is game.Nobody for a lock.
	Figure game.FigureID
	Name   string
	// Against is set if the figure is the hero.
	Against bool
	// Chance is that of the Outcome over the whole turn, such as "91%" and "to wound".
	Chance, Outcome string
	// Blows are the different attacks on it, with their dice before any has hit. There are none if it
	// is attacked only once another has fallen.
	Blows []game.Attacked
	// Notes say what else the Chance counts in, or leaves open.
	Notes []string
}

func account(s *game.State, f game.Forecast) Account {
	var a Account
	for _, toll := range f.Tolls {
		a.Stakes = append(a.Stakes, stakeOn(s.Figure(toll.Figure), toll, f))
	}
	if blows := blowsOn(game.Nobody, f); len(blows) > 0 {
		lock := Stake{Figure: game.Nobody, Name: "The lock", Outcome: "to break it", Blows: blows}
		lock.Chance, lock.Notes = f.Opens.String(), afterOtherBlows(f.Opens, blows[0], f)
		a.Stakes = append(a.Stakes, lock)
	}
	if s.Brief().AI == game.SkirmishAI && f.Hero.Standing() {
		a.Noise, a.Ears = noiseLine(f), earsLine(s, f.Ears)
	}
	if s.Stealthy() && f.Hero.Standing() {
		a.Noise = ringsLine(f)
	}
	if f.Surprise {
		a.Doubt = "An enemy that you have not seen could get in the way."
	}
	return a
}

func blowsOn(id game.FigureID, f game.Forecast) []game.Attacked {
	return slices.DeleteFunc(slices.Clone(f.Blows), func(b game.Attacked) bool { return b.Target != id })
}

func stakeOn(victim game.Figure, toll game.Toll, f game.Forecast) Stake {
	blows := blowsOn(victim.ID, f)
	stake := Stake{Figure: victim.ID, Name: victim.Name, Against: victim.ID == f.Hero.ID, Outcome: "to wound"}
	stake.Chance = toll.Wound.String()
	note := func(format string, args ...any) { stake.Notes = append(stake.Notes, fmt.Sprintf(format, args...)) }
	switch {
	case stake.Against && len(blows) == 1:
		stake.Outcome = "free strike"
	case stake.Against:
		stake.Outcome = "free strikes"
		note("%d foes strike, and that is the chance of at least one wound.", len(blows))
	case len(blows) > 1:
		note("%d attacks, and their hits add up. One alone is %v.", len(blows), blows[0].Odds.Chance())
	case len(blows) == 1 && !imperilled(victim.ID, f):
		stake.Notes = afterOtherBlows(toll.Wound, blows[0], f)
	}
	stake.Notes = append(stake.Notes, pushNotes(victim, f)...)
	if toll.Least != toll.Most {
		stake.Chance = strings.TrimSuffix(toll.Least.String(), "%") + "–" + toll.Most.String()
		note("Whether it braces may turn on a friend that you have not seen.")
	}
	if toll.Fall > 0 && (stake.Against || toll.Fall != toll.Wound) {
		note("%s falls: %v.", victim.Name, toll.Fall)
	}
	stake.Blows = slices.CompactFunc(blows, func(a, b game.Attacked) bool {
		return a.Figure == b.Figure && a.Odds == b.Odds
	})
	return stake
}

// afterOtherBlows says why a lone blow's chance is not that of its dice, if it is not.
func afterOtherBlows(chance game.Chance, blow game.Attacked, f game.Forecast) []string {
	alone, why := blow.Odds.Chance(), "the blows before it may change the dice"
	if chance.String() == alone.String() {
		return nil
	}
	if f.Blows[0].FreeStrike {
		why = "a free strike may injure or fell the hero first"
	}
	return []string{fmt.Sprintf("It would be %v, but %s.", alone, why)}
}

// noiseLine is such as "Heard 8 squares away, or 10 if seen (noise 3: ran +3)".
func noiseLine(f game.Forecast) string {
	far, level := words.Count(f.Loudest, "square"), fmt.Sprintf("noise %d", f.Noise.Level)
	if f.Quietest != f.Loudest {
		far, level = fmt.Sprintf("%d to %s", f.Quietest, far), fmt.Sprintf("%d is %s", f.Noise.Radius, level)
	}
	ifSeen := ""
	if f.IfSeen > 0 {
		ifSeen = fmt.Sprintf(", or %d if seen", f.IfSeen)
	}
	return fmt.Sprintf("Heard %s away%s (%s: %s)", far, ifSeen, level, words.Terms(f.Noise.Terms))
}

// ringsLine is such as "Heard within 3 squares, seen within 6 (walked +2)."
func ringsLine(f game.Forecast) string {
	rings := func(radius int) string {
		if radius == 0 {
			return "silent"
		}
		return fmt.Sprintf("heard within %s, seen within %d", words.Count(radius/game.Muffling, "square"), radius)
	}
	line := words.Capital(rings(f.Noise.Radius))
	terms := slices.DeleteFunc(slices.Clone(f.Noise.Terms), func(term game.Term) bool { return term.Value == 0 })
	if f.Noise.Radius > 0 && len(terms) > 0 {
		line += " (" + words.Terms(terms) + ")"
	}
	switch {
	case f.Quietest < f.Noise.Radius && len(f.Tolls) > 0:
		line += ". If the foe falls: " + rings(f.Quietest)
	case f.Loudest > f.Noise.Radius:
		line += ". At worst: " + rings(f.Loudest)
	}
	return line + "."
}

// earsLine is such as "Orc 2 and Goblin 3 will notice. Goblin 4 may notice.", or "".
func earsLine(s *game.State, ears []game.Ear) string {
	var will, may, sentences []string
	for _, ear := range ears {
		if ear.Sure {
			will = append(will, s.Figure(ear.Enemy).Name)
		} else {
			may = append(may, s.Figure(ear.Enemy).Name)
		}
	}
	if len(will) > 0 {
		sentences = append(sentences, words.List(will)+" will notice.")
	}
	if len(may) > 0 {
		sentences = append(sentences, words.List(may)+" may notice.")
	}
	return strings.Join(sentences, " ")
}

// perilLine warns of each signature move that would catch a hero where it stands.
func perilLine(s *game.State, hero game.Figure) (line string) {
	for _, peril := range s.Perils() {
		if hero.Standing() && peril.Catches(hero.At) {
			harm := "for " + words.Count(peril.Wounds, "wound")
			if hero.Wounds+peril.Wounds >= hero.Health {
				harm = "and would put " + hero.Name + " down"
			}
			line += fmt.Sprintf("%s falls here as the round ends, %s. ", peril.Title, harm)
		}
	}
	return strings.TrimSpace(line)
}
