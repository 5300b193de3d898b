package ui

import (
	"fmt"
	"slices"

	"unseen/assets"
	"unseen/game"
	"unseen/internal/ui/coach"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/sheet"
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

type adventureList struct{ scroll kit.Scroll }

func (a *adventureList) frame(sh *Shell) {
	u, all := sh.u, adventures()
	u.Scroll(sh.page(a, "Adventures", 1180, 760), &a.scroll, func(r *kit.Rect) {
		sheet.Tiles(r, len(all), 215, 196, func(i int, card kit.Rect) {
			l := all[i]
			if u.Tile(card, l.Title, false) {
				sh.chooseBuiltin(l)
			}
			card = card.Inset(7)
			var party []game.Member
			p := sh.builtinPreview(l.Name)
			if p != nil {
				party = p.adventure.Party(assets.Library())
			}
			p.paint(u.UI, card.CutTop(112), party)
			card.CutTop(4)
			u.Headline(card.CutTop(26), l.Title, kit.Heading.Sized(17))
			u.Label(card.CutTop(20), goals[l.Goal], kit.Body.Sized(14))
			u.Sprite(enemies[l.AI].icon, card.CutLeft(20))
			u.Label(card.Pad(5, 0), fmt.Sprintf("%s · level %d", enemies[l.AI].title, l.Level), kit.Small)
		})
	})
}
