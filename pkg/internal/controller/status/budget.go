package status

import "time"

// surveyRestFactor keeps the surveys of all pools together to about a hundredth of a core.
const surveyRestFactor = 100

// surveyBudget makes each survey cost a rest, which all pools share.
type surveyBudget struct{ restUntil time.Time }

// allows lets a pool cut the rest short by as long as it has been put off. Pools are synced
// at one pace, so one whose turn comes just after another's would otherwise wait for ever.
func (b *surveyBudget) allows(dueSince, now time.Time) bool {
	return b.restUntil.Sub(now) <= now.Sub(dueSince)
}

// spend adds a survey's rest to what is left of the others'.
func (b *surveyBudget) spend(start, end time.Time) {
	if b.restUntil.Before(end) {
		b.restUntil = end
	}
	rest := min(surveyRestFactor*end.Sub(start), waitPatience/2)
	b.restUntil = b.restUntil.Add(rest)
}
