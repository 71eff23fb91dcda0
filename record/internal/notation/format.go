package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"schafkopf/game"
	"schafkopf/internal/text"
)

// Format writes a record. A legal game gets comments on who did what, and on its result.
func Format(r game.Record) string {
	var b strings.Builder
	line := func(label, value, comment string) {
		if value == "" {
			return
		}
		b.WriteString(label + ": " + value)
		if comment != "" {
			b.WriteString(" " + formatComment(comment))
		}
		b.WriteByte('\n')
	}
	name := func(seat int) string {
		if seat < 0 || seat >= len(r.Names) || r.Names[seat] == "" {
			return ""
		}
		return formatName(r.Names[seat])
	}
	player := func(seat int) string {
		if name(seat) == "" {
			return "player " + formatSeat(seat)
		}
		return name(seat)
	}
	g, err := game.Replay(r)
	var tricks []game.Trick
	if err == nil {
		tricks = g.Tricks()
	}

	b.WriteString(header + "\n")
	line("Rules", formatRules(r.Rules), "")
	line("Names", list(r.Names, ", ", formatName), "")
	if r.Stock != 0 {
		line("Stock", formatAmount(r.Stock, r.Rules.Currency()), "")
	}
	if r.Bock != 0 {
		line("Bock", strconv.Itoa(r.Bock), "")
	}
	if slices.ContainsFunc(r.Hands[:], func(hand []game.Card) bool { return hand != nil }) {
		for seat, hand := range r.Hands {
			cards := list(hand, " ", game.Card.String)
			if cards == "" {
				cards = "?"
			}
			line("Hand "+formatSeat(seat), cards, name(seat))
		}
	}
	line("Knock", list(r.Knocks, ", ", formatSeat), "")
	line("Auction", list(r.Calls, ", ", formatCall), "")
	if c := r.Contract; c != nil {
		text, declarer := c.String(), ""
		if c.Muss {
			text = "Muss " + text
		}
		if c.Named() {
			text, declarer = text+" by "+formatSeat(c.Declarer), name(c.Declarer)
		}
		if c.Accepted {
			text += " with " + formatSeat(c.Partner)
			if declarer != "" {
				declarer += ", " + player(c.Partner)
			}
		}
		line("Contract", text, declarer)
		line("Given", c.Given.String(), "")
		line("Returned", c.Returned.String(), "")
	}
	for i, seat := range r.Doubles {
		line([]string{"Kontra", "Re"}[min(i, 1)], formatSeat(seat), name(seat))
	}
	for i := 0; 4*i < len(r.Plays); i++ {
		comment := ""
		if i < len(tricks) {
			comment = fmt.Sprintf("%s leads, %s takes %d", player(tricks[i].Leader), player(tricks[i].Winner), tricks[i].Points)
		}
		line("Trick "+strconv.Itoa(i+1), list(r.Plays[4*i:min(4*i+4, len(r.Plays))], " ", game.Card.String), comment)
	}
	line("Asked", formatAsked(r.Asked), "")
	if err == nil {
		b.WriteString(formatResult(&g, player))
	}
	return b.String()
}

func formatResult(g *game.Game, player func(seat int) string) string {
	result, ok := g.Result()
	c, named := g.Contract()
	if named && g.Phase() == game.PhaseRedeal {
		return formatComment("nobody accepts, so the deal is thrown in") + "\n"
	}
	if !ok {
		return ""
	}
	verdict := text.Verdict(result).In("en")
	switch {
	case !c.HasDeclarer():
		verdict = ""
	case c.AvoidsTricks():
		verdict += "; "
	case c.Named():
		verdict += fmt.Sprintf(" with %d points; ", result.Points)
	default:
		verdict = fmt.Sprintf("%s: %s with %d points; ", list(result.Side, " and ", player), verdict, result.Points)
	}
	return formatComment(verdict+list([]int{0, 1, 2, 3}, ", ", func(seat int) string {
		return player(seat) + " " + text.SignedAmount(result.Payout[seat], g.Rules().Currency()).In("en")
	})) + "\n"
}

var squareBrackets = strings.NewReplacer("(", "[", ")", "]")

// formatComment keeps a name's parentheses from ending the comment.
func formatComment(text string) string { return "(" + squareBrackets.Replace(text) + ")" }

func list[T any](values []T, separator string, format func(T) string) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = format(v)
	}
	return strings.Join(texts, separator)
}

func formatSeat(seat int) string { return strconv.Itoa(seat + 1) }

var capitals = strings.NewReplacer("-t", "-T", "-s", "-S")

func formatCall(call game.Call) string {
	if call == game.Pass || call == "" {
		return string(call)
	}
	return strings.ToUpper(string(call[:1])) + capitals.Replace(string(call[1:]))
}

func formatAsked(a game.Asked) string {
	var parts []string
	for i, count := range []int{a.Knock, a.Kontra, a.Re, a.Hochzeit, a.Exchange} {
		if count != 0 {
			parts = append(parts, fmt.Sprint([]string{"knock ", "kontra ", "re ", "hochzeit ", "exchange "}[i], count))
		}
	}
	return strings.Join(parts, ", ")
}

// formatName quotes all but a single word, and escapes what a chat or a terminal would change.
func formatName(name string) string {
	if name != "" && !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return name
	}
	var b strings.Builder
	for i, r := range name {
		switch {
		case r == utf8.RuneError && !strings.HasPrefix(name[i:], "\ufffd"):
			fmt.Fprintf(&b, `\x%02x`, name[i])
		case unicode.IsPrint(r) && !strings.ContainsRune(quotes+"\\*_`~<>|&", r) && !strings.HasPrefix(name[i:], "](") &&
			(r != ' ' || i == 0 || name[i-1] != ' '):
			b.WriteRune(r)
		case r > 0xffff:
			fmt.Fprintf(&b, `\U%08x`, r)
		default:
			fmt.Fprintf(&b, `\u%04x`, r)
		}
	}
	return `"` + b.String() + `"`
}
