package table

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/flow"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/omen"
	"unseen/internal/ui/table/panel"
	"unseen/internal/ui/table/view"
	"unseen/internal/ui/table/viewport"
	"unseen/internal/ui/table/words"
)

// A dialog covers the table and holds the game.
type dialog int

const (
	noDialog dialog = iota
	introDialog
	endDialog
	moreDialog // what a small window has folded away
	deckDialog
	aboutDialog
)

// panels picks the panels that a game shows, and carries out what the player asks of them.
type panels struct {
	flow         *flow.Flow
	hand         *hand.Hand
	viewport     *viewport.Viewport
	overlays     *[canvas.OverlayCount]bool
	pause        func()
	prefsChanged func(Prefs)

	seer  omen.Seer
	sight omen.Sight // for this frame

	layout   panel.Layout
	reserve  float64 // the height that the shell asks for above the board
	dock     panel.Dock
	floating kit.Rect   // the tray
	covered  []kit.Rect // by that and by the markers
	log      panel.Log
	legend   panel.Legend
	notice   *panel.Notice
	dialog   dialog
	story    panel.Story
	dossier  panel.Dossier
	deck     kit.Scroll
	endings  []Choice
	tales    panel.Tales // come before any dialog
}

// holding reports whether something covers the table and holds the game.
func (p *panels) holding() bool { return p.dialog != noDialog || p.tales.Waiting() }

func (p *panels) arrange(u *kit.UI) {
	p.layout = p.layout.Arrange(u, p.flow.Stage().State, p.reserve)
}

// foresee asks what the face-up card would do after whatever is previewed.
func (p *panels) foresee() {
	p.sight = omen.Sight{}
	sketch := p.hand.Sketch()
	if !sketch.Playing() || !canvas.DealsFaceUp(p.flow.Known()) {
		return
	}
	var commands []game.Command
	if sketch.Preview.Possible() {
		commands = sketch.Preview.Commands
	}
	p.sight = p.seer.Look(p.flow.Known(), sketch.Selected, commands)
}

// subject is what there is to show. Any button may change that, so ask again for each panel.
func (p *panels) subject() canvas.Subject {
	subject := canvas.Subject{Stage: p.flow.Front(), Sketch: p.hand.Sketch(), Sight: p.sight, Telling: p.tales.Waiting()}
	if attack, pending := p.flow.PendingAttack(); pending {
		subject.Pending = &attack
	}
	return subject
}

func (p *panels) placeLegend(u *kit.UI, keys []explain.Key) kit.Rect {
	figures := slices.Concat(p.subject().Spared(&p.viewport.Camera), p.subject().Sights(&p.viewport.Camera))
	p.legend.GiveWay(p.hand.Sketch().Held() || p.flow.Front().Step() != nil)
	return p.legend.Place(u, p.layout, keys, func(r kit.Rect) bool { return r.Shared(figures...) > 0 })
}

func (p *panels) frame(u *kit.UI) {
	panel.BoardTips(u, &p.viewport.Camera, p.flow.Front())
	markers := p.showOnBoard(u)
	hero := panel.Party(u, p.layout, p.subject())
	if hero != nil {
		p.choose(u, hero.Figure)
	}
	p.showLog(u, panel.Side(u, &p.layout, p.subject()))
	p.topBar().Show(u, p.layout, p.flow.Front().State)
	panel.Coming{Deck: func() { p.dialog = deckDialog }, Band: p.lookAtBand}.Show(u, p.layout, p.subject())
	p.bottomBar(u)
	if p.hand.Sketch().Aiming || p.flow.Front().Throw != nil { // a bare prompt may lie under the shell's strip
		p.layout.Stand(p.layout.Reserved)
	}
	p.floating = p.dock.Tray(u, p.layout, &p.viewport.Camera, p.subject(), p.hand, p.legend.Rect())
	p.layout.Stand(p.notice.Show(u, p.layout))
	p.showDialog(u)
	before := p.covered
	p.covered = append(slices.Clip(markers), p.floating)
	if !slices.Equal(p.covered, before) || p.layout.Uncovered() != p.layout.Clear {
		u.Redraw() // the board was drawn for the panels of the last frame
	}
	if u.Shortcut(ebiten.KeyZ) {
		p.undo()
	}
	if u.Shortcut(ebiten.KeyY) {
		p.redo()
	}
	if u.Pressed(panel.AboutKey) {
		p.aboutPointed()
	}
	if u.Pressed(ebiten.KeyEscape) {
		p.escape()
	}
}

// showOnBoard shows the legend and the markers of foes, which give way to the tray and to the action.
func (p *panels) showOnBoard(u *kit.UI) (markers []kit.Rect) {
	taken := append(p.subject().Spared(&p.viewport.Camera), p.floating)
	if legend := p.legend.Rect(); legend.Intersect(p.layout.Board).Shared(taken...)+legend.Shared(p.floating) == 0 {
		p.legend.Show(u)
		taken = append(taken, legend)
	}
	if front := p.flow.Front(); front.Plan == nil {
		markers = p.viewport.MarkFoes(u, front.Pieces, p.hand.Sketch().Preview.Ears, taken)
	}
	return markers
}

// choose follows a click on a hero's card. One that cannot pick the hero, on a card too small to say much,
// opens its dossier.
func (p *panels) choose(u *kit.UI, hero game.Figure) {
	picks := p.hand.Playing() && hero.ID != p.hand.Selected() && hero.Standing() && !hero.Done
	if !picks && u.Compact() && u.Touch() {
		p.about(hero.ID)
		return
	}
	p.hand.Choose(hero)
}

func (p *panels) about(figure game.FigureID) {
	p.dialog, p.dossier = aboutDialog, panel.Dossier{Figure: figure}
}

// aboutPointed opens the dossier of the figure that is pointed at, or else of the selected hero.
func (p *panels) aboutPointed() {
	if pointed := p.subject().PointedAt(); pointed.Standing() {
		p.about(pointed.ID)
	} else if p.hand.Selected() != game.Nobody {
		p.about(p.hand.Selected())
	}
}

func (p *panels) lookAtBand() {
	if band, announced := p.flow.Front().State.Band(); announced {
		p.viewport.Camera.Present(view.Span(band.At))
	}
}

// escape backs out of the innermost thing, and in the end opens the menu.
func (p *panels) escape() {
	switch {
	case p.tales.Waiting():
		p.tales.Next()
	case p.dialog == moreDialog || p.dialog == deckDialog || p.dialog == aboutDialog:
		p.dialog = noDialog
	case p.flow.Recalled() != nil:
		p.closeRecall()
	case p.notice.Offering():
		p.notice.Clear()
	case p.hand.Armed():
		p.hand.Cancel()
	default:
		p.pause()
	}
}

func (p *panels) showLog(u *kit.UI, r kit.Rect) {
	if r.Empty() {
		return
	}
	line, clicked := p.log.Show(u, r, p.flow)
	if clicked {
		p.recall(line)
	}
}

func (p *panels) recall(line flow.Place) {
	err := p.flow.Recall(line)
	if err != nil {
		p.notice.Say(words.Sentence(err))
		return
	}
	p.dialog = noDialog
}

func (p *panels) closeRecall() {
	p.flow.CloseRecall()
	if hero := p.flow.Stage().Piece(p.hand.Selected()); hero.ID != game.Nobody {
		p.viewport.Show(hero.Base())
	}
}

// end opens the end screen with the shell's choices.
func (p *panels) end(choices []Choice) {
	look := Choice{Label: "See the board", Do: func() { p.dialog = noDialog }}
	p.endings = append(slices.Clone(choices), look)
	p.dialog, p.story = endDialog, panel.Story{}
}

func (p *panels) showDialog(u *kit.UI) {
	if p.tales.Waiting() {
		p.tales.Show(u, p.layout)
		return
	}
	s, closed := p.flow.Stage().State, false
	switch p.dialog {
	case introDialog:
		closed = p.story.Intro(u, s)
	case endDialog:
		p.story.Ending(u, s, p.endings)
	case moreDialog:
		var log kit.Rect
		log, closed = panel.More(u, s, p.topBar().Folded())
		p.showLog(u, log)
	case deckDialog:
		closed = panel.Deck(u, s, &p.deck)
	case aboutDialog:
		closed = p.dossier.Show(u, p.subject())
	case noDialog:
	}
	if closed {
		p.dialog = noDialog
	}
}
