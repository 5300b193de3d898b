package dungeon

// settle finishes a map whose own pieces are in place.
func (r *reader) settle() error {
	if len(r.a.Starts) > 0 {
		return nil
	}
	return r.stock()
}
