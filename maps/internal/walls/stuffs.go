package walls

import (
	"slices"

	"unseen/board"
)

// stuffs gathers the looks that are alike, round the commonest. Stuff 0 is all the rare ones.
type stuffs struct {
	*looks
	ofLook []int
	kinds  []stuff
}

// A stuff is looks that are alike.
type stuff struct {
	look    int32 // the commonest
	squares int
}

func (r *Reading) stuff() *stuffs {
	if r.stuffs == nil {
		r.stuffs = newStuffs(r.look())
	}
	return r.stuffs
}

func newStuffs(l *looks) *stuffs {
	const mostStuffs, mostCompared = 64, 4096
	var order []int32
	for id, look := range l.list {
		if look.squares > 0 {
			order = append(order, int32(id))
		}
	}
	slices.SortStableFunc(order, func(a, b int32) int { return l.list[b].squares - l.list[a].squares })
	all := &stuffs{looks: l, ofLook: make([]int, len(l.list)), kinds: []stuff{{}}}
	for _, id := range order[:min(len(order), mostCompared)] {
		i := 1 + slices.IndexFunc(all.kinds[1:], func(s stuff) bool { return l.alike(s.look, id) })
		if i == 0 && len(all.kinds) < mostStuffs {
			i, all.kinds = len(all.kinds), append(all.kinds, stuff{look: id})
		}
		all.ofLook[id] = i
		all.kinds[i].squares += l.list[id].squares
	}
	return all
}

// of is the stuff of a square.
func (s *stuffs) of(at board.Square) int { return s.ofLook[s.at(at)] }
