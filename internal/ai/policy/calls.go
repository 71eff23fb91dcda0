package policy

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/neural"
)

func (j *Judge) listCalls(v *game.View) {
	setting, calls := j.settingOf(v.Rules()), v.Calls()
	contract, named := v.Contract()
	unit := 2.0 * Stake
	if named {
		unit = StakeOf(v.Rules(), contract, v.Seat())
	}
	if len(calls) > 0 {
		j.options = append(j.options, Option{Call: game.Pass, Unit: unit})
	}
	switch {
	case v.Phase() == game.PhaseDeclare:
		j.listContracts(v)
	case v.Phase() == game.PhaseExchange:
		j.options = equalCards(j.options, v.Order(), v.Cards(), v.Unseen(), 0)
		for i := range j.options {
			j.options[i].Unit = unit
		}
	case len(calls) < 2:
	case v.Phase() == game.PhaseAuction:
		j.listContracts(v)
	case v.Phase() == game.PhaseHochzeit:
		j.options = append(j.options, Option{Call: calls[1], Unit: unit})
	default:
		j.options = append(j.options, Option{Call: calls[1], Unit: 2 * unit})
	}
	if len(j.options) < 2 {
		return
	}
	describeCall(&j.Position, v, setting)
	for i := range j.options {
		describeChoice(j.nextFeatures(), v, setting, &j.options[i])
	}
}

// OptionFor returns the option of naming a contract or, in the auction, of bidding for it.
func OptionFor(v *game.View, c game.Contract) Option {
	return Option{Call: v.LowestBid(c), Contract: c, Rank: v.Rules().BidFor(c), Unit: StakeOf(v.Rules(), c, c.Declarer)}
}

func (j *Judge) listContracts(v *game.View) {
	all, hand, deck := v.Contracts(), v.Hand(), v.Rules().Deck()
	if sure, found := surestGain(v, all); found {
		j.options = append(j.options[:0], OptionFor(v, sure))
		return
	}
	for _, c := range all {
		// Who must name a contract may always take the lowest.
		if Plausible(c, hand, deck) || v.Phase() == game.PhaseDeclare && c.Call() == all[0].Call() {
			j.options = append(j.options, OptionFor(v, c))
		}
	}
}

// topRun counts the trumps in hand that no other hand can beat.
func topRun(order *game.Order, hand, deck game.Cards) (n int) {
	for c := range (hand & order.Trumps()).All() {
		n += bit(order.Beaters(c)&deck&^hand == 0)
	}
	return n
}

// losers counts the side cards that a higher card in another hand may take.
func losers(order *game.Order, hand, deck game.Cards) (n int) {
	for c := range (hand &^ order.Trumps()).All() {
		n += bit(higher(order, c, deck&^hand) > 0)
	}
	return n
}

// Plausible spares the network the contracts that nobody would play.
func Plausible(c game.Contract, hand, deck game.Cards) bool {
	order := c.Order()
	trumps, all := (hand & order.Trumps()).Len(), (deck & order.Trumps()).Len()
	tricks := trumps + (hand & game.Sau.Cards() &^ order.Trumps()).Len()
	switch _, calls := c.Called(); {
	case calls:
		return 5*trumps >= all
	case c.AvoidsTricks():
		weak := 0
		for s := game.Eichel; s <= game.Schellen; s++ {
			weak += exposed(patternOf(order, hand, deck&s.Cards()))
		}
		return weak <= 3
	case !c.Alone():
		return true
	}
	if c.Tout && (topRun(order, hand, deck) < 2 || losers(order, hand, deck) > 1) {
		return false
	}
	return 3*trumps >= all && 2*tricks >= hand.Len()+bit(all > 4)
}

func describeCall(f *neural.Features, v *game.View, setting *game.Options) {
	f.Reset()
	tariff := setting.Tariff
	contract, named := v.Contract()
	opening := v.Phase() <= game.PhaseRe
	f.If(!opening, bit(v.Phase() == game.PhaseExchange)*4+(v.Seat()-contract.Declarer)&3, 8)
	f.If(!opening, v.Seat(), 4)
	f.If(originOf(contract) != usualSides, originOf(contract)*2+bit(v.Seat() == contract.Declarer), 2*numOrigins)
	f.If(setting.AllPass == game.AllPassKreuz, min(len(v.Auction()), 3), 4)
	f.If(slices.Contains(setting.Contracts, game.Call(game.Hochzeit)), 0, 1)
	f.If(contract.Tout, trumpFamily(v.Order()), 3)
	allPass := slices.Index([]game.AllPass{game.AllPassRamsch, game.AllPassMuss, game.AllPassStock}, setting.AllPass) + 1
	phaseAndSeat := int(v.Phase())*4 + v.Seat()
	f.If(opening, phaseAndSeat, 20)
	houseRules := bit(setting.Deck < 32)*8 + bit(setting.Laufende)*4 + bit(setting.Kontra)*2 + bit(setting.Knocking)
	f.One(houseRules, 16)
	allPassAndBids := allPass*4 + min(len(setting.Contracts)/3, 3)
	f.One(allPassAndBids, 16)
	priceRatios := bit(3*tariff.Extra > 2*tariff.Rufspiel)*2 + bit(4*tariff.Solo < 9*tariff.Rufspiel)
	f.One(priceRatios, 4)
	f.If(v.Stock() > 0, v.Stock()/(2*tariff.Rufspiel), 6)

	var passed [4]int
	auction, spoken, bids := v.Auction(), saidBy(v), 0
	for _, c := range auction {
		passed[c.Seat] = bit(c.Call == game.Pass)
		bids += 1 - passed[c.Seat]
	}
	passesAndBids := min(len(auction)-bids, 4)*4 + min(bids, 3)
	f.One(passesAndBids, 20)
	nearAllPass := allPass*4 + min(len(auction), 3)
	f.If(bids == 0, nearAllPass, 16)
	for i := range 4 {
		seat := (v.Seat() + i) & 3
		said := spoken[seat]*2 + passed[seat]
		f.One(said, 16)
	}

	if v.NumPlays() > 0 {
		first, _ := v.PlayAt(0)
		declaring := v.Sides()[v.Seat()] == game.SideDeclaring
		formAndDeclarer := (formOf(contract)*4+(contract.Declarer-v.Seat())&3)*2 + bit(declaring)
		f.Add(formAndDeclarer)
		firstCard := (bit(v.Order().Trumps().Has(first))*4+min(higher(v.Order(), first, v.Unseen()), 3))*2 + bit(contract.Declarer == 0)
		f.Add(48 + firstCard)
		ledSuit := bit(v.Hand()&v.Order().Group(first) == 0)*2 + bit(v.Order().Group(first)&v.Bound() != 0)
		f.Add(64 + ledSuit)
	}
	f.Close(68)
	if !contract.AvoidsTricks() {
		describeHand(f, contract, named, v.Hand()|v.Played(v.Seat()), v.Rules().Deck())
	}
}

func describeChoice(f *neural.Features, v *game.View, setting *game.Options, o *Option) {
	named, deck, hand := o.Contract.Kind != "", v.Rules().Deck(), v.Hand()|v.Played(v.Seat())
	contract, _ := v.Contract()
	if named {
		contract = o.Contract
	}
	if contract.AvoidsTricks() {
		describeMisereHand(f, contract.Order(), hand, deck, contract.Declarer == 0)
	} else {
		f.Close(misereHandInputs)
	}
	originAndSeat := (originOf(contract)-offered)*4 + v.Seat()
	f.If(named && originOf(contract) != usualSides, originAndSeat, 12)
	f.If(v.Phase() == game.PhaseHochzeit, bit(o.Call != game.Pass), 2)
	f.If(o.Cards != 0, grades[(o.Cards|1<<31).At(0).Rank()], 6)
	order := contract.Order()
	spareTopTrumps := min(max(2*topRun(order, hand, deck)-(deck&order.Trumps()&^hand).Len()+4, 0), 7)
	toutRisk := (trumpFamily(order)*8+spareTopTrumps)*2 + min(losers(order, hand, deck), 1)
	f.If(contract.Tout && contract.Declarer == v.Seat(), toutRisk, 48)

	doubling := int(v.Phase())*2 + bit(o.Call != game.Pass)
	f.If(!named && v.Phase() <= game.PhaseRe, doubling, 10)
	if contract.AvoidsTricks() || !named && o.Cards == 0 {
		return
	}
	form := formOf(contract)
	formAndSeat := form*4 + v.Seat()
	f.One(formAndSeat, 4*numForms)
	formAndRules := form*8 + bit(setting.Laufende)*4 + bit(setting.Deck < 32)*2 + bit(contract.Muss)
	f.One(formAndRules, 8*numForms)
	describeHand(f, contract, true, hand&^(o.Cards&-o.Cards), deck)
}

// describeHand describes a hand under a contract, or as it is sorted before there is one.
func describeHand(f *neural.Features, c game.Contract, named bool, hand, deck game.Cards) {
	const forms = numForms + 1
	order, form := c.Order(), numForms
	if named {
		form = formOf(c)
	}
	trumps := hand & order.Trumps()
	best := 7
	for card := range trumps.All() {
		rank := order.Beaters(card).Len()
		best = min(best, rank)
		heldTrump := form*14 + rank
		f.Add(heldTrump)
	}
	f.Close(forms * 14)
	trumpCount := form*9 + trumps.Len()
	f.One(trumpCount, forms*9)
	trumpsOut := (form*2+bit(deck.Len() < 32))*15 + (deck & order.Trumps() &^ hand).Len()
	f.One(trumpsOut, forms*30)
	topTrumps := form*16 + min(topRun(order, hand, deck), 8) + bit(best > 0)*(8+best)
	f.One(topTrumps, forms*16)
	loserCount := form*8 + min(losers(order, hand, deck), 7)
	f.One(loserCount, forms*8)

	called, calls := c.Called()
	suits, n := sideSuits(order.Trumps(), func(game.Cards) int { return 0 })
	for _, suit := range suits[:n] {
		if calls && suit.Has(called) {
			calledHolding := forms*numHoldings + holdingOf(hand&suit)
			f.Add(calledHolding)
		} else {
			sideHolding := form*numHoldings + holdingOf(hand&suit)
			f.Add(sideHolding)
		}
	}
	f.Close((forms + 1) * numHoldings)
}
