package file

import (
	"runtime/debug"

	"go.yaml.in/yaml/v3"
)

// maxFileBytes is the only limit on text, both as stored and with aliases expanded: a tighter one would
// refuse files that a release has accepted. The limits on what the text declares are in package compile.
const maxFileBytes = 16 << 20

// readingMemory is a little more than what is in use while a 16 MiB file of 70,000 listed agents is judged.
const readingMemory = 384 << 20

// CollectEarly keeps garbage from doubling the memory that a large file takes, until restore is called.
// It sets the soft limit of the whole process, so it is for one that has little else in memory yet.
func CollectEarly() (restore func()) {
	before := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(before, readingMemory))
	return func() { debug.SetMemoryLimit(before) }
}

// usage is how much of the limit some text takes.
type usage struct{ bytes, expandedBytes int }

func (u *usage) isOverLimit() bool { return max(u.bytes, u.expandedBytes) > maxFileBytes }

// expandedSize estimates the bytes that node would take with its aliases
// written out, in time linear in the file. It saturates just past the limit.
func expandedSize(node *yaml.Node, anchors map[*yaml.Node]int) int {
	const over = maxFileBytes + 1
	if node.Kind == yaml.AliasNode {
		if size, done := anchors[node.Alias]; done {
			return size
		}
		return over // the alias is inside its own anchor
	}
	size := len(node.Value) + 1
	for _, child := range node.Content {
		size = min(size+expandedSize(child, anchors), over)
	}
	if node.Anchor != "" {
		anchors[node] = size
	}
	return size
}
