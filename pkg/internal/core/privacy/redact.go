package privacy

import (
	"regexp"
	"strings"
)

const (
	dnsLabel  = `[a-z0-9](?:[-a-z0-9]*[a-z0-9])?`
	dnsName   = dnsLabel + `(?:\.` + dnsLabel + `)*`
	namespace = `(?P<namespace>` + dnsLabel + `)`
	// qualified is NAMESPACE/NAME, and the longer NAMESPACE/POOL/AGENT/VOLUME.
	qualified = namespace + `(?:/` + dnsName + `)+`
)

// reference is one way in which a text names something together with its namespace.
type reference struct {
	pattern *regexp.Regexp
	// replacement may use the pattern's groups.
	replacement string
}

// references go by form alone. If they asked which namespaces exist, a tenant could
// find that out by having a guess of its own quoted back. The word before a name tells it from a label's key.
var references = []reference{
	{regexp.MustCompile(dnsLabel + ` of pool ` + qualified), OtherAgent},
	{regexp.MustCompile(`\b(?i:agent) "?` + namespace + `(?:/` + dnsName + `){2,}"?`), OtherAgent},
	{regexp.MustCompile(`\b(?P<lead>owner (?:is )?)"?` + qualified + `"?`), "${lead}" + Elsewhere},
	{regexp.MustCompile(`\b(?i:(?:the|a) )?AgentPool "?` + qualified + `"?`), "an AgentPool " + Elsewhere},
	{regexp.MustCompile(`\b(?i:(?:the|a) )?(?P<kind>(?i:pod|pool|claim|PVC|PersistentVolumeClaim|ResourceClaim|Deployment|ReplicaSet|StatefulSet|Job|Service)) "?` + qualified + `"?`), "a ${kind} " + Elsewhere},
	// The name of an agent's Lease, and the address of a request that failed.
	{regexp.MustCompile(`(?P<lead>Lease |/leases/|leases\.coordination\.k8s\.io ")agent\.` + namespace + `\.` + dnsName), "${lead}..."},
	{regexp.MustCompile(`/namespaces/` + qualified), "/namespaces/..."},
}

// Redact returns a text without the names that it gives together with another namespace than own.
// It must come before the text is cut to length, since half a name is not recognized.
func Redact(own, text string) string {
	if !strings.Contains(text, "/") && !strings.Contains(text, "agent.") {
		return text
	}
	for _, ref := range references {
		text = ref.redact(own, text)
	}
	return text
}

func (ref reference) redact(own, text string) string {
	group := 2 * ref.pattern.SubexpIndex("namespace")
	var redacted []byte
	copied := 0
	for _, match := range ref.pattern.FindAllStringSubmatchIndex(text, -1) {
		if text[match[group]:match[group+1]] == own {
			continue
		}
		redacted = append(redacted, text[copied:match[0]]...)
		redacted = ref.pattern.ExpandString(redacted, ref.replacement, text, match)
		copied = match[1]
	}
	return string(redacted) + text[copied:]
}

// WithText returns an error that says only that text. It still is the original for errors.Is and errors.As.
func WithText(original error, text string) error { return rewordedError{original, text} }

type rewordedError struct {
	original error
	text     string
}

func (e rewordedError) Error() string { return e.text }

func (e rewordedError) Unwrap() error { return e.original }

// RedactError is Redact for an error, which may be nil.
func RedactError(own string, err error) error {
	if err == nil {
		return nil
	}
	return WithText(err, Redact(own, err.Error()))
}
