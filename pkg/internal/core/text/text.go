// Package text words lists and counts for messages, and keeps users' text harmless in them.
package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// maxClipped is in bytes.
const maxClipped = 80

// JoinLimit lists at most limit names, and counts the rest.
func JoinLimit(names []string, limit int) string {
	if len(names) > limit {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:limit], ", "), len(names)-limit)
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// Count returns "1 agent" or "2 agents".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Printable spells out the characters of a text that could steer a terminal or forge a line of a log.
func Printable(text string) string {
	isUnsafe := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }
	if !strings.ContainsFunc(text, isUnsafe) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if isUnsafe(r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Clip shortens a user's text for use in a message.
func Clip(text string) string {
	if len(text) > maxClipped {
		return strings.ToValidUTF8(text[:maxClipped], "") + "..."
	}
	return text
}

// Quote shortens and quotes a user's text for use in a message.
func Quote(text string) string { return strconv.Quote(Clip(text)) }
