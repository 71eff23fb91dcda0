// Package jsonlines reads games in JSON: one to a line, pretty-printed, or in an array.
package jsonlines

import (
	"encoding/json"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
)

// Starts reports whether a line opens an object, or an array of objects.
func Starts(line string) bool {
	rest := strings.TrimLeft(line, "[, \t")
	return strings.HasPrefix(rest, "{") || line == "["
}

// Parse reads one object: a game, or anything with a game under the key "game".
func Parse(text string) (game.Record, error) {
	data := []byte(text)
	if r, ok := parseQuickly(data); ok {
		return r, nil
	}
	return parseStrictly(data)
}

func parseStrictly(data []byte) (r game.Record, err error) {
	var wrapper struct {
		Game *json.RawMessage `json:"game"`
	}
	if err := json.Unmarshal(data, &wrapper); err != nil {
		return r, finding.New("broken_json", "broken JSON: %v", err)
	}
	if wrapper.Game != nil {
		data = *wrapper.Game
	}
	// Rules are costly to decode, so a key that is repeated is passed on once.
	var keys map[string]json.RawMessage
	if json.Unmarshal(data, &keys) == nil {
		data, _ = json.Marshal(keys) // It has just been read.
	}
	err = r.UnmarshalJSON(data)
	return r, err
}

// Object finds the end of an object without holding it. Unlike json.Decoder,
// it gets past a broken or an oversized one.
type Object struct {
	depth             int
	inString, escaped bool
}

// Scan returns how many bytes of the next piece of a line belong to the
// object, and whether they close it.
func (o *Object) Scan(piece []byte) (n int, closed bool) {
	for i, b := range piece {
		switch {
		case b == '\n':
			o.inString, o.escaped = false, false
		case o.escaped:
			o.escaped = false
		case b == '"':
			o.inString = !o.inString
		case o.inString:
			o.escaped = b == '\\'
		case b == '{':
			o.depth++
		case b == '}':
			if o.depth--; o.depth == 0 {
				return i + 1, true
			}
		}
	}
	return len(piece), false
}
