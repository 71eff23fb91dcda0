package game

import "slices"

// AllPass says what happens when nobody bids.
type AllPass string

// The ways to go on when nobody bids.
const (
	AllPassRedeal AllPass = "redeal"
	AllPassRamsch AllPass = "ramsch"
	AllPassMuss   AllPass = "muss"
	AllPassStock  AllPass = "stock"
)

func (a AllPass) needsRufspiel() bool { return a == AllPassMuss || a == AllPassStock }

// Tariff holds the prices.
type Tariff struct {
	// Extra is paid for Schneider, for Schwarz and for each of the Laufende.
	Extra    int `json:"extra"`
	Rufspiel int `json:"rufspiel"`
	// Solo is the base price of every game played alone.
	Solo int `json:"solo"`
	// Tout and Sie are factors.
	Tout int `json:"tout"`
	Sie  int `json:"sie"`
}

// Options spell out a rule set. Start from [Rules.Options] of a preset, change
// what differs, and pass the result to [NewRules].
type Options struct {
	// Preset is the preset that the options depart from. It alone decides
	// whether a Solo needs a plain card of its suit.
	Preset string `json:"preset"`
	// Deck is 32, or 24 for the short deck.
	Deck int `json:"deck"`
	// Contracts are the bids allowed.
	Contracts []Call `json:"contracts"`
	Laufende  bool   `json:"laufende"`
	// Kontra allows Kontra and Re.
	Kontra      bool    `json:"kontra"`
	Knocking    bool    `json:"knocking"`
	AllPass     AllPass `json:"all_pass"`
	Durchmarsch bool    `json:"durchmarsch"`
	// RunAway is how many plain cards of the called suit, besides the Sau, allow running away.
	RunAway int    `json:"run_away"`
	Tariff  Tariff `json:"tariff"`
}

// Rules is a checked rule set. The zero value is the basic game. Rules are comparable.
type Rules struct{ custom ruleData }

type ruleData struct {
	preset           string
	bids             bidSet
	shortDeck        bool
	laufende         bool
	kontra           bool
	knocking         bool
	durchmarsch      bool
	soloNeedsItsSuit bool
	runAway          uint8
	allPass          AllPass
	tariff           Tariff
}

// TariffBounds returns the lowest and the highest value of each price that [NewRules] accepts.
func TariffBounds() (lowest, highest Tariff) {
	const maxPrice, maxFactor = 100_000, 100
	return Tariff{Extra: 0, Rufspiel: 1, Solo: 1, Tout: 1, Sie: 1},
		Tariff{Extra: maxPrice, Rufspiel: maxPrice, Solo: maxPrice, Tout: maxFactor, Sie: maxFactor}
}

func rulesOf(d ruleData) Rules {
	if d == presets[0] {
		return Rules{}
	}
	return Rules{d}
}

func (r *Rules) data() *ruleData {
	if r.custom.bids == 0 {
		return &presets[0]
	}
	return &r.custom
}

// Presets returns the names of the presets, the basic game first.
func Presets() []string {
	names := make([]string, len(presets))
	for i := range presets {
		names[i] = presets[i].preset
	}
	return names
}

// Preset returns the rule set of that name.
func Preset(name string) (Rules, error) {
	i := slices.Index(Presets(), name)
	if i < 0 {
		return Rules{}, refuse(ErrBadRules, "%.30q is no preset: choose from %v", name, Presets()).at("preset", 0)
	}
	return rulesOf(presets[i]), nil
}

// NewRules checks the options. A refusal's Key names the option at fault.
func NewRules(o Options) (Rules, error) {
	base, err := Preset(o.Preset)
	if err != nil {
		return Rules{}, err
	}
	d := *base.data()
	d.bids = 0
	for i, call := range o.Contracts {
		if bidOf(call) == noBid {
			return Rules{}, refuse(ErrBadRules, "%.30q is no contract: choose from %v", call, Bids()).at("contracts", i)
		}
		d.bids |= bidSetOf(call)
	}
	if err := o.check(d.bids); err != nil {
		return Rules{}, err
	}
	d.shortDeck, d.laufende, d.kontra, d.knocking = o.Deck == 24, o.Laufende, o.Kontra, o.Knocking
	d.allPass, d.durchmarsch, d.runAway, d.tariff = o.AllPass, o.Durchmarsch, uint8(o.RunAway), o.Tariff
	return rulesOf(d), nil
}

func (o Options) check(allowed bidSet) *Error {
	bad := func(key, format string, args ...any) *Error { return refuse(ErrBadRules, format, args...).at(key, 0) }
	switch {
	case o.Deck != 24 && o.Deck != 32:
		return bad("deck", "deck must be 32 or 24, not %d", o.Deck)
	case allowed&^bidSetOf(Call(Sie)) == 0:
		return bad("contracts", "contracts must hold at least one game that is played out")
	case !slices.Contains([]AllPass{AllPassRedeal, AllPassRamsch, AllPassMuss, AllPassStock}, o.AllPass):
		return bad("all_pass", "all_pass must be redeal, ramsch, muss or stock, not %.30q", o.AllPass)
	case o.AllPass.needsRufspiel() && !allowed.has(bidOf(Call(Rufspiel))):
		return bad("all_pass", "all_pass %s needs rufspiel among the contracts", o.AllPass)
	case o.Durchmarsch && o.AllPass != AllPassRamsch:
		return bad("durchmarsch", "durchmarsch needs all_pass ramsch")
	case o.RunAway != 2 && o.RunAway != 3:
		return bad("run_away", "run_away must be 3 or 2 cards besides the Sau, not %d", o.RunAway)
	}
	lowest, highest := TariffBounds()
	for _, limit := range []struct {
		key             string
		value, min, max int
	}{
		{"tariff.extra", o.Tariff.Extra, lowest.Extra, highest.Extra},
		{"tariff.rufspiel", o.Tariff.Rufspiel, lowest.Rufspiel, highest.Rufspiel},
		{"tariff.solo", o.Tariff.Solo, lowest.Solo, highest.Solo},
		{"tariff.tout", o.Tariff.Tout, lowest.Tout, highest.Tout},
		{"tariff.sie", o.Tariff.Sie, lowest.Sie, highest.Sie},
	} {
		if limit.value < limit.min || limit.value > limit.max {
			return bad(limit.key, "%s must be from %d to %d, not %d", limit.key, limit.min, limit.max, limit.value)
		}
	}
	return nil
}

// Options spells the rules out.
func (r Rules) Options() Options {
	d := r.data()
	o := Options{
		Preset: d.preset, Deck: r.Deck().Len(), Laufende: d.laufende, Kontra: d.kontra, Knocking: d.knocking,
		AllPass: d.allPass, Durchmarsch: d.durchmarsch, RunAway: int(d.runAway), Tariff: d.tariff,
	}
	for i, b := range bids {
		if d.bids.has(bid(i)) {
			o.Contracts = append(o.Contracts, b.call)
		}
	}
	return o
}

// Deck returns the cards in use.
func (r Rules) Deck() Cards { return r.data().deck() }

func (d *ruleData) deck() Cards {
	if d.shortDeck {
		return ^(Eight.Cards() | Seven.Cards())
	}
	return ^Cards(0)
}

func (d *ruleData) handSize() int { return d.deck().Len() / 4 }

// RunAway returns how many plain cards of the called suit, besides the Sau, allow running away.
func (r Rules) RunAway() int { return int(r.data().runAway) }

// SoloNeedsItsSuit reports whether a Solo may be named only with a plain card of its suit.
func (r Rules) SoloNeedsItsSuit() bool { return r.data().soloNeedsItsSuit }

// ThrowsIn reports whether a deal in which all pass is not played.
func (r Rules) ThrowsIn() bool {
	return r.data().allPass == AllPassRedeal || r.data().allPass == AllPassStock
}

// Ante returns what each of the four pays into the Stock when all pass; 0 where there is no Stock.
func (r Rules) Ante() int {
	if r.data().allPass != AllPassStock {
		return 0
	}
	return r.data().tariff.Extra
}
