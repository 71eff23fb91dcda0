// Package words reads cards, bids and contracts as people write them in English, German and Norwegian.
package words

import (
	"fmt"
	"strings"
	"unicode"

	"schafkopf/game"
)

// Fold returns the form in which words are compared: lower case, with no umlauts, spaces, hyphens or stops.
func Fold(text string) string {
	var b strings.Builder
	b.Grow(len(text))
	for _, r := range text {
		switch r = unicode.ToLower(r); {
		case 'a' <= r && r <= 'z':
			b.WriteByte(byte(r))
		case r == 'ä':
			b.WriteString("ae")
		case r == 'ö', r == 'ø':
			b.WriteString("oe")
		case r == 'ü':
			b.WriteString("ue")
		case r == '\u0308': // the dots of a decomposed umlaut
			b.WriteByte('e')
		case r == 'å':
			b.WriteByte('a')
		case r == 'ß':
			b.WriteString("ss")
		case !isGap(r) && !strings.ContainsRune("'’.!\u00ad\u030a", r):
			b.WriteRune(r)
		}
	}
	return b.String()
}

func isGap(r rune) bool {
	return unicode.IsSpace(r) || r == '-' || r == '_' || r > unicode.MaxASCII && unicode.Is(unicode.Pd, r)
}

// Quote returns the start of a user's text for a message. It never repeats a card's rude name.
func Quote(text string) string {
	folded := Fold(text)
	for _, rude := range []string{"fick", "bumpel", "pumpe"} {
		if strings.Contains(folded, rude) {
			return `"…"`
		}
	}
	return fmt.Sprintf("%.40q", text)
}

// Index turns lists of folded spellings, with spaces between, into a table from each spelling to its meaning.
func Index[T comparable](spellings map[T]string) map[string]T {
	table := map[string]T{}
	for meaning, list := range spellings {
		for word := range strings.FieldsSeq(list) {
			table[word] = meaning
		}
	}
	return table
}

func refuse(code game.Code, text, why string) error {
	return &game.Error{Code: code, Message: Quote(strings.TrimSpace(text)) + " " + why}
}
