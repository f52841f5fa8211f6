package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
)

// writeChart draws the contenders' median start times as bars.
func writeChart(path string, pods int, seconds []samples) error {
	const width, left, right, top, row = 720, 220, 60, 44, 30
	longest := slices.MaxFunc(seconds, func(a, b samples) int { return int(a.median() - b.median()) }).median()
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13" fill="#1f2328">`+"\n", width, top+row*len(seconds)+8)
	svg.WriteString(`<rect width="100%" height="100%" fill="white"/>` + "\n")
	fmt.Fprintf(&svg, `<text x="12" y="24" font-size="15" font-weight="bold">Seconds until %d pods are Ready</text>`+"\n", pods)
	for i, c := range contenders {
		y, length, fill := top+row*i, (width-left-right)*seconds[i].median()/longest, "#9aa4af"
		if c.ours {
			fill = "#1f6feb"
		}
		fmt.Fprintf(&svg, `<text x="%d" y="%d" text-anchor="end">%s</text><rect x="%d" y="%d" width="%.1f" height="20" fill="%s"/><text x="%.1f" y="%[2]d">%[9]s</text>`+"\n",
			left-10, y+15, c.name, left, y, length, fill, left+length+6, number(seconds[i].median()))
	}
	svg.WriteString("</svg>\n")
	return os.WriteFile(path, []byte(svg.String()), 0o644)
}
