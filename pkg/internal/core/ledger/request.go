package ledger

import (
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// DeviceRequest is the part of a roster.Device that agent-devices needs. Its JSON is stored, so fields may only be added.
type DeviceRequest struct {
	Path string `json:"path,omitempty"`
	// Values is empty unless it allows several.
	Values    []string `json:"values,omitempty"`
	NotValues []string `json:"notValues,omitempty"`
}

// Allows is roster.Needs.AllowsChange, for a device that was given with one value and has another now.
func (r DeviceRequest) Allows(label, given, now string) bool {
	request := roster.Device{Label: label, Values: r.Values, NotValues: r.NotValues}
	return len(r.Values) > 0 && request.Accepts(label, given) && request.Accepts(label, now)
}

// deviceRequestsOf returns nil if it has nothing to say.
func deviceRequestsOf(needs *roster.Needs, given roster.Grant) (requests map[string]DeviceRequest) {
	for _, device := range needs.Devices {
		request := DeviceRequest{Path: device.Path}
		if len(device.Values) > 1 || (len(device.Values) == 1 && strings.Contains(device.Values[0], "*")) {
			request.Values = device.Values
			request.NotValues = device.NotValues
		}
		if len(given[device.Name]) == 0 || (request.Path == "" && request.Values == nil) {
			continue
		}
		if requests == nil {
			requests = map[string]DeviceRequest{}
		}
		requests[device.Name] = request
	}
	return requests
}
