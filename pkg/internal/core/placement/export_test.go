package placement

// KeepFewMatchings makes a small cluster count as a large one.
func (p *Placer) KeepFewMatchings() { p.maxEntries = 0 }

// Matchings counts the pools that have one.
func (p *Placer) Matchings() (count int) {
	for _, state := range p.pools {
		if state.plan != nil {
			count++
		}
	}
	return count
}
