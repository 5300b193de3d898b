package game

import "slices"

func (c UseItem) check(s *State) error { return s.checkAction(c.Figure, c) }

func (c UseItem) possible(s *State, f *Figure) error {
	item, _ := s.now.Library.Item(c.Item)
	t := s.figure(c.Target)
	if c.Target == f.ID {
		t = f
	}
	switch {
	case !slices.Contains(f.Items, c.Item):
		return refusal("it does not carry that item")
	case item.Effect == "":
		return refusal("that item is always at work")
	case t == nil || !t.Standing() || t.Side != f.Side || !s.atHand(f.Base(), t.Base()):
		return refusal("an item is for its carrier or an adjacent hero")
	}
	return useful(item.Effect, t)
}

func (UseItem) blows(dst []blow, _ *State, _ *Figure) []blow { return dst }

func (c UseItem) apply(s *State) {
	f := s.begin(c.Figure)
	item, _ := s.now.Library.Item(c.Item)
	f.Items = without(f.Items, slices.Index(f.Items, c.Item))
	s.affect(f, s.figure(c.Target), item.Effect, item.Title)
	s.finish(c.Figure, Acted)
}

// carry gives a hero an item. A second of the same gear adds nothing.
func (f *Figure) carry(item Item) {
	if !slices.Contains(f.Items, item.Name) {
		item.Boost.addTo(f)
		f.learn(item.Ability)
		if item.Perk != "" {
			f.Perks = extended(f.Perks, item.Perk)
		}
	} else if item.Effect == "" {
		return
	}
	f.Items = extended(f.Items, item.Name)
}
