package finding

import (
	"fmt"
	"strings"
	"unicode"
)

// Quote returns the start of a user's text for a message. It never repeats a card's rude name.
func Quote(text string) string {
	letters := strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text[:min(len(text), 200)])
	for _, rude := range []string{"fick", "bumpe", "bumpl", "pumpe", "pumpl", "bums"} {
		if strings.Contains(letters, rude) {
			return `"…"`
		}
	}
	return fmt.Sprintf("%.40q", text)
}
