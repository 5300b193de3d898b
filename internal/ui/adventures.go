package ui

import (
	"cmp"
	"fmt"
	"slices"

	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/save"
	"unseen/internal/ui/coach"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
	"unseen/internal/ui/table/words"
	"unseen/maps"
)

// adventures lists the built-in adventures in the order of the campaign.
func adventures() []maps.Listing {
	return slices.DeleteFunc(maps.Builtins(), func(l maps.Listing) bool { return l.Name == coach.FirstLesson })
}

var goals = map[game.Goal]string{
	game.GoalExit:       "Get every hero to an exit",
	game.GoalBoss:       "Fell the leader",
	game.GoalClear:      "Leave no enemy standing",
	game.GoalQuest:      "Carry the prize out",
	game.GoalObjectives: "Complete every objective",
}

var enemies = map[game.AI]struct{ title, icon string }{
	game.OverlordAI: {"Overlord", "icon-eye"},
	game.SkirmishAI: {"Skirmish", "icon-ear"},
}

type adventureList struct {
	surveying bool
	scroll    kit.Scroll
	records   map[string]save.Record
	// recordsFault is why there are none to show.
	recordsFault error
}

func newAdventureList(d *desk) *adventureList {
	a := new(adventureList)
	a.records, a.recordsFault = d.store.Records()
	return a
}

// best shows an adventure's best result: a star for each medal, and its terms.
func (a *adventureList) best(u *sheet.UI, r kit.Rect, adventure string) {
	record, won := a.records[adventure]
	if !won {
		return
	}
	u.Tip(r, "Your best. Medals: "+cmp.Or(words.List(record.Medals), "none"))
	for i := range play.Medals {
		place := r.CutLeft(18).Centred(18, 18)
		if i < len(record.Medals) {
			u.Sprite("icon-star", place)
		} else {
			u.Ring(place.Centre(), 5, 1.5, kit.Slate)
		}
	}
	terms := fmt.Sprintf("%s, on %s", words.Count(record.Rounds, "round"), record.Difficulty)
	u.Headline(r.Pad(5, 0), terms, kit.Small.In(kit.Gold))
}

// update makes the previews one at a time, so that a browser's single thread gets to draw in between.
func (a *adventureList) update(d *desk) route {
	all := adventures()
	i := slices.IndexFunc(all, func(l maps.Listing) bool {
		_, made := d.previews[l.Name]
		return !made
	})
	if i < 0 || a.surveying {
		return nil
	}
	a.surveying = true
	return background(func() (*preview, error) {
		dungeon, err := play.Resolve(all[i].Name, game.Setup{})
		if err != nil {
			return nil, err
		}
		return survey(dungeon, 0)
	}, func(p *preview, _ error) route { // a fault is told when it is played
		a.surveying, d.previews[all[i].Name] = false, p
		return nil
	})
}

func (a *adventureList) frame(d *desk) route {
	u, w, all := d.u, way{}, adventures()
	u.Scroll(w.page(u, "Adventures", 1180, 760), &a.scroll, func(r *kit.Rect) {
		if a.recordsFault != nil {
			u.Flow(r, "Your best results cannot be shown. "+sentence(a.recordsFault.Error()), kit.Small)
		}
		sheet.Tiles(r, len(all), 215, 216, func(i int, card kit.Rect) {
			l := all[i]
			if u.Tile(card, l.Title, false) {
				w.next = toBuiltinTerms{l}
			}
			card = card.Inset(7)
			var party []game.Member
			p := d.previews[l.Name]
			if p != nil {
				party = p.adventure.Party(p.dungeon.Library)
			}
			p.paint(u.UI, card.CutTop(112), party)
			card.CutTop(4)
			u.Headline(card.CutTop(26), l.Title, kit.Heading.Sized(17))
			u.Label(card.CutTop(20), goals[l.Goal], kit.Body.Sized(14))
			a.best(u, card.CutBottom(20), l.Name)
			u.Sprite(enemies[l.AI].icon, card.CutLeft(20))
			u.Label(card.Pad(5, 0), fmt.Sprintf("%s · level %d", enemies[l.AI].title, l.Level), kit.Small)
		})
	})
	return w.next
}
