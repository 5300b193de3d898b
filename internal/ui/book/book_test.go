package book

import (
	"slices"
	"testing"

	"unseen/assets"
	"unseen/board"
)

func TestEveryKindHasItsPictureAndItsWords(t *testing.T) {
	library := assets.Library()
	for _, k := range library.Kinds {
		if _, ok := assets.Sprite(k.Name); !ok || k.About == "" {
			t.Errorf("%s lacks a picture or a description", k.Name)
		}
		for _, trait := range traitsOf(library, k) {
			if trait.text == "" {
				t.Errorf("%s has nothing under %q", k.Name, trait.heading)
			}
		}
	}
}

func TestDiagramsShowLegalBoards(t *testing.T) {
	for _, p := range pages {
		if p.diagram == nil {
			continue
		}
		grid, err := p.diagram.grid()
		if err != nil {
			t.Fatalf("%s: %v", p.title, err)
		}
		for _, figure := range p.diagram.pieces {
			if _, ok := assets.Library().Kind(figure.kind); !ok || !grid.Fits(figure.base()) {
				t.Errorf("%s: %+v cannot stand there", p.title, figure)
			}
		}
		var reach board.Reach
		for _, path := range p.diagram.paths {
			for i, at := range path[1:] {
				if reach.Find(grid, path[i].Base(), 1, nil); reach.Steps(at) != 1 {
					t.Errorf("%s: there is no step from %v to %v", p.title, path[i], at)
				}
			}
		}
	}
}

func TestShadedDiagramsAgreeWithTheirCaptions(t *testing.T) {
	for _, p := range pages {
		if d := p.diagram; d != nil && d.shade != nil {
			grid, _ := d.grid()
			if first := d.pieces[0].base(); !d.shade(grid, first, d.pieces[1].base()) || d.shade(grid, first, d.pieces[2].base()) {
				t.Errorf("%s: the second figure should be on a shaded square, and the third off them", p.title)
			}
		}
	}
}

func TestEveryOrderHasAPage(t *testing.T) {
	for _, order := range assets.Library().Orders() {
		mentions := func(p page) bool {
			return p.title == order.Title() || slices.ContainsFunc(p.points, func(pt point) bool { return pt.heading == order.Title() })
		}
		if !slices.ContainsFunc(pages, mentions) {
			t.Errorf("no page explains %s", order.Title())
		}
	}
}
