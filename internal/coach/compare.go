package coach

import (
	"schafkopf/game"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/text"
)

// NoDifference is the code of the reason that admits that no fact parts two moves.
const NoDifference = "no_difference"

// RestsOnResults reports whether a comparison has nothing to say but that one move does better than the other.
func (r Reason) RestsOnResults() bool { return r.Code == NoDifference || r.Code == "too_risky" }

// compareCards looks for a difference in degree between two cards that no rule parts.
func compareCards(b, p *facts) Reason {
	played, sameGroup := text.Card(p.card), b.group == p.group
	points := []any{text.Points(b.card.Points()), p.card.Points()}
	avoids := !b.contract.HasDeclarer() || b.contract.AvoidsTricks()
	forPoints := !avoids && !b.contract.Tout
	switch {
	case b.Phase() != game.PhasePlay:
	case avoids && sameGroup && b.takes() && p.takes() && b.threats(b.card).Len() > p.threats(p.card).Len() && b.higher() > p.higher() && !b.defendsBettel():
		return reason("reason.easier_to_beat", "", played, b.higher(), p.higher())
	case avoids && sameGroup && b.higher() < p.higher():
		return reason("reason.keeps_the_lower", "", played)
	case avoids:
	case sameGroup && b.takes() && p.takes() && b.threats(b.card).Len() < p.threats(p.card).Len():
		return reason("reason.harder_to_beat", b.themeOfTaking(), played, p.higher(), b.higher())
	case forPoints && b.secures() && b.card.Points() > p.card.Points():
		return reason("reason.more_points", Giving, points...)
	case forPoints && !p.secures() && p.isSauOrTen() && !b.isSauOrTen():
		return reason("reason.fewer_points", HoldingBack, points...)
	case sameGroup && b.higher() > p.higher():
		return reason("reason.keeps_the_stronger", HoldingBack, played)
	case p.isTrump() && !b.isTrump():
		return reason("reason.keeps_the_trump", Trumps, played)
	case !p.isTrump() && p.higher() == 0 && b.higher() > 0:
		return reason("reason.keeps_the_top", HoldingBack, played)
	case b.leads() && !b.isTrump() && b.higher() == 0 && p.higher() == 0 && !p.isTrump() && b.out() > p.out() && !p.takesSurely() && !b.voidMayTrump(b.mayBeOpponent):
		return reason("reason.safer_suit", Leading, text.Suit(b.card.Suit()), text.Cards(b.out()), text.Suit(p.card.Suit()), p.out())
	case b.leads() && !sameGroup && p.guards() && !b.guards():
		return reason("reason.keeps_the_guard", Leading, played)
	case forPoints && !p.secures() && b.card.Points() < p.card.Points():
		return reason("reason.fewer_points", HoldingBack, points...)
	}
	return reason("reason.no_difference", "", played)
}

func (f *facts) defendsBettel() bool { return f.contract.AvoidsTricks() && !f.declaring() }

func (f *facts) themeOfTaking() Theme {
	if f.leads() && f.isTrump() {
		return Trumps
	}
	return Taking
}

func compareCalls(v *game.View, better, played *policy.Option) Reason {
	b, p := better.Contract, played.Contract
	if p.Kind == "" {
		return explainCall(v, better)
	}
	bCalled, bCalls := b.Called()
	pCalled, pCalls := p.Called()
	bPrice, _ := v.Rules().Stakes(b)
	pPrice, _ := v.Rules().Stakes(p)
	bTrumps, pTrumps := (v.Hand() & b.Order().Trumps()).Len(), (v.Hand() & p.Order().Trumps()).Len()
	switch {
	case b.Kind == "" || p.Alone() && !b.Alone() || p.Tout && !b.Tout:
		return reason("reason.too_risky", Bidding, text.Contract(p), holding(v, p))
	case bCalls && pCalls && b.Rank == game.Sau && inCalledSuit(v, b) < inCalledSuit(v, p):
		return reason("reason.shorter_suit", Bidding, text.Cards(inCalledSuit(v, b)), text.Suit(bCalled.Suit()), inCalledSuit(v, p), text.Suit(pCalled.Suit()))
	case bPrice > pPrice:
		return reason("reason.pays_more", Bidding, text.Contract(b), text.Contract(p), holding(v, b))
	case bTrumps > pTrumps && !p.AvoidsTricks():
		return reason("reason.more_trumps", Bidding, text.Contract(b), text.Trumps(bTrumps), text.Contract(p), pTrumps)
	}
	return reason("reason.no_difference.call", Bidding, text.Contract(b), text.Contract(p))
}
