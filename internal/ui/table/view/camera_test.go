package view

import (
	"slices"
	"strings"
	"testing"

	"unseen/board"
	"unseen/internal/ui/kit"
)

func camera(t *testing.T) Camera {
	t.Helper()
	grid, err := board.Parse(slices.Repeat([]string{strings.Repeat(".", 100)}, 100))
	if err != nil {
		t.Fatal(err)
	}
	c := NewCamera(grid)
	c.Window, c.Frame = kit.R(0, 0, 1280, 800), kit.R(228, 54, 790, 640)
	c.Open(kit.R(50, 50, 2, 2), kit.R(45, 45, 12, 12), false)
	return c
}

func TestZoomKeepsTheSquareUnderThePointer(t *testing.T) {
	c, pointer := camera(t), kit.Pt(900, 170)
	want := c.ToBoard(pointer)
	for _, factor := range []float64{1.3, 2, 0.1, 1.7} {
		c.Zoom(factor, pointer)
		if c.ToBoard(pointer).Sub(want).Len() > 0.1 {
			t.Errorf("after ×%v the pointer is over %v, want %v", factor, c.ToBoard(pointer), want)
		}
	}
}

func TestShowBringsSquaresIntoTheFrameAndComesToRest(t *testing.T) {
	c := camera(t)
	c.Show(kit.R(50, 50, 1, 1))
	if c.Gliding() {
		t.Error("the camera moved for a square that was in view")
	}
	corners := []board.Square{{X: 3, Y: 80}, {X: 19, Y: 90}}
	c.Show(Span(corners...))
	for range 120 {
		c.Glide(1.0 / 60)
	}
	for _, at := range corners {
		if r := c.Rect(at.Base()); c.Gliding() || r.Intersect(c.Frame) != r {
			t.Errorf("%v is at %v, outside %v", at, r, c.Frame)
		}
	}
}

func TestGatherDrawsBackForFoesUnlessThePlayerChoseTheZoom(t *testing.T) {
	hero, near, far, beyond := kit.R(50, 50, 1, 1), kit.R(56, 47, 1, 1), kit.R(68, 44, 1, 1), kit.R(95, 50, 1, 1)
	c := camera(t)
	c.Gather(hero, []kit.Rect{beyond, far, near})
	c.Arrive()
	if !c.Holds(hero) || !c.Holds(near) || !c.Holds(far) || c.Side() < legible {
		t.Errorf("the shot %v does not hold the hero and both foes legibly", c.now)
	}
	c.Show(hero)
	if c.Gliding() {
		t.Error("the camera came back in for a hero that was in view")
	}

	c = camera(t)
	c.Zoom(1.2, c.Frame.Centre())
	chosen := c.Side()
	c.Gather(hero, []kit.Rect{beyond, far, near})
	c.Arrive()
	if !c.Holds(hero) || !c.Holds(near) || c.Side() != chosen {
		t.Errorf("the shot %v does not hold the hero and the near foe at a side of %v", c.now, chosen)
	}
}
