package ui

import (
	"slices"

	"unseen/internal/play"
	"unseen/internal/tabletop"
	"unseen/internal/ui/book"
)

// follow takes the route that a screen has returned. It first asks, if that would lose a game.
func (sh *Shell) follow(from screen, r route) {
	if !leavesTable(r) {
		sh.take(from, r)
		return
	}
	news := sh.flush()
	if !sh.keeper.wouldLose(r) {
		sh.take(from, r)
		sh.follow(nil, news)
	} else if sh.top().name != "leaving" {
		sh.raise("leaving", &messageBox{message: sh.keeper.askToLeave(r)})
	}
}

// leavesTable reports whether a route starts by closing the game that is open.
func leavesTable(r route) bool {
	_, entersAnother := firstStep(r).(toSession)
	p, isPlace := firstStep(r).(place)
	return entersAnother || isPlace && (p == toMenu || p == toQuit)
}

func firstStep(r route) route {
	if several, ok := r.(steps); ok && len(several) > 0 {
		return firstStep(several[0])
	}
	return r
}

func (sh *Shell) take(from screen, r route) {
	switch r := r.(type) {
	case place:
		sh.visit(from, r)
	case steps:
		for _, step := range r {
			sh.follow(from, step)
		}
	case task:
		sh.follow(from, r())
	case job:
		sh.start(from, r)
	case message:
		sh.raise("message", &messageBox{message: r})
	case toBuiltinTerms:
		sh.show("new game", builtinTerms(r.listing))
	case toQuestTerms:
		sh.show("new game", questTerms(r))
	case toMaps:
		sh.show("maps", &mapList{toMaps: r})
	case toWalls:
		sh.show("walls", newWallPage(r))
	case toSession:
		sh.enter(r)
	case toReplay:
		sh.show("table", newReplay(&sh.desk, r.session))
	case toReview:
		sh.show("review", newReviewing(r))
	case toPause:
		sh.raise("pause", &pause{toPause: r, table: from})
	case toSandbox:
		sh.enterSandbox(r.start)
	case toSandboxMenu:
		sh.raise("sandbox menu", &sandboxMenu{toSandboxMenu: r})
	case toOpened:
		sh.follow(from, sh.opened(r.offer))
	case toSaveAs:
		sh.raise("save as", newNaming(sh.store, r.session))
	case toClose:
		sh.leave(r.screen)
	case toRoom:
		sh.show("room", &gameList{retry: r.retry})
	}
}

func (sh *Shell) visit(from screen, p place) {
	switch p {
	case back:
		sh.leave(from)
	case toMenu:
		sh.home()
	case toQuit:
		sh.quitting = true
	case toAdventures:
		sh.show("adventures", newAdventureList(&sh.desk))
	case toCampaignTerms:
		sh.show("new game", campaignTerms())
	case toUnchartedTerms:
		sh.show("new game", unchartedTerms())
	case toOpener:
		sh.show("open", &opener{})
	case toQuests, toTidyQuests:
		sh.show("quests", &questShelf{tidying: p == toTidyQuests})
	case toSandboxDungeons:
		sh.show("dungeons", &sandboxDungeons{})
	case toGames:
		sh.show("saves", &gameList{})
	case toRules:
		sh.show("rules", &reading{book.NewRules(sh.libraryInUse())})
	case toBestiary:
		sh.show("bestiary", &reading{book.NewBestiary(sh.libraryInUse())})
	case toSettings:
		sh.show("settings", &settingsPage{})
	}
}

// home closes everything, and shows the main menu.
func (sh *Shell) home() {
	for len(sh.layers) > 0 {
		sh.leave(sh.top().screen)
	}
	sh.show("menu", &mainMenu{})
}

func (sh *Shell) enter(r toSession) {
	sh.home()
	if r.session.InCamp() {
		sh.show("camp", newCamp(&sh.desk, r.session))
	} else {
		sh.show("table", newPlaying(&sh.desk, r.session, r.how))
	}
	if r.how.advanced && !r.how.watch {
		sh.follow(nil, sh.keeper.autosave(r.session))
	}
}

func (sh *Shell) enterSandbox(start *tabletop.Start) {
	var news route
	page := sh.sandbox()
	if page == nil {
		page, news = newSandbox(&sh.desk)
		sh.show("sandbox", page)
	}
	for sh.top().screen != page {
		sh.leave(sh.top().screen)
	}
	if start != nil && start.Position.Grid != nil {
		err := tabletop.Check(start.Position, sh.library)
		if err == nil {
			page.begin(*start)
		}
		news = steps{news, complain("That position will not open", err)}
	}
	sh.follow(nil, news)
}

func (sh *Shell) opened(offer play.Offer) route {
	if sh.sandbox() == nil {
		return sh.offer(offer, nil)
	}
	return sh.toSandboxIn(func() (play.Offer, error) { return offer, nil })
}

// start begins a job, and follows its route when it is done, unless the player has given up on it.
func (sh *Shell) start(from screen, j job) {
	done := make(chan task, 1)
	go func() { done <- j.work() }()
	wait := &waiting{since: sh.u.Now()}
	if j.awaited {
		sh.raise("waiting", wait)
	}
	sh.waits = append(sh.waits, func() bool {
		select {
		case then := <-done:
			wanted := !j.awaited || sh.leave(wait)
			if wanted {
				sh.follow(from, then)
			}
			sh.u.Redraw()
			return true
		default:
			return false
		}
	})
}

type layer struct {
	name string
	screen
	dialog bool // lets the layer below show round it
}

func (sh *Shell) top() layer { return sh.layers[len(sh.layers)-1] }

// showing is the topmost page, and any dialog over it.
func (sh *Shell) showing() []layer {
	first := len(sh.layers) - 1
	for sh.layers[first].dialog {
		first--
	}
	return slices.Clone(sh.layers[first:])
}

func (sh *Shell) push(l layer) {
	sh.layers = append(sh.layers, l)
	sh.restacked()
}

func (sh *Shell) restacked() {
	sh.stale = true
	sh.u.Navigator.Reset()
	sh.u.Redraw()
}

// show opens a page.
func (sh *Shell) show(name string, s screen) { sh.push(layer{name: name, screen: s}) }

// raise opens a dialog over what is showing.
func (sh *Shell) raise(name string, s screen) { sh.push(layer{name: name, screen: s, dialog: true}) }

// leave closes a screen wherever it is in the stack, and reports whether it was still there.
func (sh *Shell) leave(s screen) bool {
	i := slices.IndexFunc(sh.layers, func(l layer) bool { return l.screen == s })
	if i < 0 {
		return false
	}
	sh.layers = slices.Delete(sh.layers, i, i+1)
	if c, ok := s.(closer); ok {
		// The frame that closed it may not be over.
		sh.waits = append(sh.waits, func() bool { c.close(); return true })
	}
	sh.restacked()
	return true
}
