package main

import (
	"reflect"
	"strings"

	"schafkopf/internal/api"
	"schafkopf/internal/app"
	"schafkopf/internal/round/table"
)

const jsonType = "application/json"

// operation is a route with its schemas. A body that is no JSON has a type but no schema.
type operation struct {
	*api.Route
	parameters          []parameter
	body, reply         *schema
	bodyType, replyType string
}

type parameter struct {
	Name     string    `json:"name"`
	In       api.Place `json:"in"`
	Required bool      `json:"required,omitempty"`
	Schema   *schema   `json:"schema"`
}

type node = map[string]any

func (d *describer) operations(routes []api.Route) (all []operation) {
	for i := range routes {
		r := &routes[i]
		o := operation{Route: r, replyType: jsonType}
		for _, p := range r.Parameters() {
			s := d.field(declarerOf(r.Request, p.Field)+"."+p.Field.Name, p.Field.Type)
			o.parameters = append(o.parameters, parameter{p.Name, p.Place, p.Place == api.InPath, s})
		}
		if r.Request == reflect.TypeFor[app.Upload]() {
			o.bodyType = "application/octet-stream"
		} else if r.HasBody() {
			o.body, o.bodyType = d.describe(r.Request), jsonType
		}
		if r.Reply == reflect.TypeFor[app.File]() {
			o.replyType = "text/csv"
		} else {
			o.reply = d.describe(r.Reply)
		}
		if r.Stream {
			o.replyType = "application/x-ndjson"
		}
		all = append(all, o)
	}
	return all
}

// declarerOf names the struct that declares a field, which may be promoted.
func declarerOf(t reflect.Type, f reflect.StructField) string {
	if len(f.Index) > 1 {
		t = t.FieldByIndex(f.Index[:len(f.Index)-1]).Type
	}
	return goName(t)
}

func content(mediaType string, s *schema) node {
	if s == nil {
		return node{mediaType: node{}}
	}
	return node{mediaType: node{"schema": s}}
}

var refused = node{"$ref": "#/components/responses/Refusal"}

func (o operation) node() node {
	reply := node{"description": "Done.", "content": content(o.replyType, o.reply)}
	if o.Stream {
		reply["description"] = "Lines of JSON. The schema is that of one line."
	}
	if effect := map[api.CookieUse]string{api.SetCookie: "Sets", api.ClearCookie: "Deletes"}[o.Cookie]; effect != "" {
		reply["headers"] = node{"Set-Cookie": node{"description": effect + " the player's cookie.", "schema": &schema{Type: "string"}}}
	}
	n := node{"summary": o.Summary, "responses": node{"200": reply, "default": refused}}
	if o.parameters != nil {
		n["parameters"] = o.parameters
	}
	if o.bodyType != "" {
		n["requestBody"] = node{"required": true, "content": content(o.bodyType, o.body)}
	}
	if o.Strict {
		n["description"] = "Refuses a key that it does not know."
	}
	return n
}

func (d *describer) socket() node {
	return node{
		"summary": "A WebSocket that sends the caller's view at once and after each change",
		"parameters": []parameter{
			{"table", api.InPath, true, &schema{Type: "string"}},
			{"Sec-WebSocket-Protocol", api.InHeader, false, &schema{Type: "string", Description: `"schafkopf", and after a comma the token, where the client can set no Authorization.`}},
		},
		"responses": node{
			"101":     node{"description": "The schema is that of one message.", "content": content(jsonType, d.describe(reflect.TypeFor[table.View]()))},
			"default": refused,
		},
	}
}

func (d *describer) document(operations []operation) node {
	paths := map[string]node{"/api/tables/{table}/socket": {"get": d.socket()}}
	for _, o := range operations {
		if paths[o.Path] == nil {
			paths[o.Path] = node{}
		}
		paths[o.Path][strings.ToLower(o.Method)] = o.node()
	}
	return node{
		"openapi":  "3.1.0",
		"info":     node{"title": "Schafkopf", "version": "1", "description": "Generated from the Go types by go generate ./internal/api. A later version may add keys and values."},
		"paths":    paths,
		"security": []node{{}, {"token": []string{}}, {"player": []string{}}},
		"components": node{
			"schemas": d.named,
			"responses": node{"Refusal": node{
				"description": "Refused. Only after 429 and 503 can the same request succeed later.",
				"content":     content(jsonType, d.describe(reflect.TypeFor[api.Refusal]())),
			}},
			"securitySchemes": node{
				"token":  node{"type": "http", "scheme": "bearer", "description": "The token of a seat or of a sheet's keeper."},
				"player": node{"type": "apiKey", "in": "cookie", "name": api.CookieName, "description": "The secret of a player's device, which POST /api/player sets."},
			},
		},
	}
}
