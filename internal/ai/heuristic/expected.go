package heuristic

import "schafkopf/game"

// Expected returns the legal cards that break none of the conventions that a
// human partner counts on. It is empty only when no card is due.
func Expected(v *game.View) game.Cards {
	if legal := v.Cards(); legal.Len() <= 1 || v.Phase() != game.PhasePlay {
		return legal
	}
	p := read(v)
	return p.expected()
}

// expected applies the conventions in order of precedence. Each returns the
// cards it allows, or none where it has nothing to say.
func (p *position) expected() game.Cards {
	if !p.keepsConventions() {
		return p.legal
	}
	if p.place == 0 && !p.contract.Named() {
		return p.legal
	}
	if p.place == 0 {
		return narrow(p.legal, p.drawTrumps(), p.spareCalledSuit(), p.sparePartnersTrumps(), p.search(), p.openWithSideSuit(), p.keepGuardedTens())
	}
	return narrow(p.legal, p.trumpCheaply(), p.givePoints(), p.spareCourts(), p.starveLostTrick(), p.keepBeatenOber())
}

// keepsConventions: they are about points and partners, and yield to counting in the last tricks.
func (p *position) keepsConventions() bool {
	return p.contract.HasDeclarer() && !p.contract.Tout && !p.contract.AvoidsTricks() && p.hand.Len() > 2
}

func narrow(cards game.Cards, allowed ...game.Cards) game.Cards {
	for _, a := range allowed {
		if cards&a != 0 {
			cards &= a
		}
	}
	return cards
}

// drawTrumps: until a trump has been played, a declarer who is long in them
// leads one. So does the hidden partner, with the top trump if he has it,
// unless he runs away.
func (p *position) drawTrumps() game.Cards {
	own := p.hand & p.trumps
	out := p.unseen & p.trumps
	switch {
	case !p.declaring || own|out != p.trumps&p.view.Rules().Deck():
		return 0
	case p.seat == p.contract.Declarer:
		return when(2*own.Len() >= p.handSize && out != 0, own)
	case p.calledSuit == 0 || p.masters(own) == 0 && own.Len() < 2:
		return 0
	}
	return narrow(own, p.masters(own)) | p.runningAway()
}

func (p *position) runningAway() game.Cards {
	return when(p.hand&p.called != 0, p.legal&p.calledSuit&^p.called)
}

// spareCalledSuit: while the defence may trump the called Sau, the declaring side does not lead its suit, but to run away.
func (p *position) spareCalledSuit() game.Cards {
	return when(p.declaring && p.opposingTrumps().Len() >= 3, ^p.calledSuit|p.runningAway())
}

// sparePartnersTrumps: when only the partner has trumps left, leading one draws his.
func (p *position) sparePartnersTrumps() game.Cards {
	return when(p.declaring && p.unseen&p.trumps != 0 && p.opposingTrumps() == 0, ^p.trumps)
}

// search: a defender opens with the called suit when he has enough of it for his partner to be void.
func (p *position) search() game.Cards {
	return when(p.opensForDefence() && (p.hand&p.calledSuit).Len() >= 2, p.calledSuit)
}

// openWithSideSuit: a defender does not do the declarer's work of drawing trumps.
func (p *position) openWithSideSuit() game.Cards { return when(p.opensForDefence(), ^p.trumps) }

// opensForDefence leaves out a defender with trumps enough for a plan of his own.
func (p *position) opensForDefence() bool {
	own := (p.hand & p.trumps).Len()
	return !p.declaring && p.view.NumPlays() == 0 && 2*own < p.handSize && 2*own < p.trumps.Len()
}

// keepGuardedTens: early on, a defender does not lead a ten into its Sau when he has a lower card of the suit.
func (p *position) keepGuardedTens() game.Cards {
	var tens game.Cards
	for c := range (p.hand & game.Ten.Cards() &^ p.trumps &^ p.calledSuit).All() {
		tens |= when(p.higher(c) > 0 && (p.hand&p.order.Group(c)).Len() > 1, c.Set())
	}
	return when(!p.declaring && 2*p.hand.Len() > p.handSize, ^tens)
}

// trumpCheaply: early on, the last player takes a rich trick in a side suit
// with a plain trump, and the called card with his Sau or ten.
func (p *position) trumpCheaply() game.Cards {
	if p.place < 3 || p.trumps.Has(p.top) || p.friendship[p.topSeat] > 0.5 || p.trick&rich == 0 || 2*p.hand.Len() <= p.handSize {
		return 0
	}
	plain := p.legal & p.trumps &^ courts
	if p.called.Has(p.top) {
		return narrow(plain, game.Sau.Cards(), game.Ten.Cards())
	}
	return plain
}

// givePoints: a safe trick gets ten points or more from a player who can spare them.
func (p *position) givePoints() game.Cards {
	spare := p.legal & rich &^ p.masters(p.legal&rich) &^ when(p.follow != p.trumps, p.trumps)
	return when(spare != 0 && p.isSafe(), rich)
}

// spareCourts: no Ober or Unter trumps a trick that is safe already.
func (p *position) spareCourts() game.Cards {
	return when(p.legal&^p.trumps&^rich != 0 && p.isSafe(), ^(p.trumps & courts))
}

// starveLostTrick: a lost trick gets no Sau or ten from a player who has a card of little use.
func (p *position) starveLostTrick() game.Cards {
	idle := p.legal &^ rich &^ (p.trumps & courts) &^ when(p.follow != p.trumps, p.trumps)
	return when(idle != 0 && p.isLost(), ^rich)
}

// keepBeatenOber: an Ober does not go under an opponent's higher trump when a small trump will do.
func (p *position) keepBeatenOber() game.Cards {
	beaten := p.trumps & game.Ober.Cards() &^ p.order.Beaters(p.top)
	return when(p.friendship[p.topSeat] == 0 && p.legal&p.trumps&^courts&^rich != 0, ^beaten)
}

// isSafe reports whether a known friend has the trick, and no opponent can take it.
func (p *position) isSafe() bool {
	return p.friendship[p.topSeat] == 1 && !p.mayBeTakenBehind(1)
}

// isLost reports whether a known opponent has the trick, and nobody on this side can take it.
func (p *position) isLost() bool {
	return p.friendship[p.topSeat] == 0 && p.legal&p.order.Beaters(p.top) == 0 && !p.mayBeTakenBehind(0)
}

// mayBeTakenBehind asks it of the seats yet to play, but for those of the given friendship.
func (p *position) mayBeTakenBehind(except float64) bool {
	for steps := 1; steps < 4-p.place; steps++ {
		if seat := p.behind(steps); p.friendship[seat] != except && p.mayHold(seat)&p.order.Beaters(p.top) != 0 {
			return true
		}
	}
	return false
}
