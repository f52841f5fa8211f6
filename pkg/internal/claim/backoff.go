package claim

import (
	"context"
	"math/rand/v2"
	"time"
)

// Two schedulers that want one pod or one Lease each kill the other's ticket, and would for ever if they kept in step.
// So the loser of a race waits for a random time, of the order that its own writes have taken, in which the other can finish.

// maxBackoff leaves a rival whose requests each take a second the time to finish.
const maxBackoff = 15 * time.Second

// backOff is for an attempt that has lost a race, and is about to start again.
func (c *Client) backOff(ctx context.Context, a *Attempt) {
	a.racesLost++
	longest := min(a.writeTime<<min(a.racesLost, attempts), maxBackoff)
	if c.Sleep != nil && longest > 0 {
		c.Sleep(ctx, rand.N(longest))
	}
}

// Sleep is the Client's for a real API server. It returns early if ctx ends.
func Sleep(ctx context.Context, length time.Duration) {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
}
