package coach

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/policy"
)

// scene is a move in a position, worked out from the rules and the cards on the table. It shares no code with facts.
type scene struct {
	v        *game.View
	option   policy.Option
	card     game.Card
	contract game.Contract
	// table is the trick before the move, and holder has its best card.
	table  []game.Card
	holder int
	best   game.Card
}

func sceneOf(v *game.View, o *policy.Option) *scene {
	s := &scene{v: v, option: *o, holder: game.NoSeat}
	if s.contract, _ = v.Contract(); o.Contract.Kind != "" {
		s.contract = o.Contract
	}
	if o.Cards != 0 {
		s.card = *expert.MoveOf(v, o).Card
	}
	for i := v.NumPlays() &^ 3; i < v.NumPlays(); i++ {
		c, seat := v.PlayAt(i)
		if s.table = append(s.table, c); s.holder == game.NoSeat || s.beats(c, s.best) {
			s.holder, s.best = seat, c
		}
	}
	return s
}

func count(cards game.Cards, holds func(game.Card) bool) (n int) {
	for c := range cards.All() {
		if holds(c) {
			n++
		}
	}
	return n
}

func (s *scene) beats(a, b game.Card) bool         { return s.v.Order().Beaters(b).Has(a) }
func (s *scene) trump(c game.Card) bool            { return s.contract.Order().Trumps().Has(c) }
func (s *scene) side(c game.Card) bool             { return !s.trump(c) }
func (s *scene) alike(c game.Card) bool            { return s.v.Order().Group(s.card).Has(c) }
func (s *scene) held(f func(game.Card) bool) int   { return count(s.v.Hand(), f) }
func (s *scene) legal(f func(game.Card) bool) int  { return count(s.v.Cards(), f) }
func (s *scene) unseen(f func(game.Card) bool) int { return count(s.v.Unseen(), f) }

func (s *scene) lead() bool     { return len(s.table) == 0 }
func (s *scene) over() bool     { return !s.lead() && s.beats(s.card, s.best) }
func (s *scene) under() bool    { return !s.lead() && !s.over() }
func (s *scene) discards() bool { return !s.lead() && !s.alike(s.table[0]) }
func (s *scene) pot() int       { return game.SetOf(s.table...).Points() + s.card.Points() }
func (s *scene) couldGoOver() bool {
	return !s.lead() && s.legal(func(c game.Card) bool { return s.beats(c, s.best) }) > 0
}

// rank counts the unseen cards of its own kind that beat a card.
func (s *scene) rank(c game.Card) int {
	return s.unseen(func(u game.Card) bool { return s.beats(u, c) && s.trump(u) == s.trump(c) })
}

func (s *scene) weaker() int {
	return s.legal(func(c game.Card) bool { return s.alike(c) && s.rank(c) > s.rank(s.card) })
}

func (s *scene) stronger() int {
	return s.legal(func(c game.Card) bool { return s.alike(c) && s.rank(c) < s.rank(s.card) })
}

func (s *scene) cheapest() bool {
	return s.legal(func(c game.Card) bool { return c.Points() < s.card.Points() }) == 0
}

// smears reports a Sau or a ten, or the king as the richest card, that was not forced.
func (s *scene) smears() bool {
	richest := s.legal(func(c game.Card) bool { return c.Points() > s.card.Points() }) == 0
	return s.under() && !s.cheapest() && (s.card.Points() >= 10 || s.card.Points() == 4 && richest)
}

func (s *scene) declares() bool { return s.v.Sides()[s.v.Seat()] == game.SideDeclaring }

func (s *scene) friend(seat int) bool {
	return seat != game.NoSeat && s.v.Sides()[seat] != game.SideUnknown && s.v.Sides()[seat] == s.v.Sides()[s.v.Seat()]
}

func (s *scene) foe(seat int) bool {
	return seat != game.NoSeat && s.v.Sides()[seat] != game.SideUnknown && !s.friend(seat)
}

func (s *scene) notFriend(seat int) bool { return !s.friend(seat) }
func (s *scene) notFoe(seat int) bool    { return !s.foe(seat) }

func (s *scene) toCome() (seats []int) {
	for place := len(s.table) + 1; place < 4; place++ {
		seats = append(seats, (s.v.Seat()+place-len(s.table))%4)
	}
	return seats
}

func (s *scene) mayHave(seat int, c game.Card) bool {
	given, returned := s.v.Exchanged()
	called, calls := s.contract.Called()
	switch {
	case seat == s.v.Seat() || s.v.Void(seat).Has(c):
		return false
	case given.Has(c):
		return seat == s.contract.Partner
	case returned.Has(c):
		return seat == s.contract.Declarer
	case calls && c == called:
		return seat != s.contract.Declarer && s.v.Sides()[seat] != game.SideDefending
	}
	return true
}

// possible looks for a layout, by augmenting paths, in which a seat has one card and none of some others.
func (s *scene) possible(seat int, has game.Card, lacks game.Cards) bool {
	var hands [4][]game.Card
	var place func(c game.Card, tried *[4]bool) bool
	place = func(c game.Card, tried *[4]bool) bool {
		for to := range hands {
			if tried[to] || !s.mayHave(to, c) || c == has && to != seat || to == seat && lacks.Has(c) {
				continue
			}
			if tried[to] = true; len(hands[to])+s.v.Played(to).Len() < s.v.Rules().Deck().Len()/4 {
				hands[to] = append(hands[to], c)
				return true
			}
			for i, other := range hands[to] {
				if place(other, tried) {
					hands[to][i] = c
					return true
				}
			}
		}
		return false
	}
	return s.unseen(func(c game.Card) bool { return !place(c, new([4]bool)) }) == 0
}

// coming counts the cards of a kind that a seat of a kind could still put on this trick.
func (s *scene) coming(who func(int) bool, kind func(game.Card) bool) int {
	suit := s.v.Order().Group(append(slices.Clone(s.table), s.card)[0])
	return s.unseen(func(c game.Card) bool {
		lacks := suit
		if suit.Has(c) {
			lacks = suit & s.v.Bound() &^ c.Set()
		}
		return kind(c) && slices.ContainsFunc(s.toCome(), func(seat int) bool { return who(seat) && s.possible(seat, c, lacks) })
	})
}

// dangers counts the cards with which anybody but a friend could still beat a card.
func (s *scene) dangers(c game.Card) int {
	return s.coming(s.notFriend, func(u game.Card) bool { return s.beats(u, c) })
}

func (s *scene) wins() bool       { return !s.under() && s.dangers(s.card) == 0 }
func (s *scene) friendWins() bool { return s.friend(s.holder) && s.dangers(s.best) == 0 }
func (s *scene) ours() bool       { return s.wins() || s.friendWins() }
func (s *scene) pullsTrumps() bool {
	return s.lead() && s.trump(s.card) && s.coming(s.notFriend, s.trump) > 0
}

func (s *scene) voidTrumps(who func(int) bool) bool {
	void := func(seat int) bool {
		return who(seat) && s.unseen(func(c game.Card) bool { return s.alike(c) && s.mayHave(seat, c) }) == 0
	}
	return s.lead() && s.side(s.card) && s.coming(void, s.trump) > 0
}

func (s *scene) opensCalledSuit() bool {
	called, calls := s.contract.Called()
	return s.lead() && calls && called.Rank() == game.Sau && s.v.Bound() != 0 && s.alike(called) && s.card != called
}

// total is what the side has with this trick.
func (s *scene) total() int {
	points := s.pot()
	for _, trick := range s.v.Tricks() {
		if s.friend(trick.Winner) {
			points += trick.Points
		}
	}
	return points
}

// ending judges a game in which the seat's side ends with some points.
func (s *scene) ending(points int) (won, schneider bool) {
	if !s.declares() {
		points = s.v.Rules().Deck().Points() - points
	}
	won, schneider, tie := s.v.Thresholds().Judge(points)
	return won == s.declares() && !tie, schneider
}

// summary gives the numbers of "You hold 5 trumps (2 of the top four), and 1 Sau".
func (s *scene) summary() (numbers []int) {
	order := s.contract.Order()
	top := s.held(func(c game.Card) bool { return s.trump(c) && (order.Beaters(c)&s.v.Rules().Deck()).Len() < 4 })
	sauen := s.held(func(c game.Card) bool { return s.side(c) && c.Rank() == game.Sau })
	return slices.DeleteFunc([]int{s.held(s.trump), top, sauen}, func(n int) bool { return n == 0 })
}

func (s *scene) length(c game.Contract) int {
	return s.held(func(held game.Card) bool { return held.Suit() == c.Suit && !c.Order().Trumps().Has(held) })
}
