package coach

import (
	"schafkopf/game"
	"schafkopf/internal/text"
)

func (f *facts) trumpLead() Reason {
	out := (f.Unseen() & f.trumps).Len()
	switch {
	case out == 0:
		return lastTrumps
	case f.higher() == 0 && f.behind(func(seat int) bool { return !f.isPartner(seat) && f.mayHold(seat)&f.trumps != 0 }):
		return topTrump.with(text.Trumps(out))
	case f.isSafe(f.card):
		return sureLead
	case f.declaring() && f.contract.Named() && !f.isSauOrTen():
		return drawTrumps.with(text.Trumps(out))
	}
	return exitWithTrump
}

func (f *facts) sideLead() Reason {
	suit, searches := text.Suit(f.card.Suit()), f.Bound()&f.group != 0
	switch own := (f.Hand() & f.group).Len(); {
	case searches && f.Hand()&f.Bound() != 0 && !f.Bound().Has(f.card):
		return runAway
	case searches && !f.declaring():
		return search
	case searches && !f.Bound().Has(f.card):
		return reachPartner
	case f.isSafe(f.card):
		return sureLead
	case f.behind(func(seat int) bool { return f.isPartner(seat) && f.mayTrump(seat) }):
		return partnerTrumps.with(suit)
	case f.behind(func(seat int) bool { return f.isOpponent(seat) && f.mayTrump(seat) }) && !f.isSauOrTen():
		return forceTrump.with(suit)
	case f.higher() == 0:
		return topOfSuit.with(suit, text.Cards((f.Unseen() & f.group).Len()))
	case f.emptiesSuit():
		return emptySuit.with(suit)
	case own >= 3:
		return longSuit.with(suit)
	case f.card.Points() == 0:
		return blankLead
	case !f.isSauOrTen():
		return cheapLead.with(text.Points(f.card.Points()))
	}
	return boldLead
}

func (f *facts) taking() Reason {
	points, wins := f.pointsWithTrick()
	switch sure, inTrick := f.isSafe(f.card), text.Points(f.trickPoints()); {
	case sure && wins:
		return winsTheGame.with(points)
	case sure && f.isSauOrTen():
		return bringHome.with(inTrick)
	case f.isPartner(f.winner) && f.isSafe(f.top):
		return takeTheLead
	case f.isPartner(f.winner):
		return guardPartnersTrick
	case sure && f.isLast():
		return takeAsLast.with(inTrick)
	case sure:
		return takeSurely.with(inTrick)
	case !f.follows() && f.trickPoints() < 10:
		return trumpForTheLead
	case !f.follows():
		return trumpIn.with(inTrick)
	case f.higher() == 0:
		return topOfSuit.with(text.Suit(f.card.Suit()), text.Cards((f.Unseen() & f.group).Len()))
	}
	return pushUp
}

func (f *facts) onPartnersTrick() Reason {
	points, wins := f.pointsWithTrick()
	_, most := f.pointRange()
	switch safe := f.isSafe(f.top); {
	case safe && wins && f.card.Points() == most:
		return winsTheGame.with(points)
	case safe && f.gives():
		return givePoints.with(givenCards[f.card.Rank()])
	case f.gives():
		return riskPoints.with(givenCards[f.card.Rank()])
	case !f.follows() && f.emptiesSuit():
		return emptySuit.with(text.Suit(f.card.Suit()))
	case !safe && most >= 10:
		return notYetSafe
	case f.Cards()&f.Order().Beaters(f.card) == 0:
		return spareForPartner
	}
	return leaveToPartner
}

func (f *facts) onOthersTrick() Reason {
	fewest, _ := f.pointRange()
	couldTake := f.Cards()&f.Order().Beaters(f.top) != 0
	helpBehind := f.behind(func(seat int) bool { return !f.isOpponent(seat) && f.mayHold(seat)&f.Order().Beaters(f.top) != 0 })
	switch {
	case f.gives() && helpBehind:
		return trustThoseBehind
	case f.gives() && !f.isOpponent(f.winner):
		return trustTheHolder
	case couldTake && f.trick.Points == 0:
		return nothingInIt
	case couldTake && f.trick.Points < 10:
		return notWorthIt.with(text.Points(f.trick.Points))
	case couldTake && !f.gives():
		return stayUnder
	case !f.follows() && f.emptiesSuit():
		return emptySuit.with(text.Suit(f.card.Suit()))
	case f.card.Points() > fewest:
		return bestSpared
	case f.isOpponent(f.winner):
		return giveFewest
	}
	return whoseTrick
}

func (f *facts) inRamsch() Reason {
	switch {
	case f.leads():
		return ramschLead.with(text.Cards((f.Order().Beaters(f.card) & f.Unseen()).Len()))
	case f.takes():
		return ramschTake.with(text.Points(f.trickPoints()))
	case f.gives():
		return ramschDump
	}
	return ramschDuck
}

func (f *facts) inTout() Reason {
	switch {
	case f.declaring() && f.takes() && f.isSafe(f.card):
		return toutSure
	case f.declaring():
		return toutBestTry
	case f.takes():
		return toutBreak
	}
	return toutKeep
}

var givenCards = [8]text.Text{
	game.Sau:  text.Get("hand.the_sau"),
	game.Ten:  text.Get("hand.the_ten"),
	game.King: text.Get("hand.the_king"),
}
