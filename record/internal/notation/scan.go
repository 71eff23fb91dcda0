package notation

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"schafkopf/internal/text/words"
)

type key uint8

const (
	noKey key = iota
	keyHeader
	keyRules
	keyNames
	keyStock
	keyBock
	keyHand
	keyKnock
	keyAuction
	keyContract
	keyDeclarer
	keyPartner
	keyGiven
	keyReturned
	keyKontra
	keyRe
	keyTrick
	keyPlays
	keyAsked
	keyPlace
	keyRemark
	numKeys
)

const header = "Schafkopf"

// These key words are as common in the talk about a game as in its record.
const (
	tableKontra = "stoss spritze spritzn"
	tableRe     = "retour gegenstoss"
)

var tableWords = words.Index(map[bool]string{true: tableKontra + " " + tableRe})

var keys = words.Index(map[key]string{
	keyHeader:   "schafkopf",
	keyRules:    "rules regeln regler",
	keyNames:    "names players namen spieler navn spillere",
	keyStock:    "stock pot pott",
	keyHand:     "hand hands haende hender karten kort",
	keyKnock:    "knock knocks klopfen klopfer geklopft legen leger bank banke banking",
	keyAuction:  "auction bids calls ansage ansagen melding meldinger",
	keyContract: "contract spiel kontrakt spill",
	keyDeclarer: "declarer spielmacher spillefoerer",
	keyKontra:   "kontra contra " + tableKontra,
	keyRe:       "re " + tableRe,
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
	// afterComma marks the 20 of "0,20".
	afterComma bool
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
	for i := 0; i < len(line) && len(tokens) <= maxTokens; {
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
			i, size = endOfQuote(line, i)
			tokens, apart = append(tokens, token{text: unescape(line[start:i]), quoted: true, apart: apart}), false
			i += size
		case letter:
			i = endOfWord(line, i)
			if word := trimMarkdown(line[start:i]); word != "" {
				tokens, apart = append(tokens, token{text: word, apart: apart, afterComma: isDecimalComma(line, start-1)}), false
			}
		}
	}
	return tokens
}

func isDecimalComma(line string, i int) bool {
	return i > 0 && line[i] == ',' && unicode.IsDigit(rune(line[i-1])) && unicode.IsDigit(rune(line[i+1]))
}

func endOfWord(line string, i int) int {
	for i < len(line) {
		if line[i] < utf8.RuneSelf && asciiClasses[line[i]] == letter {
			i++
		} else if c, size := classAt(line, i); c == letter {
			i += size
		} else {
			break
		}
	}
	return i
}

func endOfQuote(line string, i int) (end, quoteSize int) {
	for i < len(line) {
		c, size := classAt(line, i)
		if c == quote {
			return i, size
		}
		i += size
	}
	return i, 0
}

func trimMarkdown(word string) string {
	if c := word[0]; '0' <= c && c <= 'z' && c != '_' && c != '>' && word[len(word)-1] != '_' {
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
