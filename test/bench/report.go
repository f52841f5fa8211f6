package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// samples has one value for each run.
type samples []float64

func (s *samples) add(value float64) { *s = append(*s, value) }

func (s samples) median() float64 {
	sorted := slices.Sorted(slices.Values(s))
	return (sorted[(len(s)-1)/2] + sorted[len(s)/2]) / 2
}

// percentile is by nearest rank.
func (s samples) percentile(p float64) float64 {
	return slices.Sorted(slices.Values(s))[int(math.Ceil(p/100*float64(len(s))))-1]
}

// over divides run by run, so that a slow spell of the machine cancels out.
func (s samples) over(other samples) (ratios samples) {
	for i := range s {
		ratios.add(s[i] / other[i])
	}
	return ratios
}

func number(value float64) string {
	switch {
	case value >= 100 || value == math.Trunc(value):
		return strconv.FormatFloat(value, 'f', 0, 64)
	case value >= 10:
		return strconv.FormatFloat(value, 'f', 1, 64)
	}
	return strconv.FormatFloat(value, 'f', 2, 64)
}

func (s samples) line(name string) string {
	return fmt.Sprintf("%-66s %7s  (%s to %s)", name, number(s.median()), number(slices.Min(s)), number(slices.Max(s)))
}

func (s samples) print(name string) { fmt.Println(s.line(name)) }

func (s samples) atMost(name string, target float64) {
	s.judge(name, "at most "+number(target), s.median() <= target)
}

func (s samples) atLeast(name string, target float64) {
	s.judge(name, "at least "+number(target), s.median() >= target)
}

func (s samples) judge(name, target string, met bool) {
	verdict := "FALLS SHORT"
	if met {
		verdict = "met"
	}
	fmt.Printf("%s  target %s: %s\n", s.line(name), target, verdict)
}
