package roster

import (
	"bytes"
	"encoding/json"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// Parsing megabytes of YAML takes seconds. These two find a list that is far too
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
		if content = bytes.TrimSpace(content); len(content) == 0 || content[0] == '#' {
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
		if count > maxAgents+1 {
			break
		}
	}
	if count > maxAgents {
		return &Problem{Line: number, Field: "pools", Message: tooManyAgentsMessage}
	}
	return nil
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
					if plugin.Name == configv1.PluginName && !isRange(agent.Name) {
						count++
					}
				}
			}
		}
	}
	if count > maxAgents {
		return &Problem{Field: "pools", Message: tooManyAgentsMessage}
	}
	return nil
}
