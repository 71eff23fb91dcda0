package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"schafkopf/internal/fault"
)

const maxNameLength = 40

func cleanName(name string) (string, error) { return cleanText(name, "name", maxNameLength) }

func cleanText(text, what string, maxLength int) (string, error) {
	text = strings.Join(strings.Fields(text), " ")
	if utf8.RuneCountInString(text) > maxLength {
		return "", fault.New(fault.TooLarge, what+"_too_long", "a %s has at most %d characters", what, maxLength)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		return "", fault.New(fault.Invalid, "bad_"+what, "a %s cannot hold control characters", what)
	}
	return text, nil
}
