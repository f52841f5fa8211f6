package file

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// structField is a field of a struct, or of one that it embeds, as JSON sees it.
type structField struct {
	name      string
	index     []int
	fieldType reflect.Type
	// omitEmpty and omitZero are the options of its tag.
	omitEmpty, omitZero bool
	// isInherited is set for a field of AgentFields.
	isInherited bool
}

// structFields is in the order of the struct.
type structFields []structField

// fieldCache has the structFields for each reflect.Type.
var fieldCache sync.Map

func fieldsOf(structure reflect.Type) structFields {
	if cached, found := fieldCache.Load(structure); found {
		return cached.(structFields)
	}
	var fields structFields
	for _, field := range reflect.VisibleFields(structure) {
		tag := strings.Split(field.Tag.Get("json"), ",")
		if tag[0] == "" || tag[0] == "-" || len(field.Index) > 2 {
			continue
		}
		declaredIn := structure
		if len(field.Index) > 1 {
			declaredIn = structure.Field(field.Index[0]).Type
		}
		fields = append(fields, structField{
			name:        tag[0],
			index:       field.Index,
			fieldType:   field.Type,
			omitEmpty:   slices.Contains(tag[1:], "omitempty"),
			omitZero:    slices.Contains(tag[1:], "omitzero"),
			isInherited: declaredIn == reflect.TypeFor[agentsv1.AgentFields](),
		})
	}
	fieldCache.Store(structure, fields)
	return fields
}

func (fields structFields) find(name string) (_ *structField, found bool) {
	for i := range fields {
		if fields[i].name == name {
			return &fields[i], true
		}
	}
	return nil, false
}

func (fields structFields) unknownMessage(key string) string {
	var names []string
	for _, field := range fields {
		if strings.EqualFold(field.name, key) {
			return "unknown field; write it as " + field.name
		}
		names = append(names, field.name)
	}
	slices.Sort(names)
	return "unknown field; the fields here are " + strings.Join(names, ", ")
}

// isOurStruct reports whether a type is a struct of this project's API, and not one of Kubernetes'.
func isOurStruct(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && (t.PkgPath() == agentsPackage || t.PkgPath() == configPackage)
}

var (
	agentsPackage = reflect.TypeFor[agentsv1.AgentFields]().PkgPath()
	configPackage = reflect.TypeFor[configv1.Pool]().PkgPath()
)
