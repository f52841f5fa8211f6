package file

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"
)

func inUTF16(text string, order binary.AppendByteOrder) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

func jsonFile(params string) string {
	return `{"apiVersion":"kubescheduler.config.k8s.io\/v1","kind":"KubeSchedulerConfiguration",` + "\n\t" +
		`"profiles":[{"pluginConfig":[{"name":"AgentIdentity","args":{"pools":[{"name":"field","namespace":"plant",
	"podSelector":{"matchLabels":{"app":"agent"}},"agents":[{"name":"a","params":` + params + `}]}]}}]}]}`
}

func TestEncodings(t *testing.T) {
	plain := withAgent("params: {p: é😀, v: 1.10}")
	want := mustParse(t, plain)
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(plain, "\n", "\r\n"),
		"BOM":             "\ufeff" + plain,
		"UTF-16LE":        inUTF16("\ufeff"+plain, binary.LittleEndian),
		"UTF-16BE":        inUTF16("\ufeff"+plain, binary.BigEndian),
		"bare UTF-16LE":   inUTF16(plain, binary.LittleEndian),
		"bare UTF-16BE":   inUTF16(plain, binary.BigEndian),
		"empty documents": "---\n# comment\n---\n" + plain + "---\n...\n",
		"JSON":            jsonFile(`{"p":"\u00e9\ud83d\ude00","v":1.10}`),
	} {
		t.Run(name, func(t *testing.T) {
			got := mustParse(t, text)
			same(t, views(want.Pools[0].Agents), views(got.Pools[0].Agents))
			same(t, want.Hash, got.Hash)
		})
	}
}

func TestJSONKeepsCharactersThatYAMLDoesNot(t *testing.T) {
	for _, text := range []string{"a\x7fb", "a\u0085b", "a\u009fb", "a \u2028 b", "a\uffffb"} {
		same(t, text, firstAgent(t, jsonFile(`{"p":"`+text+`"}`)).Params()["p"])
	}
}

func TestPastedTextIsRefusedByItsCause(t *testing.T) {
	for cause, text := range map[string]string{
		"Markdown fences": "```yaml\n" + withAgent("") + "\n```\n",
		"no-break space":  strings.Replace(withAgent(""), ": ", ":\u00a0", 1),
	} {
		if err := mustRefuse(t, text); !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want it to name %q", err, cause)
		}
	}
}
