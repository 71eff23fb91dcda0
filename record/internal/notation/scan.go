package notation

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"schafkopf/game"
	"schafkopf/record/internal/words"
)

type key uint8

const (
	noKey key = iota
	keyHeader
	keyRules
	keyNames
	keyStock
	keyHand
	keyKnock
	keyAuction
	keyContract
	keyDeclarer
	keyKontra
	keyRe
	keyTrick
	keyPlays
	keyAsked
	keyRemark
	numKeys
)

const header = "Schafkopf"

var keys = words.Index(map[key]string{
	keyHeader:   "schafkopf",
	keyRules:    "rules regeln regler",
	keyNames:    "names players namen spieler navn spillere",
	keyStock:    "stock pot pott",
	keyHand:     "hand hands haende hender karten kort",
	keyKnock:    "knock knocks klopfen klopfer geklopft legen leger bank banking",
	keyAuction:  "auction bids calls ansage ansagen melding meldinger",
	keyContract: "contract spiel kontrakt spill",
	keyDeclarer: "declarer spielmacher spillefoerer",
	keyKontra:   "kontra contra",
	keyRe:       "re retour",
	keyTrick:    "trick stich stikk",
	keyPlays:    "tricks plays stiche stikkene",
	keyAsked:    "asked gefragt spurt",
	keyRemark:   "result ergebnis resultat date datum dato note notiz notat",
})

type token struct {
	text   string
	quoted bool
	// apart is set after a stronger separator than a space, and colon before a colon.
	apart, colon bool
}

func (t token) key() key {
	if t.quoted {
		return noKey
	}
	return keys[words.Fold(t.text)]
}

// number reads "3" and "3.".
func (t token) number() (int, bool) {
	if t.quoted || t.text[0] > '9' {
		return 0, false
	}
	n, err := strconv.Atoi(strings.TrimRight(t.text, ".)"))
	return n, err == nil
}

func join(tokens []token) string {
	if len(tokens) == 1 {
		return tokens[0].text
	}
	texts := make([]string, len(tokens))
	for i, t := range tokens {
		texts[i] = t.text
	}
	return strings.Join(texts, " ")
}

type class uint8

const (
	letter class = iota
	space
	separator
	colon
	quote
	bracket
	hash
)

var asciiClasses = func() (table [utf8.RuneSelf]class) {
	for c, members := range map[class]string{space: " \v\f*`=+/", separator: ",;\t|", colon: ":", quote: `"`, bracket: "(", hash: "#"} {
		for _, r := range members {
			table[r] = c
		}
	}
	return table
}()

// quotes include those that phones and chats put in the place of plain ones.
const quotes = `"“”„«»`

func classAt(text string, i int) (c class, size int) {
	if text[i] < utf8.RuneSelf {
		return asciiClasses[text[i]], 1
	}
	r, size := utf8.DecodeRuneInString(text[i:])
	switch {
	case unicode.IsSpace(r), r == '\ufeff', r == '\u200b':
		return space, size
	case strings.ContainsRune(quotes, r):
		return quote, size
	}
	return letter, size
}

// scan appends a line's tokens, leaving out comments and markdown.
func scan(tokens []token, line string) []token {
	first, apart := len(tokens), false
	for i := 0; i < len(line); {
		start := i
		c, size := classAt(line, i)
		i += size
		switch c {
		case separator:
			apart = true
		case colon:
			if len(tokens) > first {
				tokens[len(tokens)-1].colon = true
			}
		case hash:
			return tokens
		case bracket:
			_, rest, _ := strings.Cut(line[i:], ")")
			i = len(line) - len(rest)
		case quote:
			start = i
			i, size = endOf(line, i, func(c class) bool { return c == quote })
			tokens, apart = append(tokens, token{text: unescape(line[start:i]), quoted: true, apart: apart}), false
			i += size
		case letter:
			i, _ = endOf(line, i, func(c class) bool { return c != letter })
			if word := trimMarkdown(line[start:i]); word != "" {
				tokens, apart = append(tokens, token{text: word, apart: apart}), false
			}
		}
	}
	return tokens
}

func endOf(line string, i int, stops func(class) bool) (end, stopSize int) {
	for i < len(line) {
		c, size := classAt(line, i)
		if stops(c) {
			return i, size
		}
		i += size
	}
	return i, 0
}

func trimMarkdown(word string) string {
	if 'A' <= word[0] && word[0] <= 'z' && word[0] != '_' && word[len(word)-1] != '_' {
		return word
	}
	if word = strings.Trim(word, "_>"); strings.Trim(word, "-–—•") == "" {
		return ""
	}
	return word
}

// unescape reads Go's escapes. A backslash that begins none stands for itself.
// Format escapes a non-breaking space, so a bare one was a space before it was pasted.
func unescape(text string) string {
	text = strings.ReplaceAll(text, "\u00a0", " ")
	if plain, err := strconv.Unquote(`"` + text + `"`); err == nil {
		return plain
	}
	return text
}

// statement is a key word with its values. It is a line, unless a chat has joined lines.
type statement struct {
	line   int
	key    key
	values []token
}

// split reads the statements of a text, without the title on top.
func split(text string, firstLine int) []statement {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	statements, tokens := make([]statement, 0, 24), make([]token, 0, 112)
	number, begun := firstLine-1, false
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if strings.HasPrefix(strings.TrimSpace(line), "```") && !strings.ContainsAny(line, ":") {
			continue
		}
		starts := Starts(line)
		if starts {
			line = strings.TrimLeft(line, lineMarks)
		}
		from := len(tokens)
		if tokens = scan(tokens, line); len(tokens) == from {
			continue
		}
		if starts && !begun {
			// What looked like a key word above the header was a title.
			statements = statements[:0]
		}
		rest := tokens[from:]
		if _, numbered := rest[0].number(); numbered && len(rest) > 1 && rest[1].key() == keyTrick {
			rest[0], rest[1] = rest[1], rest[0]
		}
		k := rest[0].key()
		if k == keyHeader && !starts {
			k = noKey
		}
		if k == noKey {
			if len(statements) > 0 || !isTitle(rest) {
				statements = append(statements, statement{number, noKey, rest})
			}
			continue
		}
		begun = begun || starts || labels(rest) && k != keyRemark || len(statements) > 1
		for from, i := 0, 1; i <= len(rest); i++ {
			if i == len(rest) || labels(rest[i:]) && rest[i].key() > keyHeader && !setsSwitch(rest[i:]) {
				statements = append(statements, statement{number, rest[from].key(), rest[from+1 : i]})
				from = i
			}
		}
	}
	return statements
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
		if _, err := game.ParseCard(t.text); err == nil {
			cards++
		}
	}
	return cards < 3 && (len(tokens) < 2 || !tokens[0].colon || presets[words.Fold(tokens[1].text)] == "")
}

const lineMarks = " \t#*_>`-|,;\u00a0\ufeff"

// Starts reports whether the line begins a new game in a file of many: it is the word Schafkopf.
func Starts(line string) bool {
	line = strings.TrimLeft(line, lineMarks)
	if len(line) < len(header) || !strings.EqualFold(line[:len(header)], header) {
		return false
	}
	rest := scan(nil, strings.TrimRight(line[len(header):min(len(line), 200)], "\r\n"))
	return len(rest) == 0 || labels(rest) && rest[0].key() == keyRules
}
