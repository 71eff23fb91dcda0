package text

import (
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Language is the name of a catalogue: "de" for languages/de.json.
type Language string

// english stands in for an unknown language, and for a key that a catalogue lacks.
const english Language = "en"

// catalogue holds one language's texts by their keys.
type catalogue map[string]string

//go:embed languages/*.json
var files embed.FS

var languages, catalogues = load()

// load panics on a broken file, which no build that has run a test can hold.
func load() ([]Language, map[Language]catalogue) {
	order, all := []Language{english}, map[Language]catalogue{}
	entries, _ := files.ReadDir("languages")
	for _, entry := range entries {
		data, _ := files.ReadFile("languages/" + entry.Name())
		var c catalogue
		if err := json.Unmarshal(data, &c); err != nil {
			panic(fmt.Errorf("%s: %w", entry.Name(), err))
		}
		l := Language(strings.TrimSuffix(entry.Name(), ".json"))
		all[l] = c
		if l != english {
			order = append(order, l)
		}
	}
	return order, all
}

// Languages returns English, and then the others in the order of the alphabet.
func Languages() []Language { return slices.Clone(languages) }

// LanguageOf reads a language's code or alias, or a locale such as "de_DE.UTF-8". For an unknown one it returns English.
func LanguageOf(locale string) (l Language, known bool) {
	code, _, _ := strings.Cut(strings.NewReplacer("-", "_", ".", "_").Replace(strings.ToLower(locale)), "_")
	if slices.Contains(languages, Language(code)) {
		return Language(code), true
	}
	for _, l := range languages {
		if slices.Contains(strings.Fields(catalogues[l]["language.aliases"]), code) {
			return l, true
		}
	}
	return english, false
}

// Get returns the catalogues' text for a key. A key that even English lacks stands for itself.
func Get(key string) Text {
	return find(key, func(catalogue) string { return key })
}

// count returns the plural form that each language uses for n, filled in.
func count(key string, n int) Text {
	return find(key, func(c catalogue) string { return key + "." + c.pluralForm(n) }).With(n)
}

func find(missing string, keyIn func(catalogue) string) Text {
	return inEach(func(l Language) string {
		for _, c := range []catalogue{catalogues[l], catalogues[english]} {
			if found, ok := c[keyIn(c)]; ok {
				return found
			}
		}
		return missing
	})
}

// pluralForms are Unicode CLDR's categories, but for "other".
var pluralForms = []string{"zero", "one", "two", "few", "many"}

// pluralForm looks n up among the numbers that the catalogue lists for each form, where "*2" is any that ends in 2.
// The whole number comes first, and then the longest ending.
func (c catalogue) pluralForm(n int) string {
	digits := strconv.Itoa(max(n, -n))
	patterns := []string{digits}
	for i := range digits {
		patterns = append(patterns, "*"+digits[i:])
	}
	for _, pattern := range patterns {
		for _, form := range pluralForms {
			if slices.Contains(strings.Fields(c["language.plural."+form]), pattern) {
				return form
			}
		}
	}
	return "other"
}
