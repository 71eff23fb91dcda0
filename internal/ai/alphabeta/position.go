package alphabeta

import (
	"context"

	"schafkopf/game"
)

// deal is a position at the start of a trick. Places count from its leader.
type deal struct {
	hands [4]uint32
	// team has bit p set when place p is on the leader's side.
	team uint32
	// live are all the cards, and ours those of the leader's side.
	live, ours uint32
	bound      uint32
	// left is the worth of all the hands, and size the cards in each.
	left, size int
}

// trick is the trick in progress. Its cards stay in the deal's hands until it is complete.
type trick struct {
	cards, follow, top uint32
	worth              int
}

func (d *deal) allied(a, b int) bool { return (d.team>>(a&3)^d.team>>(b&3))&1 == 0 }

func (d *deal) seat(first, second, third, fourth, team uint32) {
	d.hands[0], d.hands[1], d.hands[2], d.hands[3], d.team = first, second, third, fourth, team
	d.live = first | second | third | fourth
	d.ours = first | second&-(team>>1&1) | third&-(team>>2&1) | fourth&-(team>>3&1)
}

// sideOf returns the cards of the side of a place.
func (d *deal) sideOf(place int) uint32 { return d.ours ^ d.live&(d.team>>(place&3)&1-1) }

func (d *deal) placeOf(card uint32) int {
	return bit((d.hands[1]|d.hands[3])&card != 0) + 2*bit((d.hands[2]|d.hands[3])&card != 0)
}

func (sh *shape) with(t trick, card uint32) trick {
	if t.cards == 0 {
		t.follow, t.top = sh.group[slot(card)], card
	}
	return sh.answered(t, slot(card))
}

func (sh *shape) answered(t trick, at int) trick {
	card := uint32(1) << (at & 31)
	return trick{t.cards | card, t.follow, lowest(t.top | card&(t.follow|sh.trumps)), t.worth + int(sh.worth[at&31])}
}

// leads and replies restate game's rules of play on slots; the tests compare the two.
func (sh *shape) leads(d *deal) uint32 {
	hand := d.hands[0]
	if hand&d.bound != 0 {
		if others := hand & sh.group[slot(d.bound)] &^ d.bound; few(others) < sh.runAway {
			return hand &^ others
		}
	}
	return hand
}

func replies(hand, follow, bound uint32) uint32 {
	if following := hand & follow; following&bound != 0 {
		return bound
	} else if following != 0 {
		return following
	}
	if hand == bound {
		return hand
	}
	return hand &^ bound
}

// root is a game in the search's terms.
type root struct {
	deal
	trick trick
	place int
	legal game.Cards
	// declaring and taken are of the side on turn.
	declaring    bool
	taken, total int
}

func (s *Searcher) load(ctx context.Context, g *game.Game, aim goal) (r root) {
	s.ctx, s.cancelled = ctx, false
	s.useShape(shapeKey{g.Order(), g.Bound(), g.Rules().RunAway(), aim})
	r.legal, r.place, r.bound = g.Cards(), g.NumPlays()%4, s.bound

	sides, leader := g.Declaring(), (g.Turn()-r.place)&3
	r.declaring, r.total = sides[g.Turn()], aim.worth(g.Rules().Deck())
	for place := range r.hands {
		seat := (leader + place) & 3
		if r.hands[place] = s.set(g.Hand(seat)); place < r.place {
			c, _ := g.PlayAt(g.NumPlays() - r.place + place)
			r.hands[place] |= s.slots[c]
			r.trick = s.with(r.trick, s.slots[c])
		}
		if sides[seat] == sides[leader] {
			r.team |= 1 << place
		}
		if sides[seat] == r.declaring {
			r.taken += aim.worth(g.Taken(seat))
		}
	}
	r.seat(r.hands[0], r.hands[1], r.hands[2], r.hands[3], r.team)
	r.left, r.size = s.worthOf(r.live), g.Hand(g.Turn()).Len()
	return r
}
