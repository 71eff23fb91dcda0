package words

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text"
)

// family holds the kinds that a word means without a suit and with one.
type family struct{ bare, suited game.Kind }

var calling = family{suited: game.Rufspiel}

var families = Index(map[family]string{
	calling:                      "rufspiel sauspiel ruf rufer sauspui rufspui",
	{suited: game.Solo}:          "solo farbsolo",
	{game.Wenz, game.Farbwenz}:   "wenz",
	{suited: game.Farbwenz}:      "farbwenz",
	{game.Geier, game.Farbgeier}: "geier",
	{suited: game.Farbgeier}:     "farbgeier",
	{bare: game.Sie}:             "sie",
	{bare: game.Ramsch}:          "ramsch",
	{bare: game.Hochzeit}:        "hochzeit",
	{bare: game.Bettel}:          "bettel bettl bettler",
	{bare: game.Kreuz}:           "kreuz kreuzbock kreuzspiel kreuzrunde",
})

type role uint8

const (
	filler role = iota + 1
	callWord
	toutWord
	mussWord
	trumpWord
)

var roles = Index(map[role]string{
	filler:    Spellings("words.filler"),
	callWord:  Spellings("words.calling"),
	toutWord:  "tout du",
	mussWord:  "muss mussspiel",
	trumpWord: "sticht",
})

// calledNames are the nicknames that mean a Sau in a contract, where no Ober can be meant.
var calledNames = func() map[string]game.Suit {
	names := map[string]game.Suit{"runde": game.Schellen, "runden": game.Schellen}
	for name, suit := range sauNames {
		names[name], names[name+"n"] = suit, suit
	}
	return names
}()

// phrase gathers the words of a contract, which may come in any order.
type phrase struct {
	family            family
	suit              game.Suit
	rank              game.Rank
	calls, tout, muss bool
	// trumps is set by "sticht", which makes a Solo of a bare suit.
	trumps bool
}

// maxWord bounds the search for the parts of a compound.
const maxWord = 48

// beginnings holds every start of a word that addSimple knows, and whether it is a whole one.
var beginnings = func() map[string]bool {
	all := map[string]bool{}
	for _, known := range []iter.Seq[string]{
		maps.Keys(families), maps.Keys(suits), maps.Keys(calledNames), maps.Keys(cards), maps.Keys(ranks), maps.Keys(roles),
	} {
		for word := range known {
			for n := 1; n <= len(word); n++ {
				all[word[:n]] = all[word[:n]] || n == len(word)
			}
		}
	}
	return all
}()

// with adds a word, or a compound such as "herzsolotout".
func (p phrase) with(word string) (phrase, bool) {
	if q := p; q.addSimple(word) {
		return q, true
	}
	if len(word) > maxWord {
		return p, false
	}
	cuts := make([]int, 0, maxWord)
	for cut := 1; cut < len(word)-2; cut++ {
		whole, begun := beginnings[word[:cut]]
		if !begun {
			break
		}
		if whole {
			cuts = append(cuts, cut)
		}
	}
	// Fillers are no parts of compounds, and every other part counts once, so the search stays shallow.
	for _, cut := range slices.Backward(cuts) {
		if q := p; q.addSimple(word[:cut]) && q != p {
			if q, ok := q.with(word[cut:]); ok {
				return q, true
			}
		}
	}
	return p, false
}

func (p *phrase) addSimple(word string) bool {
	if f, ok := families[word]; ok && p.family == (family{}) {
		p.family = f
		return true
	}
	if suit, ok := suits[word]; ok && p.suit == 0 {
		p.suit = suit
		return true
	}
	if suit, ok := calledNames[word]; ok && p.suit == 0 {
		p.suit, p.calls = suit, true
		return true
	}
	if c, ok := cards[word]; ok && p.suit == 0 {
		p.suit, p.rank, p.calls = c.Suit(), c.Rank(), true
		return true
	}
	if rank, ok := ranks[word]; ok && p.suit != 0 && p.rank == game.Sau {
		p.rank, p.calls = rank, true
		return true
	}
	switch roles[word] {
	case filler:
	case callWord:
		p.calls = true
	case toutWord:
		p.tout = true
	case trumpWord:
		p.trumps = true
	case mussWord:
		p.muss = true
	default:
		return word == "" || word == "a"
	}
	return true
}

func readPhrase(text string) (p phrase, ok bool) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return isGap(r) || strings.ContainsRune(",:()'’", r) }) {
		if p, ok = p.with(Fold(word)); !ok {
			return p, false
		}
	}
	if p.family == (family{}) && p.trumps {
		p.family = families["solo"]
	}
	if p.family == (family{}) && (p.calls || p.muss) {
		p.family = calling
	}
	return p, p.family != family{}
}

// Contract reads a contract such as "Sauspiel auf die Alte", "Schelln-Wenz" or "Herz-Solo Tout", and leaves the declarer 0.
func Contract(text string) (game.Contract, error) {
	p, ok := readPhrase(text)
	c := game.Contract{Kind: p.family.bare, Suit: p.suit, Rank: p.rank, Tout: p.tout, Muss: p.muss}
	if p.suit != 0 {
		c.Kind = p.family.suited
	}
	var why string
	switch {
	case !ok:
		why = "is no contract: write one such as Rufspiel GA, Herz-Solo, Wenz or Gras-Geier Tout"
	case c.Kind == "" && p.suit != 0:
		why = "is no contract: that game has no suit"
	case c.Kind == "" && p.family == calling:
		why = "is ambiguous: call EA, GA or SA"
	case c.Kind == "":
		why = "is ambiguous: add Eichel, Gras, Herz or Schellen"
	case c.Tout && c.Call() == "":
		why = "is no contract: that game has no Tout"
	case c.Rank > game.King, c.Rank != game.Sau && p.family != calling:
		why = "is no contract: that card cannot be called"
	default:
		return c, nil
	}
	return game.Contract{}, refuse(game.ErrBadContract, text, why)
}

// IsContract reports whether a text names a contract, though perhaps an ambiguous or impossible one.
func IsContract(text string) bool {
	_, ok := readPhrase(text)
	return ok
}

// IsUnnamed reports whether a word is a contract that comes about when all pass.
func IsUnnamed(word string) bool {
	kind := families[Fold(word)].bare
	return kind != "" && !game.Contract{Kind: kind}.Named()
}

// spokenCalls are the calls that are not the name of a game, as the product prints them and as people say them.
var spokenCalls = func() map[string]game.Call {
	play := game.Call(game.Rufspiel)
	calls := Index(map[game.Call]string{game.Pass: Spellings("words.pass"), play: Spellings("words.would_play")})
	for _, l := range text.Languages() {
		for _, call := range []game.Call{game.Pass, play} {
			calls[Fold(text.Call(call).In(l))] = call
		}
	}
	return calls
}()

var herzSolos = map[bool]game.Call{false: game.HerzSolo, true: game.HerzSolo + "-tout"}

// BidUnder returns what a call comes to under the rules: a Herz-Solo is a Solo where it has no rank of its own.
func BidUnder(rules game.Rules, call game.Call) game.Call {
	if tout := call == herzSolos[true]; tout || call == herzSolos[false] {
		return cmp.Or(rules.BidFor(game.Contract{Kind: game.Solo, Suit: game.Herz, Tout: tout}), call)
	}
	return call
}

// LookupCall is Call without the cost of an error.
func LookupCall(text string) (game.Call, bool) {
	if call, ok := spokenCalls[Fold(text)]; ok {
		return call, true
	}
	p, ok := readPhrase(text)
	if ok && p.family.suited == game.Solo && p.suit == game.Herz && !p.calls && !p.muss {
		return herzSolos[p.tout], true
	}
	if !ok || p.suit != 0 || p.calls || p.muss {
		return "", false
	}
	call := game.Contract{Kind: cmp.Or(p.family.bare, p.family.suited), Tout: p.tout}.Call()
	return call, call != ""
}

// Call reads a pass, or a bid such as "Sauspiel", "I would play" or "Solo Tout". No bid but the Herz-Solo names a suit.
func Call(text string) (game.Call, error) {
	if call, ok := LookupCall(text); ok {
		return call, nil
	}
	return "", refuse(game.ErrUnknownCall, text, "is no bid: write pass, or a game without its suit, such as Rufspiel or Solo Tout")
}

// IsTout reports whether the word makes a Tout of the bid before it.
func IsTout(word string) bool { return roles[Fold(word)] == toutWord }
