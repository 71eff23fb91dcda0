package course

import (
	"slices"

	"schafkopf/game"
)

// position is a seat's view in the lessons' terms.
type position struct {
	*game.View
	contract game.Contract
}

func positionOf(v *game.View) position {
	contract, _ := v.Contract()
	return position{v, contract}
}

func (p position) trumps() int           { return (p.Hand() & p.Order().Trumps()).Len() }
func (p position) holds(r game.Rank) int { return (p.Hand() & r.Cards()).Len() }
func (p position) sideSauen() game.Cards { return p.Hand() & game.Sau.Cards() &^ p.Order().Trumps() }
func (p position) length(s game.Suit) int {
	return (p.Hand() & s.Cards() &^ p.Order().Trumps()).Len()
}

func (p position) longestSide() int {
	return max(p.length(game.Eichel), p.length(game.Gras), p.length(game.Herz), p.length(game.Schellen))
}

// topTrumps are those in hand that no other hand can beat.
func (p position) topTrumps() (top game.Cards) {
	for c := range (p.Hand() & p.Order().Trumps()).All() {
		if p.Order().Beaters(c)&p.Unseen() == 0 {
			top |= c.Set()
		}
	}
	return top
}

// opens reports whether the seat is to bid or name its game, and no other has bid.
func (p position) opens() bool {
	rival := func(c game.SeatCall) bool { return c.Call != game.Pass && c.Seat != p.Seat() }
	return len(p.Contracts()) > 0 && !slices.ContainsFunc(p.Auction(), rival)
}

// mustGoAlone reports whether another's bid has left the seat nothing below a Solo.
func (p position) mustGoAlone() bool {
	return p.Phase() == game.PhaseAuction && !p.opens() && len(p.callLengths()) == 0
}

func (p position) mayCall() bool { return p.opens() && len(p.callLengths()) > 0 }

// callLengths are the different lengths of the suits that may be called, the shortest first.
func (p position) callLengths() (lengths []int) {
	for _, c := range p.Contracts() {
		if c.Kind == game.Rufspiel {
			lengths = append(lengths, p.length(c.Suit))
		}
	}
	slices.Sort(lengths)
	return slices.Compact(lengths)
}

func (p position) longestSolo() (trumps int) {
	for _, c := range p.Contracts() {
		if c.Kind == game.Solo {
			trumps = max(trumps, (p.Hand() & c.Order().Trumps()).Len())
		}
	}
	return trumps
}

func (p position) mayDouble() bool {
	return p.Phase() == game.PhaseKontra && p.contract.Kind == game.Rufspiel
}

func (p position) is(kind game.Kind) bool {
	return p.Phase() == game.PhasePlay && p.contract.Kind == kind && !p.contract.Tout
}

func (p position) declares() bool { return p.contract.Declarer == p.Seat() }
func (p position) defends() bool  { return p.Sides()[p.Seat()] == game.SideDefending }

// leadsEarly reports whether the seat leads to one of the first two tricks.
func (p position) leadsEarly(kind game.Kind) bool {
	return p.is(kind) && (p.NumPlays() == 0 || p.NumPlays() == 4)
}

func (p position) calledSuit() game.Cards {
	called, _ := p.contract.Called()
	return p.Order().Group(called)
}

// searched reports whether this trick is the first in the called suit.
func (p position) searched() bool {
	if !p.is(game.Rufspiel) || p.NumPlays()%4 == 0 || !p.calledSuit().Has(p.Trick().Cards[0]) {
		return false
	}
	return !slices.ContainsFunc(p.Tricks(), func(t game.Trick) bool { return p.calledSuit().Has(t.Cards[0]) })
}

func (p position) trumped() bool { return game.SetOf(p.Trick().Cards...)&p.Order().Trumps() != 0 }

func (p position) last() bool {
	return (p.is(game.Rufspiel) || p.is(game.Solo)) && p.NumPlays()%4 == 3
}

func (p position) declarerHasPlayed() bool {
	return (p.contract.Declarer-p.Trick().Leader)&3 < p.NumPlays()%4
}

// ours and theirs report who holds the trick so far, where the seat can know.
func (p position) ours() bool {
	return p.NumPlays()%4 > 0 && p.Sides()[p.Trick().Winner] == p.Sides()[p.Seat()]
}

func (p position) theirs() bool {
	return !p.ours() && !slices.Contains(new(p.Sides())[:], game.SideUnknown)
}

// winners are the legal cards that beat the trick so far.
func (p position) winners() game.Cards {
	t := p.Trick()
	return p.Cards() & p.Order().Beaters(t.Cards[(t.Winner-t.Leader)&3])
}

func (p position) points() (points int) {
	for seat, side := range p.Sides() {
		if side == p.Sides()[p.Seat()] {
			points += p.Taken(seat).Points()
		}
	}
	return points
}

func (p position) needed() int {
	if p.defends() {
		return 121 - game.PointsToWin
	}
	return game.PointsToWin
}

// deciders are the cards that take the trick and with it the game.
func (p position) deciders() (cards game.Cards) {
	for c := range p.winners().All() {
		if p.points()+p.Trick().Points+c.Points() >= p.needed() {
			cards |= c.Set()
		}
	}
	return cards
}
