package panel

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

const (
	bagRule     = "Turns are drawn from a bag, so enemies may act between any two heroes."
	noiseRule   = "Half as far when out of sight. Whoever sees you attack a friend notices you at any distance."
	stealthRule = "An enemy sees you that far off if you are in its field, and hears you at half that anywhere."
	prowlRule   = "Unaware enemies walk when the round ends. Alert ones may act between any two heroes."
)

// reactions words each place of a role's list.
var reactions = map[game.Reaction]string{
	game.ReactMelee:   "Fight the nearest hero",
	game.ReactTowards: "Go for the weakest hero",
	game.ReactSupport: "Help a friend",
	game.ReactShoot:   "Shoot its target",
	game.ReactAway:    "Get away",
}

// A reading is an enemy with what it has in mind, which only a skirmisher has.
type reading struct {
	enemy game.Figure
	mind  game.Mind
	// done is what an acting skirmisher does in the end, or "".
	done game.Reaction
}

// mindCard explains a skirmisher's choice, and returns its height.
func (rd reading) mindCard(u *kit.UI, s *game.State, r kit.Rect) float64 {
	top, mood := r.Y, explain.MoodOf(u.Palette, s, &rd.enemy, rd.mind)
	line, state := r.CutTop(20), mood.Word
	if rd.mind.Target != game.Nobody && !rd.mind.Fleeing && !s.Unaware(&rd.enemy) {
		state += " by " + s.Figure(rd.mind.Target).Name
	}
	view.Medal(u, line.CutLeft(16).Centre(), 8, mood.Badge, mood.Colour)
	line.CutLeft(6)
	u.Label(line, state, kit.Strong.Sized(13.5).In(mood.Colour))
	if s.Unaware(&rd.enemy) {
		u.Flow(&r, routine(&rd.enemy), noteStyle.In(kit.Ivory))
		return r.Y - top
	}
	if rd.enemy.Calls {
		u.Flow(&r, "It will call its friends when the round ends, unless it falls.", noteStyle.In(u.Palette.Warning))
	}
	u.Flow(&r, resolve(&rd.enemy, rd.mind), noteStyle.In(kit.Ivory))
	r.CutTop(3)
	rd.listInFull(u, &r)
	r.CutTop(4)
	u.Flow(&r, nerveSum(rd.mind.NerveTerms), noteStyle.Sized(11.5))
	return r.Y - top
}

// routine says what an unaware enemy is about, and what it would notice.
func routine(enemy *game.Figure) string {
	const senses = " It hears you inside your dashed ring, and sees you inside the solid one if you are in its field."
	_, busy := enemy.Errand()
	switch {
	case enemy.Asleep && busy:
		return "It is stirring. When the round ends it gets up and goes to look. Until then it sees nothing."
	case enemy.Asleep:
		return "It sees nothing, and has no front arc. It wakes if it is inside your dashed ring."
	case enemy.Lead != nil:
		return "It goes to look when the round ends, and gives up after a round of finding nothing." + senses
	case enemy.Patrols():
		return "It walks on when the round ends." + senses
	case busy:
		return "It goes back to its place when the round ends." + senses
	}
	return "It keeps its post." + senses
}

// taken is the place in the role's list that the enemy takes.
func (rd reading) taken() game.Reaction { return cmp.Or(rd.done, rd.mind.Choice) }

func (rd reading) listInFull(u *kit.UI, r *kit.Rect) {
	for i, reaction := range rd.enemy.Role.List() {
		text, style := fmt.Sprintf("%d. %s", i+1, reactions[reaction]), noteStyle.In(kit.Muted)
		cell := r.CutTop(18)
		switch reaction {
		case rd.taken():
			style.Colour = kit.Ink
			u.Round(cell, 5, kit.Gold)
		case rd.mind.Choice:
			text, style.Colour = text+": it cannot", kit.Gold
		}
		u.Label(cell.Pad(6, 0), text, style)
	}
}

// resolve says how nerve and opposition led to an enemy's choice.
func resolve(enemy *game.Figure, mind game.Mind) string {
	contest := fmt.Sprintf("Its nerve is %d against an opposition of %d", mind.Nerve, mind.Opposition)
	place := slices.Index(enemy.Role.List(), mind.Choice)
	switch {
	case mind.Fleeing:
		return "It is hunted and knows it, so it makes for an exit."
	case place < 0:
		return fmt.Sprintf("It notices nobody. When it does, its nerve of %d will pick from this list:", mind.Nerve)
	case place > 0:
		return contest + ", so it is shaken " + words.Count(place, "place") + " down its list:"
	case mind.Nerve < mind.Opposition:
		return contest + ", but it is too dull to be shaken yet:"
	}
	return contest + ", so it keeps its first choice:"
}

// nerveSum is the working of nerve. Every term but the first is a loss.
func nerveSum(parts []game.Term) (text string) {
	for i, term := range parts {
		if i == 0 {
			text = fmt.Sprintf("Nerve starts at %d (%s)", term.Value, term.Name)
		} else {
			text += fmt.Sprintf(", less %d (%s)", -term.Value, term.Name)
		}
	}
	return text + "."
}

// noiseCard compares how far the heroes are heard, and returns its height.
func noiseCard(u *kit.UI, r kit.Rect, subject canvas.Subject) float64 {
	const loudest = 16 // the radius that fills a bar
	top := r.Y
	heading, rules := "Heard, in squares", [2]string{noiseRule, bagRule}
	if subject.Stage.State.Stealthy() {
		heading, rules = "Noise, in squares", [2]string{stealthRule, prowlRule}
	}
	u.Label(r.CutTop(22), heading, kit.Heading.Sized(16).Aligned(kit.Centre))
	u.Divider(r.CutTop(10))
	for _, hero := range subject.Stage.State.Heroes() {
		source, colour := subject.NoiseOf(subject.Stage.Piece(hero.ID)), kit.Fade(u.Palette.Noise, 0.6)
		if hero.ID == subject.Sketch.Selected {
			colour = u.Palette.Noise
		}
		row := r.CutTop(20)
		u.Label(row.CutLeft(82), hero.Name, kit.Body.Sized(12.5))
		u.Label(row.CutRight(44), source.Range(), kit.Strong.Sized(12).Aligned(kit.Right))
		bar := row.Pad(0, 5)
		u.Well(bar)
		u.Round(bar.CutLeft(bar.W*min(1, float64(source.Radius)/loudest)), 4, colour)
	}
	r.CutTop(5)
	u.Flow(&r, rules[0]+" Point at an enemy to read its mind.", kit.Small.Sized(12))
	r.CutTop(5)
	u.Flow(&r, rules[1], kit.Small.Sized(12).In(kit.Ivory))
	return r.Y - top
}
