package table

import "unseen/internal/ui/kit"

// Column is where a small window on its side has its actions, or is empty. Such a window has no height to
// spare, so Reserve takes its strip from the top of that.
func (t *Table) Column(u *kit.UI) kit.Rect {
	return t.panels.layout.Arrange(u, t.flow.Stage().State, 0).Column()
}

// Previewing reports whether the player has picked something that waits to be done or given up.
func (t *Table) Previewing() bool { return t.hand.Playing() && t.hand.Armed() }
