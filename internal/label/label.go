// Package label checks the short texts that users give: names and remarks.
package label

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"schafkopf/internal/fault"
)

const maxNameLength = 40

// Name checks a name.
func Name(name string) (string, error) { return Clean(name, "name", maxNameLength) }

// Clean joins the words of a text with single spaces. It refuses a long one, and characters that could disturb a screen.
func Clean(text, what string, maxLength int) (string, error) {
	text = strings.Join(strings.Fields(text), " ")
	if utf8.RuneCountInString(text) > maxLength {
		return "", fault.New(fault.TooLarge, what+"_too_long", "a %s has at most %d characters", what, maxLength)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		return "", fault.New(fault.Invalid, "bad_"+what, "a %s cannot hold control characters", what)
	}
	return text, nil
}
