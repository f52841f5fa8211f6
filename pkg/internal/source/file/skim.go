package file

import (
	"bytes"
	"encoding/json"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Parsing megabytes of YAML takes seconds. These find a list that is far too
// long without doing so. Each may miss one, which tooManyAgents then catches.

// skimYAML counts the items, ranges aside, of block lists named agents. Each is
// an agent of its own, or a repeat, which is an error too.
func skimYAML(text []byte) *Problem {
	const outside, starting = -1, -2
	margin, count, number := outside, 0, 0
	for line := range bytes.Lines(text) {
		number++
		content := bytes.TrimLeft(line, " ")
		indent := len(line) - len(content)
		content = bytes.TrimSpace(content)
		if len(content) == 0 || content[0] == '#' {
			continue
		}
		isItem := content[0] == '-' && (len(content) == 1 || content[1] == ' ')
		switch {
		case isItem && (margin == starting || margin == indent):
			margin, count = indent, count+1
		case margin == starting || indent <= margin:
			margin = outside
		}
		if margin == outside && string(bytes.TrimPrefix(content, []byte("- "))) == "agents:" {
			margin = starting
		} else if margin != outside && bytes.Contains(content, []byte("..")) {
			count--
		}
		// The item in hand may yet turn out to be a range.
		if count > roster.MaxAgents+1 {
			break
		}
	}
	if count > roster.MaxAgents {
		return &Problem{Line: number, Field: "pools", Message: roster.TooManyAgents}
	}
	return nil
}

// skimFlow does the same for a list in brackets. It gives up at a comment, and at a
// quote that neither opens nor closes a scalar, rather than miscount.
func skimFlow(text []byte) *Problem {
	count := 0
	for rest := text; ; {
		_, after, found := bytes.Cut(rest, []byte(" agents: ["))
		if !found {
			return nil
		}
		start := len(text) - len(after)
		line := bytes.TrimLeft(text[bytes.LastIndexByte(text[:start], '\n')+1:start], " -")
		items, length := countFlowItems(after)
		rest = after[length:]
		if string(line) == "agents: [" {
			count += items
		}
		if count > roster.MaxAgents {
			return &Problem{Line: 1 + bytes.Count(text[:start], []byte("\n")), Field: "pools", Message: roster.TooManyAgents}
		}
	}
}

// countFlowItems reads up to the bracket that closes a list, and counts the items with no range in them.
func countFlowItems(text []byte) (items, length int) {
	depth, start := 0, 0
	for i := 0; i < len(text) && depth >= 0; i++ {
		switch c := text[i]; c {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case '#', '\\':
			return items, i
		case '"', '\'':
			end := bytes.IndexByte(text[i+1:], c)
			if end < 0 || (i > 0 && !bytes.ContainsAny(text[i-1:i], " \n,[{:")) || bytes.IndexByte(text[i+1:i+1+end], '\\') >= 0 {
				return items, i
			}
			i += end + 1
		}
		if c := text[i]; (c == ',' && depth == 0) || depth < 0 {
			if item := bytes.TrimSpace(text[start:i]); len(item) > 0 && !bytes.Contains(item, []byte("..")) {
				items++
			}
			start = i + 1
		}
		length = i
	}
	return items, length
}

func skimJSON(text []byte) *Problem {
	var file struct {
		Profiles []struct {
			PluginConfig []struct {
				Name string
				Args struct {
					Pools []struct{ Agents []struct{ Name string } }
				}
			}
		}
	}
	_ = json.Unmarshal(text, &file) // it skips what has another type, and the full reading reports that
	count := 0
	for _, profile := range file.Profiles {
		for _, plugin := range profile.PluginConfig {
			for _, pool := range plugin.Args.Pools {
				for _, agent := range pool.Agents {
					if _, ranged := roster.RangeSize(agent.Name); plugin.Name == configv1.PluginName && !ranged {
						count++
					}
				}
			}
		}
	}
	if count > roster.MaxAgents {
		return &Problem{Field: "pools", Message: roster.TooManyAgents}
	}
	return nil
}
