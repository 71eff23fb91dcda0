package game

import (
	"encoding/json"
	"errors"
	"slices"
)

// Record is a game as it is written down, unchecked. [Replay] checks it.
type Record struct {
	Rules Rules `json:"rules"`
	// Names are by seat, and mean nothing to the rules.
	Names []string `json:"names,omitempty"`
	// Stock is the pot before the deal.
	Stock int `json:"stock,omitempty"`
	// Bock is the number of Bock doublings, from 0 to 4. They double the price, but not the Stock.
	Bock int `json:"bock,omitempty"`
	// Hands are in dealing order, and nil where not known.
	Hands  [4][]Card `json:"hands"`
	Knocks []int     `json:"knocks,omitempty"`
	// Calls are the auction. A record with a contract may leave them out.
	Calls    []Call    `json:"calls,omitempty"`
	Contract *Contract `json:"contract,omitempty"`
	// Doubles are the seat that said Kontra, then the one that said Re.
	Doubles []int  `json:"doubles,omitempty"`
	Plays   []Card `json:"plays,omitempty"`
	Asked   Asked  `json:"asked,omitzero"`
}

// Asked counts the answers in the phases that ask seat after seat. Any later
// move closes such a phase, so finished records leave the counts out.
type Asked struct {
	Knock  int `json:"knock,omitempty"`
	Kontra int `json:"kontra,omitempty"`
	Re     int `json:"re,omitempty"`
	// Hochzeit counts from the declarer's left. A deal that three passes have thrown in keeps it.
	Hochzeit int `json:"hochzeit,omitempty"`
	// Exchange is 1 between the partner's card and the first of the play, where the record does not show that card.
	Exchange int `json:"exchange,omitempty"`
}

// UnmarshalJSON reads a game. Unlike the default, it refuses more or fewer than four hands.
func (r *Record) UnmarshalJSON(text []byte) error {
	type plain Record
	in := struct {
		*plain
		Hands []cardList `json:"hands"`
		Plays cardList   `json:"plays"`
	}{plain: (*plain)(r)}
	if err := json.Unmarshal(text, &in); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return refuse(ErrBadRecord, "the game has a JSON %.30s in the wrong place %s: %s", wrong.Value, wrong.Field, expected(wrong.Type))
		}
		return err
	}
	if len(in.Hands) != 4 {
		return refuse(ErrHandSize, "a game has four hands, null where not known, but this has %d", len(in.Hands))
	}
	for seat, hand := range in.Hands {
		r.Hands[seat] = hand
	}
	r.Plays = in.Plays
	return nil
}

// cardList keeps encoding/json from taking cards for bytes, and a string for their base64.
type cardList []Card

func (l *cardList) UnmarshalJSON(text []byte) error {
	if text[0] != '[' && string(text) != "null" {
		return refuse(ErrBadRecord, `a hand and the plays are lists such as ["EO","H7"]`)
	}
	return json.Unmarshal(text, (*[]Card)(l))
}

// Record writes the game down.
func (g *Game) Record() Record {
	shown := g.exchanged
	if g.knows(g.contract.Declarer) && g.knows(g.partner) {
		shown.given = 0 // the hands tell it
	}
	r := g.record(shown)
	for seat := range g.dealt {
		r.Hands[seat] = g.Dealt(seat)
	}
	return r
}

// Record writes the view down: a game in which only the seat's own hand is known.
func (v *View) Record() Record {
	r := v.record(v.exchanged)
	if v.seat != NoSeat {
		r.Hands[v.seat] = v.Dealt()
	}
	return r
}

func (p *public) record(e exchange) Record {
	r := Record{Rules: p.rules, Stock: p.stock, Bock: p.bock, Knocks: p.Knocks(), Doubles: p.Doubles(), Asked: p.asked()}
	for _, c := range p.Auction() {
		r.Calls = append(r.Calls, c.Call)
	}
	if p.kind != nil {
		r.Contract = new(p.contract)
		r.Contract.Given, r.Contract.Returned = e.given, e.returned
	}
	if p.exchangeMade() && p.numPlays == 0 && e.returned == 0 {
		r.Asked.Exchange = 1
	}
	if p.numPlays > 0 {
		r.Plays = slices.Clone(p.plays[:p.numPlays])
	}
	return r
}

func (p *public) asked() (a Asked) {
	rules := p.rules.data()
	switch {
	case p.phase == PhaseKnock:
		a.Knock = p.turn
	case p.phase == PhaseAuction && p.numCalls == 0 && rules.knocking:
		a.Knock = 4
	case p.phase == PhaseKontra:
		a.Kontra = p.turn
	case p.phase == PhaseRe:
		a.Kontra, a.Re = 4, p.turn
	case p.numPlays == 1 && p.hasKontra():
		a.Kontra, a.Re = 4, 4*min(int(p.doubles.n), 1)
	case !p.exchangeMade():
		a.Hochzeit = p.hochzeitAnswers()
	}
	return a
}
