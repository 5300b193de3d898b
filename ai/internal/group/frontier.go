package group

// frontier is a binary heap of squares: the least estimate first, then the least left.
type frontier []waypoint

type waypoint struct {
	estimate   int64
	left, cell int32
}

func (w waypoint) before(o waypoint) bool {
	return w.estimate < o.estimate || w.estimate == o.estimate && w.left < o.left
}

func (f *frontier) push(w waypoint) {
	heap := append(*f, w)
	i := len(heap) - 1
	for ; i > 0 && w.before(heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *f = w, heap
}

func (f *frontier) pop() waypoint {
	heap := *f
	top, last := heap[0], heap[len(heap)-1]
	heap = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(last) {
			break
		}
		heap[i] = heap[child]
	}
	*f = heap
	if len(heap) > 0 {
		heap[i] = last
	}
	return top
}
