package advice

import (
	"schafkopf/game"
)

// Position is a game as one seat knows it, with the ways to go on entering it.
type Position struct {
	Game  game.Record `json:"game"`
	Seat  int         `json:"seat"`
	Phase game.Phase  `json:"phase"`
	// Asked says that the seat has a decision to be advised on.
	Asked bool `json:"asked"`
	// Hand holds the seat's cards that are left, in the contract's order.
	Hand []game.Card `json:"hand"`
	// Moves are those so far.
	Moves []game.SeatMove `json:"moves"`
	// Steps are what can come next, for all that the seat knows.
	Steps []Step `json:"steps"`
	// Before is the game without its last step.
	Before *game.Record `json:"before,omitempty"`
}

// Step is a move and the game after it. Where all are asked, the others before the mover have passed, and a pass is that of them all.
type Step struct {
	game.SeatMove
	// Given is the trump that a Hochzeit's partner gets for the card.
	Given *game.Card  `json:"given,omitempty"`
	Game  game.Record `json:"game"`
}

// Known is a game of which one seat's hand is known, at a point where something has to be entered or decided.
type Known struct {
	game game.Game
	seat int
}

// KnownTo forgets all that a seat cannot know of a game, and passes over what nobody has a choice in.
func KnownTo(r game.Record, seat int) (k Known, err error) {
	if k.game, err = game.Replay(r); err != nil {
		return k, err
	} else if seat < 0 || seat > 3 || k.game.Dealt(seat) == nil && r.Hands[seat] == nil {
		return k, errNoHand
	}
	k.seat = seat
	if k.game, err = game.Replay(k.record()); err == nil {
		k.skipForced()
	}
	return k, err
}

// View is the seat's.
func (k *Known) View() *game.View { return new(k.game.View(k.seat)) }

// record keeps the whole hand while knocking lasts, unlike a view's.
func (k *Known) record() game.Record {
	r := k.View().Record()
	r.Hands[k.seat] = k.game.Dealt(k.seat)
	return r
}

// asked leaves out the knock of a player who has seen all his cards, since it is too late for that.
func (k *Known) asked() bool {
	v := k.View()
	return v.Turn() == k.seat && v.Hand() == k.game.Hand(k.seat) && (!v.Phase().AsksAll() || len(v.Calls()) > 1)
}

func (k *Known) forced() bool {
	if k.game.Phase() == game.PhaseExchange {
		contract, _ := k.game.Contract()
		return k.seat != contract.Declarer && k.seat != contract.Partner
	}
	return k.game.Phase().AsksAll() && len(k.steps()) == 1
}

func (k *Known) skipForced() {
	for k.forced() {
		// Neither can be refused: nobody has to double, and the exchange is between two unknown hands.
		if k.game.Phase() == game.PhaseExchange {
			r := k.record()
			r.Asked.Exchange = 1
			k.game, _ = game.Replay(r)
		} else {
			_ = k.game.Call(game.Pass)
		}
	}
}

// PassUntilAsked takes silence for a pass: of those who are asked to knock or double, and with bids of the bidders too.
func (k *Known) PassUntilAsked(bids bool) {
	for !k.asked() && (k.game.Phase().AsksAll() || bids && k.game.Phase() == game.PhaseAuction) {
		_ = k.game.Call(game.Pass) // a pass is never refused
	}
}

// AfterPass returns what follows at once if the seat does not double, where that is its card.
func (k Known) AfterPass() (Known, bool) {
	doubling := k.game.Phase().AsksAll() && k.game.Call(game.Pass) == nil
	k.PassUntilAsked(false)
	return k, doubling && k.asked() && k.game.Phase() == game.PhasePlay
}

// Position describes the game for a form in which it is entered.
func (k *Known) Position() Position {
	p := Position{
		Game: k.record(), Seat: k.seat, Phase: k.game.Phase(), Asked: k.asked(),
		Hand:  append([]game.Card{}, k.game.Order().Sort(k.game.Hand(k.seat))...),
		Moves: []game.SeatMove{}, Steps: append([]Step{}, k.steps()...),
	}
	for _, m := range k.game.Moves() {
		if m.Move != (game.Move{}) {
			p.Moves = append(p.Moves, m)
		}
	}
	for n := len(k.game.Moves()) - 1; n >= 0 && p.Before == nil; n-- {
		if then := (Known{k.game.After(n), k.seat}); !then.forced() && !k.amidPasses(n) {
			p.Before = new(then.record())
		}
	}
	return p
}

// amidPasses reports whether one step passed both for the seat that made move n and for the seat before it.
func (k *Known) amidPasses(n int) bool {
	before, then := Known{k.game.After(n - 1), k.seat}, Known{k.game.After(n), k.seat}
	phase := then.game.Phase()
	return n > 0 && phase.AsksAll() && before.game.Phase() == phase && k.game.Moves()[n-1].Call == game.Pass && !before.asked() && !then.asked()
}
