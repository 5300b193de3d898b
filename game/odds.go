package game

import (
	"cmp"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"sync/atomic"
)

// MaxDice is the largest pool. Two such pools have 6²⁴ rolls, which a uint64 can count.
const MaxDice = 12

const minDice = 2

// Odds is an attack before its dice are rolled.
type Odds struct {
	Attack           int       `json:"attack"` // dice, after the modifiers
	Defence          int       `json:"defence"`
	Armour           int       `json:"armour"`
	Need             int       `json:"need"` // the hits that make a wound
	AttackModifiers  Modifiers `json:"attack_modifiers,omitempty"`
	DefenceModifiers Modifiers `json:"defence_modifiers,omitempty"`
}

// Term is one named part of a sum.
type Term struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// Modifiers is the set of reasons for which a pool has more or fewer dice.
type Modifiers uint16

const (
	injured Modifiers = 1 << iota
	outnumbered
	fromBehind
	inCover
	hexed
	strengthened
	aimed
	braced
	bonusDie
	ambushing
	flanking
	outnumbering
	mobbing
	pinning
	cuttingOff
	shielded
)

var modifierTerms = [...]Term{
	{"injured", -1}, {"outnumbered", -1}, {"struck from behind", -1}, {"target in cover", -1}, {"hexed", -1},
	{"strengthened", 1}, {"aimed", 1}, {"braced", 1}, {"bonus die", 1}, {"ambush", 3},
	{"from behind", 1}, {"target outnumbered", 1}, {"three on one", 1},
	{"target pinned", 1}, {"target cut off", 1}, {"shielded by a friend", 1},
}

// Terms names each modifier with the dice it adds.
func (m Modifiers) Terms() []Term {
	var terms []Term
	for i, term := range modifierTerms {
		if m>>i&1 != 0 {
			terms = append(terms, term)
		}
	}
	return terms
}

func (m Modifiers) when(applies bool) Modifiers {
	if applies {
		return m
	}
	return 0
}

// pool is what a figure rolls for so many printed dice. Those for position are
// added above the floor, so that they always count.
func (f *Figure) pool(printed int, m Modifiers) int {
	const forPosition = flanking | outnumbering | mobbing | pinning | cuttingOff | shielded
	floor := minDice
	if f.Feeble {
		floor = 1
	}
	dice := max(floor, printed+(m&^forPosition).sum())
	return min(MaxDice, dice+(m&forPosition).sum())
}

func (m Modifiers) sum() (dice int) {
	for ; m != 0; m &= m - 1 {
		dice += modifierTerms[bits.TrailingZeros16(uint16(m))].Value
	}
	return dice
}

// Chance is an exact probability, in parts of Certain.
type Chance uint64

// Certain is 6²⁴, which the rolls of any two pools divide.
const Certain Chance = 4738381338321616896

// PerMille is the chance in thousandths, rounded to the nearest.
func (c Chance) PerMille() int { return int((c + Certain/2000) / (Certain / 1000)) }

// String is a percentage, which is 0% or 100% only when that is exact.
func (c Chance) String() string {
	switch percent := (c + Certain/200) / (Certain / 100); {
	case percent == 0 && c > 0:
		return "under 1%"
	case percent == 100 && c < Certain:
		return "over 99%"
	default:
		return fmt.Sprintf("%d%%", uint64(percent))
	}
}

// Chance is how likely the attack is to wound.
func (o Odds) Chance() Chance {
	if !o.inRange() {
		return 0
	}
	atLeast := o.tally().atLeast
	return atLeast[min(max(o.Need, 0), len(atLeast)-1)]
}

// Counts is how many of the total rolls give 0 hits, 1 hit and so on. It reads
// only Attack, Defence and Armour, and fails if one is out of range.
func (o Odds) Counts() (counts []uint64, total uint64, err error) {
	if err := cmp.Or(between("the attack", o.Attack, 1, MaxDice), between("the defence", o.Defence, 0, MaxDice),
		between("armour", o.Armour, 1, maxArmour)); err != nil {
		return nil, 0, err
	}
	return slices.Clone(o.tally().counts), o.tally().total, nil
}

const maxArmour = 5

func (o Odds) inRange() bool {
	return o.Attack >= 1 && o.Attack <= MaxDice && o.Defence >= 0 && o.Defence <= MaxDice &&
		o.Armour >= 1 && o.Armour <= maxArmour
}

// tally is the rolls of two pools against some Armour.
type tally struct {
	counts  []uint64 // by hits
	total   uint64
	atLeast []Chance // by hits, up to one more than there can be
}

var tallies [MaxDice + 1][MaxDice + 1][maxArmour + 1]atomic.Pointer[tally]

// tally is worked out once for any odds that are inRange.
func (o Odds) tally() *tally {
	known := &tallies[o.Attack][o.Defence][o.Armour]
	if t := known.Load(); t != nil {
		return t
	}
	t := &tally{counts: o.countRolls(), atLeast: make([]Chance, o.Attack+2)}
	for _, n := range t.counts {
		t.total += n
	}
	for hits, n := range slices.Backward(t.counts) {
		t.atLeast[hits] = t.atLeast[hits+1] + Chance(n)*(Certain/Chance(t.total))
	}
	known.Store(t)
	return t
}

// countRolls deals out both sorted pools a face at a time, from 6 down. An attack
// die hits when fewer defence dice are as high as there are places before it.
func (o Odds) countRolls() []uint64 {
	type dealings [MaxDice + 1][MaxDice + 1][MaxDice + 1]uint64 // by attack dice, defence dice and hits
	ways := new(dealings)
	ways[0][0][0] = 1
	for face := 6; face >= 1; face-- {
		next := new(dealings)
		for so := range o.pools(pools{}) {
			for now := range o.pools(so) {
				orders := choose(o.Attack-so.attack, now.attack-so.attack) *
					choose(o.Defence-so.defence, now.defence-so.defence)
				more := 0
				if face > o.Armour {
					more = max(0, now.attack-max(so.attack, now.defence))
				}
				for hits, n := range ways[so.attack][so.defence][:so.attack+1] {
					next[now.attack][now.defence][hits+more] += n * orders
				}
			}
		}
		ways = next
	}
	return slices.Clone(ways[o.Attack][o.Defence][:o.Attack+1])
}

// pools is how many dice of each have been dealt.
type pools struct{ attack, defence int }

// pools yields those that have at least some dice, up to all.
func (o Odds) pools(least pools) iter.Seq[pools] {
	return func(yield func(pools) bool) {
		for attack := least.attack; attack <= o.Attack; attack++ {
			for defence := least.defence; defence <= o.Defence; defence++ {
				if !yield(pools{attack, defence}) {
					return
				}
			}
		}
	}
}

func choose(n, k int) uint64 {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return uint64(ways)
}
