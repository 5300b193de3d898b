package ui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/save/kv/kvtest"
	"unseen/internal/ui/sheet"
)

var sequences = flag.Int("sequences", 500, "how many random sequences of a player's doings to try")

func TestNoSequenceOfDoingsLosesAGame(t *testing.T) {
	const doings, batches = 24, 4
	var lock sync.Mutex
	tally := map[string]int{}
	t.Run("batch", func(t *testing.T) {
		for batch := range batches {
			t.Run(fmt.Sprint(batch), func(t *testing.T) {
				t.Parallel()
				for seed := batch; seed < *sequences; seed += batches {
					e := newEvening(t, uint64(seed))
					for range doings {
						e.doSomething()
					}
					e.check()
					lock.Lock()
					for _, done := range e.story {
						tally[done]++
					}
					lock.Unlock()
				}
			})
		}
	})
	t.Log(tally)
	for _, wanted := range []string{
		"begin", "link", "move", "restart", "reload", "save as", "import", "load", "continue", "make camp", "pick",
		"onward", "second window", "kill", "kill during a save", "fill storage", "delete",
		"Keep both", "Delete the other", "Make room", "Stay", "Leave anyway",
	} {
		if tally[wanted] < *sequences/50 {
			t.Errorf("%q came only %d times", wanted, tally[wanted])
		}
	}
}

// An evening is one player's doings, in up to two windows on one store.
type evening struct {
	t      *testing.T
	seed   uint64
	random *rand.Rand
	story  []string

	folder   string
	database *kvtest.Database // nil on the desktop
	observer *save.Store
	full     bool
	versions int // of the passage

	windows []*window
	files   map[*moment][]byte
	record  record
	// held is what each save was seen to hold.
	held  map[string]holding
	games int
	// partings counts the times that the player was told of a second line.
	partings int
}

type window struct {
	headless
	// trail is the moments that it has shown, the present one last.
	trail []*moment
}

func (w *window) at() *moment { return w.trail[len(w.trail)-1] }

type holding struct {
	moment *moment
	time   time.Time
	named  bool
}

func newEvening(t *testing.T, seed uint64) *evening {
	e := &evening{t: t, seed: seed, random: rand.New(rand.NewPCG(seed, 11)), folder: t.TempDir(),
		files: map[*moment][]byte{}, held: map[string]holding{}}
	if seed%5 != 0 {
		e.database = new(kvtest.Database)
	}
	WritePassage(t, e.folder, 0)
	e.observer = e.openStore()
	e.open(Launch{})
	return e
}

func (e *evening) openStore() *save.Store {
	if e.database == nil {
		return save.StoreIn(e.folder)
	}
	return save.StoreOn(e.database, new(kvtest.Texts))
}

func (e *evening) failf(format string, args ...any) {
	e.t.Helper()
	e.t.Fatalf("seed %d: %s, after: %s", e.seed, fmt.Sprintf(format, args...), strings.Join(e.story, ", "))
}

func (e *evening) open(launch Launch) *window {
	w := &window{headless: headless{newShell(launch, e.openStore(), assets.Library())}}
	e.windows = append(e.windows, w)
	return w
}

func (e *evening) shut(w *window) {
	e.windows = slices.DeleteFunc(e.windows, func(other *window) bool { return other == w })
}

func pick[T any](e *evening, from []T) T { return from[e.random.IntN(len(from))] }

// A doing is something that a player can do, and how likely it is.
type doing struct {
	name   string
	weight int
	do     func(*window)
}

func (e *evening) doSomething() {
	if len(e.windows) == 0 {
		e.open(Launch{})
	}
	w := pick(e, e.windows)
	var bag []doing
	for _, d := range slices.Concat(e.anywhere(), e.inGame(w)) {
		bag = append(bag, slices.Repeat([]doing{d}, d.weight)...)
	}
	d := pick(e, bag)
	e.story = append(e.story, d.name)
	d.do(w)
	e.answer(w)
}

func (e *evening) anywhere() []doing {
	doings := []doing{
		{"begin", 3, e.begin}, {"link", 1, e.link}, {"continue", 2, e.carryOn}, {"kill", 1, e.shut},
		{"quit", 1, e.quit}, {"fill storage", 1, func(*window) { e.fill(true) }},
	}
	if e.full {
		doings = append(doings, doing{"free storage", 3, func(*window) { e.fill(false) }})
	}
	if len(e.held) > 0 {
		doings = append(doings, doing{"load", 3, e.load}, doing{"delete", 1, e.delete})
	}
	if len(e.windows) < 2 {
		doings = append(doings, doing{"second window", 4, func(*window) { e.carryOn(e.open(Launch{})) }})
	}
	if len(e.files) > 0 {
		doings = append(doings, doing{"import", 2, e.importFile})
	}
	return doings
}

func (e *evening) inGame(w *window) []doing {
	s := w.session()
	if s == nil {
		return nil
	}
	doings := []doing{{"save as", 2, e.saveAs}, {"export", 2, e.export}}
	switch {
	case s.InCamp() && s.Campaign.Finished():
		return doings
	case s.InCamp():
		return append(doings, doing{"pick", 8, e.pick}, doing{"onward", 8, e.onward})
	case s.Game.State().Phase() != game.GameOver:
		doings = append(doings, doing{"move", 14, e.move}, doing{"win", 4, e.win},
			doing{"kill during a save", 1, e.killDuringSave})
	case s.Campaign != nil:
		doings = append(doings, doing{"make camp", 20, e.makeCamp})
	}
	return append(doings, doing{"restart", 2, e.restart}, doing{"reload", 1, e.reload})
}

// fill has storage refuse whatever would take more room. A folder then refuses everything.
func (e *evening) fill(full bool) {
	e.full = full
	if e.database != nil {
		e.database.Room = 0
		if full {
			e.database.Room = max(1, e.database.Used())
		}
		return
	}
	lock := filepath.Join(e.folder, ".lock")
	err := os.RemoveAll(lock)
	if err == nil && full {
		err = os.Mkdir(lock, 0o755)
	}
	if err != nil {
		e.t.Fatal(err)
	}
}

// reach notes that a window now shows a moment that follows others, or with none begins a game.
func (e *evening) reach(w *window, mustSave bool, parents ...*moment) {
	m := &moment{digest: fingerprint(w.session()), parents: parents}
	if len(parents) == 0 {
		e.games++
		m.game = e.games
	} else {
		m.game = parents[0].game
	}
	// Two windows that do the same thing are at the same moment.
	same := func(end *moment) bool { return end.game == m.game && end.digest == m.digest }
	if ends := e.record.ends(); slices.ContainsFunc(ends, same) {
		m = ends[slices.IndexFunc(ends, same)]
		m.parents = append(m.parents, parents...)
	} else {
		e.record = append(e.record, m)
	}
	m.saved = m.saved || mustSave && !e.full
	w.trail = append(w.trail, m)
}

// enter takes a route to a session, and calls entered unless the player thinks better of it.
func (e *evening) enter(w *window, r route, entered func()) {
	before := w.session()
	w.walk(r)
	if w.top().name == "leaving" {
		choice := pick(e, []string{"Stay", "Leave anyway"})
		e.story = append(e.story, choice)
		w.reply(choice)
	}
	if now := w.session(); now != before && now != nil {
		entered()
	}
}

func (e *evening) newGame() (*play.Session, error) {
	path := filepath.Join(e.folder, "passage.tmx")
	setup := game.Setup{Seed: e.random.Uint64(), Party: []game.Member{{Kind: "ranger"}}}
	if e.random.IntN(2) == 0 {
		return play.NewCampaign([]string{path, path}, setup).Begin()
	}
	return must(play.Resolve(path, setup)).Begin(setup)
}

func (e *evening) begin(w *window) {
	e.enter(w, w.embark(entrance{story: true}, e.newGame), func() { e.reach(w, false) })
}

func (e *evening) link(w *window) {
	e.shut(w)
	e.reach(e.open(Launch{Session: must(e.newGame())}), false)
}

func (e *evening) quit(w *window) {
	e.enter(w, toQuit, func() {})
	if w.quitting {
		e.shut(w)
	}
}

func (e *evening) carryOn(w *window) {
	e.enter(w, toMenu, func() {})
	e.answer(w)
	w.stale = true // as when the window gains the focus
	w.settle()
	menu, atMenu := w.top().screen.(*mainMenu)
	if !atMenu || len(menu.unfinished) == 0 {
		return
	}
	held := e.held[menu.unfinished[0].ID]
	w.press("Continue", func(to *way) []sheet.Action {
		first, _ := menu.obvious(&w.desk, to)
		return []sheet.Action{first}
	})
	w.trail = append(w.trail, held.moment)
}

func (e *evening) load(w *window) {
	saved := pick(e, must(w.store.List()))
	held := e.held[saved.ID]
	e.enter(w, w.load(saved), func() { w.trail = append(w.trail, held.moment) })
}

func (e *evening) delete(w *window) {
	w.walk(toGames)
	list := w.top().screen.(*gameList)
	e.deleteFrom(w, list)
	e.answer(w)
	w.walk(toClose{list})
}

func (e *evening) deleteFrom(w *window, list *gameList) {
	saved := pick(e, list.rows).Saved
	w.press("Delete", func(to *way) []sheet.Action { return list.actions(&w.desk, to, saved) })
	w.reply("Delete")
	if m, _ := w.question(); m.title != "Delete" { // which would be its refusal
		e.letGo(saved.ID)
	}
}

func (e *evening) letGo(id string) {
	if held := e.held[id]; !held.named {
		held.moment.deleted = true
	}
	delete(e.held, id)
}

func (e *evening) play(w *window, change func(*play.Game)) {
	change(w.session().Game)
	w.playing().changed()
	w.settle()
	e.reach(w, true, w.at())
}

func (e *evening) move(w *window) {
	e.play(w, func(g *play.Game) { Dawdle(g, 1+e.random.IntN(3)) })
}

func (e *evening) win(w *window) { e.play(w, Finish) }

// killDuringSave cuts a browser's save off at any step. On the desktop it comes just before the save.
func (e *evening) killDuringSave(w *window) {
	Dawdle(w.session().Game, 1)
	w.playing().changed()
	e.reach(w, false, w.at())
	if e.database != nil {
		e.database.Fuse = &kvtest.Fuse{Steps: e.random.IntN(20)}
		w.settle()
		e.database.Fuse = nil
	}
	e.shut(w)
}

func (e *evening) restart(w *window) {
	e.again(w, func() route {
		w.fromPause("Restart")
		m, _ := w.question()
		return steps{back, m.answers[1].next}
	})
}

func (e *evening) reload(w *window) {
	e.again(w, func() route {
		e.versions++
		WritePassage(e.t, e.folder, e.versions)
		p := w.playing()
		p.author.due = 0
		w.settle()
		return p.restart(&w.desk, p.session.Setup.Seed)
	})
}

// again follows a route that plays the adventure from its start. After the end of a single game,
// that is a new one.
func (e *evening) again(w *window, restart func() route) {
	s := w.session()
	e.enter(w, restart(), func() {
		if s.Campaign == nil && s.Game.State().Phase() == game.GameOver {
			e.reach(w, false)
		} else {
			e.reach(w, s.Campaign != nil, w.at())
		}
	})
}

func (e *evening) makeCamp(w *window) {
	e.enter(w, task(w.playing().makeCamp), func() { e.reach(w, true, w.at()) })
}

func (e *evening) pick(w *window) {
	page := w.top().screen.(*camp)
	improvement := pick(e, page.session.Campaign.Improvements(w.library, 0)).Name
	if improvement != page.session.Campaign.Picks[0] {
		c := *page.session.Campaign
		if c.PrizeWaits(w.library) {
			c, _ = c.Claim(w.library, c.Prizes(w.library)[0].Name)
		}
		page.change(c.Pick(w.library, 0, improvement))
		w.walk(page.chosen(&w.desk))
		e.reach(w, true, w.at())
	}
}

func (e *evening) onward(w *window) {
	if w.session().Campaign.Picks[0] == "" {
		e.pick(w)
		e.answer(w)
	}
	e.enter(w, w.top().screen.(*camp).onward(&w.desk), func() { e.reach(w, true, w.at()) })
}

func (e *evening) saveAs(w *window) {
	w.walk(toSaveAs{w.session()})
	name, before := fmt.Sprint("save ", len(e.story)), len(e.held)
	w.walk(w.top().screen.(*naming).keep(&w.desk, name))
	e.observe(w)
	if !e.full && len(e.held) == before {
		e.failf("%q was not kept", name)
	}
}

func (e *evening) export(w *window) { e.files[w.at()] = must(w.store.ExportSession(w.session())).Data }

func (e *evening) importFile(w *window) {
	unexported := func(m *moment) bool { return e.files[m] == nil }
	m := pick(e, slices.DeleteFunc(slices.Clone(e.record), unexported))
	files := fstest.MapFS{"download": {Data: e.files[m]}}
	e.enter(w, w.open(origin{files, "."}), func() { w.trail = append(w.trail, m) })
}

// answer replies to whatever the shell has to say, and closes what is open over the game.
func (e *evening) answer(w *window) {
	for {
		e.observe(w)
		m, asked := w.question()
		list, listing := w.top().screen.(*gameList)
		switch {
		case listing && list.retry != nil && len(list.rows) > 0 && e.random.IntN(3) > 0:
			e.deleteFrom(w, list)
		case listing && list.retry != nil || w.top().name == "pause":
			w.walk(back)
		case !asked:
			return
		case m.title == "Both versions are kept":
			e.part(w)
		case len(m.answers) == 3 && e.random.IntN(2) == 0:
			e.story = append(e.story, "Make room")
			w.reply("Make room")
		case !e.full && m.title != "Saved" && slices.Contains(e.windows, w):
			e.failf("the shell says %s: %s", m.title, m.text)
		default:
			w.reply(m.answers[0].Label)
		}
	}
}

// part answers the news that a game has two lines.
func (e *evening) part(w *window) {
	e.partings++
	if !slices.ContainsFunc(w.trail, e.record.parted) {
		e.failf("a game with one line was given a second autosave")
	}
	choice := pick(e, []string{"Keep both", "Keep both", "Delete the other"})
	if e.full {
		choice = "Keep both"
	}
	e.story = append(e.story, choice)
	w.reply(choice)
	if choice == "Keep both" {
		return
	}
	w.reply("Delete")
	now := must(e.observer.List())
	for id, held := range e.held {
		i := slices.IndexFunc(now, func(s save.Saved) bool { return s.ID == id })
		if i < 0 {
			delete(e.held, id) // this line's own, which has moved
		} else if !now[i].Time.Equal(held.time) {
			e.letGo(id)
		}
	}
}

// observe notes which of a window's moments each save has come to hold.
func (e *evening) observe(w *window) {
	for _, saved := range must(e.observer.List()) {
		was, known := e.held[saved.ID]
		if was.time.Equal(saved.Time) {
			continue
		}
		if known && was.named {
			e.failf("%q was written over", saved.Name)
		}
		s := must(e.observer.Load(saved.ID))
		m := e.shown(w, fingerprint(s))
		if saved.Auto && s.Moves() == 0 && (s.Campaign == nil || s.Campaign.Won+s.Campaign.Defeats == 0) {
			e.failf("a game with no move in it took a place")
		}
		m.saved = m.saved || saved.Auto
		e.held[saved.ID] = holding{m, saved.Time, !saved.Auto}
	}
}

// shown is the latest moment with a fingerprint that a window has shown.
func (e *evening) shown(w *window, digest string) *moment {
	for _, m := range slices.Backward(w.trail) {
		if m.digest == digest {
			return m
		}
	}
	e.failf("a save holds what the window never showed")
	return nil
}

// check starts the game afresh, and opens everything.
func (e *evening) check() {
	store, autosaves, opens := e.openStore(), map[string]bool{}, map[string]string{}
	count := 0
	for _, saved := range must(store.List()) {
		opens[saved.ID] = fingerprint(must(store.Load(saved.ID)))
		if saved.Auto {
			autosaves[opens[saved.ID]] = true
			count++
		}
	}
	for _, end := range e.record.ends() {
		if !autosaves[end.digest] {
			e.failf("game %d does not open at its latest saved move", end.game)
		}
	}
	for id, held := range e.held {
		if opens[id] != held.moment.digest {
			e.failf("%s is gone, or has changed", id)
		}
	}
	if count > e.record.games()+e.partings {
		e.failf("%d games with %d second lines have %d autosaves", e.record.games(), e.partings, count)
	}
}
