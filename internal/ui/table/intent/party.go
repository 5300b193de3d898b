package intent

import (
	"errors"
	"slices"

	"unseen/board"
	"unseen/game"
	"unseen/internal/turns"
)

// Help is the tool that gets a downed hero up. March is the one that moves the whole party: it is
// never a deed, and so has no Kind.
var (
	Help  = turns.Tool{Kind: turns.Interact, Name: "help"}
	March = turns.Tool{Name: "march"}
)

// Calm reports whether the party may move, or end the round, as one.
func (p *Planner) Calm() bool { return p.calm }

// Marchers lists the heroes of a march where they would stand, and their ways there.
func (i Intent) Marchers(s *game.State) (heroes []game.Figure, paths [][]board.Square) {
	for _, command := range i.Commands {
		if move, ok := command.(game.Move); ok && i.Marches {
			hero := s.Figure(move.Figure)
			heroes = append(heroes, hero.Placed(move.Path[len(move.Path)-1], move.Facing))
			paths = append(paths, move.Path)
		}
	}
	return heroes, paths
}

// march is the intent to take the whole party towards a square.
func (p *Planner) march(to board.Square) Intent {
	if !p.state.Revealed(to) || p.state.Grid().At(to) == board.Wall {
		return Intent{}
	}
	in := Intent{Title: "March the party this way", Marches: true, Target: to.Base()}
	in.Hero = p.Hero
	in.Commands, in.Refusal = turns.March(p.state, to)
	if in.Refusal != nil {
		return Intent{Title: "March", Refusal: in.Refusal}
	}
	in.Account.Doubt = "Every turn ends, unless an enemy comes into view."
	return in
}

// orMarch is an intent or, if that is beyond the hero and all is calm, a march to its square.
func (p *Planner) orMarch(in Intent, at board.Square) Intent {
	if in.Refusal == nil || !p.calm {
		return in
	}
	if march := p.march(at); march.Possible() {
		return march
	}
	return in
}

func (p *Planner) downed() []game.Figure {
	return slices.DeleteFunc(p.state.Party(), func(hero game.Figure) bool { return hero.Fate != game.Downed })
}

func (p *Planner) downedAt(at board.Square) (game.Figure, bool) {
	for _, hero := range p.downed() {
		if hero.At == at {
			return hero, true
		}
	}
	return game.Figure{}, false
}

func (p *Planner) downedSquares() (squares []board.Square, lack error) {
	for _, hero := range p.downed() {
		squares = append(squares, hero.At)
	}
	return squares, errors.New("nobody is down")
}
