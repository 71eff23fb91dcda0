package game

import (
	"cmp"
	"slices"
	"strings"
)

// AllPass says what happens when nobody bids.
type AllPass string

// The ways to go on when nobody bids.
const (
	AllPassRedeal AllPass = "redeal"
	AllPassRamsch AllPass = "ramsch"
	AllPassMuss   AllPass = "muss"
	AllPassStock  AllPass = "stock"
	AllPassKreuz  AllPass = "kreuz"
)

func (a AllPass) needsRufspiel() bool { return a == AllPassMuss || a == AllPassStock }

// KreuzRule says whose side needs 61 in a Kreuz.
type KreuzRule string

// The rules for a Kreuz. With KreuzNeither, 60 to 60 pays nothing.
const (
	KreuzForehand   KreuzRule = "forehand"
	KreuzEichelOber KreuzRule = "eichel-ober"
	KreuzNeither    KreuzRule = "neither"
)

// RamschTie says what decides first between those with most points in a Ramsch.
type RamschTie string

// The first tie-breaks.
const (
	RamschTieTricks       RamschTie = "tricks"
	RamschTieHighestTrump RamschTie = "highest-trump"
)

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

	// Each option below is as usual at its zero value. A key that JSON omits takes the preset's value, so no
	// preset may set an option that is omitted when zero.

	// Ranking orders the contracts that are no Tout and no Sie, low to high. It may hold [HerzSolo].
	Ranking []Call    `json:"ranking,omitempty"`
	Kreuz   KreuzRule `json:"kreuz,omitempty"`
	// MussWinsTie gives the side of a Muss Rufspiel the thresholds of a defence.
	MussWinsTie bool `json:"muss_wins_tie,omitempty"`
	// LaufendeFrom and LaufendeMax replace each contract's own bounds.
	LaufendeFrom int `json:"laufende_from"`
	LaufendeMax  int `json:"laufende_max"`
	// SoloSchneider is false where Schneider and Schwarz are paid only when two play against two.
	SoloSchneider *bool     `json:"solo_schneider,omitempty"`
	RamschTie     RamschTie `json:"ramsch_tie,omitempty"`
	// Currency is an ISO 4217 code. Amounts are then hundredths of it.
	Currency string `json:"currency,omitempty"`
}

// Rules is a checked rule set. The zero value is the basic game. Rules are comparable.
type Rules struct{ custom ruleData }

type ruleData struct {
	preset           string
	bids             bidList // low to high
	ranking          bidList // empty where it is the usual one
	shortDeck        bool
	laufende         bool
	kontra           bool
	knocking         bool
	durchmarsch      bool
	soloNeedsItsSuit bool
	mussWinsTie      bool
	flatSolos        bool
	tieByTrump       bool
	runAway          uint8
	minRun, maxRun   uint8
	allPass          AllPass
	kreuz            KreuzRule
	currency         string
	tariff           Tariff
}

func rulesOf(d ruleData) Rules {
	if d == presets[0] {
		return Rules{}
	}
	return Rules{d}
}

func (r *Rules) data() *ruleData {
	if r.custom.bids == "" {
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
	if err := cmp.Or(o.checkContracts(), o.checkRanking(), o.check(), o.Tariff.check(func(string) bool { return false })); err != nil {
		return Rules{}, err
	}
	d := ruleData{
		preset: o.Preset, soloNeedsItsSuit: base.SoloNeedsItsSuit(),
		shortDeck: o.Deck == 24, laufende: o.Laufende, kontra: o.Kontra, knocking: o.Knocking,
		allPass: o.AllPass, durchmarsch: o.Durchmarsch, runAway: uint8(o.RunAway), tariff: o.Tariff,
		mussWinsTie: o.MussWinsTie, minRun: uint8(o.LaufendeFrom), maxRun: uint8(o.LaufendeMax),
		flatSolos: o.SoloSchneider != nil && !*o.SoloSchneider, tieByTrump: o.RamschTie == RamschTieHighestTrump,
		currency: o.currency(),
	}
	d.bids, d.ranking = o.ladder()
	if o.Kreuz != KreuzForehand {
		d.kreuz = o.Kreuz
	}
	return rulesOf(d), nil
}

func (o Options) currency() string {
	if strings.EqualFold(o.Currency, "none") {
		return ""
	}
	return strings.ToUpper(o.Currency)
}

func (o Options) checkContracts() *Error {
	known := Bids()
	for i, call := range o.Contracts {
		if !slices.Contains(known, call) {
			return refuse(ErrBadRules, "%.30q is no contract: choose from %v", call, known).at("contracts", i)
		}
	}
	return nil
}

func (o Options) playsOut() bool {
	return slices.ContainsFunc(o.Contracts, func(call Call) bool { return call != Call(Sie) })
}

// LaufendeBounds returns what [NewRules] accepts: LaufendeFrom up to highestFrom, and
// LaufendeMax from there, or from usualFrom where that is not set, up to highestMax.
func LaufendeBounds() (usualFrom, highestFrom, highestMax int) { return 3, 8, 14 }

func (o Options) check() *Error {
	usualFrom, longestSoloRun, longestRun := LaufendeBounds()
	bad := func(key, format string, args ...any) *Error { return refuse(ErrBadRules, format, args...).at(key, 0) }
	switch from, currency := cmp.Or(o.LaufendeFrom, usualFrom), o.currency(); {
	case o.Deck != 24 && o.Deck != 32:
		return bad("deck", "deck must be 32 or 24, not %d", o.Deck)
	case !o.playsOut():
		return bad("contracts", "contracts must hold at least one game that is played out")
	case !slices.Contains([]AllPass{AllPassRedeal, AllPassRamsch, AllPassMuss, AllPassStock, AllPassKreuz}, o.AllPass):
		return bad("all_pass", "all_pass must be redeal, ramsch, muss, stock or kreuz, not %.30q", o.AllPass)
	case o.AllPass.needsRufspiel() && !o.allows(Call(Rufspiel)):
		return bad("all_pass", "all_pass %s needs rufspiel among the contracts", o.AllPass)
	case o.Durchmarsch && o.AllPass != AllPassRamsch:
		return bad("durchmarsch", "durchmarsch needs all_pass ramsch")
	case o.RunAway != 2 && o.RunAway != 3:
		return bad("run_away", "run_away must be 3 or 2 cards besides the Sau, not %d", o.RunAway)
	case !slices.Contains([]KreuzRule{"", KreuzForehand, KreuzEichelOber, KreuzNeither}, o.Kreuz):
		return bad("kreuz", "kreuz must be forehand, eichel-ober or neither, not %.30q", o.Kreuz)
	case !slices.Contains([]RamschTie{"", RamschTieTricks, RamschTieHighestTrump}, o.RamschTie):
		return bad("ramsch_tie", "ramsch_tie must be tricks or highest-trump, not %.30q", o.RamschTie)
	case from < 1 || from > longestSoloRun:
		return bad("laufende_from", "laufende_from must be from 1 to %d, not %d", longestSoloRun, from)
	case o.LaufendeMax != 0 && (o.LaufendeMax < from || o.LaufendeMax > longestRun):
		return bad("laufende_max", "laufende_max must be from %d, where Laufende begin to count, to %d, not %d", from, longestRun, o.LaufendeMax)
	case currency != "" && (len(currency) != 3 || strings.Trim(currency, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != ""):
		return bad("currency", "currency must be a code of three letters, such as EUR or NOK, not %.30q", o.Currency)
	}
	return nil
}

// Options spells the rules out.
func (r Rules) Options() Options {
	d := r.data()
	o := Options{
		Preset: d.preset, Deck: r.Deck().Len(), Laufende: d.laufende, Kontra: d.kontra, Knocking: d.knocking,
		AllPass: d.allPass, Durchmarsch: d.durchmarsch, RunAway: int(d.runAway), Tariff: d.tariff,
		Ranking: d.ranking.calls(), Kreuz: d.kreuz, MussWinsTie: d.mussWinsTie,
		LaufendeFrom: int(d.minRun), LaufendeMax: int(d.maxRun), Currency: d.currency,
	}
	for i, b := range bids {
		if b.suit == 0 && strings.IndexByte(string(d.bids), byte(i)) >= 0 {
			o.Contracts = append(o.Contracts, b.call)
		}
	}
	if d.flatSolos {
		o.SoloSchneider = new(false)
	}
	if d.tieByTrump {
		o.RamschTie = RamschTieHighestTrump
	}
	return o
}

// Tariff returns the prices as they are set.
func (r Rules) Tariff() Tariff { return r.data().tariff }

// Currency returns the code of the currency whose hundredths the amounts are, or "" where they are points.
func (r Rules) Currency() string { return r.data().currency }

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
	return r.data().tariff.Filled().Stock
}
