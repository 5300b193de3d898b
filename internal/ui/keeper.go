package ui

import (
	"errors"
	"fmt"

	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui/host"
)

// A keeper sees that the game being played is stored, and tells the player whenever it is not.
type keeper struct {
	store *save.Store
	// unkept is a session whose latest moment is in no save and no file.
	unkept *play.Session
	// warned is the game whose autosave the player knows to be failing.
	warned *play.Identity
}

// autosave tells the player of a failure once for each game, and again only after a success.
func (k *keeper) autosave(s *play.Session) route {
	news, err := k.try(s)
	if err == nil || k.warned == s.Identity() {
		return news
	}
	k.warned = s.Identity()
	return k.failure("The autosave failed", err, s, func() (route, error) { return k.try(s) })
}

// retry is one more try at an autosave that has failed.
func (k *keeper) retry() route {
	if k.unkept == nil {
		return nil
	}
	return k.autosave(k.unkept)
}

func (k *keeper) try(s *play.Session) (route, error) {
	if !s.Played() {
		return nil, nil
	}
	rival, err := k.store.Autosave(s)
	if err != nil {
		k.unkept = s
		return nil, err
	}
	k.unkept, k.warned = nil, nil
	if rival == nil {
		return nil, nil
	}
	return k.parted(*rival, s), nil
}

// parted tells the player that a game now has two lines.
func (k *keeper) parted(rival save.Saved, s *play.Session) route {
	other := fmt.Sprintf("%s, saved %s", progress(rival), when(rival))
	supplant := task(func() route { return complain("Both versions are still kept", k.store.Supplant(rival, s)) })
	confirm := ask("Delete", "Delete the other version for good?\n"+other+".", say("Delete", supplant))
	return message{
		title: "Both versions are kept",
		text: "This game was also played on from here, earlier or in another window (" + other + "). " +
			"That version is safe, and this one now has an autosave of its own. Both are under Saves.",
		answers: []answer{say("Delete the other", confirm), say("Keep both", nil).main().leaving()},
	}
}

// failure reports a write that failed, with the ways out.
func (k *keeper) failure(title string, err error, s *play.Session, retry func() (route, error)) route {
	if !errors.Is(err, save.ErrStorage) {
		return complain(title, err)
	}
	m := message{title: title, answers: []answer{say("Play on", nil).leaving()}}
	m.text = sentence(err.Error()) + " Nothing has been deleted. You can play on, and keep this game as a file"
	saves, _ := k.store.List()
	quests, _ := k.store.Quests()
	if len(saves)+len(quests) > 0 {
		m.text += ", or make room by choosing which saves go"
		m.answers = append(m.answers, say("Make room", toRoom{retry}))
	}
	m.text += "."
	m.answers = append(m.answers, say("Export", k.export(s)).main())
	return m
}

// keepNamed makes a write that gives a session a named save, and takes a route once that succeeds.
func (k *keeper) keepNamed(s *play.Session, failed string, write func() error, then route) route {
	try := func() (route, error) {
		err := write()
		if err == nil && k.unkept == s {
			k.unkept = nil
		}
		return then, err
	}
	if _, err := try(); err != nil {
		return k.failure(failed, err, s, try)
	}
	return then
}

// export hands the player a session as a file, which then counts as keeping it.
func (k *keeper) export(s *play.Session) route {
	return task(func() route {
		file, err := k.store.ExportSession(s)
		if err != nil {
			return complain("Export", err)
		}
		moment := s.Identity().Moment
		return hand(file, func() {
			if k.unkept == s && s.Identity().Moment == moment {
				k.unkept = nil
			}
		})
	})
}

// hand gives the player a file, and says where it is if the player did not choose that.
func hand(file save.Export, handed func()) route {
	return await(host.Export(file.FileName, file.Data), func(result host.Exported) route {
		if result.Err != nil {
			return complain("Export", result.Err)
		}
		handed()
		if result.Unasked == "" {
			return nil
		}
		return tell("Exported", "There is no file dialog to choose a place with, so it is in "+result.Unasked)
	})
}

// wouldLose reports whether a route that leaves the table would take the only copy of a game with it.
func (k *keeper) wouldLose(r route) bool {
	if k.unkept == nil {
		return false
	}
	next, entersAnother := firstStep(r).(toSession)
	return !entersAnother || next.session.Identity() != k.unkept.Identity()
}

func (k *keeper) askToLeave(r route) message {
	s := k.unkept
	giveUp := task(func() route {
		k.unkept, k.warned = nil, nil
		return r
	})
	return message{
		title: "This game is not saved",
		text: "Its autosave is failing, so leaving now loses what you have played since the last one. " +
			"Export keeps it as a file.",
		answers: []answer{say("Stay", nil).leaving(), say("Leave anyway", giveUp), say("Export", k.export(s)).main()},
	}
}
