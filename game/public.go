package game

import "slices"

// Phase is a stage of a deal.
type Phase uint8

// The phases. Kontra and Re interrupt the play after its first card. A Hochzeit
// looks for its partner and exchanges cards between its naming and the play.
const (
	PhaseKnock Phase = iota
	PhaseAuction
	PhaseDeclare
	PhaseKontra
	PhaseRe
	PhasePlay
	PhaseOver
	PhaseRedeal
	PhaseHochzeit
	PhaseExchange
)

var phaseNames = [...]string{"knock", "auction", "declare", "kontra", "re", "play", "over", "redeal", "hochzeit", "exchange"}

// String returns the phase's name in the engine protocol.
func (p Phase) String() string { return phaseNames[p] }

// MarshalText writes the form of [Phase.String].
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// Ended reports whether the deal is finished, played or not.
func (p Phase) Ended() bool { return p == PhaseOver || p == PhaseRedeal }

// AsksAll reports whether the phase asks each seat once, whatever the others answer.
func (p Phase) AsksAll() bool { return p == PhaseKnock || p == PhaseKontra || p == PhaseRe }

// NoSeat stands where there is no seat, or none is known.
const NoSeat = -1

// Trick is a trick, finished or not.
type Trick struct {
	Leader int `json:"leader"`
	// Cards are in the order played, the leader's first.
	Cards []Card `json:"cards"`
	// Winner holds the highest card so far.
	Winner int `json:"winner"`
	Points int `json:"points"`
}

// SeatCall is a call of the auction and who made it.
type SeatCall struct {
	Seat int  `json:"seat"`
	Call Call `json:"call"`
}

type seatList struct {
	seats [4]int8
	n     int8
}

func (l *seatList) add(seat int) { l.seats[l.n], l.n = int8(seat), l.n+1 }

func (l *seatList) list() (seats []int) {
	for _, seat := range l.seats[:l.n] {
		seats = append(seats, int(seat))
	}
	return seats
}

// maxCalls bounds an auction: each seat bids each rank at most once, and three pass.
const maxCalls = 4*16 + 3

// public is what everybody at the table knows. Nothing in it may depend on a
// card that has not been played.
type public struct {
	rules Rules
	stock int
	bock  int
	phase Phase
	turn  int

	knocks, doubles seatList
	calls           [maxCalls]struct{ seat, bid int8 }
	numCalls        int
	passed          [4]bool
	holder          int
	standing        bid

	contract Contract
	kind     *kindData // nil until there is a contract
	order    *Order
	called   Cards
	bound    Cards // the called card, until a trick in its suit is complete

	plays    [32]Card
	numPlays int
	lastPlay int
	leaders  [9]int8
	onTable  Cards // the cards of the current trick
	follow   Cards // the group led to the current trick, or none
	beaters  Cards // the cards that would take the current trick
	topSeat  int
	played   [4]Cards
	void     [4]Cards // the groups that a seat has failed to follow
	taken    [4]Cards

	partner, partnerAfter int
}

// Rules returns the rules of the deal.
func (p *public) Rules() Rules { return p.rules }

// Stock returns the pot before the deal.
func (p *public) Stock() int { return p.stock }

// Bock returns the number of Bock doublings that the deal is played under.
func (p *public) Bock() int { return p.bock }

// Phase returns the stage of the deal.
func (p *public) Phase() Phase { return p.phase }

// Turn returns the seat that must move, or [NoSeat].
func (p *public) Turn() int { return p.turn }

// Awaits reports whether the deal cannot go on without a move from the seat:
// it is on turn, or has yet to answer in a phase that asks all.
func (p *public) Awaits(seat int) bool {
	if p.phase.AsksAll() {
		return p.turn <= seat && seat < 4
	}
	return seat == p.turn && seat != NoSeat
}

// Knocks returns the seats that knocked, in order.
func (p *public) Knocks() []int { return p.knocks.list() }

// Doubles returns the seat that said Kontra, then the one that said Re.
func (p *public) Doubles() []int { return p.doubles.list() }

// Auction returns the calls of the auction so far.
func (p *public) Auction() []SeatCall {
	calls := make([]SeatCall, p.numCalls)
	for i, c := range p.calls[:p.numCalls] {
		calls[i] = SeatCall{int(c.seat), Pass}
		if bid(c.bid) != noBid {
			calls[i].Call = p.rules.data().bids.at(bid(c.bid)).call
		}
	}
	return calls
}

// Contract returns the contract, once there is one. A Hochzeit that nobody accepts keeps it, though the deal is thrown in.
func (p *public) Contract() (Contract, bool) { return p.contract, p.kind != nil }

// Order returns the contract's card order, or a Rufspiel's until there is a contract.
func (p *public) Order() *Order { return p.order }

// Bound returns the set of the called card while its duties last, and else the empty set.
func (p *public) Bound() Cards { return p.bound }

// NumPlays returns how many cards have been played.
func (p *public) NumPlays() int { return p.numPlays }

// PlayAt returns the card played at index i, and who played it.
func (p *public) PlayAt(i int) (c Card, seat int) {
	return p.plays[:p.numPlays][i], (int(p.leaders[i/4]) + i) % 4
}

// Played returns the cards that a seat has played.
func (p *public) Played(seat int) Cards { return p.played[seat] }

// Taken returns the cards of the tricks that a seat has won.
func (p *public) Taken(seat int) Cards { return p.taken[seat] }

// Void returns the cards of every group that a seat has failed to follow, and the trumps for one who has given his away.
func (p *public) Void(seat int) Cards { return p.void[seat] }

// Tricks returns the finished tricks.
func (p *public) Tricks() []Trick {
	tricks := make([]Trick, p.numPlays/4)
	for i := range tricks {
		tricks[i] = p.trick(i, int(p.leaders[i+1]))
	}
	return tricks
}

// Trick returns the unfinished trick. While it is empty, its winner is [NoSeat].
func (p *public) Trick() Trick {
	if p.numPlays%4 == 0 {
		return p.trick(p.numPlays/4, NoSeat)
	}
	return p.trick(p.numPlays/4, p.topSeat)
}

func (p *public) trick(i, winner int) Trick {
	cards := append([]Card{}, p.plays[4*i:min(4*i+4, p.numPlays)]...)
	return Trick{Leader: int(p.leaders[i]), Cards: cards, Winner: winner, Points: SetOf(cards...).Points()}
}

// Partner returns the declarer's partner once all can know him (a called one by the
// called card, by running away or by his Re), and how many cards had been played by then.
// Until then the seat is [NoSeat].
func (p *public) Partner() (seat, after int) { return p.partner, p.partnerAfter }

func (p *public) showPartner(seat int) {
	if p.partner == NoSeat {
		p.partner, p.partnerAfter = seat, p.numPlays
	}
}

func (p *public) end(phase Phase) { p.phase, p.turn = phase, NoSeat }

// Spoke reports whether a seat has bid, knocked, and said Kontra or Re.
func (p *public) Spoke(seat int) (bids, knocked, doubled bool) {
	for _, c := range p.calls[:p.numCalls] {
		bids = bids || int(c.seat) == seat && bid(c.bid) != noBid
	}
	return bids, p.knocks.has(seat), p.doubles.has(seat)
}

func (l *seatList) has(seat int) bool { return slices.Contains(l.seats[:l.n], int8(seat)) }
