package file

import (
	"encoding/base64"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// decoder fills Go values from YAML nodes by their JSON tags. Unlike the stock
// decoders it takes a scalar as the text that was typed, knows each field's
// line, and goes on after an error.
type decoder struct {
	*report
	// asKubectl is for a custom resource, whose scalars have YAML's types and whose nulls are dropped.
	asKubectl bool
	// inAgent is set while the fields of an agent of the file are decoded, among which a null clears what is inherited.
	inAgent bool
}

func decode[T any](r *report, at place, out *T) {
	d := decoder{report: r}
	d.value(at, reflect.ValueOf(out).Elem())
}

func (d *decoder) value(at place, out reflect.Value) {
	if at.node == nil || d.full() {
		return
	}
	if isNull(at.node) {
		return
	}
	switch out.Type() {
	case reflect.TypeFor[runtime.RawExtension]():
		return // a plugin's args, which only the plugin can read
	case reflect.TypeFor[metav1.Duration](), reflect.TypeFor[intstr.IntOrString](), reflect.TypeFor[[]byte]():
		d.scalar(at, out)
		return
	}
	switch out.Kind() {
	case reflect.Pointer:
		out.Set(reflect.New(out.Type().Elem()))
		d.value(at, out.Elem())
	case reflect.Struct:
		d.structure(at, out)
	case reflect.Map:
		d.mapping(at, out)
	case reflect.Slice:
		d.list(at, out)
	default:
		d.scalar(at, out)
	}
}

// each visits a mapping's entries, and reports those that repeat.
func (d *decoder) each(at place, visit func(key string, at place)) {
	if at.node.Kind != yaml.MappingNode {
		d.add(at, "must be a mapping, such as {key: value}")
		return
	}
	lines := map[string]int{}
	for _, e := range entries(at.node) {
		if d.full() {
			return
		}
		child := at.child(e.key.Value, e.value, e.key.Line)
		if first, repeated := lines[e.key.Value]; e.key.Kind != yaml.ScalarNode {
			d.add(child, "a key must be plain text; put quotes round a value that starts with {")
		} else if repeated {
			d.add(child, fmt.Sprintf("already given on line %d; keep one of the two", first))
		} else {
			lines[e.key.Value] = e.key.Line
			visit(e.key.Value, child)
		}
	}
}

func (d *decoder) structure(at place, out reflect.Value) {
	if d.asKubectl {
		d.fields(at, out)
		return
	}
	switch target := out.Addr().Interface().(type) {
	case *agentsv1.AgentFields:
		d.agent(at, out, target)
	case *agentsv1.AgentEntry:
		d.agent(at, out, &target.AgentFields)
	case *agentsv1.Each:
		// It is not inherited, so a null in its selector is a mistake.
		d.inAgent = false
		d.fields(at, out)
		d.inAgent = true
	case *agentsv1.Amounts:
		d.amounts(at, out, target)
	case *agentsv1.Device:
		d.fields(at, out)
		target.Nulls = nullFieldsOfDevice(at.node)
	default:
		d.fields(at, out)
	}
}

func (d *decoder) fields(at place, out reflect.Value) {
	fields := fieldsOf(out.Type())
	d.each(at, func(key string, at place) {
		field, known := fields.find(key)
		if !known {
			d.add(at, fields.unknownMessage(key))
			return
		}
		if d.asKubectl && isNull(at.node) && (field.isInherited || out.Type() == reflect.TypeFor[agentsv1.Device]()) {
			d.add(at, nullMessage)
		}
		d.value(at, out.FieldByIndex(field.index))
	})
}

// agent decodes a struct that is, or embeds, those fields.
func (d *decoder) agent(at place, out reflect.Value, fields *agentsv1.AgentFields) {
	d.inAgent = true
	d.fields(at, out)
	d.inAgent = false
	fields.Nulls = nullsOfAgent(at.node)
}

// amounts keeps each quantity as the text that was typed.
func (d *decoder) amounts(at place, out reflect.Value, amounts *agentsv1.Amounts) {
	d.each(at, func(resource string, at place) {
		var written *string
		d.value(at, reflect.ValueOf(&written).Elem())
		if written == nil {
			return
		}
		if field, known := fieldsOf(out.Type()).find(resource); known {
			out.FieldByIndex(field.index).Set(reflect.ValueOf(new(intstr.FromString(*written))))
			return
		}
		if amounts.Others == nil {
			amounts.Others = map[string]string{}
		}
		amounts.Others[resource] = *written
	})
}

func (d *decoder) mapping(at place, out reflect.Value) {
	out.Set(reflect.MakeMap(out.Type()))
	d.each(at, func(key string, at place) {
		if d.inAgent && isNull(at.node) {
			return
		}
		element := reflect.New(out.Type().Elem()).Elem()
		d.element(at, element)
		out.SetMapIndex(reflect.ValueOf(key), element)
	})
}

func (d *decoder) list(at place, out reflect.Value) {
	if at.node.Kind != yaml.SequenceNode {
		d.add(at, "must be a list, such as [a, b]")
		return
	}
	out.Set(reflect.MakeSlice(out.Type(), len(at.node.Content), len(at.node.Content)))
	for i := 0; i < len(at.node.Content) && !d.full(); i++ {
		d.element(at.item(i), out.Index(i))
	}
}

const nullMessage = "has no value, and null clears nothing in a custom resource; leave it out, or name it in unset"

func (d *decoder) element(at place, out reflect.Value) {
	if isNull(at.node) && d.asKubectl {
		d.add(at, nullMessage)
	} else if isNull(at.node) && out.Kind() != reflect.Pointer {
		d.add(at, `has no value; give one, remove the entry, or write "" for empty text`)
	}
	d.value(at, out)
}

func (d *decoder) scalar(at place, out reflect.Value) {
	if at.node.Kind != yaml.ScalarNode {
		d.add(at, "must be a single value; put quotes round text that starts with { or [")
	} else if tag := at.node.Tag; tag == "!!binary" || (strings.HasPrefix(tag, "!") && !strings.HasPrefix(tag, "!!")) {
		d.add(at, "has the YAML tag "+text.Quote(tag)+"; put quotes round text that starts with !")
	} else if want := d.set(at.node, out); want != "" {
		d.add(at, text.Quote(at.node.Value)+" must be "+want)
	}
}

func (d *decoder) set(node *yaml.Node, out reflect.Value) (want string) {
	if d.asKubectl {
		return setAsKubectl(node, out)
	}
	return setScalar(node.Value, out)
}

// setScalar stores text in out, or says what the text should have been.
func setScalar(text string, out reflect.Value) (want string) {
	var err error
	switch target := out.Addr().Interface().(type) {
	case *metav1.Duration:
		want = "a duration, such as 90s or 2m"
		target.Duration, err = time.ParseDuration(text)
	case *intstr.IntOrString:
		*target = intstr.Parse(text)
	case *[]byte:
		want = "base64"
		*target, err = base64.StdEncoding.DecodeString(text)
	case *bool:
		want = "true or false"
		node := &yaml.Node{Kind: yaml.ScalarNode, Value: text}
		if isNull(node) { // such as "", which would decode as false
			return want
		}
		err = node.Decode(target)
	case *float32:
		want = "a number"
		var number float64
		number, err = strconv.ParseFloat(text, 32)
		*target = float32(number)
	case *int32, *int64:
		want = fmt.Sprintf("a whole number that fits %d bits", out.Type().Bits())
		var number int64
		number, err = strconv.ParseInt(text, 10, out.Type().Bits())
		out.SetInt(number)
	default:
		out.SetString(text)
	}
	if err == nil {
		return ""
	}
	return want
}
