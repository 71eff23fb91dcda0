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
	// Declarer is a seat. A Ramsch has none, and leaves it zero; a Kreuz has forehand.
	Declarer int
	// Muss marks the contract that the holder of EO was forced to name.
	Muss bool
	// Rank is the rank of the called card. Only a Muss may call another than the Sau.
	Rank Rank
	// Accepted marks a Hochzeit that the seat Partner has accepted.
	Accepted bool
	Partner  int
	// Given holds a Hochzeit's trump, and Returned the card that went back for it. Only
	// a [Record] has them, and only for those who may know; see also [View.Exchanged].
	Given, Returned Cards
}

// asNamed returns the contract without what followed the declarer's words.
func (c Contract) asNamed() Contract {
	c.Accepted, c.Partner, c.Given, c.Returned = false, 0, 0, 0
	return c
}

// Call returns the bid that matches the contract, or "" where none does. Some rules rank a Herz-Solo apart: see [Rules.BidFor].
func (c Contract) Call() Call {
	k := c.Kind.data()
	for i := range bids {
		if bids[i].kind == k && bids[i].tout == c.Tout {
			return bids[i].call
		}
	}
	return ""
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

// Named reports whether a player names the contract. A Ramsch and a Kreuz come about when all pass.
func (c Contract) Named() bool {
	k := c.Kind.data()
	return k != nil && k.named()
}

// Alone reports whether the declarer plays against three.
func (c Contract) Alone() bool {
	k := c.Kind.data()
	return k != nil && k.sides == alone
}

// AvoidsTricks reports whether the declarer wins by taking no trick, whatever the points.
func (c Contract) AvoidsTricks() bool {
	k := c.Kind.data()
	return k != nil && k.settlement == byNoTrick
}

// PlaysForStock reports whether the declarers win or double a pot that lies on the table.
func (c Contract) PlaysForStock() bool {
	k := c.Kind.data()
	return k != nil && k.playsForStock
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
	case !k.named() && (c.Muss || c.Declarer != 0):
		return refuse(ErrBadContract, "nobody names a %s: its declarer is always seat 0", c.Kind)
	case k.sides != withAcceptingPartner && c != c.asNamed():
		return refuse(ErrBadContract, "only a Hochzeit names its partner and the cards exchanged")
	case c.Accepted && (c.Partner < 0 || c.Partner > 3 || c.Partner == c.Declarer):
		return refuse(ErrBadContract, "the partner must be another seat from 0 to 3, not %d", c.Partner)
	case !c.Accepted && c != c.asNamed(), c.Given.Len() > 1, c.Returned.Len() > 1:
		return refuse(ErrBadContract, "in a Hochzeit one card goes each way, once it has a partner")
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
	Partner  *int   `json:"partner,omitempty"`
	Given    *Card  `json:"given,omitempty"`
	Returned *Card  `json:"returned,omitempty"`
}

func cardIn(one Cards) *Card {
	if one == 0 {
		return nil
	}
	return new(one.first())
}

func setOfOptional(c *Card) Cards {
	if c == nil {
		return 0
	}
	return c.Set()
}

// MarshalJSON writes the contract's form in a game.
func (c Contract) MarshalJSON() ([]byte, error) {
	out := contractJSON{Kind: c.Kind, Suit: c.Suit.String(), Tout: c.Tout, Muss: c.Muss, Given: cardIn(c.Given), Returned: cardIn(c.Returned)}
	if c.Accepted {
		out.Partner = &c.Partner
	}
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
	*c = Contract{Kind: in.Kind, Tout: in.Tout, Muss: in.Muss, Given: setOfOptional(in.Given), Returned: setOfOptional(in.Returned)}
	if in.Partner != nil {
		c.Accepted, c.Partner = true, *in.Partner
	}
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
	switch {
	case !c.HasDeclarer():
	case in.Declarer != nil:
		c.Declarer = *in.Declarer
	case c.Named():
		return refuse(ErrBadContract, "the contract names no declarer")
	}
	return asError(c.checkShape())
}
