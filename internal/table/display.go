package table

import (
	"errors"
	"slices"
	"sync"

	"schafkopf/game"
)

// Display is what a page needs to draw a deal without knowing the rules.
type Display struct {
	Rules game.Options `json:"rules"`
	sorting
	Opening  sorting                 `json:"opening"`
	Auction  []game.SeatCall         `json:"auction"`
	Trick    *game.Trick             `json:"trick,omitempty"`
	Called   *game.Card              `json:"called,omitempty"`
	Partner  *shown                  `json:"partner,omitempty"`
	Refusals map[game.Card]game.Code `json:"refusals,omitempty"`
	NoCall   bool                    `json:"no_call,omitempty"`
	MayClaim bool                    `json:"may_claim,omitempty"`
	Claim    *shown                  `json:"claim,omitempty"`
}

// sorting holds most of a view's cards. As ready-made strings they are encoded many times faster.
type sorting struct {
	Order  []string `json:"order"`
	Trumps []string `json:"trumps"`
}

// shown is something that a seat showed when After cards had been played.
type shown struct {
	Seat  int `json:"seat"`
	After int `json:"after"`
}

type sortingKey struct {
	order *game.Order
	deck  game.Cards
}

var sortings sync.Map

func sortingOf(o *game.Order, deck game.Cards) sorting {
	known, ok := sortings.Load(sortingKey{o, deck})
	if !ok {
		known = sorting{names(o.Sort(deck)), names(o.Sort(deck & o.Trumps()))}
		sortings.Store(sortingKey{o, deck}, known)
	}
	return known.(sorting)
}

func names(cards []game.Card) (list []string) {
	for _, c := range cards {
		list = append(list, c.String())
	}
	return list
}

// displayOf describes a seat's view.
func displayOf(v *game.View) Display {
	deck := v.Rules().Deck()
	d := Display{
		Rules: v.Rules().Options(), Auction: v.Auction(), MayClaim: takesTheRest(v),
		sorting: sortingOf(v.Order(), deck), Opening: sortingOf(game.Contract{}.Order(), deck),
	}
	if contract, ok := v.Contract(); ok {
		if !v.Phase().Ended() {
			d.Trick = new(v.Trick())
		}
		if called, ok := contract.Called(); ok {
			d.Called = &called
		}
	}
	if seat, after := v.Partner(); seat != game.NoSeat {
		d.Partner = &shown{seat, after}
	}
	if legal := v.Cards(); legal != 0 {
		d.Refusals = map[game.Card]game.Code{}
		for c := range (v.Hand() &^ legal).All() {
			if refusal, ok := errors.AsType[*game.Error](v.CheckCard(c)); ok {
				d.Refusals[c] = refusal.Code
			}
		}
	}
	if v.Phase() == game.PhaseAuction && len(v.Calls()) > 1 {
		d.NoCall = !slices.ContainsFunc(v.Contracts(), func(c game.Contract) bool {
			_, calls := c.Called()
			return calls
		}) && slices.Contains(v.Calls(), d.Rules.Contracts[0])
	}
	return d
}
