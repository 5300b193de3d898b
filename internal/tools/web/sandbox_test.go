package main

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"unseen/assets"
	"unseen/board"
	"unseen/game"
	"unseen/internal/position"
	"unseen/internal/ui"
	"unseen/internal/ui/kit"
)

func (b *tab) sandboxSquare(x, y int) kit.Point {
	first := b.screen("sandbox").Sandbox.Square
	return first.Move(float64(x)*first.W, float64(y)*first.H).Centre()
}

// carry drags with one finger.
func (b *tab) carry(from, to kit.Point) {
	b.t.Helper()
	b.swipe([]kit.Point{from}, []kit.Point{from.Lerp(to, 0.5)}, []kit.Point{to})
}

func TestARoomIsSetUpAndAnsweredOnAPhoneAndItsAddressIsItsLink(t *testing.T) {
	b := openTab(t, host(t))
	b.beTouchScreen(390, 844)
	b.visit("")
	b.press("Sandbox", "Terrain", "Door")
	b.hit(b.sandboxSquare(0, 5))
	b.hit(b.sandboxSquare(10, 5))
	b.press("Figures")
	for i, hero := range []string{"Berserker", "Shieldbearer", "Ranger", "Mage"} {
		b.carry(b.button(hero), b.sandboxSquare(4+i%2, 6+i/2))
	}
	for i, enemy := range []string{"Skeleton", "Skeleton", "Zombie", "Goblin", "Orc", "Skeleton archer"} {
		b.carry(b.button(enemy), b.sandboxSquare(2+i, 2+i%2))
	}
	b.press("Card", "Surround", "More commands", "Marksman")
	r := b.until("the answer", func(r ui.Report) bool { return bytes.Contains(r.Sandbox.Position, []byte("marksman")) })
	b.shoot("sandbox")
	t.Logf("it took %d taps and drags", r.Lifts)

	link := b.text("location.href")
	p, err := position.ReadLink(link, assets.Library())
	b.must(err)
	solution, err := position.Solve(p, game.Setup{Library: assets.Library(), Seed: 1})
	b.must(err)
	whole := len(p.Figures) == 10 && len(p.Grid.Find(board.Door)) == 2
	if r.Lifts > 40 || len(link) >= 2000 || !whole || !slices.Equal(r.Sandbox.Answer, solution.Lines()) {
		t.Fatalf("after %d, a link of %d has %s, answered with %q", r.Lifts, len(link), r.Sandbox.Position,
			r.Sandbox.Answer)
	}

	_, fragment, _ := strings.Cut(link, "#")
	b.visit("?from=friend#" + fragment[:len(fragment)-20])
	b.reads("cut short")
	b.text(`location.hash = "` + fragment + `"`)
	if opened := b.screen("sandbox").Sandbox; !bytes.Equal(opened.Position, r.Sandbox.Position) {
		t.Errorf("the link opens %s", opened.Position)
	}
}
