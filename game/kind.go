package game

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
	Hochzeit  Kind = "hochzeit"
	Bettel    Kind = "bettel"
	Kreuz     Kind = "kreuz"
)

type sides uint8

const (
	alone sides = iota
	withCalledPartner
	withAcceptingPartner
	withOppositePartner
	eachForHimself
)

type settlement uint8

const (
	byPoints settlement = iota
	byShowing
	byMostPoints
	byNoTrick
)

// kindData is all that sets one kind apart: card order, sides and settlement.
type kindData struct {
	kind Kind

	topRanks   []Rank
	suitRanks  []Rank // high to low, where they do not go by card points
	fixedTrump Suit
	namesSuit  bool
	orders     [5]*Order // by the suit named

	sides          sides
	needsPlainCard bool    // where the rules demand it
	voluntary      bool    // a Muss may not name it
	allPass        AllPass // the rule that brings it about, for a kind that nobody bids

	settlement     settlement
	hasTout        bool
	minRun, maxRun int
	playsForStock  bool
}

func (k *kindData) named() bool { return k.allPass == "" }

func (k *kindData) twoAgainstTwo() bool { return k.sides != alone && k.sides != eachForHimself }

var kinds = withOrders([]kindData{
	{kind: Rufspiel, topRanks: []Rank{Ober, Unter}, fixedTrump: Herz, namesSuit: true, sides: withCalledPartner, minRun: 3, maxRun: 14, playsForStock: true},
	{kind: Solo, topRanks: []Rank{Ober, Unter}, namesSuit: true, needsPlainCard: true, hasTout: true, minRun: 3, maxRun: 8},
	{kind: Wenz, topRanks: []Rank{Unter}, hasTout: true, minRun: 2, maxRun: 8},
	{kind: Geier, topRanks: []Rank{Ober}, hasTout: true, minRun: 2, maxRun: 8},
	{kind: Farbwenz, topRanks: []Rank{Unter}, namesSuit: true, hasTout: true, minRun: 3, maxRun: 8},
	{kind: Farbgeier, topRanks: []Rank{Ober}, namesSuit: true, hasTout: true, minRun: 3, maxRun: 8},
	{kind: Sie, topRanks: []Rank{Ober, Unter}, settlement: byShowing, minRun: 3, maxRun: 8},
	{kind: Ramsch, topRanks: []Rank{Ober, Unter}, fixedTrump: Herz, sides: eachForHimself, allPass: AllPassRamsch, settlement: byMostPoints},
	{kind: Hochzeit, topRanks: []Rank{Ober, Unter}, fixedTrump: Herz, sides: withAcceptingPartner, voluntary: true, minRun: 3, maxRun: 14},
	{kind: Bettel, suitRanks: []Rank{Sau, King, Ober, Unter, Ten, Nine, Eight, Seven}, voluntary: true, settlement: byNoTrick},
	{kind: Kreuz, topRanks: []Rank{Ober, Unter}, fixedTrump: Herz, sides: withOppositePartner, allPass: AllPassKreuz, minRun: 3, maxRun: 14},
})

func withOrders(all []kindData) []kindData {
	for i := range all {
		k := &all[i]
		for named := range k.orders {
			if named > 0 && (k.fixedTrump != 0 || !k.namesSuit) {
				k.orders[named] = k.orders[0]
			} else {
				k.orders[named] = newOrder(k.topRanks, k.suitRanks, max(k.fixedTrump, Suit(named)))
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
