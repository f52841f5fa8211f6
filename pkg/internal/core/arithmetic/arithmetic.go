// Package arithmetic works out the whole-number sums that may stand in ${...}. It may not know what the names in them mean.
package arithmetic

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// The limits on one expression. Each pair of parentheses and each call is a level.
const (
	MaxLength = 256
	MaxDepth  = 16
)

// The reasons for which a sum cannot be done.
var (
	ErrDivisionByZero = errors.New("it divides by zero")
	ErrOverflow       = errors.New("a result does not fit 64 bits")
)

var errSyntax = errors.New("it is not arithmetic: use whole numbers, names, + - * / %, parentheses, min(a, b) and max(a, b)")

// Values gives each name its number.
type Values func(name string) (int64, error)

// term works out a part of an expression.
type term func(Values) (int64, error)

// Expression is a sum that has been parsed. It is immutable.
type Expression struct {
	root  term
	names []string
}

// Names returns those that the expression uses, each once. The caller must not change them.
func (e *Expression) Names() []string { return e.names }

// Evaluate works the sum out. A division drops its remainder.
func (e *Expression) Evaluate(values Values) (int64, error) { return e.root(values) }

var (
	allowed = regexp.MustCompile(`^[-+*/%(),\s\w.]*$`)
	word    = regexp.MustCompile(`[\w.]+`)
	digits  = regexp.MustCompile(`^\d+$`)
	// operator gets a space after it, since Go would read // as a comment, and -- as one token.
	operator = regexp.MustCompile(`[-+*/%]`)
)

// Parse reads an expression. Its error is a clause about it.
func Parse(written string) (*Expression, error) {
	if len(written) > MaxLength {
		return nil, fmt.Errorf("it is over the limit of %d characters", MaxLength)
	}
	if !allowed.MatchString(written) {
		return nil, errSyntax
	}
	// Go's parser sees each word as a plain identifier, so that it neither takes 010 for octal nor type for a keyword.
	t := translator{words: map[string]string{}}
	masked := word.ReplaceAllStringFunc(written, func(found string) string {
		identifier := "w" + strconv.Itoa(len(t.words))
		t.words[identifier] = found
		return identifier
	})
	masked = operator.ReplaceAllString(masked, "$0 ")
	tree, err := parser.ParseExpr(strings.Join(strings.Fields(masked), " "))
	if err != nil {
		return nil, errSyntax
	}
	root, err := t.translate(tree, 0)
	if err != nil {
		return nil, err
	}
	return &Expression{root: root, names: t.names}, nil
}

// Number reads a decimal number, which may have leading zeros.
func Number(written string) (int64, error) {
	number, err := strconv.ParseInt(written, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%s does not fit 64 bits", text.Quote(written))
	case err != nil:
		return 0, fmt.Errorf("%s is not a whole number", text.Quote(written))
	}
	return number, nil
}

// translator turns Go's syntax tree into terms, and refuses all of Go that is not arithmetic.
type translator struct {
	// words has what each identifier stands for.
	words map[string]string
	names []string
}

func (t *translator) translate(node ast.Expr, depth int) (term, error) {
	if depth > MaxDepth {
		return nil, fmt.Errorf("it is over the limit of %d levels of parentheses", MaxDepth)
	}
	switch node := node.(type) {
	case *ast.Ident:
		return t.translateWord(t.words[node.Name])
	case *ast.ParenExpr:
		return t.translate(node.X, depth+1)
	case *ast.UnaryExpr:
		operand, err := t.translate(node.X, depth)
		return combine(operations[node.Op], constant(0), operand), err
	case *ast.BinaryExpr:
		return t.translateAll(operations[node.Op], []ast.Expr{node.X, node.Y}, depth)
	case *ast.CallExpr:
		if function, isWord := node.Fun.(*ast.Ident); isWord {
			return t.translateAll(functions[t.words[function.Name]], node.Args, depth+1)
		}
	}
	return nil, errSyntax
}

func (t *translator) translateWord(written string) (term, error) {
	if digits.MatchString(written) {
		number, err := Number(written)
		return constant(number), err
	}
	if !slices.Contains(t.names, written) {
		t.names = append(t.names, written)
	}
	return func(values Values) (int64, error) { return values(written) }, nil
}

// translateAll takes a nil operation for one that is not known.
func (t *translator) translateAll(apply operation, operands []ast.Expr, depth int) (all term, _ error) {
	if apply == nil || len(operands) < 2 {
		return nil, errSyntax
	}
	for i, operand := range operands {
		next, err := t.translate(operand, depth)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			next = combine(apply, all, next)
		}
		all = next
	}
	return all, nil
}

func constant(number int64) term { return func(Values) (int64, error) { return number, nil } }

func combine(apply operation, left, right term) term {
	return func(values Values) (int64, error) {
		a, err := left(values)
		if err != nil {
			return 0, err
		}
		b, err := right(values)
		if err != nil {
			return 0, err
		}
		return apply(a, b)
	}
}

type operation func(a, b int64) (int64, error)

var operations = map[token.Token]operation{token.ADD: add, token.SUB: subtract, token.MUL: multiply, token.QUO: divide, token.REM: remainder}

var functions = map[string]operation{
	"min": func(a, b int64) (int64, error) { return min(a, b), nil },
	"max": func(a, b int64) (int64, error) { return max(a, b), nil },
}

func add(a, b int64) (int64, error) {
	if sum := a + b; (sum > a) == (b > 0) {
		return sum, nil
	}
	return 0, ErrOverflow
}

func subtract(a, b int64) (int64, error) {
	if difference := a - b; (difference < a) == (b > 0) {
		return difference, nil
	}
	return 0, ErrOverflow
}

func multiply(a, b int64) (int64, error) {
	product := a * b
	if a != 0 && (product/a != b || (a == -1 && b == math.MinInt64)) {
		return 0, ErrOverflow
	}
	return product, nil
}

func divide(a, b int64) (int64, error) {
	switch {
	case b == 0:
		return 0, ErrDivisionByZero
	case a == math.MinInt64 && b == -1:
		return 0, ErrOverflow
	}
	return a / b, nil
}

func remainder(a, b int64) (int64, error) {
	if b == 0 {
		return 0, ErrDivisionByZero
	}
	return a % b, nil
}
