package invariant

import "time"

// versions is the values that something has had, the present one last.
type versions[T any] []version[T]

type version[T any] struct {
	value T
	began time.Time
	// replaced is zero for the present one.
	replaced time.Time
}

// then adds a value, and forgets those that no scheduler can still believe in.
func (v versions[T]) then(value T, now time.Time) versions[T] {
	for len(v) > 1 && now.Sub(v[0].replaced) > 10*time.Minute {
		v = v[1:]
	}
	if len(v) > 0 {
		v[len(v)-1].replaced = now
	}
	return append(v, version[T]{value: value, began: now})
}

// setLastReplaced says when the value before the present one ceases to be in force.
func (v versions[T]) setLastReplaced(t time.Time) {
	if len(v) > 1 {
		v[len(v)-2].replaced = t
	}
}

func (v versions[T]) latest() (value T) {
	if len(v) > 0 {
		value = v[len(v)-1].value
	}
	return value
}

// at returns the value that was in force at that time, or the zero one.
func (v versions[T]) at(t time.Time) (value T) {
	for _, each := range v {
		if !each.began.After(t) {
			value = each.value
		}
	}
	return value
}

// since returns the values that were in force at that time or later.
func (v versions[T]) since(t time.Time) (values []T) {
	for _, each := range v {
		if each.replaced.IsZero() || !each.replaced.Before(t) {
			values = append(values, each.value)
		}
	}
	return values
}
