package table

import (
	"github.com/hajimehoshi/ebiten/v2"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/canvas"
	"unseen/internal/ui/table/flow"
	"unseen/internal/ui/table/panel"
	"unseen/internal/ui/table/words"
)

var overlayButtons = [canvas.OverlayCount]kit.Button{
	Arcs: {Label: "Arcs", Icon: "icon-brace", Keys: panel.Keys(ebiten.KeyA),
		Tip: "Front arcs: a step into a foe's ends the move"},
	Sight: {Label: "Sight", Icon: "icon-eye", Keys: panel.Keys(ebiten.KeyV),
		Tip: "Sight: what the hero sees, or whoever you point at"},
	Reach: {Label: "Reach", Icon: "icon-run", Keys: panel.Keys(ebiten.KeyR),
		Tip: "Enemy reach: where they could fight or shoot after one move"},
	Threat: {Label: "Threat", Icon: "icon-skull", Keys: panel.Keys(ebiten.KeyT),
		Tip: "Threat: whom the enemy would go for, and why"},
	Noise: {Label: "Noise", Icon: "icon-ear", Keys: panel.Keys(ebiten.KeyN),
		Tip: "Noise: where each hero would be noticed"},
	Ghost: {Label: "Ghost", Icon: "icon-deck", Keys: panel.Keys(ebiten.KeyW),
		Tip: "Ghost: what the face-up card would do, drawn on the board"},
}

func (p *panels) topBar() panel.TopBar {
	return panel.TopBar{
		Menu:   p.pause,
		More:   func() { p.dialog = moreDialog },
		Groups: [][]panel.Tool{p.overlayTools(), p.helpTools()},
	}
}

func (p *panels) overlayTools() (tools []panel.Tool) {
	s := p.flow.Stage().State
	absent := map[Overlay]bool{Noise: s.Brief().AI != game.SkirmishAI, Ghost: !canvas.DealsFaceUp(s)}
	for overlay, button := range overlayButtons {
		if absent[Overlay(overlay)] {
			continue
		}
		button.Selected = p.overlays[overlay]
		toggle := func() { p.overlays[overlay] = !p.overlays[overlay] }
		tools = append(tools, panel.Tool{Control: panel.Control{Button: button, Do: toggle}, Folds: true})
	}
	return tools
}

// helpTools are hint, undo and redo.
func (p *panels) helpTools() []panel.Tool {
	if p.flow.Mode() != flow.Playing {
		return nil
	}
	hint := kit.Button{Label: "Hint", Icon: "icon-hint", Keys: panel.Keys(ebiten.KeyH),
		Tip: "Hint: the coach's best turns, and why", Selected: p.hand.Sketch().Hint != nil,
		Disabled: !p.hand.Playing()}
	undo := kit.Button{Label: "Undo", Icon: "icon-undo", Keys: panel.Keys(ebiten.KeyZ), Tip: "Undo",
		Disabled: !p.flow.CanUndo()}
	redo := kit.Button{Label: "Redo", Icon: "icon-undo", Mirror: true, Keys: panel.Keys(ebiten.KeyY), Tip: "Redo",
		Disabled: !p.flow.CanRedo()}
	return []panel.Tool{
		{Control: panel.Control{Button: hint, Do: p.hand.ToggleHint}},
		{Control: panel.Control{Button: undo, Do: p.undo}, Bare: true},
		{Control: panel.Control{Button: redo, Do: p.redo}, Bare: true, Folds: true},
	}
}

func (p *panels) undo() {
	if p.flow.Accepts() {
		p.rewound(p.flow.Undo())
	}
}

func (p *panels) redo() {
	if p.flow.Accepts() {
		p.rewound(p.hand.Selected(), p.flow.Redo())
	}
}

// rewound follows an undo or a redo, with a hero to pick up or the reason that nothing changed.
func (p *panels) rewound(hero game.FigureID, err error) {
	if err != nil {
		p.notice.Say(words.Sentence(err))
		return
	}
	p.log = panel.Log{}
	p.notice.Clear()
	p.hand.Cancel()
	p.hand.PickUp(hero)
}
