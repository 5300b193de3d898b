package ui

import (
	"time"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/coach"
	"unseen/internal/ui/table"
)

// entrance is how a session is shown.
type entrance struct {
	watch bool
	story bool // open with the briefing
	// kept is a session that came from a save, and needs no autosave until it changes.
	kept bool
}

// playing is the table, with the saving, coaching and reloading that go on round it.
type playing struct {
	session *play.Session
	table   *table.Table
	how     entrance
	tutor   *tutor // nil outside the tutorial
	author  mapWatch
	replay  bool
	unsaved bool
	savedAt time.Duration
}

// playing is the topmost table, or nil.
func (sh *Shell) playing() (found *playing) {
	for _, l := range sh.layers {
		if p, ok := l.screen.(*playing); ok {
			found = p
		}
	}
	return found
}

// embark enters the session that begin makes in the background.
func (sh *Shell) embark(how entrance, begin func() (*play.Session, error)) {
	patiently(sh, begin, func(s *play.Session, err error) {
		if !sh.complain("That cannot be played", err) {
			sh.enter(s, how)
		}
	})
}

// enter leaves whatever is open for a session.
func (sh *Shell) enter(s *play.Session, how entrance) {
	sh.home()
	if s.Game == nil {
		sh.show("camp", &camp{session: s})
	} else {
		sh.show("table", sh.lay(&playing{session: s, how: how, author: mapWatch{latest: s.Map}}))
	}
	if !how.kept && !how.watch {
		sh.autosave(s)
	}
}

// lay gives p its table.
func (sh *Shell) lay(p *playing) *playing {
	options := table.Options{Prefs: sh.prefs(), Watch: p.how.watch, Replay: p.replay, SkipIntro: !p.how.story,
		Sound: sh.sound, PrefsChanged: sh.adoptPrefs,
		Changed: func() { p.unsaved = !p.how.watch },
		Pause:   func() { p.autosave(sh); sh.raise("pause", &pause{playing: p}) },
		Ended:   func(outcome game.Outcome) []table.Choice { return p.endChoices(sh, outcome) },
	}
	if coach.Teaches(p.session.Name) && !p.how.watch && !p.replay {
		p.tutor = &tutor{}
		options.Shown, options.Hold = p.tutor.Saw, p.tutor.Holds
	}
	p.table = table.New(p.session.Game, p.session.Map, options)
	return p
}

func (p *playing) close() { p.table.Close() }

func (p *playing) idle() bool {
	return !p.table.Busy() && !p.unsaved || p.tutor != nil && p.tutor.Holding()
}

func (p *playing) update(sh *Shell) {
	p.table.Update(sh.u.UI)
	if p.tutor != nil {
		p.tutor.update(sh, p)
	}
	// While figures move, a write a second keeps up without being felt.
	if !p.table.Busy() || sh.u.Now()-p.savedAt > time.Second {
		p.autosave(sh)
	}
	if !p.replay {
		p.author.update(sh, p)
	}
}

func (p *playing) frame(sh *Shell) {
	if p.tutor == nil {
		p.table.Frame(sh.u.UI)
		return
	}
	p.tutor.frame(sh.u, p.table)
}

func (p *playing) autosave(sh *Shell) {
	if p.unsaved {
		p.unsaved, p.savedAt = false, sh.u.Now()
		sh.autosave(p.session)
	}
}

func (p *playing) endChoices(sh *Shell, outcome game.Outcome) []table.Choice {
	if p.replay {
		return []table.Choice{{Label: "Back", Do: func() { sh.leave(p) }}}
	}
	s := p.session
	next := table.Choice{Label: "Play again", Do: func() { p.restart(sh, freshSeed()) }}
	switch {
	case outcome != game.Victory:
		next.Label = "Try again"
	case s.Campaign != nil:
		next = table.Choice{Label: "Make camp", Do: func() { sh.makeCamp(s) }}
	case s.Name == coach.FirstLesson:
		next = table.Choice{Label: "Next lesson", Do: func() { sh.beginLesson(coach.LastLesson) }}
	case s.Name == coach.LastLesson:
		next = table.Choice{Label: "Start the campaign", Do: func() { sh.home(); sh.chooseCampaign() }}
	case s.Name == play.Uncharted:
		next = table.Choice{Label: "Another dungeon", Do: func() { sh.home(); sh.chooseUncharted() }}
	}
	return []table.Choice{next,
		{Label: "Replay", Do: func() { p.showReplay(sh) }},
		{Label: "Save as", Do: func() { sh.saveAs(s) }},
		{Label: "Main menu", Do: sh.home}}
}

// restart plays the dungeon again from its start. In a campaign that counts as a defeat.
func (p *playing) restart(sh *Shell, seed uint64) {
	s := *p.session
	s.Map = p.author.latest
	sh.embark(entrance{watch: p.how.watch}, func() (*play.Session, error) { return s.Restart(seed) })
}

func (p *playing) showReplay(sh *Shell) {
	if _, err := p.session.Game.Recall(0); !sh.complain("Replay", err) {
		sh.show("table", sh.lay(&playing{session: p.session, replay: true}))
	}
}

// beginBuiltin begins a built-in adventure, as part of a campaign if there is one.
func (sh *Shell) beginBuiltin(name string, setup game.Setup, campaign *play.Campaign, how entrance) {
	sh.embark(how, func() (*play.Session, error) {
		d, err := play.Resolve(name, setup)
		if err != nil {
			return nil, err
		}
		s, err := d.Begin(setup)
		if err == nil {
			s.Campaign = campaign
		}
		return s, err
	})
}
