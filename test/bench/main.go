// Command bench measures agent-scheduler beside the stock scheduler, on the same
// control plane and in the same run. docs/performance.md explains each measure.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"syscall"
	"time"

	"k8s.io/klog/v2"
)

// bench is one run's settings.
type bench struct {
	runs     int
	profiles string
	chart    string
}

var measures = []struct {
	name string
	run  func(*bench, context.Context) error
}{
	{"start", (*bench).start},
	{"throughput", (*bench).throughput},
	{"writes", (*bench).writes},
	{"takeover", (*bench).takeover},
	{"spares", (*bench).spares},
	{"scale", (*bench).scale},
	{"site", (*bench).site},
	{"failover", (*bench).failover},
	{"pinned", (*bench).pinned},
	{"each", (*bench).each},
	{"growth", (*bench).growth},
	{"turnover", (*bench).turnover},
	{"resources", (*bench).resources},
	{"claims", (*bench).claims},
	{"healing", (*bench).healing},
	{"daemon", (*bench).daemon},
}

func main() {
	b := &bench{}
	only := flag.String("only", "", "a regular expression for the measures to take: start, throughput, writes, takeover, spares, scale, site, failover, pinned, each, growth, turnover, resources, claims, healing, daemon")
	flag.IntVar(&b.runs, "runs", 3, "how often each is repeated")
	flag.StringVar(&b.profiles, "profiles", "", "a directory for CPU and heap profiles of the schedulers; taking them costs some speed")
	flag.StringVar(&b.chart, "chart", "", "a file for an SVG chart of the start times")
	flag.Parse()
	klog.SetLogger(klog.Logger{})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	err := b.run(ctx, *only)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(ctx context.Context, only string) error {
	pattern, err := regexp.Compile(only)
	switch {
	case err != nil:
		return err
	case runtime.GOOS != "linux":
		return errors.New("CPU time and memory are read from /proc, so this needs Linux")
	case b.runs < 1:
		return errors.New("-runs must be at least 1")
	}
	fmt.Printf("%d cores. Each figure is the median of %d run(s), with the lowest and the highest.\n", runtime.NumCPU(), b.runs)
	err = fmt.Errorf("no measure matches %q", only)
	for _, m := range measures {
		if !pattern.MatchString(m.name) {
			continue
		}
		began := time.Now()
		fmt.Printf("\n== %s\n", m.name)
		if err = m.run(b, ctx); err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
		fmt.Printf("(took %v)\n", time.Since(began).Round(time.Second))
	}
	return err
}
