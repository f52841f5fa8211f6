package roster

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	// MaxFixedText leaves room in a name for a hash, and for the start of what that stands for.
	MaxFixedText = 48
	hashLength   = 8
)

// NamePattern is a name with one variable, such as media-${node}.
type NamePattern struct{ Prefix, Variable, Suffix string }

func (p NamePattern) String() string { return p.Prefix + "${" + p.Variable + "}" + p.Suffix }

// Name returns a DNS label that fits the pattern, whatever the value is. Leases and volumes are found by it, so the method must never change.
func (p NamePattern) Name(value string) string {
	middle := strings.Map(func(r rune) rune {
		switch {
		case 'A' <= r && r <= 'Z':
			return r - 'A' + 'a'
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
			return r
		}
		return '-'
	}, value)
	room := validation.DNS1123LabelMaxLength - len(p.Prefix) - len(p.Suffix)
	if middle == "" || len(middle) > room || middle != strings.Trim(middle, "-") {
		start := middle[:min(len(middle), room-hashLength-1)]
		middle = strings.TrimLeft(strings.TrimRight(start, "-")+"-"+Digest(value)[:hashLength], "-")
	}
	return p.Prefix + middle + p.Suffix
}

// Overlaps reports whether some name fits both patterns.
func (p NamePattern) Overlaps(other NamePattern) bool {
	sharesStart := strings.HasPrefix(p.Prefix, other.Prefix) || strings.HasPrefix(other.Prefix, p.Prefix)
	sharesEnd := strings.HasSuffix(p.Suffix, other.Suffix) || strings.HasSuffix(other.Suffix, p.Suffix)
	return sharesStart && sharesEnd
}

// Fits reports whether a name has the pattern's fixed text, and something in the place of its variable.
func (p NamePattern) Fits(name string) bool {
	return len(name) > len(p.Prefix)+len(p.Suffix) && strings.HasPrefix(name, p.Prefix) && strings.HasSuffix(name, p.Suffix)
}
