package sandbox

import (
	"cmp"
	"strconv"

	"unseen/game"
	"unseen/internal/tabletop"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table/canvas"
)

// terms is the dialog of the rules, the Overlord, the timer and the overlays.
type terms struct{ scroll kit.Scroll }

func (t *terms) frame(s *Screen, u *sheet.UI) (closed bool) {
	r := u.Dialog("Rules", 480, 490)
	u.Footer(&r, sheet.Act("Done", func() { closed = true }).Leaving())
	u.Scroll(r, &t.scroll, func(r *kit.Rect) {
		s.pickRules(u, r)
		s.pickTimer(u, r)
		s.pickOverlays(u, r)
	})
	return closed
}

func (s *Screen) pickRules(u *sheet.UI, r *kit.Rect) {
	p := s.table.Position()
	p.Rules, p.Overlord = cmp.Or(p.Rules, game.Classic), cmp.Or(p.Overlord, "warlord")
	type rules = sheet.Option[game.RuleSet]
	otherRules := sheet.Pick(u, r, "Rule set", &p.Rules,
		rules{Value: game.Classic, Label: "Classic", About: "No card lies face up, and orders leave no mark."},
		rules{Value: game.Standard, Label: "Standard",
			About: "The first card lies face up, and Pin and Surround trap."})
	type overlord = sheet.Option[string]
	otherOverlord := sheet.Pick(u, r, "Overlord", &p.Overlord,
		overlord{Value: "warlord", Label: "Warlord", About: "Its deck has more Attack and Gang Up."},
		overlord{Value: "necromancer", Label: "Necromancer", About: "Its Support cards raise the dead from bones."})
	if !otherRules && !otherOverlord {
		return
	}
	p.Progress.Drawn = nil // it is another deck
	if p.Card != nil && !p.Interrupts() {
		p.Commands = cmp.Or(p.Commands, p.Card.Number)
		p = tabletop.OverlordsCard(p, *p.Card)
	}
	s.try(p, nil)
}

func (s *Screen) pickTimer(u *sheet.UI, r *kit.Rect) {
	const usualTimer, mostCards = 10, 999
	p := s.table.Position()
	u.Caption(r, "Timer")
	line := row(r)
	if u.Toggle(line.Column(0, 2, gap), "Count down", &p.Progress.Timed) {
		p.Timer = cmp.Or(p.Timer, usualTimer)
		s.try(p, nil)
	}
	if p.Progress.Timed {
		stepper(u, line.Column(1, 2, gap), "cards left", strconv.Itoa(p.Timer), func(by int) {
			p.Timer = max(0, min(mostCards, p.Timer+by))
			s.try(p, nil)
		})
	}
}

func (s *Screen) pickOverlays(u *sheet.UI, r *kit.Rect) {
	u.Caption(r, "Show on the board")
	var actions []sheet.Action
	for overlay, name := range [...]string{canvas.Arcs: "Arcs", canvas.Sight: "Sight", canvas.Reach: "Reach",
		canvas.Threat: "Threat", canvas.Noise: "Noise"} {
		on := &s.overlays[overlay]
		actions = append(actions, lit(name, *on, func() { *on = !*on }))
	}
	offerRow(u, row(r), actions...)
}
