package advice

import (
	"slices"

	"schafkopf/game"
)

// steps offers each move to the rules, so that it need not know them.
func (k *Known) steps() (steps []Step) {
	switch phase := k.game.Phase(); {
	case phase.Ended():
	case phase.AsksAll():
		return k.doublings()
	case phase == game.PhaseDeclare:
		return k.contracts()
	case phase == game.PhaseExchange:
		return k.exchanges()
	case phase == game.PhasePlay:
		for c := range k.game.Rules().Deck().All() {
			steps = k.try(steps, game.Move{Card: &c})
		}
	default:
		for _, call := range slices.Concat([]game.Call{game.Pass, game.Accept}, k.game.Rules().Bids()) {
			if phase != game.PhaseAuction || call == game.Pass || k.mayBack(call) {
				steps = k.try(steps, game.Move{Call: call})
			}
		}
	}
	return steps
}

// try appends the move's step if the rules allow it.
func (k Known) try(steps []Step, m game.Move) []Step {
	seat := k.game.Turn()
	if m.Contract != nil {
		seat = m.Contract.Declarer
	}
	if k.game.Apply(m) != nil {
		return steps
	}
	return append(steps, Step{SeatMove: game.SeatMove{Seat: seat, Move: m}, Game: k.record()})
}

// mayBack reports whether a bid could lead to a contract. Another's Sie cannot, against a hand with an Ober.
func (k Known) mayBack(bid game.Call) bool {
	err := k.game.Call(bid)
	for err == nil && k.game.Phase() == game.PhaseAuction {
		err = k.game.Call(game.Pass)
	}
	return err == nil && len(k.contracts()) > 0
}

// doublings lists the answers up to the seat's own, or only those.
func (k Known) doublings() (steps []Step) {
	phase, own := k.game.Phase(), k.asked()
	for {
		steps = k.try(steps, game.Move{Call: game.Call(phase.String())})
		passed := k.try(steps, game.Move{Call: game.Pass})
		_ = k.game.Call(game.Pass) // a pass is never refused
		if own || k.game.Phase() != phase || k.asked() {
			return passed
		}
	}
}

func (k *Known) contracts() (steps []Step) {
	// Only a Muss has nobody on turn, or calls less than a Sau.
	muss := !slices.ContainsFunc(k.game.Auction(), func(c game.SeatCall) bool { return c.Call != game.Pass })
	for seat := range 4 {
		if turn := k.game.Turn(); turn != seat && turn != game.NoSeat {
			continue
		}
		for _, traits := range k.game.Rules().Traits() {
			for _, tout := range []bool{false, true} {
				for suit := range game.Schellen + 1 {
					for rank := game.Sau; rank == game.Sau || muss && rank <= game.King; rank++ {
						c := game.Contract{Kind: traits.Kind, Suit: suit, Tout: tout, Declarer: seat, Muss: muss, Rank: rank}
						steps = k.try(steps, game.Move{Contract: &c})
					}
				}
			}
		}
	}
	return steps
}

// exchanges are for the two of a Hochzeit. The partner must also be told which trump he gets.
func (k *Known) exchanges() (steps []Step) {
	v := k.View()
	for c := range v.Rules().Deck().All() {
		steps = k.try(steps, game.Move{Card: &c})
	}
	for c := range v.Cards().All() {
		for given := range (v.Unseen() & v.Order().Trumps()).All() {
			r := k.record()
			r.Contract.Given, r.Contract.Returned = given.Set(), c.Set()
			steps = append(steps, Step{game.SeatMove{Seat: k.seat, Move: game.Move{Card: &c}}, &given, r})
		}
	}
	return steps
}
