package review

import (
	"math"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/text"
)

// Clue is what a seat could infer about another's hand from the deal so far.
type Clue struct {
	// Seat is whom it is about. The text does not name him.
	Seat int       `json:"seat"`
	Code string    `json:"code"`
	Text text.Text `json:"text"`
	// Chance is how often it holds in the deals drawn, to the nearest twentieth. It is 1 only for what the rules prove.
	Chance float64 `json:"chance"`

	claim claim
}

// claim says that a hand has from least to most of some cards, or else one of the others.
type claim struct {
	cards       game.Cards
	least, most int
	others      game.Cards
}

func (c claim) holds(hand game.Cards) bool {
	n := (hand & c.cards).Len()
	return c.least <= n && n <= c.most || hand&c.others != 0
}

const (
	maxClues = 4
	// likely is the least chance of a clue.
	likely = 0.75
	// biddingTells is for how many cards the auction is worth recalling. After that the play has said more.
	biddingTells = 16
)

var (
	clueVoid          = text.Get("clue.void")
	clueTrumps        = text.Get("clue.void_trumps")
	clueNoSearchSau   = text.Get("clue.no_search_partner")
	clueNoSearchVoid  = text.Get("clue.no_search_void")
	clueNoSearch      = text.Get("clue.no_search")
	clueTrumpLead     = text.Get("clue.trump_lead")
	clueSchmier       = text.Get("clue.schmier")
	clueDeclarer      = text.Get("clue.declarer")
	clueBid           = text.Get("clue.bid")
	cluePassed        = text.Get("clue.passed")
	cluePassedNoTrump = text.Get("clue.passed_no_trump")
)

// reader gathers the clues of one position.
type reader struct {
	*game.View
	trials *expert.Trials
	// tricks has the open one last.
	tricks []game.Trick
	clues  []Clue
}

// cluesOf lists who plays with whom first, then the voids, and last what the auction said.
func cluesOf(v *game.View, trials *expert.Trials) []Clue {
	r := reader{View: v, trials: trials, tricks: append(v.Tricks(), v.Trick())}
	for _, read := range []func(int){r.readSide, r.readVoids, r.readBids} {
		for i := 1; i < 4; i++ {
			if seat := (v.Seat() + i) % 4; r.cardsLeft(seat) > 0 {
				read(seat)
			}
		}
	}
	return r.clues[:min(len(r.clues), maxClues)]
}

func (r *reader) cardsLeft(seat int) int { return r.Rules().Deck().Len()/4 - r.Played(seat).Len() }

// suggest adds a clue if the deals drawn bear it out.
func (r *reader) suggest(seat int, code string, said text.Text, c claim) bool {
	chance := r.trials.Likelihood(seat, c.holds)
	if chance >= likely {
		r.clues = append(r.clues, Clue{seat, code, said, min(math.Round(20*chance), 19) / 20, c})
	}
	return chance >= likely
}

// readSide is for a Rufspiel whose called card has not been seen.
func (r *reader) readSide(seat int) {
	contract, _ := r.Contract()
	sau := r.Bound()
	if sau == 0 || seat == contract.Declarer {
		return
	}
	suit, name := r.Order().Group(sau.At(0)), text.Suit(sau.At(0).Suit())
	var ledTrump, ledOther, gave bool
	for _, trick := range r.tricks {
		place := (seat - trick.Leader) & 3
		if place >= len(trick.Cards) {
			continue
		}
		card := trick.Cards[place]
		ledTrump = ledTrump || place == 0 && r.Order().Trumps().Has(card)
		ledOther = ledOther || place == 0 && !suit.Has(card)
		afterDeclarer := (contract.Declarer-trick.Leader)&3 < place
		gave = gave || afterDeclarer && trick.Winner == contract.Declarer && card.Points() >= 10
	}
	open, partner := r.Sides()[seat] == game.SideUnknown, claim{cards: sau, least: 1, most: 1}
	mayFollow := suit&^sau&r.Unseen()&^r.Void(seat) != 0
	switch {
	case open && ledTrump && r.suggest(seat, "trump_lead", clueTrumpLead, partner):
	case open && ledOther && r.suggest(seat, "no_search", clueNoSearchSau, partner):
	case open && gave && r.suggest(seat, "schmier", clueSchmier, partner):
	case !ledOther || !mayFollow || r.suggest(seat, "no_search", clueNoSearchVoid.With(name), claim{cards: suit}):
	case open:
		r.suggest(seat, "no_search", clueNoSearch.With(name), claim{cards: suit, others: sau})
	}
}

// readVoids leaves out a suit of which no card is unseen.
func (r *reader) readVoids(seat int) {
	var void game.Cards
	var names text.Text
	for _, trick := range r.tricks {
		place := (seat - trick.Leader) & 3
		if place >= len(trick.Cards) {
			continue
		}
		group, name := r.Order().Group(trick.Cards[0]), text.Same(text.Suit(trick.Cards[0].Suit()))
		if group.Has(trick.Cards[place]) || group&r.Unseen()&^void == 0 {
			continue
		}
		if group == r.Order().Trumps() {
			name = clueTrumps
		}
		if void |= group; names != nil {
			name = text.Same("%s, %s").With(names, name)
		}
		names = name
	}
	if void != 0 {
		r.clues = append(r.clues, Clue{seat, "void", clueVoid.With(names), 1, claim{cards: void}})
	}
}

// readBids says only what counting the cards would not.
func (r *reader) readBids(seat int) {
	contract, _ := r.Contract()
	trumps := r.Order().Trumps() & r.Unseen() &^ r.Void(seat)
	most := min(trumps.Len(), r.cardsLeft(seat))
	if r.NumPlays() >= biddingTells || contract.AvoidsTricks() || contract.Muss || most == 0 {
		return
	}
	var bid, passedFreely, outbid bool
	for _, c := range r.Auction() {
		bid = bid || c.Seat == seat && c.Call != game.Pass
		passedFreely = passedFreely || c.Seat == seat && c.Call == game.Pass && !outbid
		outbid = outbid || c.Call != game.Pass
	}
	// A bid for one game says little of the trumps of a game with others.
	usual := r.Order().Trumps() == game.Contract{}.Order().Trumps()
	switch declares := seat == contract.Declarer && contract.Named() && contract.Kind != game.Hochzeit; {
	case declares || bid && usual && contract.Kind != game.Hochzeit:
		code, said := "bid", clueBid
		if declares {
			code, said = "declarer", clueDeclarer
		}
		for n := most; n > 0 && !r.suggest(seat, code, said.With(text.Trumps(n)), claim{cards: trumps, least: n, most: most}); {
			n--
		}
	case passedFreely && usual && !r.suggest(seat, "passed", cluePassedNoTrump, claim{cards: trumps}):
		for n := 1; n < most && !r.suggest(seat, "passed", cluePassed.With(text.Trumps(n)), claim{cards: trumps, most: n}); {
			n++
		}
	}
}
