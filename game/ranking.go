package game

import "slices"

// allows reports whether the contracts hold a bid, or the Solo for a Herz-Solo.
func (o Options) allows(call Call) bool {
	if call.plain() == HerzSolo {
		call = Call(Solo) + call[len(HerzSolo):]
	}
	return slices.Contains(o.Contracts, call)
}

// ranks reports whether a bid has a place in the ranking, for itself or for its Tout.
func (o Options) ranks(call Call) bool {
	return slices.Contains(usualRanking, call) && (o.allows(call) || o.allows(call+toutSuffix))
}

func (o Options) checkRanking() *Error {
	if len(o.Ranking) == 0 {
		return nil
	}
	for i, call := range o.Ranking {
		switch {
		case !slices.Contains(usualRanking, call):
			return refuse(ErrBadRules, "%.30q has no place in a ranking: choose from %v; the Touts and the Sie follow by themselves", call, usualRanking).at("ranking", i)
		case !o.ranks(call):
			return refuse(ErrBadRules, "the ranking holds %s, which is not among the contracts", call).at("ranking", i)
		case slices.Index(o.Ranking, call) < i:
			return refuse(ErrBadRules, "the ranking holds %s twice", call).at("ranking", i)
		}
	}
	for _, call := range o.Contracts {
		if slices.Contains(usualRanking, call) && !slices.Contains(o.Ranking, call) {
			return refuse(ErrBadRules, "the ranking lacks %s, which is among the contracts", call).at("ranking", 0)
		}
	}
	return nil
}

// fullRanking returns the ranking without what the contracts lack. What it lacks itself goes before the first bid that is usually higher.
func (o Options) fullRanking() []Call {
	ranking := slices.DeleteFunc(slices.Clone(o.Ranking), func(call Call) bool {
		return slices.Contains(usualRanking, call) && !o.ranks(call)
	})
	for usual, call := range usualRanking {
		if call == HerzSolo || !o.ranks(call) || slices.Contains(ranking, call) {
			continue
		}
		place := slices.IndexFunc(ranking, func(other Call) bool { return slices.Index(usualRanking, other) > usual })
		if place < 0 {
			place = len(ranking)
		}
		ranking = slices.Insert(ranking, place, call)
	}
	return ranking
}

// ladder returns the bids allowed, low to high, and the ranking unless it is the usual one.
func (o Options) ladder() (allowed, ranking bidList) {
	full := o.fullRanking()
	all := slices.Clone(full)
	for _, call := range full {
		all = append(all, call+toutSuffix)
	}
	allowed = bidListOf(slices.DeleteFunc(append(all, Call(Sie)), func(call Call) bool { return !o.allows(call) })...)
	if usual := (Options{Contracts: o.Contracts}); slices.Equal(full, usual.fullRanking()) {
		return allowed, ""
	}
	return allowed, bidListOf(full...)
}
