package ledger

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"schafkopf/internal/fault"
)

const (
	// MaxNameLength is in characters.
	MaxNameLength = 40
	// MaxLabelLength leaves room for the number that tells two names apart.
	MaxLabelLength = MaxNameLength + 5
)

// CleanName checks a name, which may be empty.
func CleanName(typed string) (string, error) {
	name, err := CleanText(typed, "name", MaxNameLength)
	if name != "" && !strings.ContainsFunc(visible(name), func(r rune) bool { return !unicode.IsMark(r) }) {
		return "", invalid("bad_name", "a name needs a character that can be seen")
	}
	return name, err
}

// CleanText joins the words of a text with single spaces. It refuses a long one, and characters that could disturb a screen.
func CleanText(text, what string, maxLength int) (string, error) {
	text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
	if utf8.RuneCountInString(text) > maxLength {
		return "", fault.New(fault.TooLarge, what+"_too_long", "a %s has at most %d characters", what, maxLength)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		return "", invalid("bad_"+what, "a %s cannot hold control characters", what)
	}
	return text, nil
}

const blankBraille = '\u2800'

// visible returns a name as it is seen, so that two spellings which look alike compare equal.
func visible(name string) string {
	name = strings.Map(func(r rune) rune {
		if r == blankBraille || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, name)
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}

// NameKey is the same for two names that look alike.
func NameKey(name string) string { return strings.ToLower(strings.ToUpper(visible(name))) }

// Stem is the same for names that look alike, and for those that only a number behind them tells apart.
func Stem(name string) string {
	name = NameKey(name)
	return cmp.Or(strings.TrimRight(name, " 0123456789"), name)
}

func looksAlike(a, b string) bool { return strings.EqualFold(visible(a), visible(b)) }

// named returns the candidate whom a typed name means, or Nobody. An exact spelling
// comes first, since a round from schema 2 can hold two names that look alike.
func (l *Ledger) named(typed string, candidates []ID) ID {
	found := Nobody
	for _, id := range candidates {
		if label := l.labels[id]; label == typed {
			return id
		} else if found == Nobody && looksAlike(label, typed) {
			found = id
		}
	}
	return found
}
