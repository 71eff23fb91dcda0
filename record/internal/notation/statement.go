package notation

import (
	"slices"
	"strings"
	"unicode"

	"schafkopf/internal/text/words"
)

// statement is a key word with its values. It is a line, unless a chat has joined lines.
type statement struct {
	line   int
	key    key
	values []token
	// tokens are the values and any key word before them.
	tokens []token
	// loose marks a sentence whose key was told from its content, and apart a statement below an empty line.
	loose, apart bool
}

// maxTokens bounds the memory that a text can take. A game has about 100 words.
const maxTokens = 20_000

// split reads the statements of a text, without the title on top, as far as maxTokens allows.
func split(text string, firstLine int) (_ []statement, whole bool) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	statements, tokens := make([]statement, 0, min(24, len(text)/8)), make([]token, 0, min(128, len(text)/3))
	number, lastWritten, begun := firstLine-1, firstLine-1, false
	for line := range strings.SplitSeq(text, "\n") {
		number++
		line = trimStamp(line)
		if strings.HasPrefix(strings.TrimSpace(line), "```") && !strings.ContainsAny(line, ":") {
			continue
		}
		starts := Starts(line)
		if starts {
			line = trimMarks(line)
		}
		from := len(tokens)
		if tokens = scan(tokens, line); len(tokens) == from {
			continue
		}
		if len(tokens) > maxTokens {
			return statements, false
		}
		if starts && !begun {
			// What looked like a key word above the header was a title.
			statements = statements[:0]
		}
		rest, apart := tokens[from:], number > lastWritten+1
		lastWritten = number
		if _, numbered := rest[0].number(); numbered && len(rest) > 1 && rest[1].key() == keyTrick {
			rest[0], rest[1] = rest[1], rest[0]
		}
		k := keyOf(rest)
		if k == keyHeader && !starts {
			k = noKey
		}
		if k == noKey {
			k = sentenceKey(rest)
			if below := slices.ContainsFunc(statements[:min(len(statements), 4)], statement.firm); below || k != noKey || len(statements) > 3 || !isTitle(rest) {
				statements = append(statements, statement{line: number, key: k, values: rest, tokens: rest, loose: k != noKey, apart: apart})
			}
			continue
		}
		begun = begun || starts || labels(rest) && k != keyRemark || len(statements) > 1
		for from, i := 0, 1; i <= len(rest); i++ {
			if i == len(rest) || labels(rest[i:]) && keyOf(rest[i:]) > keyHeader && !setsSwitch(rest[i:]) {
				statements = append(statements, statement{line: number, key: keyOf(rest[from:]), values: rest[from+1 : i], tokens: rest[from:i], apart: apart && from == 0})
				from = i
			}
		}
	}
	return statements, true
}

// firm reports whether what follows the statement can be no title.
func (s statement) firm() bool { return !s.loose || s.isHochzeit() }

// keyOf returns the key word that the tokens begin with. "Bock" is one only before
// a lone number, since it is also a surname and a word of everyday talk.
func keyOf(tokens []token) key {
	if len(tokens) > 1 && !tokens[0].quoted && strings.EqualFold(tokens[0].text, "bock") {
		_, numbered := tokens[1].number()
		if numbered && (len(tokens) == 2 || labels(tokens[2:]) && tokens[2].key() > keyHeader) {
			return keyBock
		}
	}
	// Before two cards it is a player's name.
	if tokens[0].colon && !tokens[0].quoted {
		if k := hochzeitKeys[words.Fold(tokens[0].text)]; k != noKey {
			if _, used := firstCard(tokens[1:], true); used == 0 || !startsWithCard(tokens[1+used:]) {
				return k
			}
		}
	}
	return tokens[0].key()
}

// labels reports whether the tokens begin as "Auction:" or "Trick 3:" do.
func labels(tokens []token) bool {
	if tokens[0].colon || len(tokens) == 1 || !tokens[1].colon {
		return tokens[0].colon
	}
	_, numbered := tokens[1].number()
	return numbered
}

// isTitle tells a title from a line of the game whose key word is mistyped, which must not be dropped in silence.
func isTitle(tokens []token) bool {
	cards := 0
	for _, t := range tokens[:min(len(tokens), 12)] {
		if _, ok := words.Lookup(t.text); ok && len(t.text) == 2 {
			cards++
		}
	}
	return cards < 3 && (len(tokens) < 2 || !tokens[0].colon || presets[words.Fold(tokens[1].text)] == "")
}

// trimMarks drops the markdown and the separators in front of a header.
func trimMarks(line string) string {
	return strings.TrimLeftFunc(line, func(r rune) bool {
		return !unicode.IsLetter(r) && strings.ContainsRune(" \t#*_>`-|,;\u00a0\ufeff", r)
	})
}

// Starts reports whether the line begins a new game in a file of many: it is the word Schafkopf.
func Starts(line string) bool {
	line = trimMarks(trimStamp(line))
	if len(line) < len(header) || !strings.EqualFold(line[:len(header)], header) {
		return false
	}
	rest := scan(nil, strings.TrimRight(line[len(header):min(len(line), 200)], "\r\n"))
	return len(rest) == 0 || labels(rest) && rest[0].key() == keyRules
}
