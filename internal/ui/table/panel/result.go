package panel

import (
	"fmt"
	"strings"

	"unseen/internal/play"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// Review has the Ending show a game's medals and deeds.
func (story *Story) Review(result play.Result) { story.result = result }

// writeMedals sets them side by side. One that was missed is faint, and says so.
func writeMedals(u *kit.UI, r *kit.Rect, medals []play.Medal) {
	bottom := r.Y
	for i, medal := range medals {
		cell := r.Column(i, len(medals), 8)
		face := cell.CutTop(46).Centred(42, 42)
		ink, verdict := kit.Fade(kit.Ink, 0.6), "Missed"
		if medal.Won {
			ink, verdict = kit.Ink, "Won"
			u.Disc(face.Centre(), 21, kit.Bronze)
			u.Disc(face.Centre(), 18, kit.Ink)
			u.Sprite("icon-star", face.Inset(7))
		} else {
			u.Ring(face.Centre(), 19, 2, kit.Fade(kit.Ink, 0.3))
		}
		u.Flow(&cell, medal.Title, kit.Strong.Sized(15).In(ink).Aligned(kit.Centre))
		u.Flow(&cell, verdict+": "+strings.ToLower(medal.About), storyStyle.Sized(12.5).In(ink))
		bottom = max(bottom, cell.Y+8)
	}
	r.CutTop(bottom - r.Y)
}

func writeDeeds(u *kit.UI, r *kit.Rect, all []play.Deeds) {
	const side = 40
	style := kit.Body.Sized(13.5).In(kit.Ink)
	for _, deeds := range all {
		text := *r
		figure := text.CutLeft(side + 6)
		u.Sprite(view.SpriteOf(u, deeds.Hero.Kind), figure.CutTop(side).Centred(side, side).Inset(-4))
		u.Flow(&text, deeds.Hero.Name, kit.Strong.Sized(14).In(kit.Ink))
		u.Flow(&text, deedsLine(deeds), style)
		r.CutTop(max(side, text.Y-r.Y) + 2)
	}
}

// deedsLine is such as "Felled 3 foes, dealt 5 wounds, bore 1 wound."
func deedsLine(d play.Deeds) string {
	var parts []string
	add := func(n int, format, noun string) {
		if n > 0 {
			parts = append(parts, fmt.Sprintf(format, words.Count(n, noun)))
		}
	}
	add(d.Felled, "felled %s", "foe")
	add(d.Dealt, "dealt %s", "wound")
	add(d.Borne, "bore %s", "wound")
	add(d.Healed, "healed %s", "wound")
	add(d.Raised, "helped %s up", "friend")
	add(d.Chests, "opened %s", "chest")
	if len(parts) == 0 {
		return "Kept out of trouble."
	}
	return words.Capital(strings.Join(parts, ", ")) + "."
}
