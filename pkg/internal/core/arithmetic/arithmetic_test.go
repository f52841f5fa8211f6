package arithmetic

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func lookUp(name string) (int64, error) {
	if number, known := map[string]int64{"disk": 500, "type": 3, "node.cpu": 4000, "2nd": 2, "least": math.MinInt64}[name]; known {
		return number, nil
	}
	return 0, fmt.Errorf("no %s", name)
}

func TestSums(t *testing.T) {
	nested := func(levels int) string { return strings.Repeat("(", levels) + "1" + strings.Repeat(")", levels) }
	const syntax = "it is not arithmetic"
	for written, want := range map[string]string{
		"disk * 80 / 100":               "400",
		"max(disk - 550, 0)":            "0",
		"min(7, 3, disk)":               "3",
		"1 + 2 * 3":                     "7",
		"(1 + 2) * 3":                   "9",
		"10 - 3 - 2":                    "5",
		"-7 / 2":                        "-3",
		"-7 % 2":                        "-1",
		"5--3":                          "8",
		"+5":                            "5",
		"010 + 08":                      "18",
		"type + 2nd":                    "5",
		"node.cpu/2":                    "2000",
		" 1\n+\t2 ":                     "3",
		"least % -1":                    "0",
		"9223372036854775807":           "9223372036854775807",
		nested(MaxDepth):                "1",
		strings.Repeat("1+", 100) + "1": "101",

		"1 / (disk - 500)":        "it divides by zero",
		"1 % 0":                   "it divides by zero",
		"9223372036854775807 + 1": "a result does not fit 64 bits",
		"-least":                  "a result does not fit 64 bits",
		"least / -1":              "a result does not fit 64 bits",
		"9223372036854775808":     `"9223372036854775808" does not fit 64 bits`,
		"0x10":                    "no 0x10",
		"1.5":                     "no 1.5",

		nested(MaxDepth + 1):            "it is over the limit of 16 levels",
		strings.Repeat("1+", 128) + "1": "it is over the limit of 256 characters",

		"": syntax, "1 +": syntax, "1 2": syntax, "6 // 2": syntax, "6 /* 2 */": syntax, "*disk": syntax, "2 ** 3": syntax,
		"1 << 2": syntax, "min(1)": syntax, "abs(1, 2)": syntax, "(min)(1, 2)": syntax, `"1"`: syntax, "1, 2": syntax, "2 × 3": syntax,
	} {
		var got string
		expression, err := Parse(written)
		if err == nil {
			var number int64
			number, err = expression.Evaluate(lookUp)
			got = fmt.Sprint(number)
		}
		if (err == nil && got != want) || (err != nil && !strings.HasPrefix(err.Error(), want)) {
			t.Errorf("%q gives %s, %v; want %s", written, got, err, want)
		}
	}
}

func TestNamesComeOnceEach(t *testing.T) {
	expression, err := Parse("max(disk, node.cpu) - disk + 1")
	if err != nil || !slices.Equal(expression.Names(), []string{"disk", "node.cpu"}) {
		t.Errorf("got %v, %v", expression, err)
	}
}

func TestOperationsAgreeWithBigNumbers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	edges := []int64{0, 1, -1, 2, math.MaxInt64, math.MinInt64, 1 << 32, -1 << 31, 3037000500}
	draw := func() int64 {
		if random.IntN(2) == 0 {
			return edges[random.IntN(len(edges))]
		}
		return int64(random.Uint64()) >> random.IntN(64)
	}
	exact := map[string]func(z, a, b *big.Int) *big.Int{"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul, "/": (*big.Int).Quo, "%": (*big.Int).Rem}
	for _, operator := range []string{"+", "-", "*", "/", "%"} {
		expression, err := Parse("a" + operator + "b")
		if err != nil {
			t.Fatal(err)
		}
		for range 20_000 {
			values := map[string]int64{"a": draw(), "b": draw()}
			got, err := expression.Evaluate(func(name string) (int64, error) { return values[name], nil })
			var want *big.Int
			if values["b"] != 0 || (operator != "/" && operator != "%") {
				want = exact[operator](new(big.Int), big.NewInt(values["a"]), big.NewInt(values["b"]))
			}
			if isPossible := want != nil && want.IsInt64(); isPossible != (err == nil) || (isPossible && want.Int64() != got) {
				t.Fatalf("%d %s %d gives %d, %v; want %v", values["a"], operator, values["b"], got, err, want)
			}
		}
	}
}

// FuzzExpression holds what is accepted to two laws: it asks only for the names that it lists, and parentheses round it change nothing.
func FuzzExpression(f *testing.F) {
	for _, seed := range []string{"disk * 80 / 100", "max(disk - 50, 0)", "-(07 % type)", "node.cpu/2", "1/*", "min(1,2,)", "a(...)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		expression, err := Parse(written)
		if err != nil {
			return
		}
		values := func(name string) (int64, error) {
			if !slices.Contains(expression.Names(), name) {
				t.Fatalf("%q asks for %q, which is not among its names", written, name)
			}
			return int64(len(name)), nil
		}
		want, wantErr := expression.Evaluate(values)
		enclosed, err := Parse("1*(" + written + ")")
		if err != nil {
			if !strings.Contains(err.Error(), "over the limit") {
				t.Fatalf("%q is accepted, and refused in parentheses: %v", written, err)
			}
			return
		}
		if got, err := enclosed.Evaluate(values); got != want || (err == nil) != (wantErr == nil) {
			t.Fatalf("%q gives %d, %v, and in parentheses %d, %v", written, want, wantErr, got, err)
		}
	})
}
