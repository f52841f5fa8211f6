package v1

import "encoding/json"

// Inheritable is a field with three states: left out, which inherits; null,
// which clears what would be inherited; and set.
type Inheritable[T any] struct {
	// Given is false if the field is left out.
	Given bool
	// Value is nil if the field is left out or null.
	Value *T
}

// Set returns a field that is set to value.
func Set[T any](value T) Inheritable[T] {
	return Inheritable[T]{Given: true, Value: &value}
}

// MarshalJSON writes the value, or null.
func (f Inheritable[T]) MarshalJSON() ([]byte, error) {
	return json.Marshal(f.Value)
}

// UnmarshalJSON reads a value, or null.
func (f *Inheritable[T]) UnmarshalJSON(data []byte) error {
	f.Given = true
	return json.Unmarshal(data, &f.Value)
}
