package main

import "schafkopf/game"

// situation is what a seat knows, in the terms that players use of their habits.
type situation struct {
	*game.View
	trumps, calledSuit, rich, sauen, courts game.Cards

	leads, discards, early          bool
	declarer, partner, defender     bool
	alone                           bool
	friendHolds, opponentHolds      bool
	topTrumps, beaters, guardedTens game.Cards
}

func situationOf(v *game.View) situation {
	contract, _ := v.Contract()
	order, sides, trick := v.Order(), v.Sides(), v.Trick()
	s := situation{View: v, trumps: order.Trumps(), rich: game.Sau.Cards() | game.Ten.Cards(), alone: contract.Alone()}
	if v.Phase() != game.PhasePlay {
		return s
	}
	s.sauen, s.courts = game.Sau.Cards()&^s.trumps, s.trumps&(game.Ober.Cards()|game.Unter.Cards())
	s.leads, s.early = len(trick.Cards) == 0, v.Hand().Len() > 4
	s.declarer, s.defender = v.Seat() == contract.Declarer, sides[v.Seat()] == game.SideDefending
	s.partner = !s.declarer && !s.defender
	if v.Bound() != 0 {
		s.calledSuit = order.Group(v.Bound().At(0))
	}
	for c := range v.Hand().All() {
		if beaten := order.Beaters(c)&order.Group(c)&v.Unseen() != 0; !beaten {
			s.topTrumps |= c.Set() & s.trumps
		} else if c.Rank() == game.Ten && (v.Hand()&order.Group(c)).Len() > 1 {
			s.guardedTens |= c.Set() &^ s.trumps
		}
	}
	if !s.leads {
		holder := sides[trick.Winner]
		s.discards = v.Hand()&order.Group(trick.Cards[0]) == 0
		s.friendHolds, s.opponentHolds = holder == sides[v.Seat()], holder != sides[v.Seat()] && holder != game.SideUnknown
		s.beaters = order.Beaters(trick.Cards[(trick.Winner-trick.Leader)&3])
	}
	return s
}

// habit is a kind of move. Its function returns nil where the seat has no choice about it.
type habit struct {
	name string
	in   func(s situation) func(game.Move) bool
}

func card(name string, choose func(s situation) (applies bool, cards game.Cards)) habit {
	return habit{name, func(s situation) func(game.Move) bool {
		applies, cards := choose(s)
		if !applies || s.Phase() != game.PhasePlay || s.Cards()&cards == 0 || s.Cards()&^cards == 0 {
			return nil
		}
		return func(m game.Move) bool { return cards.Has(*m.Card) }
	}}
}

func call(name string, phase game.Phase, takes func(game.Move) bool) habit {
	return habit{name, func(s situation) func(game.Move) bool {
		if s.Phase() != phase {
			return nil
		}
		return takes
	}}
}

func (s situation) trumpsOut() int { return (s.Unseen() & s.trumps).Len() }

var habits = []habit{
	card("declaring side leads the called suit, 3+ trumps out", func(s situation) (bool, game.Cards) {
		return s.leads && !s.defender && s.trumpsOut() >= 3, s.calledSuit
	}),
	card("declarer leads trump, early", func(s situation) (bool, game.Cards) { return s.leads && s.declarer && s.early, s.trumps }),
	card("partner leads trump, early", func(s situation) (bool, game.Cards) { return s.leads && s.partner && s.early, s.trumps }),
	card("declarer leads a top trump, early", func(s situation) (bool, game.Cards) { return s.leads && s.declarer && s.early, s.topTrumps }),
	card("declaring side leads the trump Sau or ten, early", func(s situation) (bool, game.Cards) {
		return s.leads && !s.defender && s.early, s.trumps & s.rich
	}),
	card("declaring side leads a side Sau, 3+ trumps out", func(s situation) (bool, game.Cards) {
		return s.leads && !s.defender && s.trumpsOut() >= 3, s.sauen &^ s.calledSuit
	}),
	card("defender leads the called suit", func(s situation) (bool, game.Cards) { return s.leads && s.defender, s.calledSuit }),
	card("defender leads trump, early", func(s situation) (bool, game.Cards) { return s.leads && s.defender && s.early, s.trumps }),
	card("defender leads a Sau against a solo game", func(s situation) (bool, game.Cards) { return s.leads && s.defender && s.alone, s.sauen }),
	card("defender leads a Sau in a Rufspiel", func(s situation) (bool, game.Cards) { return s.leads && s.defender && !s.alone, s.sauen }),
	card("leads a guarded ten into its Sau", func(s situation) (bool, game.Cards) { return s.leads, s.guardedTens &^ s.calledSuit }),
	card("trumps an opponent's trick", func(s situation) (bool, game.Cards) { return s.discards && s.opponentHolds, s.beaters }),
	card("trumps a friend's trick", func(s situation) (bool, game.Cards) { return s.discards && s.friendHolds, s.beaters }),
	card("trumps under", func(s situation) (bool, game.Cards) { return s.discards, s.trumps &^ s.beaters }),
	card("discards a Sau or ten to a friend", func(s situation) (bool, game.Cards) { return s.discards && s.friendHolds, s.rich &^ s.trumps }),
	card("discards a Sau or ten to an opponent", func(s situation) (bool, game.Cards) { return s.discards && s.opponentHolds, s.rich &^ s.trumps }),
	card("discards a Sau, early", func(s situation) (bool, game.Cards) { return s.discards && s.early, s.sauen }),
	card("defender discards the called suit", func(s situation) (bool, game.Cards) { return s.discards && s.defender, s.calledSuit }),
	card("follows with a Sau or ten under an opponent", func(s situation) (bool, game.Cards) {
		return !s.discards && s.opponentHolds, s.rich &^ s.beaters
	}),
	card("follows over an opponent", func(s situation) (bool, game.Cards) { return !s.discards && s.opponentHolds, s.beaters }),
	card("follows over a friend with an Ober or Unter", func(s situation) (bool, game.Cards) { return !s.discards && s.friendHolds, s.beaters & s.courts }),
	call("bids", game.PhaseAuction, func(m game.Move) bool { return m.Call != game.Pass }),
	call("names a solo game", game.PhaseDeclare, func(m game.Move) bool { return m.Contract.Alone() }),
	call("names a Tout", game.PhaseDeclare, func(m game.Move) bool { return m.Contract.Tout }),
}
