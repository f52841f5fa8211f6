package match

import "container/heap"

// repair makes the flow the best one again. Best rank first, each unmatched
// agent looks for spare room, and failing that displaces the worst agent that
// it can reach, if that one is worse than itself.
func (f *Flow) repair() {
	if !f.stale {
		return
	}
	f.stale = false
	var wanting byNextRank
	for _, c := range f.classes {
		if c.matched < len(c.free) && len(c.edges) > 0 {
			wanting = append(wanting, want{c, c.free[c.matched]})
		}
	}
	heap.Init(&wanting)

	// A search that fails has seen no spare room and no agent worse than its own.
	// Later searches are for worse agents still, so they skip all that it saw.
	f.search++
	r := repairer{Flow: f, closed: f.search}
	for len(wanting) > 0 {
		w := wanting.pop()
		c := w.class
		if c.seen == r.closed || c.matched == len(c.free) || c.free[c.matched] != w.rank {
			continue
		}
		placed, loser := r.place(c)
		if placed && c.matched < len(c.free) {
			heap.Push(&wanting, want{c, c.free[c.matched]})
		}
		if loser != nil {
			heap.Push(&wanting, want{loser, loser.free[loser.matched]})
		}
	}
}

type repairer struct {
	*Flow
	// closed marks the classes and nodes that a failed search has seen.
	closed uint64
	// closedLoaded counts the closed classes that carry flow.
	closedLoaded int

	classes []*class
	nodes   []*node
}

// place matches the next agent of start, perhaps at the cost of one of loser's.
func (r *repairer) place(start *class) (placed bool, loser *class) {
	if e := r.exit(start, nil); e != nil {
		r.push(e)
		return true, nil
	}
	if last, exit := r.explore(start); exit != nil {
		if r.overloads(last, exit) {
			return false, nil
		}
		r.shift(last)
		r.push(exit)
		return true, nil
	}
	worst := start.free[start.matched]
	for _, c := range r.classes[1:] {
		if rank := c.free[c.matched-1]; rank > worst && !r.overloads(c, nil) {
			worst, loser = rank, c
		}
	}
	if loser != nil {
		r.shift(loser)
		return true, loser
	}
	for _, c := range r.classes {
		c.seen = r.closed
		if c.matched > 0 {
			r.closedLoaded++
		}
	}
	for _, n := range r.nodes {
		n.seen = r.closed
	}
	return false, nil
}

// explore searches breadth-first for a class that can give start its place and
// move to spare room. It leaves what it saw in r.classes and r.nodes.
func (r *repairer) explore(start *class) (last *class, exit *edge) {
	r.search++
	start.seen, start.gain, start.lose = r.search, nil, nil
	r.classes, r.nodes = append(r.classes[:0], start), r.nodes[:0]
	unseen := r.loaded - r.closedLoaded
	if start.matched > 0 {
		unseen--
	}
	for i := 0; i < len(r.classes); i++ {
		for _, e := range r.classes[i].edges {
			if unseen == 0 {
				return nil, nil
			}
			known := len(r.classes)
			r.cross(e)
			for _, c := range r.classes[known:] {
				if exit := r.exit(c, c.brings()); exit != nil {
					return c, exit
				}
				unseen--
			}
		}
	}
	return nil, nil
}

// cross adds the classes that would have to give way if e gained a unit.
func (r *repairer) cross(e *edge) {
	n := e.node
	switch {
	case e.blocked:
	case !e.openWith(e.class.brings()):
		for _, user := range e.device.carrying {
			if user.node == n || n.spareAt >= 0 {
				r.visit(e, user)
			}
		}
	case n.used > 0 && n.seen != r.search && n.seen != r.closed:
		n.seen, r.nodes = r.search, append(r.nodes, n)
		for i := range n.edges {
			if n.edges[i].flow > 0 {
				r.visit(e, &n.edges[i])
			}
		}
	}
}

func (r *repairer) visit(gain, lose *edge) {
	if c := lose.class; c.seen != r.search && c.seen != r.closed {
		c.seen, c.gain, c.lose = r.search, gain, lose
		r.classes = append(r.classes, c)
	}
}

// brings returns the device of which c keeps a seat when the search moves it off a node, or nil.
func (c *class) brings() *device {
	if c.lose == nil || !c.lose.device.inCluster() || c.gain.device == c.lose.device {
		return nil
	}
	return c.lose.device
}

// overloads reports whether the search's path to c, and then exit unless it is nil, counts on
// some room or seat twice. Only a device that several nodes show makes that possible.
func (f *Flow) overloads(c *class, exit *edge) bool {
	if len(f.inCluster) == 0 {
		return false
	}
	nodes, devices := map[*node]int{}, map[*device]int{}
	add := func(e *edge, units int) {
		if e != nil {
			nodes[e.node], devices[e.device] = nodes[e.node]+units, devices[e.device]+units
		}
	}
	add(exit, 1)
	for ; c.gain != nil; c = c.gain.class {
		add(c.lose, -1)
		add(c.gain, 1)
	}
	for n, units := range nodes {
		if n.used+units > n.room {
			return true
		}
	}
	for d, units := range devices {
		if d != nil && d.used+units > d.free {
			return true
		}
	}
	return false
}

// shift moves a unit along the search's path: c loses one and the start gains one.
func (f *Flow) shift(c *class) {
	for ; c.gain != nil; c = c.gain.class {
		f.drop(c.lose)
		f.push(c.gain)
	}
}

// exit returns an edge by which c reaches spare room directly, or nil.
func (f *Flow) exit(c *class, brought *device) *edge {
	// A look-up on a node costs about as much as looking at eight edges.
	if 8*len(f.spare) < len(c.edges) {
		for _, n := range f.spare {
			edges := n.edgesOf(c)
			for i := range edges {
				if edges[i].openWith(brought) {
					return &edges[i]
				}
			}
		}
		return nil
	}
	for range c.edges {
		if c.cursor >= len(c.edges) {
			c.cursor = 0
		}
		if e := c.edges[c.cursor]; e.node.spareAt >= 0 && e.openWith(brought) {
			return e
		}
		c.cursor++
	}
	return nil
}

// want is a class and the rank that its next unmatched agent had when it was queued.
type want struct {
	class *class
	rank  int32
}

type byNextRank []want

func (h byNextRank) Len() int           { return len(h) }
func (h byNextRank) Less(i, j int) bool { return h[i].rank < h[j].rank }
func (h byNextRank) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *byNextRank) Push(x any)        { *h = append(*h, x.(want)) }

func (h *byNextRank) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}

func (h *byNextRank) pop() want {
	first := (*h)[0]
	heap.Pop(h)
	return first
}
