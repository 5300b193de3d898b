package backdrop

import (
	"image"
	"slices"
)

// An index finds the objects near a rectangle. Each is filed under the bucket
// of its top left corner; those larger than a bucket are near everything.
type index struct {
	bucket  image.Point
	buckets map[image.Point][]int
	extent  image.Rectangle // of the buckets in use
	large   []int
}

func newIndex(objects []stamp, bucket image.Point) *index {
	x := &index{bucket: bucket, buckets: map[image.Point][]int{}}
	for i, o := range objects {
		if o.bounds.Dx() > bucket.X || o.bounds.Dy() > bucket.Y {
			x.large = append(x.large, i)
			continue
		}
		at := cover(o.bounds, bucket).Min
		x.buckets[at] = append(x.buckets[at], i)
		x.extent = x.extent.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	}
	return x
}

// near lists, in order, at least the objects that touch area.
func (x *index) near(area image.Rectangle) []int {
	found := slices.Clone(x.large)
	buckets := cover(image.Rectangle{area.Min.Sub(x.bucket), area.Max}, x.bucket).Intersect(x.extent)
	for by := buckets.Min.Y; by < buckets.Max.Y; by++ {
		for bx := buckets.Min.X; bx < buckets.Max.X; bx++ {
			found = append(found, x.buckets[image.Pt(bx, by)]...)
		}
	}
	slices.Sort(found)
	return found
}
