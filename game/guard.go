package game

import (
	"cmp"
	"slices"

	"unseen/board"
)

// PostKind is what a guard watches over.
type PostKind string

// The kinds of post, in the order in which they are manned.
const (
	MainPost      PostKind = "objective"
	DoorPost      PostKind = "door"
	ChestPost     PostKind = "chest"
	FurniturePost PostKind = "furniture"
)

var postOrder = []PostKind{MainPost, DoorPost, ChestPost, FurniturePost}

// Post is a square of something worth guarding.
type Post struct {
	Kind PostKind     `json:"kind"`
	At   board.Square `json:"at"`
}

// Compare is negative if p should be manned before o.
func (p Post) Compare(o Post) int {
	return cmp.Compare(slices.Index(postOrder, p.Kind), slices.Index(postOrder, o.Kind))
}

const (
	guardingDistance = 2
	guardsToAPost    = 2
)

// alertTo reports whether f is a guard that a foe is too far off to hit with a shot or a spell.
func (f *Figure) alertTo(foe *Figure) bool {
	return f.Guarding != nil && f.Side != foe.Side && !foe.Base().Within(guardingDistance, f.Base())
}

// Posts lists what a minion could be told to guard now: whatever is within
// distance 2, closer than any hero, and short of two guards.
func (s *State) Posts(f *Figure) []Post {
	play := s.now.Overlord.Play
	if !s.now.Brief.plays(Guards) || play.Card.Order != OrderSurround || play.Step != OrderStep || !f.Minion() {
		return nil
	}
	nearestHero := board.Far
	for hero := range s.heroes {
		nearestHero = min(nearestHero, f.Base().DistanceSquared(hero.Base()))
	}
	var posts []Post
	around := board.Base{
		At:   f.At.Plus(board.Square{X: -guardingDistance, Y: -guardingDistance}),
		Side: f.Width + 2*guardingDistance,
	}
	for at := range around.Squares() {
		if !f.Base().Within(guardingDistance, at.Base()) || f.Base().DistanceSquared(at.Base()) >= nearestHero {
			continue
		}
		if post := s.postAt(at); post.Kind != "" && s.guardsOf(post) < guardsToAPost {
			posts = append(posts, post)
		}
	}
	slices.SortStableFunc(posts, Post.Compare)
	return posts
}

func (s *State) postAt(at board.Square) Post {
	chest, objective, goal := s.chestAt(at), s.objectiveAt(at), s.now.Brief.Goal
	primary := func(o Objective) bool { return o.Primary && !o.Done }
	switch terrain := s.now.Grid.At(at); {
	case !s.Revealed(at):
	case objective >= 0 && (s.now.Objectives[objective].Primary || !slices.ContainsFunc(s.now.Objectives, primary)),
		chest >= 0 && s.now.Chests[chest].Quest,
		terrain == board.Exit && goal == GoalExit:
		return Post{MainPost, at}
	case terrain == board.Door:
		return Post{DoorPost, at}
	case chest >= 0 || objective >= 0:
		return Post{ChestPost, at}
	case terrain == board.Cover:
		return Post{FurniturePost, at}
	}
	return Post{}
}

// guardsOf counts the guards of a post. All the squares of a door are one post.
func (s *State) guardsOf(post Post) int {
	n, door := 0, s.DoorAt(post.At)
	for f := range s.enemies {
		if f.Guarding != nil && (f.Guarding.At == post.At || door >= 0 && s.DoorAt(f.Guarding.At) == door) {
			n++
		}
	}
	return n
}

func (c Guard) check(s *State) error {
	f, err := s.actor(c.Figure)
	switch {
	case err != nil:
		return err
	case !slices.Contains(s.Posts(f), c.Post):
		return refusal("that figure cannot guard that now")
	case !s.fronts(f, c.Post.At.Base()) && !f.Base().Overlaps(c.Post.At.Base()):
		return refusal("a guard stands in the way of its post, or covers it with its front arc")
	}
	return nil
}

func (c Guard) apply(s *State) {
	s.begin(c.Figure).Guarding = &c.Post
	s.emit(Posted{c.Figure})
	s.finish(c.Figure, 0)
}
