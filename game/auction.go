package game

import "strings"

func (g *Game) bid(call Call) *Error {
	seat, ladder, b := g.turn, g.rules.data().bids, noBid
	if call != Pass {
		b = ladder.find(call)
	}
	switch {
	case call == Pass:
	case b == noBid && bidIndex(call) < 0:
		return g.misplacedCall(call)
	case b == noBid:
		return refuse(ErrNotInRules, "seat %d may not bid %s: these rules do not have it", seat, call)
	case !g.takesBid(b):
		return refuse(ErrBidTooLow, "seat %d may not bid %s over seat %d's %s: a bid must be higher, or equal from a seat nearer forehand",
			seat, call, g.holder, ladder.at(g.standing).call)
	case g.knows(seat) && !g.hasContractFrom(b, g.dealt[seat].set):
		return refuse(ErrBidWithoutContract, "seat %d may not bid %s: the hand has no contract of that rank or higher", seat, call)
	}

	g.calls[g.numCalls].seat, g.calls[g.numCalls].bid = int8(seat), int8(b)
	g.numCalls++
	if call == Pass {
		g.passed[seat] = true
	} else {
		g.holder, g.standing = seat, b
	}
	for step := 1; step < 4; step++ {
		if next := (seat + step) % 4; !g.passed[next] && next != g.holder {
			g.turn = next
			return nil
		}
	}
	if g.holder == NoSeat {
		g.allPassed()
	} else {
		g.phase, g.turn = PhaseDeclare, g.holder
	}
	return nil
}

func (p *public) takesBid(b bid) bool {
	return b > p.standing || b == p.standing && p.turn < p.holder
}

func (g *Game) allPassed() {
	switch g.rules.data().allPass {
	case AllPassRamsch:
		g.begin(Contract{Kind: Ramsch})
	case AllPassKreuz:
		g.begin(Contract{Kind: Kreuz})
	case AllPassMuss:
		g.phase, g.turn = PhaseDeclare, NoSeat
		for seat := range g.dealt {
			if g.dealt[seat].set.Has(CardOf(Eichel, Ober)) {
				g.turn = seat
			}
		}
	case AllPassRedeal, AllPassStock:
		g.end(PhaseRedeal)
	}
}

// forced reports, in the declare phase, whether it is a Muss.
func (p *public) forced() bool { return p.holder == NoSeat }

// hasContractFrom reports whether a hand could name a contract after winning the auction with a bid.
func (p *public) hasContractFrom(won bid, hand Cards) bool {
	// Nearly every hand has a Solo, in the suit of any plain card, which spares the search. Herz may rank apart.
	if int(won) <= strings.IndexByte(string(p.rules.data().bids), soloIndex) && hand&^courts&^Herz.Cards() != 0 {
		return true
	}
	for range p.contractsFrom(won, won, hand, 0, false) {
		return true
	}
	return false
}

func (p *public) legalBids(hand Cards) []Call {
	calls, ladder := append(make([]Call, 0, 4), Pass), p.rules.data().bids
	for b := range bid(len(ladder)) {
		if p.takesBid(b) && p.hasContractFrom(b, hand) {
			calls = append(calls, ladder.at(b).call)
		}
	}
	return calls
}
