package ui

import (
	"errors"
	"io/fs"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/position"
	"unseen/internal/save"
	"unseen/internal/tabletop"
	"unseen/internal/ui/host"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sandbox"
	"unseen/internal/ui/sheet"
	"unseen/maps"
)

// sandboxPage is the sandbox, with the saving that goes on round it.
type sandboxPage struct {
	table  *tabletop.Table
	screen *sandbox.Screen
	// saved and linked are the versions of the table in the autosave and in the page's address.
	saved, linked int
	failing       bool
}

// newSandbox takes up the autosave, and says so if that cannot be read.
func newSandbox(d *desk) (*sandboxPage, route) {
	p := &sandboxPage{table: tabletop.New(d.library, freshSeed()), linked: -1}
	p.screen = sandbox.New(p.table)
	text, err := d.store.Sandbox()
	var news route
	if err == nil {
		err = p.table.Restore(text)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, save.ErrStorage) {
		name, _ := d.store.SetSandboxAside(text) // a store that fails says so at the first autosave
		news = tell("Sandbox", "The last position cannot be read: "+err.Error()+". It has been kept as "+name+".")
	}
	p.begin(tabletop.Start{Position: p.table.Position()})
	return p, news
}

// begin puts a position on the table. As with a game, only a change to it is saved.
func (p *sandboxPage) begin(start tabletop.Start) {
	p.screen.Start(start)
	p.saved = p.table.Version()
}

func (p *sandboxPage) close() {
	p.screen.Close()
	host.ShowFragment("")
}

func (p *sandboxPage) update(d *desk) route { //nolint:unparam // it is an updater
	p.screen.Update(d.u.UI)
	if p.linked != p.table.Version() {
		p.linked = p.table.Version()
		host.ShowFragment(p.table.Position().Fragment(d.library))
	}
	p.autosave(d)
	return nil
}

func (p *sandboxPage) autosave(d *desk) {
	if p.saved == p.table.Version() {
		return
	}
	p.saved = p.table.Version()
	err := d.store.KeepSandbox(p.table.Autosave())
	if err != nil && !p.failing {
		p.screen.Say("The position is not being saved. " + sentence(err.Error()) + " More has its link and its file.")
	}
	p.failing = err != nil
}

func (p *sandboxPage) frame(d *desk) route {
	switch p.screen.Frame(d.u) {
	case sandbox.Leave:
		return back
	case sandbox.More:
		return toSandboxMenu{p.table.Position()}
	}
	return nil
}

// toSandboxIn leads to the sandbox in a dungeon.
func (d *desk) toSandboxIn(offer func() (play.Offer, error)) route {
	return patiently(func() (play.Dungeon, error) {
		o, err := offer()
		if err != nil {
			return play.Dungeon{}, err
		}
		return o.First()
	}, func(dungeon play.Dungeon, err error) route {
		if err != nil {
			return complain("That will not open", err)
		}
		return d.settleWalls(dungeon, d.setOut)
	})
}

func (d *desk) setOut(dungeon play.Dungeon) route {
	begin := func() (tabletop.Start, error) { return tabletop.InDungeon(dungeon, d.library) }
	return patiently(begin, func(start tabletop.Start, err error) route {
		if err != nil {
			return complain("That will not open", err)
		}
		return toSandbox{&start}
	})
}

// toSandboxOf leads to the sandbox with what the player can see of a game.
func (d *desk) toSandboxOf(s *game.State) route {
	return task(func() route { return toSandbox{&tabletop.Start{Position: position.OfGame(s, false, d.library)}} })
}

// sandboxMenu is the dialog of the ways into and out of the sandbox.
type sandboxMenu struct {
	toSandboxMenu
	scroll kit.Scroll
}

func (m *sandboxMenu) frame(d *desk) route {
	u, w, p := d.u, way{}, m.position
	r := u.Dialog("Sandbox", 440, dialogChrome+64+sheet.GridHeight(4, 1))
	u.Footer(&r, w.to("Close", back).Leaving())
	then := func(label string, t task) sheet.Action { return w.to(label, steps{back, t}) }
	u.Scroll(r.Move(5, 0), &m.scroll, func(r *kit.Rect) {
		u.Caption(r, "Start from")
		u.Grid(r, 3, w.to("Empty room", toSandbox{&tabletop.Start{Position: tabletop.EmptyRoom()}}),
			w.to("A dungeon", steps{back, toSandboxDungeons}),
			then("A file", func() route { return d.pick(host.PickFiles()) }))
		u.Caption(r, "Take this position")
		u.Grid(r, 2, then("As a link", func() route { return shareLink(p.Fragment(d.library)) }),
			then("As a file", func() route { return handOver("position.json", p.File(d.library), nil) }),
			then("To Tiled", func() route { return exportProject(p) }),
			then("Play it out", func() route { return d.playOut(p) }))
	})
	return w.next
}

func handOver(name string, data []byte, err error) route {
	if err != nil {
		return complain("Export", err)
	}
	return hand(save.Export{FileName: name, Data: data}, func() {})
}

func exportProject(p position.Position) route {
	return patiently(func() ([]byte, error) { return maps.Project(p.Adventure()) },
		func(zip []byte, err error) route { return handOver("dungeon.zip", zip, err) })
}

func shareLink(fragment string) route {
	if !host.Browser {
		text := "A link is the address of any site of this game, with the position after it. " +
			"That ending can be saved as a file, which also opens here."
		keep := task(func() route { return handOver("link.txt", []byte(fragment+"\n"), nil) })
		return ask("Link", text, say("Save it", keep).main())
	}
	return await(host.CopyAddress(), func(copied bool) route {
		if copied {
			return tell("Link", "The link is copied. It holds the whole position, and so does this page's address.")
		}
		return tell("Link", "This page's address holds the whole position, so copy or share that.")
	})
}

func (d *desk) playOut(p position.Position) route {
	setup := game.Setup{Library: d.library, Seed: freshSeed()}
	return d.embark(entrance{}, func() (*play.Session, error) { return tabletop.PlayOut(p, setup) })
}

// sandboxDungeons is the page of the dungeons that the sandbox can start from.
type sandboxDungeons struct {
	kept   []save.KeptQuest
	scroll kit.Scroll
}

func (l *sandboxDungeons) refresh(d *desk) { l.kept, _ = d.store.Quests() } // their own page gives the reason

func (l *sandboxDungeons) frame(d *desk) route {
	u, w := d.u, way{}
	named := func(label, name string) sheet.Action {
		find := func() (play.Offer, error) { return play.Find(name, game.Setup{Seed: freshSeed()}) }
		return w.to(label, d.toSandboxIn(find))
	}
	var actions []sheet.Action
	for _, listing := range maps.Builtins() {
		actions = append(actions, named(listing.Title, listing.Name))
	}
	actions = append(actions, named("Uncharted", play.Uncharted))
	for _, q := range l.kept {
		actions = append(actions, w.to(q.Title, d.unshelve(q)))
	}
	u.Scroll(w.page(u, "Which dungeon?", 700, 520), &l.scroll, func(r *kit.Rect) { u.Grid(r, 2, actions...) })
	return w.next
}
