package ui

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"unseen/ai"
	"unseen/board"
	"unseen/game"
	"unseen/internal/play"
	"unseen/internal/ui/sheet"
)

// passage is a dungeon that is won in a few turns, and has room to dawdle in.
const passage = `<map orientation="orthogonal" width="5" height="1" tilewidth="8" tileheight="8">
 <properties>
  <property name="title" value="Passage %d"/><property name="goal" value="exit"/>
  <property name="timer" type="int" value="0"/>
 </properties>
 <tileset firstgid="1" name="stone" tilewidth="8" tileheight="8" tilecount="2" columns="2">
  <image source="stone.png" width="16" height="8"/>
  <tile id="1"><properties><property name="terrain" value="wall"/></properties></tile>
 </tileset>
 <layer name="ground" width="5" height="1"><data encoding="csv">1,1,1,1,2</data></layer>
 <objectgroup name="pieces">
  <object id="1" type="hero" x="4" y="4"><point/></object>
  <object id="2" type="exit" x="28" y="4"><point/></object>
 </objectgroup>
</map>`

// WritePassage writes a version of the passage into a folder, and returns its path.
func WritePassage(t testing.TB, folder string, version int) string {
	t.Helper()
	var picture bytes.Buffer
	path := filepath.Join(folder, "passage.tmx")
	err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 16, 8)))
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "stone.png"), picture.Bytes(), 0o644)
	}
	if err == nil {
		// The length differs too, since two versions may be written within one tick of the clock.
		padding := bytes.Repeat([]byte(" "), version)
		err = os.WriteFile(path, append(fmt.Appendf(nil, passage, version), padding...), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// A headless is a shell with no window, whose buttons are pressed by their routes.
type headless struct{ *Shell }

// settle runs ticks until no job is left.
func (h headless) settle() {
	scene(h).Update(nil)
	for len(h.waits) > 0 {
		runtime.Gosched()
		scene(h).Update(nil)
	}
}

func (h headless) walk(r route) {
	h.follow(h.top().screen, r)
	h.settle()
}

// press uses the button with a label, among those that offer lays out.
func (h headless) press(label string, offer func(*way) []sheet.Action) {
	var w way
	actions := offer(&w)
	actions[slices.IndexFunc(actions, func(a sheet.Action) bool { return a.Label == label })].Do()
	h.walk(w.next)
}

// fromPause presses a button of the menu over the table.
func (h headless) fromPause(label string) {
	h.walk(h.playing().pause(&h.desk))
	menu := h.top().screen.(*pause)
	h.press(label, func(w *way) []sheet.Action { return menu.actions(&h.desk, w) })
}

// question is the message on top, if there is one.
func (h headless) question() (message, bool) {
	box, ok := h.top().screen.(*messageBox)
	if !ok {
		return message{}, false
	}
	return box.message, true
}

func (h headless) reply(label string) {
	m, _ := h.question()
	i := slices.IndexFunc(m.answers, func(a answer) bool { return a.Label == label })
	h.walk(steps{back, m.answers[i].next})
}

// session is the one at the table or in camp, or nil.
func (h headless) session() *play.Session {
	for _, l := range h.layers {
		if c, ok := l.screen.(*camp); ok {
			return c.session
		}
	}
	return h.Session()
}

// Dawdle is a round in which the hero only turns on the spot, by some quarters.
func Dawdle(g *play.Game, quarters int) {
	hero := g.State().Heroes()[0]
	facing := (hero.Facing + board.Facing(quarters)) % 4
	must(g.Do(game.Move{Figure: hero.ID, Path: []board.Square{hero.At}, Facing: facing}, game.EndTurn{Figure: hero.ID}))
	for g.State().Phase() == game.EnemyPhase {
		must(g.Play(ai.Next(g.State())))
	}
}

// Finish lets the bots play a game out.
func Finish(g *play.Game) {
	for g.State().Phase() != game.GameOver {
		must(g.Play(ai.Next(g.State())))
	}
}
