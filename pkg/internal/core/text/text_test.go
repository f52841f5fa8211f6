package text

import (
	"strings"
	"testing"
)

func TestWording(t *testing.T) {
	long := strings.Repeat("x", 79)
	for name, test := range map[string]struct{ got, want string }{
		"no names":                  {JoinLimit(nil, 2), ""},
		"one name":                  {JoinLimit([]string{"a"}, 2), "a"},
		"names up to the limit":     {JoinLimit([]string{"a", "b", "c"}, 3), "a, b and c"},
		"names past the limit":      {JoinLimit([]string{"a", "b", "c", "d"}, 2), "a, b and 2 more"},
		"none":                      {Count(0, "agent"), "0 agents"},
		"one":                       {Count(1, "agent"), "1 agent"},
		"letters of any language":   {Printable("Zürich 東京"), "Zürich 東京"},
		"a forged line":             {Printable("a\nb"), `a\nb`},
		"a terminal's escape":       {Printable("\x1b[2J"), `\x1b[2J`},
		"a change of direction":     {Printable("a\u202eb"), `a\u202eb`},
		"a text at the limit":       {Clip(long + "y"), long + "y"},
		"a letter across the limit": {Clip(long + "ü"), long + "..."},
		"a quotation":               {Quote(`say "a"`), `"say \"a\""`},
	} {
		if test.got != test.want {
			t.Errorf("%s: got %q, want %q", name, test.got, test.want)
		}
	}
}
