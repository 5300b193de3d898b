package kit

// A paste is what the clipboard holds, or why that is not known.
type paste struct{ text, fault string }

// pastes wait for the next tick.
var pastes = make(chan paste, 1)

func offerPaste(p paste) {
	select {
	case pastes <- p:
	default:
	}
}

func nextPaste() paste {
	select {
	case p := <-pastes:
		return p
	default:
		return paste{}
	}
}
