package game

import (
	"math/bits"
	"slices"
)

// trial stands in for the dice, to lead a turn down one of the ways it could go.
//
// The ways share the numbers from 0 up to Certain, each in proportion to its
// chance. A trial follows one number: each roll divides the stretch that is left
// among its results, and takes the result whose part holds that number.
type trial struct {
	number Chance
	left   stretch
	// divided is what the next roll divides. It is left until there are maxWays.
	divided stretch
	ways    int
	// struckOnce lists figures for which all that matters is whether they are wounded.
	struckOnce []FigureID
}

// stretch is the numbers from one up to another.
type stretch struct{ from, to Chance }

// maxWays bounds the work of a forecast. Past it, the remaining rolls go well or
// badly together, which keeps each one's own chance.
const maxWays = 512

func newTrial(number Chance, struckOnce []FigureID) *trial {
	all := stretch{0, Certain}
	return &trial{number: number, left: all, divided: all, ways: 1, struckOnce: struckOnce}
}

// medianTrial gives each roll the result in the middle of its own.
func medianTrial() *trial {
	t := newTrial(Certain/2, nil)
	t.ways = maxWays
	return t
}

func (t *trial) chance() Chance { return t.left.to - t.left.from }

// roll picks the hits of a roll, the fewest first. All that wound count as one result.
func (t *trial) roll(odds Odds, against FigureID) Roll {
	results := []int{0, odds.Need}
	if !slices.Contains(t.struckOnce, against) {
		results = results[:0]
		for hits := range min(odds.Need, odds.Attack) + 1 {
			results = append(results, hits)
		}
	}
	hits, part := 0, t.divided
	for _, least := range results[1:] {
		odds.Need = least
		border := t.divided.to - (t.divided.to - t.divided.from).times(odds.Chance())
		if t.number < border {
			part.to = border
			break
		}
		hits, part.from = least, border
	}
	t.left = stretch{max(t.left.from, part.from), min(t.left.to, part.to)}
	if t.ways < maxWays {
		t.ways *= len(results)
		t.divided = t.left
	}
	return Roll{Attack: slices.Repeat([]int{6}, hits), Armour: odds.Armour}
}

// times is the chance of two independent things, rounded down.
func (c Chance) times(o Chance) Chance {
	high, low := bits.Mul64(uint64(c), uint64(o))
	product, _ := bits.Div64(high, low, uint64(Certain))
	return Chance(product)
}
