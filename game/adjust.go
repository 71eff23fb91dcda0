package game

import "slices"

// Adjustment names what [Rules.Adjust] did about two options that clash. It is empty where none did.
type Adjustment string

// The adjustments.
const (
	// AdjustedLastContract: nothing changed, since no game would be left to play out.
	AdjustedLastContract Adjustment = "last_contract"
	// AdjustedRufspielOn: the Rufspiel was allowed, for a Muss or a Stock.
	AdjustedRufspielOn Adjustment = "rufspiel_on"
	// AdjustedRedeal: the Muss or the Stock went with the Rufspiel.
	AdjustedRedeal Adjustment = "redeal"
	// AdjustedRamschOn: a Ramsch is played, for the Durchmarsch.
	AdjustedRamschOn Adjustment = "ramsch_on"
	// AdjustedDurchmarschOff: the Durchmarsch went with the Ramsch.
	AdjustedDurchmarschOff Adjustment = "durchmarsch_off"
)

// Adjust changes the rules to the options wanted. Where an option that changes
// clashes with another, the other gives way; of two that do, the later is
// named. A ranking follows the contracts. What is wrong in itself is refused as by [NewRules].
func (r Rules) Adjust(options Options) (Rules, Adjustment, error) {
	before := r.data()
	if !options.playsOut() {
		return r, AdjustedLastContract, nil
	}
	var made Adjustment
	switch {
	case !options.Durchmarsch || options.AllPass == AllPassRamsch:
	case before.durchmarsch:
		options.Durchmarsch, made = false, AdjustedDurchmarschOff
	default:
		options.AllPass, made = AllPassRamsch, AdjustedRamschOn
	}
	switch {
	case !options.AllPass.needsRufspiel() || slices.Contains(options.Contracts, Call(Rufspiel)):
	case options.AllPass == before.allPass:
		options.AllPass, made = AllPassRedeal, AdjustedRedeal
	default:
		options.Contracts, made = append([]Call{Call(Rufspiel)}, options.Contracts...), AdjustedRufspielOn
	}
	if len(options.Ranking) > 0 && slices.Equal(options.Ranking, before.ranking.calls()) {
		options.Ranking = options.fullRanking()
	}
	rules, err := NewRules(options)
	if err != nil {
		return Rules{}, "", err
	}
	return rules, made, nil
}
