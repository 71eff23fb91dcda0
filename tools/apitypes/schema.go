package main

import (
	"encoding/json"
	"slices"
)

const refPrefix = "#/components/schemas/"

// schema is the part of JSON Schema that the API needs.
type schema struct {
	Ref         string    `json:"$ref,omitempty"`
	Description string    `json:"description,omitempty"`
	Type        string    `json:"type,omitempty"`
	Enum        []any     `json:"enum,omitempty"`
	Items       *schema   `json:"items,omitempty"`
	MinItems    int       `json:"minItems,omitempty"`
	MaxItems    int       `json:"maxItems,omitempty"`
	Keys        *schema   `json:"propertyNames,omitempty"`
	Values      *schema   `json:"additionalProperties,omitempty"`
	AllOf       []*schema `json:"allOf,omitempty"`
	AnyOf       []*schema `json:"anyOf,omitempty"`
	OneOf       []*schema `json:"oneOf,omitempty"`

	properties []property
}

type property struct {
	name     string
	schema   *schema
	optional bool
}

func (s *schema) MarshalJSON() ([]byte, error) {
	type plain schema
	out := struct {
		*plain
		Properties map[string]*schema `json:"properties,omitempty"`
		Required   []string           `json:"required,omitempty"`
	}{plain: (*plain)(s), Properties: map[string]*schema{}}
	for _, p := range s.properties {
		out.Properties[p.name] = p.schema
		if !p.optional {
			out.Required = append(out.Required, p.name)
		}
	}
	return json.Marshal(out)
}

func object(properties ...property) *schema { return &schema{Type: "object", properties: properties} }

func arrayOf(item *schema) *schema { return &schema{Type: "array", Items: item} }

func anyOf(choices ...*schema) *schema { return &schema{AnyOf: choices} }

func orNull(s *schema) *schema { return anyOf(s, &schema{Type: "null"}) }

func words[T ~string](values ...T) *schema {
	s := &schema{Type: "string", Enum: []any{}}
	for _, value := range values {
		if !slices.Contains(s.Enum, any(string(value))) {
			s.Enum = append(s.Enum, string(value))
		}
	}
	return s
}

func numbers(values ...any) *schema { return &schema{Type: "integer", Enum: values} }

// loosen makes some properties optional, or all if none is named.
func (s *schema) loosen(names ...string) *schema {
	for i, p := range s.properties {
		s.properties[i].optional = p.optional || len(names) == 0 || slices.Contains(names, p.name)
	}
	return s
}

// require is for properties that could be left out, but never are.
func (s *schema) require(names ...string) *schema {
	for i, p := range s.properties {
		s.properties[i].optional = p.optional && !slices.Contains(names, p.name)
	}
	return s
}

// exactlyOne makes an object hold just one of its properties, or of the choices that it embeds, besides the shared ones.
func (s *schema) exactlyOne(shared ...string) *schema {
	choice := &schema{OneOf: s.AllOf}
	var kept []property
	for _, p := range s.properties {
		if slices.Contains(shared, p.name) {
			kept = append(kept, p)
		} else {
			choice.OneOf = append(choice.OneOf, object(property{p.name, p.schema, false}))
		}
	}
	if kept == nil {
		return choice
	}
	return &schema{Type: "object", properties: kept, AllOf: []*schema{choice}}
}
