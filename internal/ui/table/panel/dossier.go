package panel

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/words"
)

// AboutKey opens and closes a Dossier.
const AboutKey = ebiten.KeyF1

// unlisted is the figure whose card a small window has no room for: the one that is picked out, or else the
// skirmisher that acts. It does not stand if there is none.
func (l Layout) unlisted(subject canvas.Subject) game.Figure {
	rd, found := inspected(subject)
	switch pointed := subject.PointedAt(); {
	case l.compact && pointed.Standing() && subject.Sketch.Pinned:
		return pointed
	case l.compact && found && subject.Stage.Plan != nil:
		return rd.enemy
	}
	return subject.Stage.State.Figure(game.Nobody)
}

// figureStrip is a button with a figure's name, health and numbers, which opens its Dossier.
func (d *Dock) figureStrip(u *kit.UI, r kit.Rect, f *game.Figure) {
	u.Well(r)
	if u.Region("About "+f.Name, r).Clicked {
		d.About(f.ID)
	}
	u.Outline(r, 5, 1, kit.Bronze)
	view.Medal(u, r.CutRight(22).Centre().Sub(kit.Pt(2, 0)), 8, "i", kit.Gold)
	figureInBrief(u, r.Pad(5, 0).Centred(r.W, briefHeight), f)
}

const briefHeight = 34

func figureInBrief(u *kit.UI, r kit.Rect, f *game.Figure) {
	head := r.CutTop(r.H / 2)
	hearts(u, head.CutRight(min(head.W*0.35, 15*float64(f.Health))).Pad(0, 1.5), f)
	u.Label(head, f.Name, kit.Strong.Sized(12.5))
	stats(u, r, f)
}

// A Dossier is all that is known of a figure, in words: what the cards leave to their tips.
type Dossier struct {
	Figure game.FigureID
	scroll kit.Scroll
}

// Show covers the window with the dossier, and reports whether the player closes it.
func (d *Dossier) Show(u *kit.UI, subject canvas.Subject) (closed bool) {
	piece := subject.Stage.Piece(d.Figure)
	r := u.Dialog(piece.Name, 480, 600)
	done := kit.Button{Label: "Close", Primary: true, Keys: Keys(AboutKey), Once: true}
	closed = u.Button(r.CutBottom(u.Finger()), done)
	r.CutBottom(6)
	u.Scroll(r, &d.scroll, func(r kit.Rect) float64 {
		top := r.Y
		if piece.Side == game.Hero {
			heroInFull(u, &r, subject, piece)
		} else {
			r.CutTop(readingOf(subject, piece.Figure).enemyCard(u, r, subject) + 8)
			statsInFull(u, &r, &piece.Figure)
			entry(u, &r, "icon-star", fmt.Sprintf("%d  %s", piece.Level, enemyLevel))
		}
		return r.Y - top
	})
	return closed
}

const enemyLevel = "Level: adds to its nerve in a skirmish. Of two enemies that are equally near, " +
	"the Overlord sends the higher first."

// entry cuts an icon and its explanation off the top of r.
func entry(u *kit.UI, r *kit.Rect, icon, text string) {
	row := *r
	column := row.CutLeft(30)
	u.Sprite(icon, column.CutTop(20).Centred(20, 20))
	r.CutTop(max(20, u.Text(row, text, kit.Body.Sized(13.5))) + 5)
}

func statsInFull(u *kit.UI, r *kit.Rect, f *game.Figure) {
	for _, stat := range statsOf(f) {
		entry(u, r, stat.icon, stat.value+"  "+stat.tip)
	}
}

func heroInFull(u *kit.UI, r *kit.Rect, subject canvas.Subject, hero *view.Piece) {
	st := subject.Stage
	status, colour := heroStatus(u, st, hero)
	u.Flow(r, fmt.Sprintf("Level %d. %s.", hero.Level, status), kit.Strong.Sized(14).In(colour))
	r.CutTop(6)
	if sight := subject.Sight; sight.Omen != nil && hero.Standing() {
		entry(u, r, "icon-deck", "Under "+sight.Card.Order.Title()+": "+sight.Risk(hero.ID).String())
	}
	if subject.Skirmish() && hero.Standing() {
		entry(u, r, "icon-ear", "Noise, in squares: "+subject.NoiseOf(hero).Range())
	}
	entry(u, r, "icon-heart", healthInWords(st.State, &hero.Figure))
	statsInFull(u, r, &hero.Figure)
	for _, b := range belongings(st.State.Library(), hero) {
		entry(u, r, b.icon, b.tip)
	}
}

func healthInWords(s *game.State, hero *game.Figure) string {
	wounds := words.Capital(words.Count(hero.Wounds, "wound"))
	return fmt.Sprintf("%s of %d. %s %s", wounds, hero.Health, injuryInWords(hero), words.Loss(s))
}

func injuryInWords(hero *game.Figure) string {
	if hero.InjuredAt >= hero.Health {
		return "It is never injured."
	}
	return fmt.Sprintf("From %s it is injured, and rolls a die fewer.", words.Count(hero.InjuredAt, "wound"))
}
