package game

import "slices"

var doublingCalls = map[Phase]Call{PhaseKnock: Knock, PhaseKontra: Kontra, PhaseRe: Re}

// hasKontra is for a game with a contract.
func (p *public) hasKontra() bool { return p.rules.data().kontra && p.kind.named() }

// answer takes the reply of the seat on turn in a phase that asks all four.
func (g *Game) answer(call Call) *Error {
	if call != Pass {
		if call != doublingCalls[g.phase] {
			return g.misplacedCall(call)
		}
		if err := g.double(g.turn); err != nil {
			return err
		}
	}
	if g.turn++; g.turn == 4 {
		g.forgetHalfHands()
		g.closeAsking()
	}
	return nil
}

// Facing returns the game as it is put to an awaited seat. Where all are asked
// at once, that is as if the seats before it had passed; else it is the game as it stands.
func (g *Game) Facing(seat int) Game {
	faced := *g
	if g.Awaits(seat) {
		faced.turn = seat
	}
	return faced
}

// double notes the current phase's doubling for a seat.
func (g *Game) double(seat int) *Error {
	if seat < 0 || seat > 3 {
		return refuse(ErrBadRecord, "%d is no seat: seats are 0 to 3", seat)
	}
	if why := g.whyNotDouble(seat, g.dealt[seat].set); why != "" {
		return refuse(ErrMayNotDouble, "seat %d may not say %s: %s", seat, doublingCalls[g.phase], why)
	}
	if g.phase == PhaseKnock {
		g.knocks.add(seat)
		return nil
	}
	if g.phase == PhaseRe && seat != g.contract.Declarer {
		if other := g.Declaring(); slices.ContainsFunc([]int{0, 1, 2, 3}, func(s int) bool {
			return other[s] && s != seat && s != g.contract.Declarer
		}) {
			return refuse(ErrMayNotDouble, "seat %d may not say re: another seat holds the called card", seat)
		}
		g.showPartner(seat)
	}
	g.doubles.add(seat)
	return nil
}

// whyNotDouble returns "" where the seat may double now. An empty hand is not known.
func (p *public) whyNotDouble(seat int, dealt Cards) string {
	declaring := seat == p.contract.Declarer || seat == p.partner || dealt&p.called != 0
	mayBePartner := dealt == 0 && p.called != 0 && seat != int(p.doubles.seats[0])
	switch {
	case p.phase == PhaseKnock && p.knocks.has(seat):
		return "each player knocks at most once"
	case p.phase == PhaseKontra && p.doubles.n > 0, p.phase == PhaseRe && p.doubles.n > 1:
		return "it has been said already"
	case p.phase == PhaseKontra && declaring:
		return "only a defender may"
	case p.phase == PhaseRe && !declaring && !mayBePartner:
		return "only the declarer or his partner may"
	}
	return ""
}

func (p *public) closeAsking() {
	switch {
	case p.phase == PhaseKnock:
		p.phase, p.turn = PhaseAuction, 0
	case p.phase == PhaseKontra && p.doubles.n > 0:
		p.phase, p.turn = PhaseRe, 0
	default:
		p.phase, p.turn = PhasePlay, 1
	}
}
