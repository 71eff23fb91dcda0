package game

const (
	maxStock = 1 << 40
	maxBock  = 4
)

// Replay checks a record and returns the game that it describes. Unknown hands
// are filled in where the cards played tell them. Cards played after a lost
// Tout or Bettel are checked, but are no part of the game. A refusal's Key and Index
// point into the record.
func Replay(r Record) (Game, error) {
	g, played, err := replay(r)
	if err != nil {
		return Game{}, err
	}
	if hands, filled := played.inferHands(r.Hands); filled {
		r.Hands = hands
		if g, _, err = replay(r); err != nil {
			return Game{}, err
		}
	}
	return g, nil
}

// replay also returns the game played on past a lost Tout or Bettel.
func replay(r Record) (g, playedOn Game, err *Error) {
	g.start(r.Rules)
	if err := g.replayOpening(&r); err != nil {
		return g, g, err
	}
	for g.numPlays < len(r.Plays) && (g.phase != PhaseOver || !g.lostByTrick()) {
		if err := g.play(r.Plays[g.numPlays]); err != nil {
			return g, g, err.at("plays", g.numPlays)
		}
	}
	playedOn = g
	for i := g.numPlays; i < len(r.Plays); i++ {
		if playedOn.phase == PhaseOver && i < g.lastPlay {
			playedOn.phase, playedOn.turn = PhasePlay, playedOn.topSeat
		}
		if err := playedOn.play(r.Plays[i]); err != nil {
			return g, g, err.at("plays", i)
		}
	}
	return g, playedOn, nil
}

// replayOpening calls its steps by name: through a list of functions, the game and the record would move to the heap.
func (g *Game) replayOpening(r *Record) *Error {
	if err := g.replaySetting(r); err != nil {
		return err
	}
	if err := g.replayHands(r); err != nil {
		return err
	}
	if err := g.replayKnocks(r); err != nil {
		return err
	}
	if err := g.replayAuction(r); err != nil {
		return err
	}
	if err := g.replayHochzeit(r); err != nil {
		return err
	}
	return g.replayFirstCard(r)
}

func (g *Game) replaySetting(r *Record) *Error {
	switch a := r.Asked; {
	case len(r.Names) != 0 && len(r.Names) != 4:
		return refuse(ErrBadRecord, "a game has four names or none, not %d", len(r.Names)).at("names", 0)
	case r.Stock < 0 || int64(r.Stock) > maxStock:
		return refuse(ErrBadRecord, "the Stock cannot be %d", r.Stock).at("stock", 0)
	case r.Stock > 0 && g.rules.data().allPass != AllPassStock:
		return refuse(ErrNotInRules, "these rules have no Stock").at("stock", 0)
	case r.Bock < 0 || r.Bock > maxBock:
		return refuse(ErrBadRecord, "bock counts doublings, from 0 to %d, not %d", maxBock, r.Bock).at("bock", 0)
	case min(a.Knock, a.Kontra, a.Re, a.Exchange) < 0 || max(a.Knock, a.Kontra, a.Re, a.Exchange) > 4:
		return refuse(ErrBadRecord, "asked counts answers, from 0 to 4").at("asked", 0)
	case a.Hochzeit < 0 || a.Hochzeit > 3:
		return refuse(ErrBadRecord, "a Hochzeit has from 0 to 3 answers, not %d", a.Hochzeit).at("asked", 0)
	}
	g.stock, g.bock = r.Stock, r.Bock
	return nil
}

func (g *Game) replayHands(r *Record) *Error {
	rules := g.rules.data()
	knocking := rules.knocking && !r.pastKnocking() && answers(r.Asked.Knock, r.Knocks) < 4
	var seen Cards
	for seat, hand := range r.Hands {
		if size := rules.handSize(); hand != nil && len(hand) != size && (!knocking || len(hand) != size/2) {
			return refuse(ErrHandSize, "seat %d has %d cards, not %d", seat, len(hand), size).at("hands", seat)
		}
		for _, c := range hand {
			if !rules.deck().Has(c) {
				return refuse(ErrNotInDeck, "seat %d has %v, which is not in this deck", seat, c).at("hands", seat)
			}
			if seen.Has(c) {
				return refuse(ErrCardTwice, "seat %d has %v, which is dealt twice", seat, c).at("hands", seat)
			}
			seen |= c.Set()
		}
		g.dealt[seat] = handOf(hand)
	}
	return nil
}

func (r *Record) pastKnocking() bool {
	return len(r.Calls) > 0 || r.Contract != nil || len(r.Plays) > 0
}

// answers returns how many seats must have been asked.
func answers(counted int, doublers []int) int {
	for _, seat := range doublers {
		counted = max(counted, seat+1)
	}
	return counted
}

// replayAsking notes a phase's doublings, and closes it if a later move follows or all have answered.
func (g *Game) replayAsking(doublers []int, counted int, closed bool) *Error {
	for _, seat := range doublers {
		if err := g.double(seat); err != nil {
			return err
		}
	}
	if g.turn = answers(counted, doublers); closed || g.turn == 4 {
		g.closeAsking()
	}
	return nil
}

func (g *Game) replayKnocks(r *Record) *Error {
	if g.phase != PhaseKnock {
		if len(r.Knocks) > 0 {
			return refuse(ErrNotInRules, "these rules have no knocking").at("knocks", 0)
		}
		return nil
	}
	if err := g.replayAsking(r.Knocks, r.Asked.Knock, r.pastKnocking()); err != nil {
		return err.at("knocks", int(g.knocks.n))
	}
	return nil
}

func (g *Game) replayAuction(r *Record) *Error {
	for i, call := range r.Calls {
		if err := g.call(call); err != nil {
			return err.at("calls", i)
		}
	}
	if r.Contract == nil {
		return nil
	}
	if err := g.replayContract(*r.Contract); err != nil {
		return err.at("contract", 0)
	}
	return nil
}

func (g *Game) replayContract(c Contract) *Error {
	if err := c.checkShape(); err != nil {
		return err
	}
	c = c.asNamed()
	if g.numCalls == 0 {
		allPass := g.rules.data().allPass
		switch {
		case c.Muss && allPass != AllPassMuss:
			return refuse(ErrNotInRules, "these rules have no Muss")
		case !c.Named() && allPass != c.Kind.data().allPass:
			return refuse(ErrNotInRules, "these rules have no %v", c)
		case c.Muss || !c.Named():
			g.allPassed()
		default:
			g.phase, g.turn, g.holder = PhaseDeclare, c.Declarer, c.Declarer
		}
	}
	if g.kind != nil && g.contract == c {
		return nil
	}
	return g.declare(c)
}

func (g *Game) replayFirstCard(r *Record) *Error {
	if len(r.Plays) > 0 {
		if err := g.play(r.Plays[0]); err != nil {
			return err.at("plays", 0)
		}
	}
	doubles := r.Doubles
	for i, phase := range []Phase{PhaseKontra, PhaseRe} {
		if g.phase != phase {
			break
		}
		n := min(len(doubles), 1)
		counted := [...]int{r.Asked.Kontra, r.Asked.Re}[i]
		closed := len(r.Plays) > 1 || phase == PhaseKontra && (len(doubles) > 1 || r.Asked.Re > 0)
		if err := g.replayAsking(doubles[:n], counted, closed); err != nil {
			return err.at("doubles", i)
		}
		doubles = doubles[n:]
	}
	switch {
	case len(doubles) == 0:
		return nil
	case !g.rules.data().kontra:
		return refuse(ErrNotInRules, "these rules have no Kontra").at("doubles", 0)
	}
	return refuse(ErrMayNotDouble, "there is one Kontra and one Re, after the first card of a game that a player has named").at("doubles", 0)
}

// inferHands fills in each unknown hand whose cards have all been played.
func (g *Game) inferHands(hands [4][]Card) (_ [4][]Card, filled bool) {
	for seat := range hands {
		if hands[seat] != nil || g.played[seat].Len() != g.lastPlay/4 || g.married(seat) && g.exchanged.both().Len() < 2 {
			continue
		}
		filled = true
		for i := range g.numPlays {
			c, by := g.PlayAt(i)
			if g.exchanged.both().Has(c) {
				by = g.contract.Declarer + g.partner - by
			}
			if by == seat {
				hands[seat] = append(hands[seat], c)
			}
		}
	}
	return hands, filled
}
