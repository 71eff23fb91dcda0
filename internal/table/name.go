package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"schafkopf/internal/fault"
)

const maxNameLength = 40

func cleanName(name string) (string, error) {
	name = strings.Join(strings.Fields(name), " ")
	if utf8.RuneCountInString(name) > maxNameLength {
		return "", fault.New(fault.TooLarge, "name_too_long", "a name has at most %d characters", maxNameLength)
	}
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		return "", fault.New(fault.Invalid, "bad_name", "a name cannot hold control characters")
	}
	return name, nil
}
