package main

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// describer turns Go types into schemas, as encoding/json writes them.
type describer struct {
	*source
	exceptions
	named map[string]*schema
	// owners are the Go types behind the names, and met the types and fields that have been described.
	owners map[string]string
	met    map[string]bool
	faults []error
}

func newDescriber(s *source) *describer {
	d := &describer{source: s, named: map[string]*schema{}, owners: map[string]string{}, met: map[string]bool{}}
	d.exceptions = d.listExceptions()
	return d
}

func (d *describer) fail(format string, args ...any) {
	d.faults = append(d.faults, fmt.Errorf(format, args...))
}

// check reports what could not be described, and the exceptions that no longer apply to anything.
func (d *describer) check() error {
	for _, key := range d.keys() {
		if !d.met[key] {
			d.fail("exceptions.go names %s, which no route uses", key)
		}
	}
	for name, s := range d.named {
		if s.Enum != nil && len(s.Enum) == 0 {
			d.fail("found no values of %s", name)
		}
	}
	return errors.Join(d.faults...)
}

// goName returns such as "ledger.RowOf", without type arguments.
func goName(t reflect.Type) string {
	name, _, _ := strings.Cut(t.String(), "[")
	return name
}

// define names a schema, and returns a reference to it.
func (d *describer) define(name, description string, s *schema) *schema {
	s.Description = description
	d.named[name] = s
	return &schema{Ref: refPrefix + name}
}

func (d *describer) describe(t reflect.Type) *schema {
	if t.Kind() == reflect.Pointer {
		return d.describe(t.Elem())
	}
	key := goName(t)
	if t.PkgPath() == "" || t.Kind() == reflect.Int && d.types[key] == nil {
		return d.structure(t)
	}
	name := cmp.Or(d.names[key], t.Name())
	if owner, taken := d.owners[name]; taken && owner != t.String() || !taken && d.named[name] != nil {
		d.fail("%s is not the only %s: give it another name in exceptions.go", t, name)
	} else if !taken {
		d.owners[name], d.met[key] = t.String(), true
		d.define(name, d.comments[key], d.content(t))
	}
	return &schema{Ref: refPrefix + name}
}

// content describes a named type in full.
func (d *describer) content(t reflect.Type) *schema {
	if special := d.types[goName(t)]; special != nil {
		return special(t)
	}
	if t.Implements(reflect.TypeFor[json.Marshaler]()) || t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		d.fail("%s writes its own JSON: describe it in exceptions.go", t)
	}
	if t.Kind() == reflect.String {
		return words(d.valuesOf(goName(t))...)
	}
	return d.structure(t)
}

func (d *describer) structure(t reflect.Type) *schema {
	switch t.Kind() {
	case reflect.Bool:
		return &schema{Type: "boolean"}
	case reflect.Int, reflect.Int64:
		return &schema{Type: "integer"}
	case reflect.Float64:
		return &schema{Type: "number"}
	case reflect.String:
		return &schema{Type: "string"}
	case reflect.Slice:
		return arrayOf(d.describe(t.Elem()))
	case reflect.Array:
		return &schema{Type: "array", Items: d.describe(t.Elem()), MinItems: t.Len(), MaxItems: t.Len()}
	case reflect.Map:
		s := &schema{Type: "object", Values: d.describe(t.Elem())}
		if t.Key().PkgPath() != "" {
			s.Keys = d.describe(t.Key())
		}
		return s
	case reflect.Struct:
		s := object()
		d.addFields(s, t, nil)
		return s
	}
	d.fail("cannot describe %s", t)
	return &schema{}
}

func jsonName(f reflect.StructField) (name string, optional bool) {
	name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
	return cmp.Or(name, f.Name), strings.Contains(options, "omit")
}

// addFields adds those of embedded structs too, unless an outer field has their name.
func (d *describer) addFields(s *schema, t reflect.Type, outer []string) {
	hiding := slices.Clone(outer)
	for f := range t.Fields() {
		if name, _ := jsonName(f); !f.Anonymous && f.IsExported() {
			hiding = append(hiding, name)
		}
	}
	for f := range t.Fields() {
		name, optional := jsonName(f)
		switch {
		case f.Anonymous && d.types[goName(f.Type)] != nil:
			s.AllOf = append(s.AllOf, d.describe(f.Type))
		case f.Anonymous && f.Type.Kind() == reflect.Pointer:
			d.addFields(s, f.Type.Elem(), hiding)
		case f.Anonymous:
			d.addFields(s, f.Type, hiding)
		case f.IsExported() && name != "-" && !slices.Contains(outer, name):
			s.properties = append(s.properties, property{name, d.field(goName(t)+"."+f.Name, f.Type), optional})
		}
	}
}

func (d *describer) field(key string, t reflect.Type) *schema {
	s := d.fields[key]
	if s == nil {
		s = d.describe(t)
	}
	d.met[key] = true
	commented := *s
	commented.Description = d.comments[key]
	return &commented
}
