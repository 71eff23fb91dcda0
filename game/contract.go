package game

import (
	"encoding/json"
	"errors"
	"strings"
)

// Contract is what a deal is played as.
type Contract struct {
	Kind Kind
	// Suit is the called suit or the trump suit, and zero where there is none.
	Suit Suit
	Tout bool
	// Declarer is a seat. A Ramsch has none, and leaves it zero.
	Declarer int
	// Muss marks the contract that the holder of EO was forced to name.
	Muss bool
	// Rank is the rank of the called card. Only a Muss may call another than the Sau.
	Rank Rank
}

// Call returns the bid that matches the contract, or "" where none does.
func (c Contract) Call() Call {
	if b := c.bid(); b != noBid {
		return bids[b].call
	}
	return ""
}

func (c Contract) bid() bid {
	k := c.Kind.data()
	for i := range bids {
		if bids[i].kind == k && bids[i].tout == c.Tout {
			return bid(i)
		}
	}
	return noBid
}

// Order returns the contract's card order. For the zero Contract that is the
// order of a Rufspiel, by which players sort their hands before the auction.
func (c Contract) Order() *Order {
	k := c.Kind.data()
	if k == nil || c.Suit > Schellen {
		return kinds[0].orders[0]
	}
	return k.orders[c.Suit]
}

// Called returns the card whose holder is the partner, if the contract has one.
func (c Contract) Called() (Card, bool) {
	if k := c.Kind.data(); k == nil || k.sides != withCalledPartner {
		return 0, false
	}
	return CardOf(c.Suit, c.Rank), true
}

// HasDeclarer reports whether two sides play against each other; in a Ramsch they do not.
func (c Contract) HasDeclarer() bool {
	k := c.Kind.data()
	return k != nil && k.sides != eachForHimself
}

// String names the contract in the game's own words, such as "Herz-Solo Tout" or "Rufspiel EA".
func (c Contract) String() string {
	if c.Kind.data() == nil || c.Suit > Schellen {
		return "unknown contract"
	}
	name := strings.ToUpper(string(c.Kind[:1])) + string(c.Kind[1:])
	if called, ok := c.Called(); ok && c.Suit != 0 {
		name += " " + called.String()
	} else if c.Suit != 0 {
		name = suitNames[c.Suit] + "-" + name
	}
	if c.Tout {
		name += " Tout"
	}
	return name
}

// checkShape refuses a contract that no hand could name.
func (c Contract) checkShape() *Error {
	k := c.Kind.data()
	switch {
	case k == nil:
		return refuse(ErrBadContract, "%.20q is no kind of contract", c.Kind)
	case c.Suit > Schellen, k.namesSuit && c.Suit == 0:
		return refuse(ErrBadContract, "a %s needs a suit: E, G, H or S", c.Kind)
	case !k.namesSuit && c.Suit != 0:
		return refuse(ErrBadContract, "a %s has no suit", c.Kind)
	case c.Tout && !k.hasTout:
		return refuse(ErrBadContract, "a %s cannot be played as a Tout", c.Kind)
	case c.Declarer < 0 || c.Declarer > 3:
		return refuse(ErrBadContract, "the declarer must be a seat from 0 to 3, not %d", c.Declarer)
	case k.sides == eachForHimself && (c.Muss || c.Declarer != 0):
		return refuse(ErrBadContract, "a %s has no declarer", c.Kind)
	case c.Rank != Sau && (!c.Muss || k.sides != withCalledPartner || c.Rank > King):
		return refuse(ErrBadContract, "only a Muss may call a card that is no Sau, and then a ten or a König")
	}
	return nil
}

type contractJSON struct {
	Kind     Kind   `json:"kind"`
	Suit     string `json:"suit,omitempty"`
	Tout     bool   `json:"tout,omitempty"`
	Declarer *int   `json:"declarer,omitempty"`
	Muss     bool   `json:"muss,omitempty"`
	Card     *Card  `json:"card,omitempty"`
}

// MarshalJSON writes the contract's form in a game.
func (c Contract) MarshalJSON() ([]byte, error) {
	out := contractJSON{Kind: c.Kind, Suit: c.Suit.String(), Tout: c.Tout, Muss: c.Muss}
	if c.HasDeclarer() {
		out.Declarer = &c.Declarer
	}
	if called, ok := c.Called(); ok && c.Rank != Sau {
		out.Card = &called
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what MarshalJSON writes, and refuses a contract that no hand could name.
func (c *Contract) UnmarshalJSON(text []byte) error {
	var in contractJSON
	if err := json.Unmarshal(text, &in); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
			return refuse(ErrBadContract, "the contract's %s has the wrong type: %s, not %.30s", wrong.Field, expected(wrong.Type), wrong.Value)
		}
		return refuse(ErrBadContract, `a contract is an object such as {"kind":"solo","suit":"H","declarer":0}`)
	}
	*c = Contract{Kind: in.Kind, Tout: in.Tout, Muss: in.Muss}
	if in.Suit != "" {
		sau, err := ParseCard(in.Suit + "A")
		if err != nil {
			return refuse(ErrBadContract, "%.20q is no suit: write E, G, H or S", in.Suit)
		}
		c.Suit = sau.Suit()
	}
	if in.Card != nil {
		if c.Suit != 0 && c.Suit != in.Card.Suit() {
			return refuse(ErrBadContract, "the called card %v is not of the called suit %v", *in.Card, c.Suit)
		}
		c.Suit, c.Rank = in.Card.Suit(), in.Card.Rank()
	}
	if c.HasDeclarer() {
		if in.Declarer == nil {
			return refuse(ErrBadContract, "the contract names no declarer")
		}
		c.Declarer = *in.Declarer
	}
	return asError(c.checkShape())
}
