package ui

import (
	"slices"
	"time"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/review"
	"unseen/internal/save"
	"unseen/internal/ui/coach"
	"unseen/internal/ui/table"
	"unseen/maps"
)

// playing is the table, with the saving, coaching and reloading that go on round it.
type playing struct {
	session *play.Session
	table   *table.Table
	how     entrance
	tutor   *tutor // nil outside the tutorial
	author  questWatch
	replay  bool
	review  *review.Review // nil until it is asked for
	// next is the route that the table's hooks have chosen since it was last asked.
	next route

	// untouched is a game in which the player has done nothing since opening it with so many moves.
	// What the enemy does meanwhile it would do again, so a look at a save writes nothing.
	untouched bool
	moves     int
	unsaved   bool
	savedAt   time.Duration
}

func newPlaying(d *desk, s *play.Session, how entrance) *playing {
	p := &playing{session: s, how: how, author: questWatch{latest: s.Quest()}, untouched: true, moves: s.Moves()}
	options := p.options(d)
	options.Watch, options.Bot, options.SkipIntro = how.watch, how.bot, !how.story
	if !how.watch {
		options.Changed = p.changed
	}
	if coach.Teaches(s.Name) && !how.watch {
		p.tutor = &tutor{}
		options.Shown, options.Hold = p.tutor.Saw, p.tutor.Holds
	}
	p.table = table.New(s.Game, s.Map, options)
	if how.notice != "" {
		p.table.Notify(how.notice)
	}
	return p
}

func newReplay(d *desk, s *play.Session) *playing {
	p := &playing{session: s, replay: true}
	options := p.options(d)
	options.Replay = true
	p.table = table.New(s.Game, s.Map, options)
	return p
}

func (p *playing) options(d *desk) table.Options {
	return table.Options{
		Prefs: d.prefs(),
		Sound: d.sound,
		Pause: func() { p.next = p.pause(d) },
		Ended: func(outcome game.Outcome) []table.Choice { return p.endChoices(d, outcome) },
		PrefsChanged: func(prefs table.Prefs) {
			if err := d.adoptPrefs(prefs); err != nil {
				p.table.Notify("That setting could not be kept. " + sentence(err.Error()))
			}
		},
	}
}

func (p *playing) cast() *maps.Map { return p.session.Map }

func (p *playing) close() { p.table.Close() }

func (p *playing) refresh(d *desk) { p.table.SetPrefs(d.prefs()) }

func (p *playing) idle() bool {
	return !p.table.Busy() && !p.unsaved || p.tutor != nil && p.tutor.Holding()
}

func (p *playing) update(d *desk) route {
	p.table.Update(d.u.UI)
	if p.tutor != nil {
		p.tutor.update(d.u, p.session.Game, p.table)
	}
	next := steps{p.chosen()}
	// While figures move, a write a second keeps up without being felt.
	if !p.table.Busy() || d.u.Now()-p.savedAt > time.Second {
		next = append(next, p.autosave(d))
	}
	if !p.replay && p.session.Name == "" {
		reload := p.choice("Reload", task(func() route { return p.restart(d, p.session.Setup.Seed) }))
		next = append(next, p.author.update(d.u.Now(), p.table, reload))
	}
	return next
}

func (p *playing) frame(d *desk) route {
	if p.tutor == nil {
		p.table.Frame(d.u.UI)
	} else {
		p.tutor.frame(d.u, p.table)
	}
	return p.chosen()
}

func (p *playing) chosen() route {
	next := p.next
	p.next = nil
	return next
}

// choice is a button on the table that takes a route.
func (p *playing) choice(label string, r route) table.Choice {
	return table.Choice{Label: label, Do: func() { p.next = r }}
}

func (p *playing) changed() {
	if p.untouched {
		p.untouched = p.session.Moves() == p.moves && p.session.Game.State().Phase() != game.GameOver
	}
	p.unsaved = !p.untouched
}

func (p *playing) autosave(d *desk) route {
	if !p.unsaved {
		return nil
	}
	p.unsaved, p.savedAt = false, d.u.Now()
	return d.keeper.autosave(p.session)
}

func (p *playing) pause(d *desk) route {
	menu := toPause{session: p.session}
	if !p.replay {
		menu.restart = task(func() route { return p.restart(d, p.session.Setup.Seed) })
	}
	return steps{menu, p.autosave(d)}
}

func (p *playing) endChoices(d *desk, outcome game.Outcome) []table.Choice {
	if p.replay {
		return []table.Choice{p.choice("Back", back), p.choice("Review", task(p.reviewRoute))}
	}
	s := p.session
	p.review = nil // an undo may have led to another end
	p.keepRecord(d, outcome)
	next := p.choice("Play again", task(func() route { return p.restart(d, freshSeed()) }))
	switch {
	case outcome != game.Victory:
		next.Label = "Try again"
	case s.Campaign != nil:
		next = p.choice("Make camp", task(p.makeCamp))
	case s.Name == coach.FirstLesson:
		next = p.choice("Next lesson", d.lesson(coach.LastLesson))
	case s.Name == coach.LastLesson:
		next = p.choice("Start the campaign", steps{toMenu, toCampaignTerms})
	case s.Name == play.Uncharted:
		next = p.choice("Another dungeon", steps{toMenu, toUnchartedTerms})
	}
	return []table.Choice{
		next,
		p.choice("Review", task(p.reviewRoute)),
		p.choice("Replay", task(func() route { return replay(s) })),
		p.choice("Save as", toSaveAs{s}),
		p.choice("Main menu", toMenu),
	}
}

// keepRecord notes the player's victory in a built-in adventure, under the rules that have medals.
func (p *playing) keepRecord(d *desk, outcome game.Outcome) {
	s, state := p.session, p.session.Game.State()
	listed := slices.ContainsFunc(adventures(), func(l maps.Listing) bool { return l.Name == s.Name })
	if outcome != game.Victory || p.how.watch || !listed || state.Brief().Rules != game.Standard {
		return
	}
	record := save.Record{Medals: s.Game.Result().Won(), Rounds: state.Round(), Difficulty: state.Brief().Difficulty}
	if err := d.store.KeepRecord(s.Name, record); err != nil {
		p.table.Notify("This result could not be kept. " + sentence(err.Error()))
	}
}

// restart plays the dungeon again from its start. In a campaign that counts as a defeat.
func (p *playing) restart(d *desk, seed uint64) route {
	how := entrance{watch: p.how.watch, bot: p.how.bot, advanced: p.session.Campaign != nil}
	return d.embark(how, p.session.RestartFrom(p.author.latest, seed))
}

func (p *playing) makeCamp() route {
	camped, err := p.session.Camp()
	if err != nil {
		return complain("Campaign", err)
	}
	return toSession{camped, entrance{watch: p.how.watch, bot: p.how.bot, advanced: true}}
}
