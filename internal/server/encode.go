package server

import (
	"cmp"
	"encoding"
	"encoding/json"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"schafkopf/game"
	"schafkopf/internal/api"
	"schafkopf/internal/round/table"
)

// encode writes a reply as one line of JSON, in one write. Each move makes five views, so those take a
// short cut: it follows the same struct tags as [json.Marshal], but knows the text of cards, rules and contracts.
func encode(w io.Writer, reply any) error {
	view, ok := reply.(*table.View)
	if !ok {
		return api.Encode(w, reply)
	}
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.text, e.err = e.text[:0], nil
	if encodeView(e, reflect.ValueOf(view).Elem()); e.err != nil {
		return e.err
	}
	// The view ends with its display, and that with the setting.
	e.text = e.text[:len(e.text)-len("}}")]
	e.add(",")
	e.add(view.Display.JSON()[len("{"):])
	e.add("}\n")
	_, err := w.Write(e.text)
	return err
}

type encoder struct {
	text []byte
	err  error
}

// encodeFunc appends an addressable value of one type.
type encodeFunc func(*encoder, reflect.Value)

var (
	encoders   = sync.Pool{New: func() any { return new(encoder) }}
	encodeView = encodeFuncOf(reflect.TypeFor[table.View]())
)

func (e *encoder) add(text string) { e.text = append(e.text, text...) }

// plain leaves a value to [json.Marshal].
func (e *encoder) plain(v reflect.Value) {
	text, err := json.Marshal(v.Addr().Interface())
	e.text, e.err = append(e.text, text...), cmp.Or(e.err, err)
}

func (e *encoder) string(v reflect.Value) {
	text := v.String()
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			e.plain(v)
			return
		}
	}
	e.text = append(append(append(e.text, '"'), text...), '"')
}

func encodeFuncOf(t reflect.Type) encodeFunc {
	switch methods := reflect.PointerTo(t); {
	case t == reflect.TypeFor[game.Card]():
		var texts [32]string
		for c := range texts {
			texts[c] = strconv.Quote(game.Card(c).String())
		}
		return func(e *encoder, v reflect.Value) { e.add(texts[v.Uint()]) }
	case t == reflect.TypeFor[game.Rules]():
		return remembering[game.Rules]()
	case t == reflect.TypeFor[game.Contract]():
		return remembering[game.Contract]()
	case methods.Implements(reflect.TypeFor[json.Marshaler]()), methods.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return (*encoder).plain
	}
	switch t.Kind() {
	case reflect.Bool:
		return func(e *encoder, v reflect.Value) { e.text = strconv.AppendBool(e.text, v.Bool()) }
	case reflect.Int, reflect.Int64:
		return func(e *encoder, v reflect.Value) { e.text = strconv.AppendInt(e.text, v.Int(), 10) }
	case reflect.String:
		return (*encoder).string
	case reflect.Pointer:
		target := encodeFuncOf(t.Elem())
		return orNull(func(e *encoder, v reflect.Value) { target(e, v.Elem()) })
	case reflect.Slice:
		return orNull(listOf(t.Elem()))
	case reflect.Array:
		return listOf(t.Elem())
	case reflect.Struct:
		return objectOf(t)
	default:
		return (*encoder).plain
	}
}

// remembering encodes each of a type's common values once.
func remembering[T comparable]() encodeFunc {
	texts, _ := lru.New[T, string](1024) // fails only for a size below 1
	return func(e *encoder, v reflect.Value) {
		value, start := *v.Addr().Interface().(*T), len(e.text)
		if text, known := texts.Get(value); known {
			e.add(text)
		} else if e.plain(v); e.err == nil {
			texts.Add(value, string(e.text[start:]))
		}
	}
}

func orNull(present encodeFunc) encodeFunc {
	return func(e *encoder, v reflect.Value) {
		if v.IsNil() {
			e.add("null")
		} else {
			present(e, v)
		}
	}
}

func listOf(t reflect.Type) encodeFunc {
	element := encodeFuncOf(t)
	return func(e *encoder, v reflect.Value) {
		e.add("[")
		for i := range v.Len() {
			if i > 0 {
				e.add(",")
			}
			element(e, v.Index(i))
		}
		e.add("]")
	}
}

// objectOf leaves out a display's setting.
func objectOf(t reflect.Type) encodeFunc {
	type member struct {
		key    string
		index  []int
		omit   func(reflect.Value) bool
		encode encodeFunc
	}
	var members []member
	for _, f := range reflect.VisibleFields(t) {
		tag := strings.Split(f.Tag.Get("json"), ",")
		if f.Anonymous || !f.IsExported() || tag[0] == "-" || t.Field(f.Index[0]).Type == reflect.TypeFor[*table.Setting]() {
			continue
		}
		members = append(members, member{`"` + cmp.Or(tag[0], f.Name) + `":`, f.Index, omission(f.Type.Kind(), tag[1:]), encodeFuncOf(f.Type)})
	}
	return func(e *encoder, v reflect.Value) {
		e.add("{")
		start := len(e.text)
		for i := range members {
			m := &members[i]
			if value := v.FieldByIndex(m.index); m.omit == nil || !m.omit(value) {
				if len(e.text) > start {
					e.add(",")
				}
				e.add(m.key)
				m.encode(e, value)
			}
		}
		e.add("}")
	}
}

// omission returns nil for a field that is always written.
func omission(kind reflect.Kind, options []string) func(reflect.Value) bool {
	switch omitEmpty := slices.Contains(options, "omitempty"); {
	case omitEmpty && (kind == reflect.Slice || kind == reflect.Map || kind == reflect.Array):
		return func(v reflect.Value) bool { return v.Len() == 0 }
	case omitEmpty && kind != reflect.Struct, slices.Contains(options, "omitzero"):
		return reflect.Value.IsZero
	}
	return nil
}
