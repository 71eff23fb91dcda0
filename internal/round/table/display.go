package table

import (
	"encoding/json"
	"errors"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"schafkopf/game"
)

// Display is what a page needs to draw a deal without knowing the rules.
type Display struct {
	*Setting
	Auction []game.SeatCall `json:"auction"`
	// Trick is the unfinished one.
	Trick  *game.Trick `json:"trick,omitempty"`
	Called *game.Card  `json:"called,omitempty"`
	// Partner is there once all can know him.
	Partner *Shown `json:"partner,omitempty"`
	// Unnamed marks a contract that came about because all passed, and AvoidsTricks one in which no points count.
	Unnamed      bool `json:"unnamed,omitempty"`
	AvoidsTricks bool `json:"avoids_tricks,omitempty"`
	// Burdened is on the side that needs 61 in a Kreuz, once the viewer can know it.
	Burdened *Shown `json:"burdened,omitempty"`
	// Refusals say, on turn, why each other card in the hand may not be played.
	Refusals map[game.Card]game.Code `json:"refusals,omitempty"`
	// NoCall warns in the auction that the hand has no way to a partner, so any bid commits it to a solo game.
	NoCall bool `json:"no_call,omitempty"`
	// Unbacked are the bids on offer that the hand could honour only with a higher contract.
	Unbacked []game.Call `json:"unbacked,omitempty"`
	// MayClaim says, on lead, that the hand may be laid down. Claim is who did so; the later plays were filled in.
	MayClaim bool   `json:"may_claim,omitempty"`
	Claim    *Shown `json:"claim,omitempty"`
	// Voids are told where hints are allowed.
	Voids []Void `json:"voids,omitempty"`
}

// Setting is the part of a display that only the rules and the contract decide.
type Setting struct {
	Rules game.Options `json:"rules"`
	// LowestBid means "I would play", since any hand that can play at all may make it.
	LowestBid game.Call `json:"lowest_bid"`
	Sorting
	// Opening is the sorting before there is a contract, for a page that is still showing the auction.
	Opening Sorting `json:"opening"`

	encoded string
}

// JSON returns the setting's text, which is a third of a view's and is made only once.
func (s *Setting) JSON() string { return s.encoded }

// Sorting is how cards rank.
type Sorting struct {
	// Order is the whole deck as a hand is sorted, and Trumps are high to low.
	Order  []game.Card `json:"order"`
	Trumps []game.Card `json:"trumps"`
}

// Shown is something that a seat showed when After cards had been played.
type Shown struct {
	Seat  int `json:"seat"`
	After int `json:"after"`
}

type settingKey struct {
	rules game.Rules
	order *game.Order
}

var settings, _ = lru.New[settingKey, *Setting](1024) // fails only for a size below 1

func settingOf(rules game.Rules, order *game.Order) *Setting {
	s, known := settings.Get(settingKey{rules, order})
	if !known {
		sorted := func(o *game.Order) Sorting { return Sorting{o.Sort(rules.Deck()), o.Sort(rules.Deck() & o.Trumps())} }
		s = &Setting{Rules: rules.Options(), LowestBid: rules.Bids()[0], Sorting: sorted(order), Opening: sorted(game.Contract{}.Order())}
		text, _ := json.Marshal(s) // plain data
		s.encoded = string(text)
		settings.Add(settingKey{rules, order}, s)
	}
	return s
}

// displayOf describes a seat's view.
func displayOf(v *game.View) Display {
	d := Display{Setting: settingOf(v.Rules(), v.Order()), Auction: v.Auction(), MayClaim: takesTheRest(v)}
	if contract, ok := v.Contract(); ok {
		d.Unnamed, d.AvoidsTricks = !contract.Named(), contract.AvoidsTricks()
		if !v.Phase().Ended() {
			d.Trick = new(v.Trick())
		}
		if called, ok := contract.Called(); ok {
			d.Called = &called
		}
	}
	if seat, after := v.Partner(); seat != game.NoSeat {
		d.Partner = &Shown{seat, after}
	}
	if seat, after := v.Burdened(); seat != game.NoSeat {
		d.Burdened = &Shown{seat, after}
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
		contracts := v.Contracts()
		d.NoCall = slices.Contains(v.Calls(), game.Call(game.Rufspiel)) && !slices.ContainsFunc(contracts, func(c game.Contract) bool { return !c.Alone() })
		d.Unbacked = slices.DeleteFunc(v.Calls(), func(bid game.Call) bool {
			return bid == game.Pass || slices.ContainsFunc(contracts, func(c game.Contract) bool { return v.Rules().BidFor(c) == bid })
		})
	}
	return d
}
