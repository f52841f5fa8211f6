package roster

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// paramLayer is one entry's params or nodeParams on top of what it inherits.
// A nil layer is empty.
type paramLayer struct {
	parent *paramLayer
	own    map[string]*string
	at     *Path
	// extent is that of the merged map.
	extent extent
}

func (l *paramLayer) size() extent {
	if l == nil {
		return extent{}
	}
	return l.extent
}

func (l *paramLayer) get(name string) *string {
	for ; l != nil; l = l.parent {
		if value, ok := l.own[name]; ok {
			return value
		}
	}
	return nil
}

// templates returns the merged map, before substitution.
func (l *paramLayer) templates() map[string]string {
	if l == nil {
		return map[string]string{}
	}
	merged := l.parent.templates()
	for name, text := range l.own {
		if text == nil {
			delete(merged, name)
		} else {
			merged[name] = *text
		}
	}
	return merged
}

func (l *paramLayer) resolve(m member) map[string]string {
	merged := l.templates()
	for name, text := range merged {
		merged[name], _ = substitute(text, m) // a roster in which this fails is refused
	}
	return merged
}

// pathOfIndex finds a value in force that uses ${index}.
func (l *paramLayer) pathOfIndex() *Path {
	for layer := l; layer != nil; layer = layer.parent {
		for _, name := range slices.Sorted(maps.Keys(layer.own)) {
			if text := layer.own[name]; text != nil && text == l.get(name) {
				if e, _ := measure(name, *text); e.indexes > 0 {
					return layer.at.Field(name)
				}
			}
		}
	}
	return l.at
}

// layerParams validates one entry's params and puts them on top of parent.
// With asLabels, the values must be node label keys.
func (b *builder) layerParams(parent *paramLayer, given configv1.Inheritable[map[string]*string], at *Path, asLabels bool) *paramLayer {
	if !given.Given {
		return parent
	}
	if given.Value == nil {
		return nil
	}
	layer := &paramLayer{parent: parent, own: *given.Value, at: at, extent: parent.size()}
	if len(layer.own) > MaxParams {
		b.Add(at, tooManyParamsMessage)
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(layer.own)) {
		if inherited := parent.get(name); inherited != nil {
			e, _ := measure(name, *inherited)
			layer.extent = layer.extent.plus(-1, e)
		}
		if written := layer.own[name]; written != nil {
			e, err := measure(name, *written)
			layer.extent = layer.extent.plus(1, e)
			switch {
			case !isKeyName(name):
				b.Add(at.Field(name), keyNameMessage)
			case err != nil:
				b.Add(at.Field(name), err.Error())
			case asLabels:
				if sample, _ := substitute(*written, member{"n", "1"}); len(validation.IsQualifiedName(sample)) > 0 {
					b.Add(at.Field(name), text.Quote(*written)+labelKeyMessage)
				}
			}
		}
	}
	return layer
}

// checkParams applies the rules that depend on the agent's name.
func (b *builder) checkParams(a *Agent, at func() *Path) {
	for _, layer := range []*paramLayer{a.params, a.nodeParams} {
		if a.index == "" && layer.size().indexes > 0 && !b.indexReported[layer] {
			b.indexReported[layer] = true
			b.Add(layer.pathOfIndex(), noIndexMessage(a.Name))
		}
	}
	switch total := a.params.size().plus(1, a.nodeParams.size()); {
	case total.bytes(a.member()) > MaxParamBytes:
		b.Add(at().Field("params"), "the params of "+text.Clip(a.Name)+" are over the limit of 32 KiB; put large values in a ConfigMap and name its key")
	case total.entries > MaxParams:
		b.Add(at().Field("params"), tooManyParamsMessage)
	}
}

func noIndexMessage(agent string) string {
	return "uses ${index}, but " + text.Clip(agent) + " belongs to no range; give that agent its own value, or use ${name}"
}

// isKeyName reports whether name can follow one of the annotation prefixes.
func isKeyName(name string) bool {
	return !strings.Contains(name, "/") && len(validation.IsQualifiedName(name)) == 0
}

const (
	tooManyParamsMessage = "is over the limit of 2,000 params an agent; put them in a ConfigMap and name its key"
	keyNameMessage       = "the name must fit an annotation key: at most 63 letters, digits, '-', '_' or '.', with a letter or digit at each end"
	labelValueMessage    = " is not a label value: at most 63 letters, digits, '-', '_' or '.', with a letter or digit at each end"
	labelKeyMessage      = " is not a label key, such as rs232 or example.com/port"
)
