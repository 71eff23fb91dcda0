package game

import (
	"encoding/json"
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// Suit is one of the four suits. The zero value stands for none.
type Suit uint8

// The suits, in the order in which their Ober and Unter rank.
const (
	Eichel Suit = iota + 1
	Gras
	Herz
	Schellen
)

// Rank is one of the eight ranks.
type Rank uint8

// The ranks, by falling card points.
const (
	Sau Rank = iota
	Ten
	King
	Ober
	Unter
	Nine
	Eight
	Seven
)

const (
	suitLetters = "EGHS"
	rankLetters = "AZKOU987"
)

var (
	suitNames  = [...]string{"", "Eichel", "Gras", "Herz", "Schellen"}
	rankPoints = [8]int{11, 10, 4, 3, 2}
)

// String returns the suit's letter.
func (s Suit) String() string {
	if s < Eichel || s > Schellen {
		return ""
	}
	return suitLetters[s-1 : s]
}

// Cards returns the eight cards that bear the suit's sign.
func (s Suit) Cards() Cards { return 0xff << (8 * (s - 1)) }

// Cards returns the four cards of the rank.
func (r Rank) Cards() Cards { return 0x01010101 << r }

// Card is one of the 32 cards, numbered from 0 by suit and then by rank.
type Card uint8

// CardOf returns the card of a suit and a rank.
func CardOf(s Suit, r Rank) Card { return Card(s-1)<<3 | Card(r) }

// ParseCard reads the two-letter form that [Card.String] writes, in either letter case.
func ParseCard(text string) (Card, error) {
	if upper := strings.ToUpper(text); len(upper) == 2 && len(text) == 2 {
		suit, rank := strings.IndexByte(suitLetters, upper[0]), strings.IndexByte(rankLetters, upper[1])
		if suit >= 0 && rank >= 0 {
			return CardOf(Suit(suit+1), Rank(rank)), nil
		}
	}
	return 0, refuse(ErrUnknownCard, "%.20q is no card: write a suit (E G H S) and a rank (A Z K O U 9 8 7)", text)
}

// Suit returns the sign on the card, whether or not it is a trump.
func (c Card) Suit() Suit { return Suit(c>>3) + 1 }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c & 7) }

// Points returns the card points.
func (c Card) Points() int { return rankPoints[c&7] }

// Set returns the set of this one card.
func (c Card) Set() Cards { return 1 << c }

// String returns a suit letter and a rank letter, such as "EO".
func (c Card) String() string { return c.Suit().String() + rankLetters[c&7:c&7+1] }

// MarshalText writes the form of [Card.String].
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what [ParseCard] reads.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCard(string(text))
	return err
}

// UnmarshalJSON reads a string. Without it, a JSON null would pass for card 0.
func (c *Card) UnmarshalJSON(text []byte) error {
	var name string
	if json.Unmarshal(text, &name) != nil || name == "" {
		name = string(text)
	}
	return c.UnmarshalText([]byte(name))
}

// Cards is a set of cards: bit c is set when it holds card c.
type Cards uint32

const courts = Cards(0x01010101<<Ober | 0x01010101<<Unter)

// SetOf returns the set of the given cards.
func SetOf(cards ...Card) (s Cards) {
	for _, c := range cards {
		s |= c.Set()
	}
	return s
}

// Has reports whether c is in the set.
func (s Cards) Has(c Card) bool { return s&c.Set() != 0 }

// Len returns the number of cards.
func (s Cards) Len() int { return bits.OnesCount32(uint32(s)) }

// At returns the card at index i, counted from the lowest number; i must be below Len.
func (s Cards) At(i int) Card {
	// Random play calls this for every card, and a loop's exit would be mispredicted
	// each time. So count the four suits side by side, a byte each, and look up the rest.
	const ones, highs = 0x01010101, 0x80808080
	n := uint32(s - s>>1&0x55555555)
	n = n&0x33333333 + n>>2&0x33333333
	upToSuit := (n + n>>4) & 0x0f0f0f0f * ones
	skipped := ((uint32(i)*ones | highs) - upToSuit) & highs >> 7 * ones >> 24 * 8 & 31
	return Card(skipped) + nthInSuit[uint8(s>>skipped)][(uint32(i)-upToSuit<<8>>skipped)&7]
}

var nthInSuit = func() (table [256][8]Card) {
	for suit := range table {
		copy(table[suit][:], slices.Collect(Cards(suit).All()))
	}
	return table
}()

func (s Cards) first() Card { return Card(bits.TrailingZeros32(uint32(s))) }

// Points returns the sum of the card points.
func (s Cards) Points() int {
	return int(suitPoints[s&31] + suitPoints[s>>8&31] + suitPoints[s>>16&31] + suitPoints[s>>24&31])
}

// suitPoints is indexed by a suit's five ranks that count.
var suitPoints = func() (table [32]uint8) {
	for suit := range table {
		for c := range Cards(suit).All() {
			table[suit] += uint8(c.Points())
		}
	}
	return table
}()

// All yields the cards by rising number.
func (s Cards) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

// String lists the cards with spaces between.
func (s Cards) String() string {
	names := make([]string, 0, s.Len())
	for c := range s.All() {
		names = append(names, c.String())
	}
	return strings.Join(names, " ")
}
