package main

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// A swatch is a colour, multiplied by opacity, and how much it matters to a picture.
type swatch struct {
	rgba   [4]int
	weight int
}

// quantise reduces a picture to at most n colours, without dithering, so that it compresses well.
// It uses whole numbers alone, and so gives the same result on every processor.
func quantise(src *image.RGBA, n int) *image.Paletted {
	key := func(i int) uint32 {
		p := src.Pix[4*i:]
		if p[3] < 6 {
			return 0
		}
		return uint32(p[0]|1)<<24 | uint32(p[1]|1)<<16 | uint32(p[2]|1)<<8 | uint32(p[3])
	}
	counts := map[uint32]int{}
	for i := range len(src.Pix) / 4 {
		counts[key(i)]++
	}
	delete(counts, 0)
	keys := slices.Sorted(maps.Keys(counts))
	swatches := make([]swatch, len(keys))
	for i, k := range keys {
		// Capping the weight keeps colours for small, bright details.
		swatches[i] = swatch{[4]int{int(k >> 24), int(k >> 16 & 255), int(k >> 8 & 255), int(k & 255)}, min(counts[k], 150)}
	}
	centres := [][4]int{{}}
	for _, group := range split(slices.Clone(swatches), n-1) {
		centres = append(centres, group.mean)
	}
	slices.SortStableFunc(centres, func(a, b [4]int) int {
		return cmp.Or(a[3]-b[3], a[0]+2*a[1]+a[2]-b[0]-2*b[1]-b[2])
	})
	out := image.NewPaletted(src.Rect, nil)
	for _, v := range centres {
		out.Palette = append(out.Palette, color.RGBA{uint8(min(v[0], v[3])), uint8(min(v[1], v[3])), uint8(min(v[2], v[3])), uint8(v[3])})
	}
	chosen := map[uint32]uint8{}
	for i, k := range keys {
		chosen[k] = nearest(centres, swatches[i].rgba)
	}
	for i := range out.Pix {
		out.Pix[i] = chosen[key(i)]
	}
	return out
}

// nearest keeps opaque colours opaque, so that no floor shows the void beneath it.
func nearest(centres [][4]int, v [4]int) uint8 {
	best, least := 0, 1<<30
	for i, centre := range centres {
		d := 0
		for k := range v {
			d += (v[k] - centre[k]) * (v[k] - centre[k])
		}
		if d < least && (v[3] < 255 || centre[3] == 255) {
			best, least = i, d
		}
	}
	return uint8(best)
}

// A cluster is a group of swatches that share a palette entry.
type cluster struct {
	swatches []swatch
	mean     [4]int
	widest   int // the channel with the greatest spread
	spread   int64
}

func newCluster(swatches []swatch) cluster {
	g := cluster{swatches: swatches}
	for k := range g.mean {
		var total, sum, spread int64
		for _, s := range swatches {
			total += int64(s.weight)
			sum += int64(s.weight * s.rgba[k])
		}
		g.mean[k] = int((sum + total/2) / total)
		for _, s := range swatches {
			spread += int64(s.weight * (s.rgba[k] - g.mean[k]) * (s.rgba[k] - g.mean[k]))
		}
		if spread > g.spread {
			g.widest, g.spread = k, spread
		}
	}
	return g
}

// split parts the opaque swatches from the rest, then halves the widest cluster until there are n.
func split(swatches []swatch, n int) []cluster {
	var groups []cluster
	divide := func(all []swatch, channel, at int) {
		slices.SortStableFunc(all, func(a, b swatch) int { return a.rgba[channel] - b.rgba[channel] })
		cut, _ := slices.BinarySearchFunc(all, at, func(s swatch, v int) int { return s.rgba[channel] - v })
		for _, part := range [][]swatch{all[:cut], all[cut:]} {
			if len(part) > 0 {
				groups = append(groups, newCluster(part))
			}
		}
	}
	divide(swatches, 3, 255)
	for tries := 0; len(groups) < n && tries < 2*n; tries++ {
		slices.SortStableFunc(groups, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
		g := groups[0]
		groups = groups[1:]
		divide(g.swatches, g.widest, g.mean[g.widest]+tries%2)
	}
	return groups
}
