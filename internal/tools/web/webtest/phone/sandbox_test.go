package phone_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/position"
	"unseen/internal/tools/web/webtest"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
)

func sandboxSquare(b *webtest.Tab, x, y int) kit.Point {
	first := b.Screen("sandbox").Sandbox.Square
	return first.Move(float64(x)*first.W, float64(y)*first.H).Centre()
}

// carry drags with one finger.
func carry(b *webtest.Tab, from, to kit.Point) {
	b.T.Helper()
	b.Swipe([]kit.Point{from}, []kit.Point{from.Lerp(to, 0.5)}, []kit.Point{to})
}

func TestARoomIsSetUpAndAnsweredOnAPhoneAndItsAddressIsItsLink(t *testing.T) {
	b := webtest.Open(t, webtest.Host(t))
	b.BeTouchScreen(390, 844)
	b.Visit("")
	b.Press("Sandbox", "Terrain", "Door")
	b.Hit(sandboxSquare(b, 0, 5))
	b.Hit(sandboxSquare(b, 10, 5))
	b.Press("Figures")
	for i, hero := range []string{"Berserker", "Shieldbearer", "Ranger", "Mage"} {
		carry(b, b.Button(hero), sandboxSquare(b, 4+i%2, 6+i/2))
	}
	for i, enemy := range []string{"Skeleton", "Skeleton", "Zombie", "Goblin", "Orc", "Skeleton archer"} {
		carry(b, b.Button(enemy), sandboxSquare(b, 2+i, 2+i%2))
	}
	b.Press("Card", "Surround", "More commands", "Marksman")
	r := b.Until("the answer", func(r ui.Report) bool { return bytes.Contains(r.Sandbox.Position, []byte("marksman")) })
	b.Shoot("sandbox")
	t.Logf("it took %d taps and drags", r.Lifts)

	link := b.Text("location.href")
	p, err := position.ReadLink(link, assets.Library())
	b.Must(err)
	solution, err := position.Solve(p, game.Setup{Library: assets.Library(), Seed: 1})
	b.Must(err)
	whole := len(p.Figures) == 10 && len(p.Grid.Find(board.Door)) == 2
	if r.Lifts > 40 || len(link) >= 2000 || !whole || !slices.Equal(r.Sandbox.Answer, solution.Lines()) {
		t.Fatalf("after %d, a link of %d has %s, answered with %q", r.Lifts, len(link), r.Sandbox.Position,
			r.Sandbox.Answer)
	}

	_, fragment, _ := strings.Cut(link, "#")
	b.Visit("?from=friend#" + fragment[:len(fragment)-20])
	b.Reads("cut short")
	b.Text(`location.hash = "` + fragment + `"`)
	if opened := b.Screen("sandbox").Sandbox; !bytes.Equal(opened.Position, r.Sandbox.Position) {
		t.Errorf("the link opens %s", opened.Position)
	}
}
