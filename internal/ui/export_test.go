package ui

import "unseen/internal/ui/coach"

// Advice is the note that the tutorial shows now.
func (sh *Shell) Advice() coach.Advice { return sh.playing().tutor.advice }
