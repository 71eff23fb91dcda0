// Package text words things in each language that has a catalogue in the folder languages.
package text

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Text says one thing in every language. It is not changed once made, and nil says nothing.
type Text map[Language]string

func inEach(say func(Language) string) Text {
	t := make(Text, len(languages))
	for _, l := range languages {
		t[l] = say(l)
	}
	return t
}

// Same is a text that needs no translation.
func Same(word string) Text { return inEach(func(Language) string { return word }) }

// In returns the text in a language; English for one that is unknown.
func (t Text) In(l Language) string {
	if said, ok := t[l]; ok {
		return said
	}
	return t[english]
}

// With fills in the text as [fmt.Sprintf] does. An argument that is a Text is translated too.
func (t Text) With(args ...any) Text {
	return inEach(func(l Language) string {
		local := slices.Clone(args)
		for i, arg := range args {
			if text, ok := arg.(Text); ok {
				local[i] = text.In(l)
			}
		}
		return fmt.Sprintf(t.In(l), local...)
	})
}

// MarshalJSON writes an object with a key for each of [Languages], in their order.
func (t Text) MarshalJSON() ([]byte, error) {
	object := []byte{'{'}
	for i, l := range languages {
		said, err := json.Marshal(t.In(l))
		if err != nil {
			return nil, err
		}
		if i > 0 {
			object = append(object, ',')
		}
		object = fmt.Appendf(object, "%q:%s", l, said)
	}
	return append(object, '}'), nil
}
