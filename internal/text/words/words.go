// Package words reads cards, bids and contracts as people write them in any of the languages.
package words

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"schafkopf/game"
	"schafkopf/internal/text"
	"schafkopf/internal/text/finding"
)

// Fold returns the form in which words are compared: lower case, with no umlauts, spaces, hyphens or stops.
func Fold(text string) string {
	// Small enough to be inlined, so that looking a word up allocates nothing.
	return string(appendFolded(make([]byte, 0, 32), text))
}

func appendFolded(b []byte, text string) []byte {
	for _, r := range text {
		if lower := r | ' '; 'a' <= lower && lower <= 'z' {
			b = append(b, byte(lower))
			continue
		}
		switch r = unicode.ToLower(r); r {
		case 'ä':
			b = append(b, "ae"...)
		case 'ö', 'ø':
			b = append(b, "oe"...)
		case 'ü':
			b = append(b, "ue"...)
		case '\u0308': // the dots of a decomposed umlaut
			b = append(b, 'e')
		case 'å':
			b = append(b, 'a')
		case 'ß':
			b = append(b, "ss"...)
		case '\'', '’', '.', '!', '\u00ad', '\u030a':
		default:
			if !isGap(r) {
				b = utf8.AppendRune(b, r)
			}
		}
	}
	return b
}

func isGap(r rune) bool {
	return unicode.IsSpace(r) || r == '-' || r == '_' || r > unicode.MaxASCII && unicode.Is(unicode.Pd, r)
}

// Quote returns the start of a user's text for a message. It never repeats a card's rude name.
func Quote(text string) string { return finding.Quote(text) }

// Spellings returns the words that all the catalogues list under a key, folded, with spaces between.
func Spellings(key string) string {
	var folded []string
	for _, l := range text.Languages() {
		for word := range strings.FieldsSeq(text.Get(key).In(l)) {
			folded = append(folded, Fold(word))
		}
	}
	return strings.Join(folded, " ")
}

// Index turns lists of folded spellings, with spaces between, into a table from each spelling to its meaning.
// It panics if a spelling has two, since which of them won would differ from run to run.
func Index[T comparable](spellings map[T]string) map[string]T {
	table := map[string]T{}
	for meaning, list := range spellings {
		for word := range strings.FieldsSeq(list) {
			if other, taken := table[word]; taken && other != meaning {
				panic(fmt.Sprintf("the word %q has two meanings", word))
			}
			table[word] = meaning
		}
	}
	return table
}

func refuse(code game.Code, text, why string) *finding.Finding {
	text = strings.TrimSpace(text)
	return finding.Of(&game.Error{Code: code, Message: Quote(text) + " " + why}).About(text)
}
