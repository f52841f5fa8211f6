package file

import (
	"bytes"
	"encoding/json"
	"reflect"

	"go.yaml.in/yaml/v3"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// canonicalJSON returns valid args, which were decoded from node, as the JSON that is stored and that the roster's hash is of.
// It must stay the same across releases. It is what encoding/json would write, but for the fields of an agent. Those are
// written if and only if the file has them, with its nulls, and with its quantities as text. A new field needs no code here.
func canonicalJSON(args *configv1.AgentIdentityArgs, node *yaml.Node) []byte {
	var w canonicalWriter
	w.encoder = json.NewEncoder(&w.out)
	w.writeValue(reflect.ValueOf(args).Elem(), node, false)
	return w.out.Bytes()
}

type canonicalWriter struct {
	out     bytes.Buffer
	encoder *json.Encoder
}

// writeValue takes a nil node for a value that the file leaves out. inAgent is set at and below the fields of an agent.
func (w *canonicalWriter) writeValue(value reflect.Value, node *yaml.Node, inAgent bool) {
	switch valueType := value.Type(); {
	case inAgent && isNull(node):
		w.out.WriteString("null")
	case valueType == reflect.TypeFor[agentsv1.Amounts](), inAgent && valueType == reflect.TypeFor[map[string]string]():
		w.writeMap(node, w.writeText)
	case inAgent && valueType.Kind() == reflect.Map:
		w.writeMap(node, func(key string, node *yaml.Node) { w.writeValue(value.MapIndex(reflect.ValueOf(key)), node, true) })
	case valueType.Kind() == reflect.Slice && !value.IsNil() && (inAgent || isOurStruct(valueType.Elem())):
		w.writeList(value, node, inAgent)
	case isOurStruct(valueType):
		w.writeStruct(value, node, inAgent)
	default:
		w.writePlain(value)
	}
}

func (w *canonicalWriter) writePlain(value reflect.Value) {
	_ = w.encoder.Encode(value.Interface()) // plain data into a buffer: it cannot fail
	w.out.Truncate(w.out.Len() - len("\n"))
}

func (w *canonicalWriter) writeText(_ string, node *yaml.Node) {
	w.writePlain(reflect.ValueOf(&node.Value))
}

// separate writes a comma, unless a list or an object has only just been opened.
func (w *canonicalWriter) separate() {
	if last := w.out.Bytes()[w.out.Len()-1]; last != '[' && last != '{' {
		w.out.WriteByte(',')
	}
}

func (w *canonicalWriter) writeList(list reflect.Value, node *yaml.Node, inAgent bool) {
	w.out.WriteByte('[')
	for i, item := range items(node) {
		w.separate()
		w.writeValue(list.Index(i), resolve(item), inAgent)
	}
	w.out.WriteByte(']')
}

func (w *canonicalWriter) writeMap(node *yaml.Node, writeElement func(key string, node *yaml.Node)) {
	w.out.WriteByte('{')
	for _, entry := range sortedEntries(node) {
		w.separate()
		w.writePlain(reflect.ValueOf(&entry.key.Value))
		w.out.WriteByte(':')
		if element := resolve(entry.value); isNull(element) {
			w.out.WriteString("null")
		} else {
			writeElement(entry.key.Value, element)
		}
	}
	w.out.WriteByte('}')
}

func (w *canonicalWriter) writeStruct(structure reflect.Value, node *yaml.Node, inAgent bool) {
	written := entries(node)
	w.out.WriteByte('{')
	for _, field := range fieldsOf(structure.Type()) {
		value := structure.FieldByIndex(field.index)
		child := valueOfKey(written, field.name)
		isOfAgent := inAgent || field.isInherited
		if (isOfAgent && child == nil) || (!isOfAgent && isOmitted(field, value, child)) {
			continue
		}
		w.separate()
		w.out.WriteString(`"` + field.name + `":`)
		w.writeValue(value, child, isOfAgent)
	}
	w.out.WriteByte('}')
}

// isOmitted applies the options of the tag of a field that is not an agent's.
func isOmitted(field structField, value reflect.Value, node *yaml.Node) bool {
	switch kind := value.Kind(); {
	case field.fieldType == reflect.TypeFor[agentsv1.AgentFields]():
		return len(entries(node)) == 0
	case field.omitEmpty && (kind == reflect.Slice || kind == reflect.Map):
		return value.Len() == 0
	case field.omitZero, field.omitEmpty && kind != reflect.Struct:
		return value.IsZero()
	}
	return false
}
