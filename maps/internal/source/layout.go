package source

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// Layout gives every file that was read a place in one folder, such that each reference spells out where its
// file is: Tiled, unlike a bundle, can follow no other. It also gives the map's own place.
func (s *Source) Layout() (files map[string][]byte, mapName string) {
	// A map that was picked without its folders may refer upwards, so it is put some way down.
	depth := strings.Repeat("maps/", 8)
	place := func(name string) string { return path.Join(depth, strings.Replace(name, ":", "", 1)) }
	referred, from := map[string]bool{}, map[string][]reference{}
	for r, to := range s.links {
		referred[to], from[r.from] = true, append(from[r.from], r)
	}
	placed := map[string][]byte{}
	var put func(name, at string)
	put = func(name, at string) {
		if _, taken := placed[at]; taken || s.files[name] == nil || strings.HasPrefix(at, "..") {
			return
		}
		placed[at] = s.files[name].Data
		slices.SortFunc(from[name], func(a, b reference) int { return strings.Compare(a.path, b.path) })
		for _, r := range slices.Clone(from[name]) {
			target := reference{at, r.path}.target()
			if absolute(target) {
				target = path.Join(path.Dir(at), path.Base(target))
			}
			put(s.links[r], target)
		}
	}
	put(s.Map.Name, place(s.Map.Name))
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		if !referred[name] {
			put(name, place(name))
		}
	}
	root, _ := path.Split(place(s.Map.Name))
	for at := range placed {
		for !strings.HasPrefix(at, root) {
			root, _ = path.Split(strings.TrimSuffix(root, "/"))
		}
	}
	files = map[string][]byte{}
	for at, data := range placed {
		files[strings.TrimPrefix(at, root)] = data
	}
	return files, strings.TrimPrefix(place(s.Map.Name), root)
}
