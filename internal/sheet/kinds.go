package sheet

import (
	"slices"
	"strings"

	"schafkopf/game"
)

// The kinds of row that are no game.
const (
	kindPass = "pass"
	kindFree = "free"
	kindBock = "bock"
)

// Kind tells what a row about one kind of game may hold, so that a page need not know the rules.
type Kind struct {
	Kind game.Kind `json:"kind"`
	// Plain and Tout say in which forms the rules allow it.
	Plain bool `json:"plain"`
	Tout  bool `json:"tout,omitempty"`
	// Declarers is how many are named. In a Ramsch that is the one who pays or is paid.
	Declarers  int  `json:"declarers"`
	MayWin     bool `json:"may_win"`
	MayLose    bool `json:"may_lose"`
	Schneider  bool `json:"schneider,omitempty"`
	Jungfrauen bool `json:"jungfrauen,omitempty"`
	// Laufende lists the lengths of run that are paid and have to be told.
	Laufende  []int `json:"laufende,omitempty"`
	Doublings int   `json:"doublings"`

	longestRun, fixedRun int
}

func kindsOf(rules game.Rules) (kinds []Kind) {
	options := rules.Options()
	calls := options.Contracts
	if options.AllPass == game.AllPassRamsch {
		calls = append(calls, game.Call(game.Ramsch))
	}
	for _, call := range calls {
		name, tout := strings.CutSuffix(string(call), "-tout")
		i := slices.IndexFunc(kinds, func(k Kind) bool { return string(k.Kind) == name })
		if i < 0 {
			i, kinds = len(kinds), append(kinds, describe(game.Kind(name), rules))
		}
		kinds[i].Plain, kinds[i].Tout = kinds[i].Plain || !tout, kinds[i].Tout || tout
	}
	return kinds
}

// describe reads a kind's traits from the prices that the rules give it.
func describe(kind game.Kind, rules game.Rules) Kind {
	options, contract := rules.Options(), game.Contract{Kind: kind, Suit: game.Herz}
	priced := func(item string, laufende int) (count int, listed bool) {
		for _, line := range rules.Price(game.Outcome{Kind: kind, Schneider: true, Laufende: laufende}) {
			if line.Item == item {
				return line.Count, true
			}
		}
		return 0, false
	}
	_, shown := priced("sie", 0)
	k := Kind{
		Kind: kind, Declarers: 1, MayLose: !shown, Jungfrauen: !contract.HasDeclarer(),
		MayWin:     contract.HasDeclarer() || options.Durchmarsch,
		longestRun: (contract.Order().Trumps() & rules.Deck()).Len(),
	}
	_, k.Schneider = priced("schneider", 0)
	if _, calls := contract.Called(); calls {
		k.Declarers = 2
	}
	if shown {
		k.fixedRun = options.Deck / 4
	}
	for run := 1; run <= k.longestRun && !shown; run++ {
		if paid, _ := priced("laufende", run); paid == run {
			k.Laufende = append(k.Laufende, run)
		}
	}
	if options.Knocking {
		k.Doublings += 4
	}
	if options.Kontra && contract.HasDeclarer() && !shown {
		k.Doublings += 2
	}
	return k
}
