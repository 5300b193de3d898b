package view

import (
	"fmt"

	"unseen/game"
	"unseen/internal/ui/kit"
	"unseen/internal/ui/table/words"
)

// A Token is a state of a figure that shows beside it.
type Token struct{ Icon, Meaning string }

const shieldIcon, swordsIcon, skullIcon = "icon-armour", "icon-fight", "icon-skull"

// Rim is the colour round the token of a plight.
func (t Token) Rim(u *kit.UI) kit.Colour {
	if t.Icon == shieldIcon {
		return u.Palette.Good
	}
	return u.Palette.Bad
}

// Tokens lists a piece's tokens, those of its plight first.
func Tokens(piece *Piece) []Token {
	tokens, f := Plights(piece), &piece.Figure
	add := func(applies bool, icon, meaning string) {
		if applies {
			tokens = append(tokens, Token{icon, meaning})
		}
	}
	add(f.Quest, "icon-key", "The quest hero")
	add(f.Boss && !f.Hunted, "icon-star", "Boss")
	add(f.Hunted, "icon-star", "Hunted")
	add(f.Guarding != nil, "icon-guard", "On guard: nothing from beyond distance 2 can hit it")
	add(f.Braced, "icon-brace", "Braced: one more defence die")
	add(f.Charms.Weakened > 0, "icon-weaken", "Weakened: 1 less Armour")
	add(f.Charms.Hexed > 0, "icon-hex", "Hexed: one attack die fewer")
	add(f.Charms.Quickened > 0, "icon-quicken", "Quickened: 3 more Move")
	add(f.Charms.Strengthened > 0, "icon-strengthen", "Strengthened: one more attack die")
	add(f.Charms.Guarded > 0, "icon-brace", "Guarded: one more defence die, and no card traps it")
	add(f.Charms.Veiled > 0, "icon-eye", "Veiled: in cover against every attack, and 2 less noise")
	add(f.Charms.Dazed > 0, "icon-star", "Dazed: it has no turn and no free strike in this round")
	add(f.Charms.Poised > 0, "icon-wait", "Holds an attack ready for the next foe that attacks")
	return tokens
}

// Plights lists the tokens for what a piece's place costs it or gains it, each with the way out.
func Plights(piece *Piece) (tokens []Token) {
	if piece.Fate == game.Downed {
		const meaning = "Down: the adventure is lost unless a friend beside it helps it up %s."
		return []Token{{"icon-down", fmt.Sprintf(meaning, words.Deadline(&piece.Figure))}}
	}
	for _, peril := range piece.Perils {
		tokens = append(tokens, Token{skullIcon, words.Peril(peril) + ". Step off the marked squares."})
	}
	add := func(dice int, icon, meaning string) {
		if dice > 0 {
			tokens = append(tokens, Token{icon, fmt.Sprintf(meaning, words.MoreDice(dice))})
		}
	}
	add(piece.Plight.CutOff, "icon-cut-off",
		"Cut off: every attack on it has %s, and a face-up Surround wounds it if no friend is next to it. "+
			"It is free once it has a walk to a way out: break the wall of arcs.")
	add(piece.Plight.Pinned, "icon-pinned",
		"Pinned: every attack on it has %s, even feeble foes get free strikes at it, and a face-up Pin wounds it "+
			"if a friend is next to it. It is free once no foe faces it: fell them, shove them or step away.")
	add(piece.Plight.Outnumbered, swordsIcon,
		"Outnumbered: whoever fights it has %s, while several foes or a larger one face it.")
	add(piece.Plight.Shielded, shieldIcon,
		"Shielded: it defends with %s, while it stands beside a friend in better Armour.")
	return tokens
}
