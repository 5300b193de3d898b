package panel

import (
	"fmt"
	"slices"
	"strings"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/stage"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// showStakes gives a turn with one or two different attacks in full, and a busier one a line a figure.
func showStakes(u *kit.UI, r *kit.Rect, s *game.State, stakes []intent.Stake) {
	const detailed, listed = 2, 8
	blows := 0
	for _, stake := range stakes {
		blows += len(stake.Blows)
	}
	for i, stake := range stakes[:min(listed, len(stakes))] {
		full := blows <= detailed && len(stake.Blows) > 0
		if full || i == 0 || blows <= detailed && len(stakes[i-1].Blows) > 0 {
			u.Divider(r.CutTop(9))
		}
		if full {
			stakeInFull(u, r, s, stake)
		} else {
			stakeInBrief(u, r, stake)
		}
		if len(stake.Notes) > 0 && (i == 0 || !slices.Equal(stake.Notes, stakes[i-1].Notes)) {
			u.Flow(r, strings.Join(stake.Notes, " "), kit.Small.Sized(12).In(kit.Ivory))
		}
	}
	if len(stakes) > listed {
		u.Flow(r, fmt.Sprintf("and %d more, marked on the board", len(stakes)-listed), kit.Small.Aligned(kit.Centre))
	}
}

func stakeColour(u *kit.UI, stake intent.Stake) kit.Colour {
	if stake.Against {
		return u.Palette.Bad
	}
	return kit.Gold
}

// columnsNeed is the least width at which a stake is set out in columns. In less, it is written out.
const columnsNeed = 340

func stakeInBrief(u *kit.UI, r *kit.Rect, stake intent.Stake) {
	var dice string
	switch len(stake.Blows) {
	case 0:
		dice = "if another falls"
	case 1:
		dice = fmt.Sprintf("%s against %d", words.Dice(stake.Blows[0].Odds.Attack), stake.Blows[0].Odds.Defence)
	default:
		dice = words.Count(len(stake.Blows), "attack")
	}
	chance, style := stake.Chance+" "+stake.Outcome, kit.Strong.Sized(13).In(stakeColour(u, stake))
	if r.W < columnsNeed {
		u.Flow(r, stake.Name+": "+chance+" ("+dice+")", style.Sized(12))
		return
	}
	row := r.CutTop(20)
	u.Label(row.CutRight(122), chance, u.Fitted(chance, 122, 9, style.Aligned(kit.Right)))
	u.Label(row.CutRight(104), dice, kit.Small.Sized(12))
	u.Label(row, stake.Name, kit.Body.Sized(13))
}

// stakeInFull shows both pools of each attack with their modifiers, beside the chance.
func stakeInFull(u *kit.UI, r *kit.Rect, s *game.State, stake intent.Stake) {
	pools, colour, narrow := *r, stakeColour(u, stake), r.W < columnsNeed
	figure := kit.Strong.Sized(26).In(colour).Aligned(kit.Centre)
	if narrow {
		u.Flow(&pools, stake.Chance+" "+stake.Outcome, figure.Sized(16))
	} else {
		chance := pools.CutRight(84)
		u.Label(chance.CutTop(32), stake.Chance, u.Fitted(stake.Chance, chance.W, 9, figure))
		u.Label(chance.CutTop(14), stake.Outcome, kit.Small.Sized(12).In(colour).Aligned(kit.Centre))
	}
	for _, blow := range stake.Blows {
		attacker, defender, odds := s.Figure(blow.Figure), s.Figure(blow.Target), blow.Odds
		pool{
			name: attacker.Name, side: attacker.Side, printed: attacker.Dice(blow.Weapon), rolled: odds.Attack,
			rules: s.Brief().Rules, modifiers: odds.AttackModifiers, note: "needs " + words.Count(odds.Need, "hit"),
		}.show(u, &pools, narrow)
		pool{
			name: stake.Name, side: defender.Side, printed: defender.Fight, rolled: odds.Defence,
			rules: s.Brief().Rules, modifiers: odds.DefenceModifiers, note: armourNote(&attacker, &defender, odds),
		}.show(u, &pools, narrow)
	}
	r.CutTop(max(48, pools.Y-r.Y))
}

// armourNote says which dice are thrown away, and why.
func armourNote(attacker, defender *game.Figure, odds game.Odds) string {
	if attacker.Feeble && odds.Armour > defender.Protection() {
		return fmt.Sprintf("feeble foe: hit on %d+", odds.Armour+1)
	}
	return fmt.Sprintf("Armour %d", odds.Armour)
}

// A pool is one side's dice in an attack.
type pool struct {
	name, note      string
	side            game.Side
	printed, rolled int
	modifiers       game.Modifiers
	rules           game.RuleSet
}

func (p pool) show(u *kit.UI, r *kit.Rect, narrow bool) {
	if narrow {
		u.Flow(r, p.name+": "+words.Dice(p.rolled)+", "+p.note, kit.Body.Sized(12))
	} else {
		p.inARow(u, r.CutTop(22))
	}
	if p.modifiers != 0 {
		u.Flow(r, p.modifierLine(), kit.Small.Sized(12).In(u.Palette.Warning))
	}
}

func (p pool) inARow(u *kit.UI, row kit.Rect) {
	small := kit.Small.Sized(12)
	u.Label(row.CutLeft(min(104, row.W*0.36)), p.name, kit.Body.Sized(13))
	pitch := min(19, (row.W-u.Width(p.note, small)-6)/float64(p.rolled))
	for range p.rolled {
		stage.Die(u, row.CutLeft(pitch).Centred(pitch-4, pitch-4), 5, view.SideColour(u, p.side))
	}
	u.Label(row.Move(4, 0), p.note, small)
}

// modifierLine lists the modifiers, and says so if the rules did not let all of them count.
func (p pool) modifierLine() string {
	terms, sum := p.modifiers.Terms(), p.printed
	for _, term := range terms {
		sum += term.Value
	}
	switch {
	case sum < p.rolled && p.rules != game.Classic:
		return words.Terms(terms) + "; penalties stop at the smallest pool"
	case sum < p.rolled:
		return fmt.Sprintf("%s, but nobody rolls fewer than %d dice", words.Terms(terms), p.rolled)
	case sum > p.rolled:
		return fmt.Sprintf("%s, but nobody rolls more than %d dice", words.Terms(terms), p.rolled)
	}
	return words.Terms(terms)
}
