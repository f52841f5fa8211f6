//go:build linux

package discover

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/util/sets"
)

const historyFile = "history.json"

// Each fact begins with one of these.
const (
	hasTwin = "twin "
	hasUUID = "uuid "
)

// history is what must outlast a reboot for a label to lead to the same hardware. Its JSON is stored, so fields may only be added.
type history struct {
	Buses []usbBus `json:"usbBuses"`
	Facts []string `json:"facts,omitempty"`

	// suspects and lastSuspects are the facts that this scan and the one before have seen.
	suspects, lastSuspects sets.Set[string]
	isChanged              bool
	// loadErr lasts until the file has been written again.
	loadErr error
}

// usbBus is a root hub. The kernel numbers them in the order in which their controllers are probed.
type usbBus struct {
	Controller string `json:"controller"`
	Generation string `json:"generation"`
	Model      string `json:"model"`
	// Number is the one that it first had.
	Number int `json:"number"`
}

func loadHistory(dir string) (h history) {
	path := filepath.Join(dir, historyFile)
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &h)
	}
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		h = history{loadErr: fmt.Errorf("the ids of USB ports may differ from those that the node has had, since %q cannot be read: %w", path, err)}
	}
	h.suspects = sets.New[string]()
	return h
}

func (h *history) knows(fact string) bool { return slices.Contains(h.Facts, fact) }

// suspect records a fact once two scans in a row have seen it. One scan may see a device twice, as it changes ports.
func (h *history) suspect(fact string) {
	h.suspects.Insert(fact)
	if h.lastSuspects.Has(fact) && !h.knows(fact) {
		h.Facts = append(h.Facts, fact)
		h.isChanged = true
	}
}

func (h *history) hasSuspects() bool { return !sets.New(h.Facts...).IsSuperset(h.suspects) }

func (h *history) endScan() {
	h.lastSuspects = h.suspects
	h.suspects = sets.New[string]()
}

// numberBuses returns, by the number that each of those buses has now, the one that it first had.
func (h *history) numberBuses(present []usbBus) map[string]string {
	h.followShift(present)
	first := map[string]string{}
	isMatched := make([]bool, len(h.Buses))
	for _, bus := range present {
		now := strconv.Itoa(bus.Number)
		if i := h.findUnmatched(isMatched, bus.isAt); i >= 0 {
			isMatched[i] = true
			bus = h.Buses[i]
		} else {
			bus.Number = h.freeNumber(bus.Number)
			h.Buses = append(h.Buses, bus)
			h.isChanged = true
		}
		first[now] = strconv.Itoa(bus.Number)
	}
	return first
}

func (b usbBus) isAt(other usbBus) bool {
	return b.Controller == other.Controller && b.Generation == other.Generation
}

func (b usbBus) looksLike(other usbBus) bool {
	return b.Number == other.Number && b.Model == other.Model && b.Generation == other.Generation
}

// followShift is for PCI addresses that have shifted, since a card has been added in front of them. The sign
// is a controller at a new address, while every bus has the number and the model of one that is known.
func (h *history) followShift(present []usbBus) {
	isNew := func(bus usbBus) bool { return !slices.ContainsFunc(h.Buses, bus.isAt) }
	isUnlike := func(bus usbBus) bool { return !slices.ContainsFunc(h.Buses, bus.looksLike) }
	hasShifted := func(bus usbBus) bool { return isNew(bus) && !isUnlike(bus) }
	// A new controller may be the card that was added.
	isOutOfOrder := func(bus usbBus) bool { return !isNew(bus) && isUnlike(bus) }
	if !slices.ContainsFunc(present, hasShifted) || slices.ContainsFunc(present, isOutOfOrder) {
		return
	}
	for _, bus := range present {
		if i := slices.IndexFunc(h.Buses, bus.looksLike); i >= 0 {
			h.Buses[i] = bus
			h.isChanged = true
		}
	}
}

func (h *history) findUnmatched(isMatched []bool, matches func(usbBus) bool) int {
	for i, matched := range isMatched {
		if !matched && matches(h.Buses[i]) {
			return i
		}
	}
	return -1
}

func (h *history) freeNumber(from int) int {
	for slices.ContainsFunc(h.Buses, func(known usbBus) bool { return known.Number == from }) {
		from++
	}
	return from
}

func (h *history) save(dir string) error {
	if !h.isChanged {
		return nil
	}
	if err := WriteJSON(filepath.Join(dir, historyFile), h); err != nil {
		return err
	}
	h.isChanged = false
	h.loadErr = nil
	return nil
}
