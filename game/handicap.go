package game

import "slices"

// Difficulty scales an adventure. It never changes how either AI chooses.
type Difficulty string

// The difficulties. "" is Normal.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// Values lists every difficulty, the easiest first.
func (Difficulty) Values() []Difficulty { return []Difficulty{Easy, Normal, Hard} }

// handicap fits an adventure to the difficulty, and to a party smaller than the
// one for which it has start squares.
type handicap struct {
	party, intended int
	difficulty      Difficulty
}

func (h handicap) missing() int { return max(0, h.intended-h.party) }

// harder is -1, 0 or 1.
func (h handicap) harder() int { return slices.Index(h.difficulty.Values(), h.difficulty) - 1 }

func (h handicap) commands(full int) int {
	return max(1, min(maxCommands, full+h.harder()-(h.missing()+1)/2))
}

func (h handicap) timer(a Adventure) int {
	if a.Uncharted {
		return timerCardsPerZone * (h.missing() + max(0, -h.harder()))
	}
	percent := 100 + 25*h.missing() + map[Difficulty]int{Easy: 30, Hard: -10}[h.difficulty]
	return (a.Timer*percent + 99) / 100
}

// enemies thins the minions evenly, the first always staying, and adjusts the bosses.
func (h handicap) enemies(all []Placement) []Placement {
	keep := 100 * (h.intended - h.missing()) / h.intended
	if h.difficulty == Easy {
		keep = keep * 3 / 4
	}
	var kept []Placement
	credit := 99
	for _, p := range all {
		if p.Boss || p.Hunted {
			p.Health = h.bossHealth(p.Health)
		} else if credit += keep; credit < 100 {
			continue
		} else {
			credit -= 100
		}
		if h.difficulty == Hard {
			p.Level = min(99, p.Level+2)
			if p.Fight > 0 && p.Fight < 4 {
				p.Fight++
			}
		}
		if h.difficulty == Easy && p.Fight > 3 {
			p.Fight--
		}
		kept = append(kept, p)
	}
	return kept
}

// bossHealth falls with the party's size, to two fifths for one hero of four.
func (h handicap) bossHealth(full int) int {
	shares := h.intended + 1
	scaled := (full*(shares-h.missing()) + shares/2) / shares
	return max(1, min(99, scaled+h.harder()))
}
