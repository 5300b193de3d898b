package panel

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/turns"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/explain"
	"unseen/internal/ui/table/hand"
	"unseen/internal/ui/table/intent"
	"unseen/internal/ui/table/view"
)

var (
	weaponKeys = map[game.Weapon]ebiten.Key{game.Fight: ebiten.KeyF, game.Shoot: ebiten.KeyS, game.Bolt: ebiten.KeyB}
	spellKeys  = Keys(ebiten.KeyDigit5, ebiten.KeyDigit6, ebiten.KeyDigit7, ebiten.KeyDigit8,
		ebiten.KeyDigit9, ebiten.KeyDigit0, ebiten.KeyJ)
	itemKeys     = Keys(ebiten.KeyI, ebiten.KeyO, ebiten.KeyP, ebiten.KeyU)
	abilityKeys  = Keys(ebiten.KeyBracketLeft, ebiten.KeyBracketRight, ebiten.KeyQuote)
	quietButtons = map[turns.Tool]struct {
		icon string
		key  ebiten.Key
	}{
		turns.Listen: {"icon-ear", ebiten.KeyW}, turns.Stone: {"icon-stone", ebiten.KeyComma},
		turns.TakeDown: {"icon-skull", ebiten.KeySlash}, turns.Shut: {"icon-door", ebiten.KeySemicolon},
	}
)

// actionButton is the button of an action that is the nth of its kind.
func actionButton(a intent.Action, nth int) kit.Button {
	b := kit.Button{Label: a.Title, Stacked: true, ShowKey: true, Disabled: a.Refusal != nil}
	pick := func(from []ebiten.Key) []ebiten.Key { return from[min(nth, len(from)):min(nth+1, len(from))] }
	switch a.Kind {
	case turns.Attack:
		b.Icon, b.Keys = explain.WeaponIcon(game.Weapon(a.Name)), Keys(weaponKeys[game.Weapon(a.Name)])
	case turns.Spell:
		b.Icon, b.Keys = explain.EffectIcon(a.Effect), pick(spellKeys)
	case turns.Item:
		b.Icon, b.Keys = "icon-potion", pick(itemKeys)
	case turns.Feat:
		b.Icon, b.Keys = "icon-feat", Keys(ebiten.KeyG)
	case turns.Ability:
		b.Icon, b.Keys = a.Icon, pick(abilityKeys)
	case turns.Quiet:
		b.Icon, b.Keys = quietButtons[a.Tool].icon, Keys(quietButtons[a.Tool].key)
	default:
		b.Icon, b.Keys = "icon-door", Keys(ebiten.KeyD)
	}
	if a.Tool == intent.Help {
		b.Icon, b.Keys, b.Primary = "icon-help", Keys(ebiten.KeyK), a.Refusal == nil
	}
	if a.Refusal != nil {
		b.Tip = a.Title + ": " + a.About + "\nNot now: " + a.Refusal.Error() + "."
	}
	return b
}

var turnButton = kit.Button{
	Label: "Turn", Icon: "icon-undo", Mirror: true, Stacked: true, ShowKey: true, Keys: Keys(ebiten.KeyE),
}

// Actions fills the bar with what the hero in a hand can do. The hand must be Playing.
func (d *Dock) Actions(u *kit.UI, l Layout, h *hand.Hand, skirmish bool) {
	sketch := h.Sketch()
	actions := sketch.Planner.Actions()
	party := partyControls(h, sketch, l.compact)
	if sketch.Selected != d.hero {
		d.hero, d.page = sketch.Selected, 0
	}
	own := slices.IndexFunc(actions, func(a intent.Action) bool { return a.Kind == turns.Interact })
	cells, endCell := d.cells(u, l, len(actions)+1+len(party), own)
	seen := map[turns.Kind]int{}
	for i, a := range actions {
		button := actionButton(a, seen[a.Kind])
		seen[a.Kind]++
		button.Selected = a.Tool == sketch.Tool
		response := u.ButtonResponse(cells[i], button)
		if (a.Wait > 0 || a.Stock > 1) && !cells[i].Empty() {
			view.Medal(u, cells[i].At(1, 0).Add(kit.Pt(-10, 10)), 8, fmt.Sprint(max(a.Wait, a.Stock)), kit.Muted)
		}
		if response.Clicked {
			h.Arm(a)
		}
		h.Consider(a, response.Hovered)
	}
	turn := turnButton
	turn.Tip = "Turn clockwise; " + u.KeyFor(ebiten.KeyQ) + " turns the other way. Turning is free, even after a move."
	if u.Button(cells[len(actions)], turn) {
		h.Turn(1)
		return
	}
	pressing := func(a intent.Action) bool {
		return a.Refusal == nil && !a.Effect.Friendly() && a.Kind != turns.Quiet && a.Kind != turns.Ability
	}
	end := u.ButtonResponse(endCell, kit.Button{
		Label: "End turn", Icon: "icon-hourglass", Stacked: true, ShowKey: true, Keys: Keys(ebiten.KeySpace),
		Primary: sketch.Planner.Begun() && !slices.ContainsFunc(actions, pressing), Once: true,
	})
	if end.Clicked {
		h.EndTurn()
		return
	}
	if end.Hovered && skirmish {
		h.ConsiderEnding()
	}
	for i, control := range party {
		control.Stacked, control.ShowKey = true, true
		control.show(u, cells[len(actions)+1+i])
	}
}

// partyControls are the orders to the whole party, which it takes while no enemy is in view.
func partyControls(h *hand.Hand, sketch hand.Sketch, compact bool) []Control {
	if !sketch.Planner.Calm() {
		return nil
	}
	march := kit.Button{Label: "March", Icon: "icon-march", Keys: Keys(ebiten.KeyM),
		Selected: sketch.Tool == intent.March,
		Tip:      "Move the whole party towards a square, as a click beyond the hero's reach does"}
	rest := kit.Button{Label: "End round", Icon: "icon-wait", Keys: Keys(ebiten.KeyPeriod, ebiten.KeyEnd),
		Tip: "End the turn of every hero that is still to act", Once: true}
	if compact {
		rest.Label = "End all"
	}
	return []Control{{Button: march, Do: h.ToggleMarch}, {Button: rest, Do: h.EndRound}}
}

// cells draws the bar's panel, and returns the places of so many buttons and of the one that ends the turn.
// All but the first few, which are the hero's own, stand at the end, and so in the same places for every hero.
// If they need several pages, it adds the button that turns them. Those of other pages have empty places.
func (d *Dock) cells(u *kit.UI, l Layout, count, own int) (cells []kit.Rect, end kit.Rect) {
	grid := actionGrid(u, l, count+1)
	if len(grid) > count {
		last := len(grid) - 1
		return slices.Concat(grid[:own], grid[last-(count-own):last]), grid[last]
	}
	onAPage := len(grid) - 2
	pages := (count + onAPage - 1) / onAPage
	turn := kit.Button{Label: fmt.Sprintf("%d of %d", d.page%pages+1, pages), Icon: "icon-quicken", Stacked: true,
		Tip: "The hero's other actions"}
	if u.Button(grid[onAPage], turn) {
		d.page++
	}
	cells = make([]kit.Rect, count)
	copy(cells[d.page%pages*onAPage:], grid[:onAPage])
	return cells, grid[len(grid)-1]
}

// actionGrid draws a panel for some buttons, and returns its cells: enough for them, or as many as fit.
func actionGrid(u *kit.UI, l Layout, count int) (cells []kit.Rect) {
	const space, margin, widest = 4, 5, 82
	narrowest, lowest, mostRows := max(52, u.Finger()), max(44, u.Finger()), 2
	fitting := func(room, side float64) int { return max(1, int((room-2*margin+space)/(side+space))) }
	length := func(cells int, side float64) float64 { return float64(cells)*(side+space) - space + 2*margin }
	switch {
	case l.sideways:
		mostRows = fitting(l.bar.H, lowest)
	case l.compact:
		mostRows = 3
	}
	mostColumns := fitting(l.bar.W, narrowest)
	rows := min(mostRows, (count+mostColumns-1)/mostColumns)
	if l.compact && !l.sideways {
		rows = max(rows, 2)
	}
	columns := mostColumns
	if !l.compact {
		columns = min(mostColumns, (count+rows-1)/rows)
	}
	r := l.inBar(length(columns, widest), max(l.bar.H, length(rows, lowest)))
	if l.sideways {
		r = l.inBar(l.bar.W, length(rows, max(50, lowest)))
	}
	u.Panel(r)
	l.Stand(r)
	r = r.Inset(margin)
	height := (r.H+space)/float64(rows) - space
	for i := range rows * columns {
		row := kit.R(r.X, r.Y+float64(i/columns)*(height+space), r.W, height)
		cells = append(cells, row.Column(i%columns, columns, space).Centred(r.W, 72))
	}
	return cells
}
