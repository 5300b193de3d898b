// Package review is the screen that shows where a game was won or lost: a graph of the chance of
// winning, the costliest decisions, and the better turn for each on the board.
package review

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/internal/review"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/maps"
)

// Hooks are what the screen's buttons lead to.
type Hooks struct {
	Back func()
	// PlayOn is given the index in the log of the decision that is to be made again.
	PlayOn func(entry int)
}

// A Screen shows a review while it is made, and after.
type Screen struct {
	review *review.Review
	hooks  Hooks
	board  *position
	// chosen is the index of the verdict on the board. It follows the costliest until the player has picked one.
	chosen int
	picked bool
	scroll kit.Scroll
}

// New shows the review of a game with at least one decision, and sets it going.
func New(r *review.Review, m *maps.Map, hooks Hooks) *Screen {
	s := &Screen{review: r, hooks: hooks, board: newPosition(m, r.Decisions[0].Known), chosen: -1}
	s.followCostliest()
	r.Start()
	return s
}

// Close stops the review, and frees the screen's pictures.
func (s *Screen) Close() {
	s.review.Stop()
	s.board.close()
}

// Busy reports whether more of the review is coming.
func (s *Screen) Busy() bool { return s.review.Busy() }

// Update takes up what the review has found, and animates the scenery.
func (s *Screen) Update(u *kit.UI) {
	if s.review.Update() {
		s.followCostliest()
		u.Redraw()
	}
	if s.board.canvas.Update(u) {
		u.Redraw()
	}
}

// followCostliest shows the first decision while the review is made, and then the costliest.
func (s *Screen) followCostliest() {
	switch costliest := s.review.Costliest(); {
	case s.picked:
	case s.review.Done() && len(costliest) > 0:
		s.show(costliest[0])
	case len(s.review.Verdicts) > 0:
		s.show(0)
	}
}

func (s *Screen) pick(verdict int) {
	s.picked = true
	s.show(verdict)
}

func (s *Screen) show(verdict int) {
	if verdict != s.chosen {
		s.chosen, s.scroll = verdict, kit.Scroll{}
		s.board.show(s.review.Verdicts[verdict])
	}
}

const gap = 6

// Frame draws the whole window: the board, and a panel beside or below it.
func (s *Screen) Frame(u *sheet.UI) {
	board := u.Bounds()
	var r kit.Rect
	if board.W < board.H {
		r = board.CutBottom(min(480, board.H*0.6))
	} else {
		r = board.CutRight(min(460, board.W*0.56))
	}
	s.board.frame(u.UI, board)
	u.Panel(r)
	r = r.Inset(gap + min(8, r.H/100))
	row := max(36, u.Finger())
	s.header(u, r.CutTop(row))
	s.footer(u, r.CutBottom(row))
	r = r.Pad(0, gap)
	if verdict, clicked := (graph{s.review, s.chosen}).show(u.UI, r.CutTop(min(240, r.H*0.36))); clicked {
		s.pick(verdict)
	}
	r.CutTop(gap)
	s.costliest(u, r.CutTop(row))
	r.CutTop(gap)
	u.Scroll(r, &s.scroll, func(content *kit.Rect) { s.write(u.UI, content) })
}

func (s *Screen) header(u *sheet.UI, r kit.Rect) {
	const button = 76
	u.Offer(r.CutLeft(button), sheet.Act("Back", s.hooks.Back).Leaving())
	title, side := "Review", r.CutRight(button)
	if !s.review.Done() {
		title = fmt.Sprintf("Review: %d of %d", len(s.review.Verdicts), len(s.review.Decisions))
	}
	if s.review.Busy() {
		u.Offer(side, sheet.Act("Stop", s.review.Stop))
	} else if !s.review.Done() {
		u.Offer(side, sheet.Act("Go on", s.review.Start))
	}
	u.Headline(r.Pad(gap, 0), title, kit.Title.Sized(22).Aligned(kit.Centre))
}

// costliest has a button for each of the costliest decisions, numbered as on the graph.
func (s *Screen) costliest(u *sheet.UI, r kit.Rect) {
	keys := []ebiten.Key{ebiten.KeyDigit1, ebiten.KeyDigit2, ebiten.KeyDigit3}
	indexes := s.review.Costliest()
	if len(indexes) == 0 && s.review.Done() {
		u.Headline(r, "No choice cost enough to tell.", kit.Strong.Aligned(kit.Centre))
	} else if len(indexes) == 0 {
		u.Headline(r, "The costliest choices will stand here.", kit.Small.Aligned(kit.Centre))
	}
	for place, i := range indexes {
		v := s.review.Verdicts[i]
		button := kit.Button{Label: fmt.Sprintf("%d: −%d pts", place+1, points(v.Cost())), Keys: keys[place : place+1],
			Selected: i == s.chosen, Tip: fmt.Sprintf("Round %d, %s", v.Known.Round(), heroOf(v))}
		if u.Button(r.Column(place, len(keys), gap), button) {
			s.pick(i)
		}
	}
}

func (s *Screen) footer(u *sheet.UI, r kit.Rect) {
	step := func(r kit.Rect, label string, key ebiten.Key, to int) {
		button := kit.Button{Label: label, Keys: []ebiten.Key{key}, Disabled: to < 0 || to >= len(s.review.Verdicts),
			Tip: label + " decision (" + u.KeyFor(key) + ")"}
		if u.Button(r, button) {
			s.pick(to)
		}
	}
	width := r.W * 0.24
	step(r.CutLeft(width), "Earlier", ebiten.KeyQ, s.chosen-1)
	r.CutLeft(gap)
	step(r.CutLeft(width), "Later", ebiten.KeyE, s.chosen+1)
	r.CutLeft(gap)
	playOn := kit.Button{Label: "Play on from here", Primary: true, Disabled: s.chosen < 0, Once: true,
		Tip: "Make this decision again, in a game of its own"}
	if u.Button(r, playOn) {
		s.hooks.PlayOn(s.review.Verdicts[s.chosen].Entry)
	}
}
