package group

// frontier is a binary heap of cells, the least estimate first.
type frontier struct {
	heap []waypoint
	size int
}

type waypoint struct {
	estimate int64
	cell     int
}

func (f *frontier) push(w waypoint) {
	if f.size == len(f.heap) {
		f.heap = append(f.heap, w)
	}
	heap, i := f.heap, f.size
	f.size++
	for ; i > 0 && w.estimate < heap[(i-1)/2].estimate; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = w
}

func (f *frontier) pop() waypoint {
	heap := f.heap[:f.size]
	f.size--
	top, last := heap[0], heap[len(heap)-1]
	i := 0
	// The last stays where it is until the end, so a child that is compared always has a sibling.
	for child := 1; child < len(heap)-1; i, child = child, 2*child+1 {
		child += int(uint64(heap[child+1].estimate-heap[child].estimate) >> 63) // the lesser, with no branch to mispredict
		if heap[child].estimate >= last.estimate {
			break
		}
		heap[i] = heap[child]
	}
	heap[i] = last
	return top
}
