package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
)

// profileRate is how many bytes a sample of the heap stands for.
const profileRate = 8192

// heap is the MiB that are in use at rest.
type heap struct {
	all samples
	// own leaves out the events that kube-scheduler's recorder keeps for six to twelve minutes, which is as long as a run.
	own samples
}

var (
	heapLine   = regexp.MustCompile(`# HeapAlloc = (\d+)`)
	heapRecord = regexp.MustCompile(`(?m)^(\d+): (\d+) \[.*\n((?:#\t.*\n)+)`)
)

// measureHeap takes two collections, to empty the pools of buffers.
func (t *trial) measureHeap(ctx context.Context, s *scheduler, to *heap) error {
	restErr := s.awaitRest(ctx)
	_, firstErr := s.get(ctx, "/debug/pprof/heap?gc=1")
	profile, err := s.get(ctx, "/debug/pprof/heap?gc=1&debug=1")
	m := heapLine.FindSubmatch(profile)
	if m == nil {
		return errors.Join(errors.New("the profile does not give the heap's size"), err)
	}
	size, _ := strconv.ParseFloat(string(m[1]), 64) // these are all digits
	events := 0.0
	for _, record := range heapRecord.FindAllSubmatch(profile, -1) {
		count, _ := strconv.ParseFloat(string(record[1]), 64)
		sampled, _ := strconv.ParseFloat(string(record[2]), 64)
		if count > 0 && bytes.Contains(record[3], []byte("k8s.io/client-go/tools/events.")) {
			events += sampled / (1 - math.Exp(-sampled/count/profileRate)) // the chance that such an object is sampled
		}
	}
	to.all.add(size / (1 << 20))
	to.own.add((size - events) / (1 << 20))
	if t.profiles != "" {
		err = errors.Join(os.MkdirAll(t.profiles, 0o755), os.WriteFile(filepath.Join(t.profiles, fmt.Sprint("turnover-", t.nodes, ".heap")), profile, 0o644))
	}
	return errors.Join(restErr, firstErr, err)
}
