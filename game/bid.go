package game

import (
	"slices"
	"strings"
)

// Call is something said: one of the constants, or a bid, which is a [Kind]
// or [HerzSolo], with or without "-tout".
type Call string

// The calls that are no bids.
const (
	Pass   Call = "pass"
	Knock  Call = "knock"
	Kontra Call = "kontra"
	Re     Call = "re"
	Accept Call = "accept"
)

// HerzSolo is a bid where the rules' ranking holds it. The contract stays a Solo in Herz.
const HerzSolo Call = "herz-solo"

const toutSuffix = "-tout"

// plain returns a bid without its Tout.
func (c Call) plain() Call { return Call(strings.TrimSuffix(string(c), toutSuffix)) }

type bidData struct {
	call Call
	kind *kindData
	// suit is set in a bid of one suit alone.
	suit Suit
	tout bool
}

// usualRanking is low to high.
var usualRanking = []Call{Call(Rufspiel), Call(Hochzeit), Call(Bettel), Call(Farbgeier), Call(Farbwenz), Call(Geier), Call(Wenz), Call(Solo), HerzSolo}

// bids are all that there are, in their usual order.
var bids = func() (all []bidData) {
	for _, call := range usualRanking {
		if call == HerzSolo {
			all = append(all, bidData{call: call, kind: Solo.data(), suit: Herz})
		} else {
			all = append(all, bidData{call: call, kind: Kind(call).data()})
		}
	}
	for _, b := range all {
		if b.kind.hasTout {
			all = append(all, bidData{b.call + toutSuffix, b.kind, b.suit, true})
		}
	}
	return append(all, bidData{call: Call(Sie), kind: Sie.data()})
}()

// Bids returns all that the rules' contracts may hold, low to high in the usual ranking. Later versions may know more.
func Bids() (calls []Call) {
	for _, b := range bids {
		if b.suit == 0 {
			calls = append(calls, b.call)
		}
	}
	return calls
}

// bidIndex returns -1 for a call that is no bid.
func bidIndex(call Call) int {
	return slices.IndexFunc(bids, func(b bidData) bool { return b.call == call })
}

var soloIndex = byte(bidIndex(Call(Solo)))

// bidList has an index into bids in each byte. Unlike a slice, it leaves rules comparable.
type bidList string

// bidListOf takes bids only.
func bidListOf(calls ...Call) bidList {
	list := make([]byte, len(calls))
	for i, call := range calls {
		list[i] = byte(bidIndex(call))
	}
	return bidList(list)
}

func (l bidList) calls() (calls []Call) {
	for i := range len(l) {
		calls = append(calls, bids[l[i]].call)
	}
	return calls
}

// bid is a place among the bids of a rule set, the lowest first.
type bid int8

const noBid bid = -1

func (l bidList) at(b bid) *bidData { return &bids[l[b]] }

func (l bidList) find(call Call) bid { return bid(strings.IndexByte(string(l), byte(bidIndex(call)))) }

// of returns the bid as which a contract ranks.
func (l bidList) of(k *kindData, suit Suit, tout bool) bid {
	found := noBid
	for b := range bid(len(l)) {
		if data := l.at(b); data.kind == k && data.tout == tout && (data.suit == suit || data.suit == 0 && found == noBid) {
			found = b
		}
	}
	return found
}

// Bids returns the bids that the rules allow, low to high.
func (r Rules) Bids() []Call { return r.data().bids.calls() }

// BidFor returns the bid as which a contract ranks under the rules, or "" where they have none for it.
func (r Rules) BidFor(c Contract) Call {
	list := r.data().bids
	if b := list.of(c.Kind.data(), c.Suit, c.Tout); b != noBid {
		return list.at(b).call
	}
	return ""
}
