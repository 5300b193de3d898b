package game

import (
	"encoding/hex"
	"math/rand/v2"
	"slices"
)

// dice is the game's generator, PCG. It reduces the raw numbers itself, so a
// seed means the same under every version of Go.
type dice struct{ source rand.PCG }

func newDice(seed uint64) dice { return dice{*rand.NewPCG(mix(seed), mix(^seed))} }

// mix spreads neighbouring seeds apart (the SplitMix64 finaliser).
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (d *dice) below(n int) int { return int(d.source.Uint64() % uint64(n)) }

// pool rolls n dice, highest first.
func (d *dice) pool(n int) []int {
	faces := make([]int, n)
	for i := range faces {
		faces[i] = 1 + d.below(6)
	}
	slices.Sort(faces)
	slices.Reverse(faces)
	return faces
}

func shuffled[T any](d *dice, cards []T) []T {
	cards = slices.Clone(cards)
	for i := len(cards) - 1; i > 0; i-- {
		j := d.below(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
	return cards
}

func (d dice) MarshalText() ([]byte, error) {
	state, err := d.source.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

func (d *dice) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	return d.source.UnmarshalBinary(state)
}

// Roll is both pools as they fell, highest first. An attack die above the
// defender's Armour hits if it beats the defence die at its index, or has none.
type Roll struct {
	Attack  []int
	Defence []int
	Armour  int
}

// Hit reports whether the attack die at an index is a hit.
func (r Roll) Hit(i int) bool {
	return r.Attack[i] > r.Armour && (i >= len(r.Defence) || r.Attack[i] > r.Defence[i])
}

// Hits counts the hits.
func (r Roll) Hits() int {
	hits := 0
	for i := range r.Attack {
		if r.Hit(i) {
			hits++
		}
	}
	return hits
}

func (d *dice) roll(o Odds) Roll {
	return Roll{Attack: d.pool(o.Attack), Defence: d.pool(o.Defence), Armour: o.Armour}
}
