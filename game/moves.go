package game

import "slices"

// SeatMove is a move and who made it.
type SeatMove struct {
	Seat int `json:"seat"`
	Move
}

// Moves returns the deal's moves so far, as [Game.Apply] takes them: with every
// pass, and with the answers of a phase that asks all in the order of the seats.
// A game whose record left out the auction begins after its contract.
func (g *Game) Moves() []SeatMove { return g.moves(g.exchanged) }

// Moves is as [Game.Moves]. The card that a Hochzeit's partner gave is an empty move for those who did not see it.
func (v *View) Moves() []SeatMove { return v.moves(v.exchanged) }

func (p *public) moves(e exchange) (moves []SeatMove) {
	if !p.lacksAuction() {
		if p.rules.data().knocking {
			moves = p.appendAnswers(moves, PhaseKnock, p.knocks.seats[:p.knocks.n])
		}
		for _, c := range p.Auction() {
			moves = append(moves, SeatMove{c.Seat, Move{Call: c.Call}})
		}
		if p.contract.Named() {
			moves = append(moves, SeatMove{p.contract.Declarer, Move{Contract: new(p.contract.asNamed())}})
		}
	}
	moves = p.appendHochzeit(moves, e)
	for i := range p.numPlays {
		c, seat := p.PlayAt(i)
		moves = append(moves, SeatMove{seat, Move{Card: &c}})
		if i > 0 || !p.hasKontra() {
			continue
		}
		doubles := p.doubles.seats[:p.doubles.n]
		moves = p.appendAnswers(moves, PhaseKontra, doubles[:min(len(doubles), 1)])
		if len(doubles) > 0 && p.phase != PhaseKontra {
			moves = p.appendAnswers(moves, PhaseRe, doubles[1:])
		}
	}
	return moves
}

func (p *public) lacksAuction() bool { return p.kind != nil && p.numCalls == 0 }

// appendAnswers is for a phase that asks all and has begun.
func (p *public) appendAnswers(moves []SeatMove, phase Phase, doublers []int8) []SeatMove {
	for seat := 0; seat < 4 && (p.phase != phase || seat < p.turn); seat++ {
		call := Pass
		if slices.Contains(doublers, int8(seat)) {
			call = doublingCalls[phase]
		}
		moves = append(moves, SeatMove{seat, Move{Call: call}})
	}
	return moves
}

// After returns the game as it stood after the first n of its [Game.Moves].
// An n out of range gives the start, or the game as it stands.
func (g *Game) After(n int) (then Game) {
	// No step can be refused, since the game has taken each before.
	then.start(g.rules)
	then.stock, then.bock = g.stock, g.bock
	for seat, hand := range g.dealt {
		then.dealt[seat] = handOf(hand.cards[:hand.n])
	}
	if g.lacksAuction() {
		then.phase, then.knocks = PhaseAuction, g.knocks
		_ = then.replayContract(g.contract)
	}
	moves := g.Moves()
	for _, m := range moves[:min(max(n, 0), len(moves))] {
		if then.phase == PhaseExchange {
			_ = then.exchange(g.exchanged)
		} else {
			_ = then.Apply(m.Move)
		}
	}
	if then.knocks.n == g.knocks.n {
		// A record may give the knocks in another order than that of the seats.
		then.knocks = g.knocks
	}
	return then
}
