package stage

import (
	"fmt"
	"math"
	"time"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// A Throw is the dice of one attack. They tumble, slide into order, and are then judged in pairs.
type Throw struct {
	game.Attacked
	Attacker, Defender game.Figure
	// Where is the part of the board that the tray should leave uncovered.
	Where kit.Rect

	progress float64
	until    time.Duration
}

const (
	tumbled, sorted = 0.4, 0.72 // shares of a throw
	namesWidth      = 132
	dieSide, dieGap = 32, 7
)

// Size is the size of the tray.
func (t *Throw) Size() (width, height float64) {
	return namesWidth + 28 + float64(max(4, t.Odds.Attack, t.Odds.Defence))*(dieSide+dieGap), 136
}

// Paint draws the tray in r.
func (t *Throw) Paint(u *kit.UI, r kit.Rect) {
	if u.Still {
		t.progress = max(t.progress, sorted)
	}
	u.Plaque(r)
	r = r.Pad(14, 10)
	verdict := r.CutBottom(22)
	names := r.CutLeft(namesWidth)
	pitch := min(dieSide+dieGap, r.W/float64(max(t.Odds.Attack, t.Odds.Defence)))
	attack, defence := view.SideColour(u, t.Attacker.Side), view.SideColour(u, t.Defender.Side)
	verb := map[game.Weapon]string{game.Fight: "fights", game.Shoot: "shoots", game.Bolt: "casts"}[t.Weapon]
	if t.FreeStrike {
		verb = "free strike"
	}
	name := func(r kit.Rect, who, does string, c kit.Colour) {
		u.Label(r.CutTop(19), who, kit.Strong.Sized(14).In(kit.Mix(c, kit.White, 0.35)))
		u.Label(r.CutTop(16), does, kit.Small.Sized(12))
	}
	name(names, t.Attacker.Name, verb, attack)
	name(names.Move(0, 54), t.Defender.Name, fmt.Sprintf("Armour %d", t.Odds.Armour), defence)

	judged := t.progress >= sorted
	place := func(i, of int, y float64) kit.Rect {
		landed := (of - 1 - i + of/2) % of
		slide := max(0, min(1, (t.progress-tumbled)/(sorted-tumbled)))
		column := float64(landed) + float64(i-landed)*slide*slide*(3-2*slide)
		hop := max(0, 1-t.progress/tumbled) * 9 * math.Abs(math.Sin(t.progress*22+float64(i)))
		return kit.R(r.X+column*pitch, r.Y+y-hop, pitch-dieGap, pitch-dieGap)
	}
	for i, face := range t.Roll.Defence {
		beaten := judged && i < len(t.Roll.Attack) && t.Roll.Hit(i)
		u.Faded(fadedIf(beaten), func() { Die(u, place(i, len(t.Roll.Defence), 56), t.face(face, i+3), defence) })
	}
	for i, face := range t.Roll.Attack {
		die := place(i, len(t.Roll.Attack), 2)
		u.Faded(fadedIf(judged && !t.Roll.Hit(i)), func() { Die(u, die, t.face(face, i), attack) })
		if judged {
			t.judge(u, i, die, kit.Pt(die.Centre().X, r.Y+45))
		}
	}
	if judged {
		words, c := t.verdict(u)
		u.Label(verdict, words, kit.Strong.In(c).Aligned(kit.Centre))
	}
}

func fadedIf(lost bool) float64 {
	if lost {
		return 0.45
	}
	return 1
}

// face is what a die shows: anything while it tumbles.
func (t *Throw) face(final, salt int) int {
	if t.progress >= tumbled {
		return final
	}
	return 1 + (int(t.progress*16)*5+salt*salt+salt)%6
}

// judge marks a pair: a hit, a die too low for the armour, or one that was matched.
func (t *Throw) judge(u *kit.UI, i int, die kit.Rect, between kit.Point) {
	switch {
	case t.Roll.Hit(i):
		u.Outline(die.Inset(-2.5), 8, 2.5, kit.Gold)
		style := kit.Strong.Sized(13).In(kit.Gold).Aligned(kit.Centre)
		u.Label(kit.Around(between.Add(kit.Pt(0, 1)), 40, 14), "hit", style)
	case t.Roll.Attack[i] <= t.Roll.Armour:
		u.Sprite("icon-armour", kit.Around(between, 19, 19))
	default:
		u.Label(kit.Around(between, 44, 14), "held", kit.Small.Sized(11).Aligned(kit.Centre))
	}
}

func (t *Throw) verdict(u *kit.UI) (string, kit.Colour) {
	switch hits := t.Roll.Hits(); {
	case hits == 0:
		return "No hits", kit.Muted
	case hits < t.Odds.Need:
		return fmt.Sprintf("%s, %d short of a wound", words.Count(hits, "hit"), t.Odds.Need-hits), u.Palette.Warning
	case t.Target == game.Nobody:
		return "The lock breaks", kit.Gold
	default:
		return words.Count(hits, "hit") + ": a wound", kit.Gold
	}
}

// pips has a bit for each of a die's nine places.
var pips = [7]int{0, 0o020, 0o401, 0o421, 0o505, 0o525, 0o555}

// Die paints a die. Face 0 is blank.
func Die(u *kit.UI, r kit.Rect, face int, c kit.Colour) {
	u.Round(r.Inset(-1).Move(0, r.W/22), r.W/4.5, kit.Black)
	u.Shaded(r, r.W/5, kit.Mix(c, kit.White, 0.22), kit.Mix(c, kit.Black, 0.38))
	u.Outline(r, r.W/5, 1, kit.Fade(kit.White, 0.3))
	for i := range 9 {
		if pips[face]>>i&1 == 1 {
			u.Disc(r.At(0.25+0.25*float64(i%3), 0.25+0.25*float64(i/3)), r.W/10.5, kit.White)
		}
	}
}
