package coach

import (
	"strings"

	"schafkopf/internal/text"
)

// reason takes the code from the key's second part. A third part tells apart the wordings of one code.
func reason(key string, theme Theme) Reason {
	return Reason{strings.Split(key, ".")[1], text.Get(key), theme}
}

var (
	handSummary = text.Get("hand.summary")
	withTop     = text.Get("hand.with_top_trumps")
	withoutTop  = text.Get("hand.without_top_trumps")
	noTrump     = text.Get("hand.no_trump")
	noSau       = text.Get("hand.no_sau")

	noExposedCard = text.Get("hand.no_exposed_card")
	exposedCards  = text.Get("hand.exposed_cards")
)

var (
	onlyCard = reason("reason.only_card", "")

	lastTrumps    = reason("reason.last_trumps", Trumps)
	topTrump      = reason("reason.top_trump", Trumps)
	drawTrumps    = reason("reason.draw_trumps", Trumps)
	exitWithTrump = reason("reason.exit_with_trump", "")
	sureLead      = reason("reason.sure_lead", Leading)
	runAway       = reason("reason.run_away", Leading)
	search        = reason("reason.search", Leading)
	reachPartner  = reason("reason.reach_partner", Leading)
	partnerTrumps = reason("reason.partner_trumps", Leading)
	forceTrump    = reason("reason.force_trump", Leading)
	topOfSuit     = reason("reason.top_of_suit", Leading)
	emptySuit     = reason("reason.empty_suit", HoldingBack)
	longSuit      = reason("reason.long_suit", Leading)
	cheapLead     = reason("reason.cheap_lead", "")
	blankLead     = reason("reason.cheap_lead.no_points", "")
	boldLead      = reason("reason.bold_lead", "")

	winsTheGame        = reason("reason.wins_the_game", Taking)
	bringHome          = reason("reason.bring_home", Taking)
	takeTheLead        = reason("reason.take_the_lead", Taking)
	guardPartnersTrick = reason("reason.guard_partners_trick", Taking)
	takeAsLast         = reason("reason.take_as_last", Taking)
	takeSurely         = reason("reason.take_surely", Taking)
	trumpIn            = reason("reason.trump_in", Taking)
	trumpForTheLead    = reason("reason.trump_in.for_the_lead", Taking)
	pushUp             = reason("reason.push_up", Taking)

	givePoints       = reason("reason.give_points", Giving)
	riskPoints       = reason("reason.risk_points", Giving)
	notYetSafe       = reason("reason.not_yet_safe", HoldingBack)
	leaveToPartner   = reason("reason.leave_to_partner", HoldingBack)
	spareForPartner  = reason("reason.spare_for_partner", HoldingBack)
	trustThoseBehind = reason("reason.trust_those_behind", Giving)
	trustTheHolder   = reason("reason.trust_the_holder", Giving)
	notWorthIt       = reason("reason.not_worth_it", HoldingBack)
	nothingInIt      = reason("reason.not_worth_it.no_points", HoldingBack)
	stayUnder        = reason("reason.stay_under", HoldingBack)
	bestSpared       = reason("reason.best_spared", "")
	giveFewest       = reason("reason.starve", HoldingBack)
	whoseTrick       = reason("reason.whose_trick", HoldingBack)

	harderToBeat     = reason("reason.harder_to_beat", "")
	keepsTheStronger = reason("reason.keeps_the_stronger", "")
	otherPoints      = reason("reason.other_points", "")

	ramschLead  = reason("reason.ramsch_lead", "")
	ramschTake  = reason("reason.ramsch_take", "")
	ramschDump  = reason("reason.ramsch_dump", "")
	ramschDuck  = reason("reason.ramsch_duck", "")
	toutSure    = reason("reason.tout_sure", "")
	toutBestTry = reason("reason.tout_best_try", "")
	toutBreak   = reason("reason.tout_break", "")
	toutKeep    = reason("reason.tout_keep", "")

	bettelDuck      = reason("reason.bettel_duck", "")
	bettelDiscard   = reason("reason.bettel_discard", "")
	bettelHope      = reason("reason.bettel_hope", "")
	bettelShorten   = reason("reason.bettel_shorten", "")
	bettelLeaveIt   = reason("reason.bettel_leave_it", "")
	bettelStayLow   = reason("reason.bettel_stay_low", "")
	bettelEscaped   = reason("reason.bettel_escaped", "")
	bettelBestLeft  = reason("reason.bettel_best_left", "")
	bettelKontra    = reason("reason.double.against_bettel", Bidding)
	bettelNoDouble  = reason("reason.no_double.in_bettel", Bidding)
	offerHochzeit   = reason("reason.offer_hochzeit", Bidding)
	acceptHochzeit  = reason("reason.accept_hochzeit", Bidding)
	declineHochzeit = reason("reason.decline_hochzeit", Bidding)
	onlyTrumps      = reason("reason.decline_hochzeit.only_trumps", Bidding)
	returnPoints    = reason("reason.return_points", "")
	returnSpare     = reason("reason.return_spare", "")

	playIt   = reason("reason.play_it", Bidding)
	bidLow   = reason("reason.bid_low", Bidding)
	nameIt   = reason("reason.name_it", Bidding)
	callSau  = reason("reason.call_sau", Bidding)
	tooWeak  = reason("reason.too_weak", Bidding)
	notAlone = reason("reason.not_alone", Bidding)
	double   = reason("reason.double", Bidding)
	noDouble = reason("reason.no_double", Bidding)
)
