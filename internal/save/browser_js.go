package save

import "unseen/internal/save/kv"

// OpenStore is the player's store: the browser's IndexedDB. Trouble with it shows when it is used.
func OpenStore() *Store { return StoreOn(new(kv.IndexedDB), kv.LocalStorage{}) }
