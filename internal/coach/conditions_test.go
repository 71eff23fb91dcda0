package coach

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
)

// condition is what a reason's English sentence says, restated.
type condition struct {
	// holds is the claim about one move, and parts that about the better move and the one played.
	holds func(s *scene) bool
	parts func(b, p *scene) bool
	// numbers are those in the sentence, in their order.
	numbers func(b, p *scene) []int
	// verdict marks a sentence that only the best move may get, and promise one that the hidden hands must bear out.
	verdict, promise bool
}

func pot(s, _ *scene) []int     { return []int{s.pot()} }
func total(s, _ *scene) []int   { return []int{s.total()} }
func outside(s, _ *scene) []int { return []int{s.unseen(s.alike)} }
func points(b, p *scene) []int  { return []int{b.card.Points(), p.card.Points()} }

func summary(s, _ *scene) []int {
	if !s.contract.AvoidsTricks() {
		return s.summary()
	}
	return slices.DeleteFunc([]int{heuristic.Exposed(s.contract.Order(), s.v.Hand(), s.v.Unseen()).Len()}, func(n int) bool { return n == 0 })
}

func always(*scene) bool { return true }

func passes(s *scene) bool { return s.option.Call == game.Pass }
func bids(s *scene) bool   { return s.option.Contract.Kind != "" }

func doubles(s *scene) bool {
	return slices.Contains([]game.Call{game.Knock, game.Kontra, game.Re}, s.option.Call)
}

func ducks(s *scene) bool    { return s.under() && s.couldGoOver() && s.card.Points() < 10 }
func weakest(s *scene) bool  { return s.weaker() == 0 && s.stronger() > 0 }
func inRamsch(s *scene) bool { return s.contract.Kind == game.Ramsch }
func begs(s *scene) bool     { return s.contract.Kind == game.Bettel && s.declares() }
func hunts(s *scene) bool    { return s.contract.Kind == game.Bettel && !s.declares() }

// crosses reports whether a sure trick changes something about the ending.
func crosses(s *scene, reached func(won, schneider bool) bool) bool {
	return s.ours() && reached(s.ending(s.total())) && !reached(s.ending(s.total()-s.pot()))
}

var conditions = map[string]condition{
	"only_card": {holds: func(s *scene) bool { return s.v.Cards() == s.card.Set() }},
	"no_rule":   {holds: always, verdict: true},

	"wins_the_game": {promise: true, numbers: total, holds: func(s *scene) bool {
		return crosses(s, func(won, _ bool) bool { return won })
	}},
	"makes_schneider": {promise: true, numbers: total, holds: func(s *scene) bool {
		return crosses(s, func(won, schneider bool) bool { return won && schneider })
	}},
	"out_of_schneider": {promise: true, numbers: total, holds: func(s *scene) bool {
		return crosses(s, func(won, schneider bool) bool { return won || !schneider })
	}},

	"last_trumps": {promise: true, holds: func(s *scene) bool { return s.lead() && s.trump(s.card) && s.unseen(s.trump) == 0 }},
	"top_trump":   {promise: true, numbers: outside, holds: func(s *scene) bool { return s.pullsTrumps() && s.rank(s.card) == 0 }},
	"sure_lead":   {promise: true, holds: func(s *scene) bool { return s.lead() && s.wins() }},
	"draw_trumps": {numbers: outside, holds: func(s *scene) bool {
		return s.pullsTrumps() && s.declares() && s.held(func(c game.Card) bool { return s.side(c) && c.Points() >= 10 }) > 0
	}},
	"draw_trumps.bare": {numbers: outside, holds: func(s *scene) bool { return s.pullsTrumps() && s.declares() }},
	"exit_with_trump":  {holds: func(s *scene) bool { return s.pullsTrumps() && s.held(s.side) > 0 }},
	"run_away": {holds: func(s *scene) bool {
		return s.opensCalledSuit() && s.v.Hand()&s.v.Bound() != 0 && s.coming(s.foe, s.trump) > 0
	}},
	"search":         {holds: func(s *scene) bool { return s.opensCalledSuit() && !s.declares() && s.coming(s.notFoe, s.trump) > 0 }},
	"reach_partner":  {holds: func(s *scene) bool { return s.opensCalledSuit() && s.declares() && s.v.Hand()&s.v.Bound() == 0 }},
	"partner_trumps": {holds: func(s *scene) bool { return s.voidTrumps(s.friend) }},
	"force_trump":    {holds: func(s *scene) bool { return s.voidTrumps(s.foe) && s.card.Points() < 10 }},
	"top_of_suit":    {numbers: outside, holds: func(s *scene) bool { return !s.under() && s.side(s.card) && s.rank(s.card) == 0 }},
	"empty_suit": {holds: func(s *scene) bool {
		return s.side(s.card) && s.held(s.alike) == 1 && s.held(s.trump) > 0 && s.unseen(s.alike) > 0
	}},
	"long_suit": {holds: func(s *scene) bool {
		return s.lead() && s.side(s.card) && s.held(s.alike) >= 3 && s.coming(s.notFriend, s.trump) > 0
	}},
	"cheap_lead":           {numbers: pot, holds: func(s *scene) bool { return s.lead() && s.cheapest() && s.card.Points() < 10 }},
	"cheap_lead.no_points": {holds: func(s *scene) bool { return s.lead() && s.card.Points() == 0 }},
	"weakest":              {holds: func(s *scene) bool { return s.side(s.card) && weakest(s) }},
	"weakest.trump":        {holds: func(s *scene) bool { return s.trump(s.card) && weakest(s) }},

	"bring_home":   {promise: true, numbers: pot, holds: func(s *scene) bool { return s.wins() && s.card.Points() >= 10 }},
	"take_as_last": {promise: true, numbers: pot, holds: func(s *scene) bool { return s.over() && len(s.toCome()) == 0 }},
	"take_surely":  {promise: true, numbers: pot, holds: (*scene).wins},
	"take_the_lead": {promise: true, holds: func(s *scene) bool {
		return s.friend(s.holder) && s.over() && s.coming(func(int) bool { return true }, func(c game.Card) bool { return s.beats(c, s.card) }) == 0
	}},
	"guard_partners_trick":  {holds: func(s *scene) bool { return s.friend(s.holder) && s.over() && s.dangers(s.card) < s.dangers(s.best) }},
	"push_up":               {holds: func(s *scene) bool { return s.over() && s.dangers(s.card) < s.dangers(s.best) }},
	"take_over":             {holds: func(s *scene) bool { return s.foe(s.holder) && s.over() }},
	"trump_in":              {numbers: pot, holds: func(s *scene) bool { return s.discards() && s.over() }},
	"trump_in.for_the_lead": {holds: func(s *scene) bool { return s.discards() && s.over() && s.pot() < 10 }},

	"give_points":      {promise: true, holds: func(s *scene) bool { return s.friendWins() && s.smears() }},
	"risk_points":      {verdict: true, holds: func(s *scene) bool { return s.friend(s.holder) && !s.friendWins() && s.smears() }},
	"not_yet_safe":     {holds: func(s *scene) bool { return s.friend(s.holder) && !s.friendWins() && s.cheapest() }},
	"leave_to_partner": {holds: func(s *scene) bool { return s.friend(s.holder) && s.under() && s.couldGoOver() }},
	"trust_those_behind": {verdict: true, holds: func(s *scene) bool {
		return s.smears() && s.coming(s.notFoe, func(c game.Card) bool { return s.beats(c, s.best) }) > 0
	}},
	"trust_the_holder": {verdict: true, holds: func(s *scene) bool { return s.smears() && !s.foe(s.holder) && !s.friend(s.holder) }},
	"not_worth_it": {
		numbers: func(s, _ *scene) []int { return []int{s.pot() - s.card.Points()} },
		holds:   func(s *scene) bool { return ducks(s) && s.pot()-s.card.Points() < 10 },
	},
	"not_worth_it.no_points": {holds: func(s *scene) bool { return ducks(s) && s.pot() == s.card.Points() }},
	"stay_under":             {verdict: true, holds: ducks},
	"starve":                 {holds: func(s *scene) bool { return s.foe(s.holder) && s.under() && s.cheapest() }},
	"whose_trick":            {holds: func(s *scene) bool { return s.under() && !s.foe(s.holder) && !s.friend(s.holder) && s.cheapest() }},

	"ramsch_lead": {
		numbers: func(s, _ *scene) []int { return []int{s.unseen(func(c game.Card) bool { return s.beats(c, s.card) })} },
		holds: func(s *scene) bool {
			above := func(c game.Card) int { return s.unseen(func(u game.Card) bool { return s.beats(u, c) }) }
			return inRamsch(s) && s.lead() && !s.wins() && s.legal(func(c game.Card) bool { return above(c) > above(s.card) }) == 0
		},
	},
	"ramsch_take": {numbers: pot, holds: func(s *scene) bool {
		below := s.unseen(s.alike) - s.rank(s.card)
		return inRamsch(s) && s.over() && s.weaker() > 0 && below > s.rank(s.card) && s.pot() <= 10
	}},
	"ramsch_dump": {holds: func(s *scene) bool { return inRamsch(s) && s.smears() }},
	"ramsch_duck": {holds: func(s *scene) bool { return inRamsch(s) && s.under() }},

	"tout_sure":     {promise: true, holds: func(s *scene) bool { return s.contract.Tout && s.declares() && s.wins() }},
	"tout_best_try": {verdict: true, holds: func(s *scene) bool { return s.contract.Tout && s.declares() && !s.under() && !s.wins() }},
	"tout_break":    {holds: func(s *scene) bool { return s.contract.Tout && !s.declares() && !s.under() }},
	"tout_keep":     {verdict: true, holds: func(s *scene) bool { return s.contract.Tout && !s.declares() && s.under() && s.weaker() == 0 }},

	"bettel_discard": {holds: func(s *scene) bool { return begs(s) && s.discards() }},
	"bettel_duck":    {holds: func(s *scene) bool { return begs(s) && s.under() }},
	"bettel_hope": {
		numbers: func(s, _ *scene) []int { return []int{s.rank(s.card)} },
		holds:   func(s *scene) bool { return begs(s) && !s.under() && !s.wins() },
	},
	"bettel_shorten":  {holds: func(s *scene) bool { return hunts(s) && s.discards() }},
	"bettel_leave_it": {holds: func(s *scene) bool { return hunts(s) && s.holder == s.contract.Declarer && s.under() }},
	"bettel_stay_low": {holds: func(s *scene) bool {
		best := s.card
		if s.under() {
			best = s.best
		}
		lower := s.v.Order().Group(best) &^ s.v.Order().Beaters(best)
		return hunts(s) && !s.over() && slices.Contains(s.toCome(), s.contract.Declarer) &&
			s.unseen(func(c game.Card) bool { return s.beats(c, best) && s.possible(s.contract.Declarer, c, lower) }) > 0
	}},
	"bettel_escaped": {holds: func(s *scene) bool {
		return hunts(s) && !slices.Contains(s.toCome(), s.contract.Declarer) && s.holder != s.contract.Declarer
	}},
	"return_points": {holds: func(s *scene) bool { return s.v.Phase() == game.PhaseExchange && s.card.Points() >= 10 }},

	"harder_to_beat": {
		numbers: func(b, p *scene) []int { return []int{p.rank(p.card), b.rank(b.card)} },
		parts: func(b, p *scene) bool {
			return !b.under() && !p.under() && b.dangers(b.card) < p.dangers(p.card) && b.rank(b.card) < p.rank(p.card)
		},
	},
	"easier_to_beat": {
		numbers: func(b, p *scene) []int { return []int{b.rank(b.card), p.rank(p.card)} },
		parts: func(b, p *scene) bool {
			return !p.under() && b.dangers(b.card) > p.dangers(p.card) && b.rank(b.card) > p.rank(p.card)
		},
	},
	"keeps_the_stronger": {parts: func(b, p *scene) bool { return b.alike(p.card) && b.beats(p.card, b.card) }},
	"keeps_the_lower":    {parts: func(b, p *scene) bool { return b.alike(p.card) && b.beats(b.card, p.card) }},
	"keeps_the_trump":    {parts: func(b, p *scene) bool { return b.side(b.card) && p.trump(p.card) }},
	"keeps_the_top":      {parts: func(b, p *scene) bool { return p.side(p.card) && p.rank(p.card) == 0 && b.rank(b.card) > 0 }},
	"keeps_the_guard": {parts: func(b, p *scene) bool {
		guards := func(s *scene) bool {
			return s.side(s.card) && s.rank(s.card) == 0 && s.held(func(c game.Card) bool { return s.alike(c) && s.rank(c) > 0 }) > 0
		}
		return b.lead() && guards(p) && !guards(b)
	}},
	"safer_suit": {
		numbers: func(b, p *scene) []int { return []int{b.unseen(b.alike), p.unseen(p.alike)} },
		parts: func(b, p *scene) bool {
			return b.lead() && b.unseen(b.alike) > p.unseen(p.alike) && p.coming(p.notFriend, p.trump) > 0 && !b.voidTrumps(b.notFriend)
		},
	},
	"more_points":   {promise: true, numbers: points, parts: func(b, p *scene) bool { return b.ours() && b.card.Points() > p.card.Points() }},
	"fewer_points":  {numbers: points, parts: func(b, p *scene) bool { return !p.ours() && b.card.Points() < p.card.Points() }},
	"no_difference": {verdict: true, parts: func(b, p *scene) bool { return b.card != p.card }},

	"only_call":                    {holds: func(s *scene) bool { return len(s.v.Calls()) == 1 }},
	"holding":                      {numbers: summary, holds: bids},
	"play_it":                      {verdict: true, numbers: summary, holds: bids},
	"name_it":                      {verdict: true, numbers: summary, holds: func(s *scene) bool { return bids(s) && s.v.Phase() == game.PhaseDeclare }},
	"bid_low":                      {verdict: true, numbers: summary, holds: func(s *scene) bool { return bids(s) && s.option.Call != s.v.Rules().BidFor(s.contract) }},
	"too_weak":                     {verdict: true, numbers: summary, holds: func(s *scene) bool { return passes(s) && s.v.Phase() == game.PhaseAuction }},
	"double":                       {verdict: true, numbers: summary, holds: doubles},
	"no_double":                    {verdict: true, numbers: summary, holds: func(s *scene) bool { return passes(s) && s.v.Phase().AsksAll() && len(s.v.Calls()) == 2 }},
	"double.against_bettel":        {verdict: true, holds: func(s *scene) bool { return hunts(s) && doubles(s) }},
	"no_double.in_bettel":          {verdict: true, holds: func(s *scene) bool { return passes(s) && s.contract.Kind == game.Bettel }},
	"accept_hochzeit":              {verdict: true, numbers: summary, holds: func(s *scene) bool { return s.option.Call == game.Accept }},
	"decline_hochzeit":             {verdict: true, numbers: summary, holds: func(s *scene) bool { return passes(s) && s.contract.Kind == game.Hochzeit }},
	"decline_hochzeit.only_trumps": {holds: func(s *scene) bool { return passes(s) && s.held(s.side) == 0 }},
	"offer_hochzeit":               {holds: func(s *scene) bool { return s.option.Contract.Kind == game.Hochzeit && s.held(s.trump) == 1 }},
	"not_alone": {verdict: true, numbers: summary, holds: func(s *scene) bool {
		return passes(s) && len(s.v.Contracts()) > 0 && !slices.ContainsFunc(s.v.Contracts(), func(c game.Contract) bool { return !c.Alone() })
	}},
	"call_sau": {
		numbers: func(s, _ *scene) []int { return []int{s.length(s.contract)} },
		holds: func(s *scene) bool {
			shorter := func(c game.Contract) bool {
				return c.Kind == game.Rufspiel && c.Rank == game.Sau && s.length(c) < s.length(s.contract)
			}
			return s.contract.Kind == game.Rufspiel && s.contract.Rank == game.Sau && !slices.ContainsFunc(s.v.Contracts(), shorter)
		},
	},
	"too_risky": {verdict: true, numbers: func(_, p *scene) []int { return summary(p, nil) }, parts: func(b, p *scene) bool {
		return bids(p) && (passes(b) || b.option.Unit <= p.option.Unit)
	}},
	"pays_more": {verdict: true, numbers: summary, parts: func(b, p *scene) bool { return bids(p) && b.option.Unit > p.option.Unit }},
	"more_trumps": {
		numbers: func(b, p *scene) []int { return []int{b.held(b.trump), p.held(p.trump)} },
		parts:   func(b, p *scene) bool { return b.held(b.trump) > p.held(p.trump) },
	},
	"shorter_suit": {
		numbers: func(b, p *scene) []int { return []int{b.length(b.contract), p.length(p.contract)} },
		parts: func(b, p *scene) bool {
			return b.contract.Kind == game.Rufspiel && p.contract.Kind == game.Rufspiel && b.length(b.contract) < p.length(p.contract)
		},
	},
	"no_difference.call": {verdict: true, parts: func(b, p *scene) bool { return bids(b) && bids(p) }},
}
