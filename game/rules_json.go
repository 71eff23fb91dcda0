package game

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// MarshalJSON writes a preset's name, or an object with the preset and the options that differ from it.
func (r Rules) MarshalJSON() ([]byte, error) {
	name := r.data().preset
	base, err := Preset(name)
	if err != nil || base == r {
		return json.Marshal(name)
	}
	own, usual := reflect.ValueOf(r.Options()), reflect.ValueOf(base.Options())
	differing := map[string]any{"preset": name}
	for i, key := range optionKeys {
		if value := own.Field(i).Interface(); !reflect.DeepEqual(value, usual.Field(i).Interface()) {
			differing[key] = value
		}
	}
	return json.Marshal(differing)
}

var optionKeys, tariffKeys = keysOf[Options](), keysOf[Tariff]()

// keysOf returns the JSON keys of a struct, by field.
func keysOf[T any]() (keys []string) {
	for field := range reflect.TypeFor[T]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		keys = append(keys, key)
	}
	return keys
}

// UnmarshalJSON reads a preset's name, or an object of [Options] that change a preset.
func (r *Rules) UnmarshalJSON(text []byte) (err error) {
	name := presets[0].preset
	if json.Unmarshal(text, &name) == nil {
		*r, err = Preset(name)
		return err
	}
	var fields, tariff map[string]json.RawMessage
	if json.Unmarshal(text, &fields) != nil {
		return refuse(ErrBadRules, "rules are a preset's name or an object of options")
	}
	// A preset or a tariff of the wrong type is reported with the other options below.
	_ = json.Unmarshal(fields["preset"], &name)
	_ = json.Unmarshal(fields["tariff"], &tariff)
	if err := checkKeys("", fields, optionKeys); err != nil {
		return err
	}
	if err := checkKeys("tariff.", tariff, tariffKeys); err != nil {
		return err
	}
	base, err := Preset(name)
	if err != nil {
		return err
	}
	options := base.Options()
	if err := json.Unmarshal(text, &options); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return refuse(ErrBadRules, "%s has the wrong type: %s", wrong.Field, expected(wrong.Type)).at(wrong.Field, 0)
		}
		return err
	}
	if err := options.Tariff.check(func(key string) bool { return string(tariff[key]) == "0" }); err != nil {
		return err
	}
	*r, err = NewRules(options)
	return err
}

func checkKeys(prefix string, given map[string]json.RawMessage, known []string) *Error {
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(known, key) {
			return refuse(ErrBadRules, "unknown key %.40q in the rules: choose from %s", prefix+key, strings.Join(slices.Sorted(slices.Values(known)), ", ")).at(prefix+key, 0)
		}
	}
	return nil
}

// expected says in a user's words what a field takes.
func expected(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "it is true or false"
	case reflect.Int:
		return "it is a whole number"
	case reflect.Slice:
		return "it is a list in square brackets"
	case reflect.Struct:
		return "it is a set of keys with their values"
	}
	return "it is a word in quotes"
}
