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
		unit = StakeOf(setting, contract, v.Seat())
	}
	if len(calls) > 0 {
		j.options = append(j.options, Option{Call: game.Pass, Unit: unit})
	}
	switch {
	case v.Phase() == game.PhaseDeclare:
		j.listContracts(v, "")
	case len(calls) < 2:
	case v.Phase() == game.PhaseAuction:
		// The lowest bid left leads to any contract, and gives least away.
		j.listContracts(v, calls[1])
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

// StakeOf returns what a seat plays for, where a Rufspiel is worth Stake.
func StakeOf(setting *game.Options, c game.Contract, seat int) float64 {
	if _, calls := c.Called(); calls || !c.HasDeclarer() {
		return Stake
	}
	price := setting.Tariff.Solo * (1 + 2*bit(seat == c.Declarer))
	if c.Tout {
		price *= setting.Tariff.Tout
	}
	return Stake * float64(price) / float64(setting.Tariff.Rufspiel)
}

func (j *Judge) listContracts(v *game.View, call game.Call) {
	all, hand, deck := v.Contracts(), v.Hand(), v.Rules().Deck()
	if highest := all[len(all)-1]; hand&^highest.Order().Trumps() == 0 && topRun(highest.Order(), hand, deck) == hand.Len() {
		j.options = append(j.options[:0], Option{Call: call, Contract: highest})
		return
	}
	for _, c := range all {
		// Who must name a contract may always take the lowest.
		if plausible(c, hand, deck) || v.Phase() == game.PhaseDeclare && c.Call() == all[0].Call() {
			j.options = append(j.options, Option{Call: call, Contract: c, Unit: StakeOf(&j.setting, c, c.Declarer)})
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

// plausible spares the network the contracts that nobody would play.
func plausible(c game.Contract, hand, deck game.Cards) bool {
	order := c.Order()
	trumps, all := (hand & order.Trumps()).Len(), (deck & order.Trumps()).Len()
	tricks := trumps + (hand & game.Sau.Cards() &^ order.Trumps()).Len()
	if _, calls := c.Called(); calls {
		return 5*trumps >= all
	}
	if c.Tout && (topRun(order, hand, deck) < 2 || losers(order, hand, deck) > 1) {
		return false
	}
	return 3*trumps >= all && 2*tricks >= hand.Len()+bit(all > 4)
}

func describeCall(f *neural.Features, v *game.View, setting *game.Options) {
	f.Reset()
	tariff := setting.Tariff
	allPass := slices.Index([]game.AllPass{game.AllPassRamsch, game.AllPassMuss, game.AllPassStock}, setting.AllPass) + 1
	phaseAndSeat := int(v.Phase())*4 + v.Seat()
	f.One(phaseAndSeat, 20)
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

	contract, named := v.Contract()
	if named {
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
	describeHand(f, contract, named, v.Hand()|v.Played(v.Seat()), v.Rules().Deck())
}

func describeChoice(f *neural.Features, v *game.View, setting *game.Options, o *Option) {
	named := o.Contract.Kind != ""
	doubling := int(v.Phase())*2 + bit(o.Call != game.Pass)
	f.If(!named, doubling, 10)
	if named {
		form := formOf(o.Contract)
		formAndSeat := form*4 + v.Seat()
		f.One(formAndSeat, 4*numForms)
		formAndRules := form*8 + bit(setting.Laufende)*4 + bit(setting.Deck < 32)*2 + bit(o.Contract.Muss)
		f.One(formAndRules, 8*numForms)
		describeHand(f, o.Contract, true, v.Hand(), v.Rules().Deck())
	}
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
