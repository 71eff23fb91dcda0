package game

import "slices"

// Kind is a family of contracts.
type Kind string

// The kinds of contract.
const (
	Rufspiel  Kind = "rufspiel"
	Farbgeier Kind = "farbgeier"
	Farbwenz  Kind = "farbwenz"
	Geier     Kind = "geier"
	Wenz      Kind = "wenz"
	Solo      Kind = "solo"
	Sie       Kind = "sie"
	Ramsch    Kind = "ramsch"
)

type sides uint8

const (
	alone sides = iota
	withCalledPartner
	eachForHimself
)

type settlement uint8

const (
	byPoints settlement = iota
	byShowing
	byMostPoints
)

// kindData is all that sets one kind apart: card order, sides and settlement.
type kindData struct {
	kind Kind

	topRanks   []Rank
	fixedTrump Suit
	namesSuit  bool
	orders     [5]*Order // by the suit named

	sides          sides
	needsPlainCard bool // where the rules demand it

	settlement     settlement
	hasTout        bool
	minRun, maxRun int
}

var kinds = withOrders([]kindData{
	{kind: Rufspiel, topRanks: []Rank{Ober, Unter}, fixedTrump: Herz, namesSuit: true, sides: withCalledPartner, minRun: 3, maxRun: 14},
	{kind: Solo, topRanks: []Rank{Ober, Unter}, namesSuit: true, needsPlainCard: true, hasTout: true, minRun: 3, maxRun: 8},
	{kind: Wenz, topRanks: []Rank{Unter}, hasTout: true, minRun: 2, maxRun: 8},
	{kind: Geier, topRanks: []Rank{Ober}, hasTout: true, minRun: 2, maxRun: 8},
	{kind: Farbwenz, topRanks: []Rank{Unter}, namesSuit: true, hasTout: true, minRun: 3, maxRun: 8},
	{kind: Farbgeier, topRanks: []Rank{Ober}, namesSuit: true, hasTout: true, minRun: 3, maxRun: 8},
	{kind: Sie, topRanks: []Rank{Ober, Unter}, settlement: byShowing, minRun: 3, maxRun: 8},
	{kind: Ramsch, topRanks: []Rank{Ober, Unter}, fixedTrump: Herz, sides: eachForHimself, settlement: byMostPoints},
})

func withOrders(all []kindData) []kindData {
	for i := range all {
		k := &all[i]
		for named := range k.orders {
			if named > 0 && (k.fixedTrump != 0 || !k.namesSuit) {
				k.orders[named] = k.orders[0]
			} else {
				k.orders[named] = newOrder(k.topRanks, max(k.fixedTrump, Suit(named)))
			}
		}
	}
	return all
}

// data returns nil for an unknown kind.
func (k Kind) data() *kindData {
	for i := range kinds {
		if kinds[i].kind == k {
			return &kinds[i]
		}
	}
	return nil
}

// Call is something said: one of the constants, or a bid, which is a [Kind]
// with or without "-tout".
type Call string

// The calls that are no bids.
const (
	Pass   Call = "pass"
	Knock  Call = "knock"
	Kontra Call = "kontra"
	Re     Call = "re"
)

// bid is an index into bids.
type bid int8

const noBid bid = -1

type bidData struct {
	call Call
	kind *kindData
	tout bool
}

// bids are the ranks of the auction, low to high.
var bids = func() (all []bidData) {
	ladder := []Kind{Rufspiel, Farbgeier, Farbwenz, Geier, Wenz, Solo}
	for _, k := range ladder {
		all = append(all, bidData{Call(k), k.data(), false})
	}
	for _, k := range ladder {
		if k.data().hasTout {
			all = append(all, bidData{Call(k) + "-tout", k.data(), true})
		}
	}
	return append(all, bidData{Call(Sie), Sie.data(), false})
}()

// Bids returns every bid that rules may allow, low to high. Later versions may know more.
func Bids() []Call {
	calls := make([]Call, len(bids))
	for i := range bids {
		calls[i] = bids[i].call
	}
	return calls
}

var soloBid = bidOf(Call(Solo))

func bidOf(call Call) bid {
	return bid(slices.IndexFunc(bids, func(b bidData) bool { return b.call == call }))
}

// bidSet has bit b set when it holds bid b.
type bidSet uint16

func bidSetOf(calls ...Call) (s bidSet) {
	for _, call := range calls {
		s |= 1 << bidOf(call)
	}
	return s
}

func (s bidSet) has(b bid) bool { return b >= 0 && s>>b&1 != 0 }
