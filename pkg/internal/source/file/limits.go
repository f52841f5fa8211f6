package file

import (
	"bytes"
	"regexp"
	"runtime/debug"

	"go.yaml.in/yaml/v3"
)

// The limits on text, which bound what parsing and decoding take. Those on what the text declares are in package compile.
const (
	maxFileBytes = 16 << 20
	// maxSeparators bounds the parser's tree, which it builds whole, at 170 bytes a node. A separator brings two nodes at most.
	maxSeparators = 500_000
	// maxValues bounds the nodes that are decoded, which aliases can make many more.
	maxValues = 2_000_000
	// maxDecodedBytes bounds the structs that those become, of which one {} can make 700 bytes.
	maxDecodedBytes = 128 << 20
)

// readingMemory is a little more than what is in use while a file at the limits is judged.
const readingMemory = 384 << 20

// CollectEarly keeps garbage from doubling the memory that a large file takes, until restore is called.
// It sets the soft limit of the whole process, so it is for one that has little else in memory yet.
func CollectEarly() (restore func()) {
	before := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(before, readingMemory))
	return func() { debug.SetMemoryLimit(before) }
}

// usage is how much of the limits some text takes.
type usage struct{ bytes, separators, expandedBytes, values int }

func (u *usage) isOverLimit() bool {
	return max(u.bytes, u.expandedBytes) > maxFileBytes || u.separators > maxSeparators || u.values > maxValues
}

// addText is for before the text is parsed. It returns the limit that is passed, or "".
func (u *usage) addText(text []byte) (excess string) {
	u.separators += countSeparators(text)
	switch {
	case u.separators > maxSeparators:
		return "is over the limit of 500,000 separators, which are : , ? [ { # and a list's dash; use ranges and defaults to shorten it"
	case bytes.Contains(text, []byte("%TAG")) && tagDirective.Match(text):
		return "has a %TAG directive; remove it"
	}
	return ""
}

// tagDirective declares a prefix of any length, which the parser would copy into each node that uses it.
var tagDirective = regexp.MustCompile(`(^|[\n\r\x{85}\x{2028}\x{2029}])%TAG[ \t]`)

// countSeparators counts the characters without which YAML can start no further node or comment.
// It knows no syntax, so it also counts those inside quotes and comments. Only a run of # counts as one.
func countSeparators(text []byte) (count int) {
	for i, char := range text {
		switch char {
		case ':', ',', '?', '[', '{':
			count++
		case '#':
			if i == 0 || text[i-1] != '#' {
				count++
			}
		case '-':
			// Some line breaks are not ASCII.
			if i+1 == len(text) || text[i+1] <= ' ' || text[i+1] > '~' {
				count++
			}
		}
	}
	return count
}

// addDocuments is for before the documents are decoded. It returns the limit that is passed, or "".
func (u *usage) addDocuments(roots []*yaml.Node) (excess string) {
	expanded := expand(&yaml.Node{Content: roots}, map[*yaml.Node]usage{})
	u.expandedBytes += expanded.expandedBytes
	u.values += expanded.values
	const advice = "; use ranges and defaults instead, and no alias inside its own anchor"
	switch {
	case u.expandedBytes > maxFileBytes:
		return "is over the limit of 16 MiB" + advice
	case u.values > maxValues:
		return "is over the limit of 2,000,000 keys and values" + advice
	}
	return ""
}

// expand estimates what node would take with its aliases written out, in time linear in the file. It saturates just past the limit of bytes.
func expand(node *yaml.Node, anchors map[*yaml.Node]usage) usage {
	const over = maxFileBytes + 1
	if node.Kind == yaml.AliasNode {
		if expanded, done := anchors[node.Alias]; done {
			return expanded
		}
		return usage{expandedBytes: over} // the alias is inside its own anchor
	}
	total := usage{expandedBytes: len(node.Value) + 1, values: 1}
	for _, child := range node.Content {
		expanded := expand(child, anchors)
		total.expandedBytes = min(total.expandedBytes+expanded.expandedBytes, over)
		total.values = min(total.values+expanded.values, over)
	}
	if node.Anchor != "" {
		anchors[node] = total
	}
	return total
}
