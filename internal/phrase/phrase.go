// Package phrase holds texts in the product's three languages.
package phrase

import (
	"fmt"
	"slices"
	"strings"
)

// Language is one of [Languages].
type Language string

// Languages are English, German and Norwegian bokmål.
var Languages = []Language{"en", "de", "nb"}

// LanguageOf reads a language's code, or a locale such as "de_DE.UTF-8". For an unknown one it returns English.
func LanguageOf(locale string) (l Language, known bool) {
	code, _, _ := strings.Cut(strings.NewReplacer("-", "_", ".", "_").Replace(strings.ToLower(locale)), "_")
	switch code {
	case "en", "de", "nb":
		return Language(code), true
	case "no", "nn":
		return "nb", true
	}
	return "en", false
}

// Text says one thing in every language.
type Text struct {
	EN string `json:"en"`
	DE string `json:"de"`
	NB string `json:"nb"`
}

// New returns a text.
func New(en, de, nb string) Text { return Text{en, de, nb} }

// Same is a text that needs no translation.
func Same(word string) Text { return Text{word, word, word} }

// In returns the text in a language; English for one that is unknown.
func (t Text) In(l Language) string {
	switch l {
	case "de":
		return t.DE
	case "nb":
		return t.NB
	}
	return t.EN
}

// With fills in the text as [fmt.Sprintf] does. An argument that is a Text is translated too.
func (t Text) With(args ...any) Text {
	fill := func(l Language) string {
		local := slices.Clone(args)
		for i, arg := range args {
			if text, ok := arg.(Text); ok {
				local[i] = text.In(l)
			}
		}
		return fmt.Sprintf(t.In(l), local...)
	}
	return Text{fill("en"), fill("de"), fill("nb")}
}

// Noun is a thing that can be counted.
type Noun struct{ One, Many Text }

// Count returns, for example, "3 trumps".
func (noun Noun) Count(n int) Text {
	if n == 1 {
		return Same("1 %s").With(noun.One)
	}
	return Same("%d %s").With(n, noun.Many)
}
