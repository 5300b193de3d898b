package game

import (
	"cmp"
	"slices"
)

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
	// sleepless is a skirmish adventure that the Overlord runs, which wakes all whom it was meant to let sleep.
	sleepless bool
	// alone is one hero, where there should be more, under rules that allow for it.
	alone  bool
	menace Menace
}

func (s *State) handicapFor(a Adventure, setup Setup) handicap {
	h := handicap{
		party:      len(setup.Party),
		intended:   min(len(a.Starts), MaxParty),
		difficulty: s.now.Brief.Difficulty,
		sleepless:  s.now.Rules.Stealth && a.AI == SkirmishAI && !s.skirmish(),
	}
	if s.now.Rules.Fitted {
		h.alone, h.menace = h.party == 1 && h.missing() > 0, setup.Menace
	}
	if h.alone {
		h.menace.Band = 0 // one more would double its bands
	}
	return h
}

// hearten gives a lone hero what its kind gains by that.
func (s *State) hearten(hero *Figure) {
	kind, _ := s.now.Library.Kind(hero.Kind)
	kind.Alone.addTo(hero)
}

// share is one in how many minions like a placement take part.
func (h handicap) share(p Placement) int {
	if h.sleepless && p.Asleep {
		return 3
	}
	return 1
}

func (h handicap) missing() int { return max(0, h.intended-h.party) }

// weakness is how many heroes' worth of fighting the party lacks. With what it gains, a lone hero fights as two.
func (h handicap) weakness() int {
	if h.alone {
		return h.missing() - 1
	}
	return h.missing()
}

// harder is -1, 0 or 1.
func (h handicap) harder() int { return slices.Index(h.difficulty.Values(), h.difficulty) - 1 }

func (h handicap) commands(full int) int {
	return max(1, min(maxCommands, full+h.menace.Commands+h.harder()-(h.weakness()+1)/2))
}

func (h handicap) timer(a Adventure) int {
	if a.Uncharted {
		return timerCardsPerZone * (h.missing() + max(0, -h.harder()))
	}
	if a.Timer == 0 {
		return 0
	}
	cards := max(1, a.Timer+h.menace.Timer)
	percent := 100 + 25*h.missing() + map[Difficulty]int{Easy: 30, Hard: -10}[h.difficulty]
	return (cards*percent + 99) / 100
}

func (p Placement) bounded() bool { return p.MinParty > 0 || p.MaxParty > 0 }

// mustered is a placement that takes part, with its index in the adventure's Enemies.
type mustered struct {
	Placement
	index int
}

// enemies thins each group's minions evenly, and adjusts the bosses. The first of
// a group always stays, as does any that is needed. One that bounds the party goes by that, unless it is a sleeper that the Overlord runs.
func (h handicap) enemies(all []Placement, needed func(index int) bool) []mustered {
	keep := 100 * (h.intended - h.weakness()) / h.intended
	if h.difficulty == Easy {
		keep = keep * 3 / 4
	}
	var kept []mustered
	owed := map[string]int{} // hundredths of a minion, by group
	for i, p := range all {
		switch {
		case p.Boss || p.Hunted:
			p.Health = h.bossHealth(p.Health)
		case needed(i):
		case h.party < p.MinParty || h.party > cmp.Or(p.MaxParty, MaxParty):
			continue
		case p.bounded() && h.share(p) == 1:
		default:
			owed[p.Group] += keep / h.share(p)
			if owed[p.Group] <= 0 {
				continue
			}
			owed[p.Group] -= 100
		}
		p.Stats = h.stats(p.Stats)
		kept = append(kept, mustered{p, i})
	}
	return kept
}

func (h handicap) stats(enemy Stats) Stats {
	if h.difficulty == Hard {
		enemy.Level = min(99, enemy.Level+2)
		if enemy.Fight > 0 && enemy.Fight < 4 {
			enemy.Fight++
		}
	}
	if h.difficulty == Easy && enemy.Fight > 3 {
		enemy.Fight--
	}
	return h.menace.harden(enemy)
}

// loneRespite is the rounds more between bands for a lone hero, who would otherwise spend every action on them.
const loneRespite = 4

// bands thins the bands with the party, to one figure at least, and spaces them out on Easy and for a lone hero.
func (h handicap) bands(a Adventure, size int) bandState {
	if a.Bands == 0 || size == 0 {
		return bandState{}
	}
	bands := bandState{Every: a.Bands, Size: max(1, size+h.menace.Band-h.missing())}
	if h.difficulty == Easy {
		bands.Every++
	}
	if h.alone {
		bands.Every += loneRespite
	}
	bands.Every = min(99, bands.Every)
	for _, lair := range a.Lairs {
		lair.Stats = h.stats(lair.Stats)
		bands.Lairs = append(bands.Lairs, lair)
	}
	return bands
}

// bossHealth falls with the party's size, to two fifths for one hero of four.
func (h handicap) bossHealth(full int) int {
	shares := h.intended + 1
	scaled := (full*(shares-h.weakness()) + shares/2) / shares
	return max(1, min(99, scaled+h.harder()))
}
