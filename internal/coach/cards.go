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
	case f.higher() == 0 && f.behind(func(seat int) bool { return !f.isFriend(seat) && f.mayHold(seat)&f.trumps != 0 }):
		return topTrump.with(text.Trumps(out))
	case f.stands(f.card):
		return sureLead
	case f.declaring() && !f.isRich():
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
	case f.stands(f.card):
		return sureLead
	case f.behind(func(seat int) bool { return f.isFriend(seat) && f.mayTrump(seat) }):
		return partnerTrumps.with(suit)
	case f.behind(func(seat int) bool { return f.isFoe(seat) && f.mayTrump(seat) }) && !f.isRich():
		return forceTrump.with(suit)
	case f.higher() == 0:
		return topOfSuit.with(suit, text.Cards((f.Unseen() & f.group).Len()))
	case f.emptiesSuit():
		return emptySuit.with(suit)
	case own >= 3:
		return longSuit.with(suit)
	case f.card.Points() == 0:
		return blankLead
	case !f.isRich():
		return cheapLead.with(text.Points(f.card.Points()))
	}
	return boldLead
}

func (f *facts) taking() Reason {
	points, wins := f.clinches()
	switch sure, worth := f.stands(f.card), text.Points(f.worth()); {
	case sure && wins:
		return winsTheGame.with(points)
	case sure && f.isRich():
		return bringHome.with(worth)
	case f.isFriend(f.holder) && f.stands(f.top):
		return takeTheLead
	case f.isFriend(f.holder):
		return guardPartnersTrick
	case sure && f.isLast():
		return takeAsLast.with(worth)
	case sure:
		return takeSurely.with(worth)
	case !f.follows() && f.worth() < 10:
		return trumpForTheLead
	case !f.follows():
		return trumpIn.with(worth)
	case f.higher() == 0:
		return topOfSuit.with(text.Suit(f.card.Suit()), text.Cards((f.Unseen() & f.group).Len()))
	}
	return pushUp
}

func (f *facts) onFriendsTrick() Reason {
	points, wins := f.clinches()
	_, most := f.spread()
	switch safe := f.stands(f.top); {
	case safe && wins && f.card.Points() == most:
		return winsTheGame.with(points)
	case safe && f.gives():
		return givePoints.with(gifts[f.card.Rank()])
	case f.gives():
		return riskPoints.with(gifts[f.card.Rank()])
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
	fewest, _ := f.spread()
	couldTake := f.Cards()&f.Order().Beaters(f.top) != 0
	helpBehind := f.behind(func(seat int) bool { return !f.isFoe(seat) && f.mayHold(seat)&f.Order().Beaters(f.top) != 0 })
	switch {
	case f.gives() && helpBehind:
		return trustThoseBehind
	case f.gives() && !f.isFoe(f.holder):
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
	case f.isFoe(f.holder):
		return starve
	}
	return whoseTrick
}

func (f *facts) inRamsch() Reason {
	switch {
	case f.leads():
		return ramschLead.with(text.Cards((f.Order().Beaters(f.card) & f.Unseen()).Len()))
	case f.takes():
		return ramschTake.with(text.Points(f.worth()))
	case f.gives():
		return ramschDump
	}
	return ramschDuck
}

func (f *facts) inTout() Reason {
	switch {
	case f.declaring() && f.takes() && f.stands(f.card):
		return toutSure
	case f.declaring():
		return toutBestTry
	case f.takes():
		return toutBreak
	}
	return toutKeep
}

var gifts = [8]text.Text{
	game.Sau:  text.Get("hand.the_sau"),
	game.Ten:  text.Get("hand.the_ten"),
	game.King: text.Get("hand.the_king"),
}
