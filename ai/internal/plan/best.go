package plan

import "slices"

// Best keeps the candidate whose key is the highest, compared from the left.
type Best[T any] struct {
	Value T
	Found bool
	key   [6]int64
}

// Key is a candidate's merits, the weightiest first. Negate what should be low.
func Key(merits ...int) (key [6]int64) {
	for i, merit := range merits {
		key[i] = int64(merit)
	}
	return key
}

// Against compares a key with the best so far: above 0 if it is better, or the first.
func (b *Best[T]) Against(key [6]int64) int {
	if !b.Found {
		return 1
	}
	return slices.Compare(key[:], b.key[:])
}

// Set makes a candidate the best.
func (b *Best[T]) Set(value T, key [6]int64) { b.Value, b.key, b.Found = value, key, true }

// Offer keeps a candidate if it is better than all before it.
func (b *Best[T]) Offer(value T, merits ...int) {
	if key := Key(merits...); b.Against(key) > 0 {
		b.Set(value, key)
	}
}

// Count is 1 for true and 0 for false, for use as a merit.
func Count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
