package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/fault"
)

// Place is a part of a request other than its body, and the tag of the fields that come from there.
type Place string

// The places. Of two that a field names, the earlier one counts, and the body before both.
const (
	InPath   Place = "path"
	InQuery  Place = "query"
	InHeader Place = "header"
)

// Parameter is a field that may come from outside the body.
type Parameter struct {
	Place Place
	Name  string
	Field reflect.StructField
}

// shape is what reflection says of a request's type.
type shape struct {
	parameters []Parameter
	hasKeys    bool
}

var shapes sync.Map

func (r *Route) shape() shape {
	if known, ok := shapes.Load(r.Request); ok {
		return known.(shape)
	}
	s := shape{hasKeys: r.Request.Kind() != reflect.Struct || reflect.PointerTo(r.Request).Implements(reflect.TypeFor[json.Unmarshaler]())}
	if !s.hasKeys {
		for _, field := range reflect.VisibleFields(r.Request) {
			s.hasKeys = s.hasKeys || !field.Anonymous && field.Tag.Get("json") != "-"
			for _, place := range []Place{InPath, InQuery, InHeader} {
				if name := field.Tag.Get(string(place)); name != "" {
					s.parameters = append(s.parameters, Parameter{place, name, field})
				}
			}
		}
	}
	shapes.Store(r.Request, s)
	return s
}

// Parameters returns the fields that may come from the route's path, its query or its headers.
func (r *Route) Parameters() []Parameter {
	return slices.DeleteFunc(slices.Clone(r.shape().parameters), func(p Parameter) bool {
		return p.Place == InPath && !strings.Contains(r.Path, "{"+p.Name+"}")
	})
}

// HasBody reports whether the route reads a body.
func (r *Route) HasBody() bool {
	return r.Method != "GET" && r.Method != "DELETE" && r.shape().hasKeys
}

// Decode makes the typed request. lookUp returns "" for a parameter that is not given.
func (r *Route) Decode(body []byte, lookUp func(Place, string) string) (any, error) {
	request := reflect.New(r.Request)
	if upload, ok := request.Interface().(*app.Upload); ok {
		*upload = body
	} else if r.HasBody() {
		if err := decodeJSON(body, request.Interface(), r.Strict); err != nil {
			return nil, err
		}
	}
	for _, p := range r.shape().parameters {
		if field, text := request.Elem().FieldByIndex(p.Field.Index), lookUp(p.Place, p.Name); text != "" && field.IsZero() {
			if err := p.set(field, text); err != nil {
				return nil, err
			}
		}
	}
	return request.Interface(), nil
}

func (p Parameter) set(field reflect.Value, text string) error {
	if field.Kind() == reflect.String {
		field.SetString(text)
		return nil
	}
	number, err := strconv.Atoi(text)
	switch {
	case err != nil && p.Place == InPath:
		return fault.New(fault.NotFound, "no_"+p.Name, "there is no %s %.20q", p.Name, text)
	case err != nil:
		return fault.New(fault.Malformed, "bad_"+p.Name, "%s is a whole number, not %.20q", p.Name, text)
	case field.Kind() == reflect.Pointer:
		field.Set(reflect.ValueOf(&number))
	default:
		field.SetInt(int64(number))
	}
	return nil
}

func decodeJSON(body []byte, into any, strict bool) error {
	err := json.Unmarshal(body, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fault.New(fault.Malformed, "bad_json", "the body has a JSON %.40s in the wrong place %s", wrong.Value, wrong.Field[strings.LastIndex(wrong.Field, ".")+1:])
	}
	if _, isRule := errors.AsType[*game.Error](err); err != nil && !isRule {
		return fault.New(fault.Malformed, "bad_json", "the body is not valid JSON: %v", err)
	}
	if err != nil || !strict {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fault.New(fault.Invalid, "unknown_key", "%.80s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}
