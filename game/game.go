package game

import "slices"

// Game is one deal with its hands. A refused move leaves it unchanged.
type Game struct {
	public
	dealt     [4]dealtHand
	exchanged exchange
}

// dealtHand is a hand as dealt. It is empty when the hand is not known.
type dealtHand struct {
	cards [8]Card
	n     uint8
	// set is the hand at the first card, which a Hochzeit makes differ from the cards dealt.
	set Cards
}

func handOf(cards []Card) (h dealtHand) {
	h.n, h.set = uint8(copy(h.cards[:], cards)), SetOf(cards...)
	return h
}

func (h *dealtHand) list() []Card { return append([]Card(nil), h.cards[:h.n]...) }

// Move is a player's decision. Exactly one field is set.
type Move struct {
	Call     Call      `json:"call,omitempty"`
	Contract *Contract `json:"contract,omitempty"`
	Card     *Card     `json:"card,omitempty"`
}

// New starts a game from hands in dealing order. A hand that is not known is
// nil; its moves are then checked only against what is known.
func New(rules Rules, hands [4][]Card) (Game, error) {
	return Replay(Record{Rules: rules, Hands: hands})
}

func (g *Game) start(rules Rules) {
	g.rules, g.order = rules, kinds[0].orders[0]
	g.holder, g.standing, g.partner = NoSeat, noBid, NoSeat
	g.lastPlay = g.rules.data().deck().Len()
	if !g.rules.data().knocking {
		g.phase = PhaseAuction
	}
}

// Dealt returns a seat's hand as dealt, or nil where it is not known.
func (g *Game) Dealt(seat int) []Card { return g.dealt[seat].list() }

// Hand returns the cards that a seat still holds; none where the hand is not known.
func (g *Game) Hand(seat int) Cards { return g.dealt[seat].set &^ g.played[seat] }

func (g *Game) knows(seat int) bool { return seat != NoSeat && g.dealt[seat].n > 0 }

// Declaring reports which seats are on the declarer's side, as far as the known hands tell.
// In a Kreuz that is forehand's side, whichever needs 61: see [Game.Thresholds].
func (g *Game) Declaring() (side [4]bool) {
	if g.kind == nil || g.kind.sides == eachForHimself {
		return side
	}
	for seat := range side {
		side[seat] = seat == g.contract.Declarer || seat == g.partner || g.dealt[seat].set&g.called != 0
	}
	return side
}

// Apply makes a move for the seat on turn.
func (g *Game) Apply(m Move) error {
	switch {
	case m.Call != "" && m.Contract == nil && m.Card == nil:
		return g.Call(m.Call)
	case m.Call == "" && m.Contract != nil && m.Card == nil:
		return g.Declare(*m.Contract)
	case m.Call == "" && m.Contract == nil && m.Card != nil:
		return g.Play(*m.Card)
	}
	return refuse(ErrBadMove, "a move is exactly one of a call, a contract and a card")
}

// Call passes, bids, knocks, doubles or accepts for the seat on turn.
func (g *Game) Call(call Call) error { return asError(g.call(call)) }

func (g *Game) call(call Call) *Error {
	switch {
	case g.phase == PhaseAuction:
		return g.bid(call)
	case g.phase.AsksAll():
		return g.answer(call)
	case g.phase == PhaseHochzeit:
		return g.answerHochzeit(call)
	}
	return g.misplacedCall(call)
}

func (p *public) misplacedCall(call Call) *Error {
	if bidIndex(call) < 0 && !slices.Contains([]Call{Pass, Knock, Kontra, Re, Accept}, call) {
		return refuse(ErrUnknownCall, "%.20q is no call: pass, or bid a kind of contract with or without -tout", call)
	}
	return p.wrongPhase("the call " + string(call))
}

func (p *public) wrongPhase(what string) *Error {
	if p.phase.Ended() {
		return refuse(ErrWrongPhase, "%s comes after the end of the deal", what)
	}
	return refuse(ErrWrongPhase, "%s does not belong in the phase %q, where seat %d is on turn", what, p.phase, p.turn)
}
