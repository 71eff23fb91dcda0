package notation

import (
	"cmp"
	"fmt"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/words"
)

var presets = func() map[string]string {
	names := words.Index(map[string]string{
		"basic": "grundspiel grunnspill", "classic": "klassisch klassisk", "tournament": "turnier turnering",
	})
	for _, name := range game.Presets() {
		names[name] = name
	}
	return names
}()

var options = words.Index(map[string]string{
	"deck":        "deck blatt kortstokk",
	"contracts":   "contracts spiele kontrakter",
	"laufende":    "laufende",
	"kontra":      "kontra contra",
	"knocking":    "knocking klopfen legen banking",
	"all_pass":    "allpass alleweiter allepasser",
	"durchmarsch": "durchmarsch",
	"run_away":    "runaway davonlaufen smetteunna",
	"tariff":      "tariff tarif takst",

	"ranking":        "ranking rangfolge reihenfolge rangering",
	"kreuz":          "kreuz",
	"muss_wins_tie":  "musswinstie",
	"laufende_from":  "laufendefrom laufendeab laufendefra",
	"laufende_max":   "laufendemax laufendebis laufendetil",
	"solo_schneider": "soloschneider",
	"ramsch_tie":     "ramschtie",
	"currency":       "currency waehrung valuta",
})

var (
	allPassRules = words.Index(map[game.AllPass]string{
		game.AllPassRedeal: "redeal", game.AllPassRamsch: "ramsch", game.AllPassMuss: "muss", game.AllPassStock: "stock", game.AllPassKreuz: "kreuz kreuzbock",
	})
	kreuzRules = words.Index(map[game.KreuzRule]string{
		game.KreuzForehand: "forehand vorhand forhand", game.KreuzEichelOber: "eichelober eo deralte", game.KreuzNeither: "neither keiner ingen",
	})
	ramschTies = words.Index(map[game.RamschTie]string{
		game.RamschTieTricks: "tricks stiche stikk", game.RamschTieHighestTrump: "highesttrump hoechstertrumpf hoeyestetrumf",
	})
)

// optionAt returns the option that begins at values[i], if any, and how many words name it.
func optionAt(values []token, i int) (name string, used int) {
	if i+1 < len(values) && !values[i+1].apart && words.Fold(values[i+1].text) != "" {
		if name = options[words.Fold(values[i].text+values[i+1].text)]; name != "" {
			return name, 2
		}
	}
	name = options[words.Fold(values[i].text)]
	// Kreuz is also what all may pass into, and has a price.
	if name == "kreuz" && (i+1 == len(values) || values[i+1].apart || values[i+1].isFigure() || options[words.Fold(values[i+1].text)] != "") {
		return "", 0
	}
	return name, 1
}

var switches = words.Index(map[bool]string{true: "yes true on ja an", false: "no false off nein nei aus"})

// setsSwitch tells the option "Kontra: no" from the call "Kontra: 2".
func setsSwitch(tokens []token) bool {
	if len(tokens) < 2 || options[words.Fold(tokens[0].text)] == "" {
		return false
	}
	_, ok := switches[words.Fold(tokens[1].text)]
	return ok
}

func readRules(values []token) (game.Rules, error) {
	var rules game.Rules
	if len(values) > 0 {
		if name := presets[words.Fold(values[0].text)]; name != "" {
			rules, _ = game.Preset(name)
			values = values[1:]
		}
	}
	if len(values) == 0 {
		return rules, nil
	}
	o := rules.Options()
	var tariffs [][]token
	for len(values) > 0 {
		name, used := optionAt(values, 0)
		if name == "" {
			return rules, refuse(game.ErrBadRules, "%s is no preset or option: write one of %s, then any of "+
				"deck, contracts, laufende, kontra, knocking, all-pass, durchmarsch, run-away, tariff, "+
				"ranking, kreuz, muss-wins-tie, laufende-from, laufende-max, solo-schneider, ramsch-tie, currency",
				words.Quote(values[0].text), strings.Join(game.Presets(), ", "))
		}
		end := used
		for ; end < len(values); end++ {
			if next, _ := optionAt(values, end); next != "" && (name != "all_pass" || end > used) {
				break
			}
		}
		// "Laufende ab 3" says that they are paid, too.
		o.Laufende = o.Laufende || name == "laufende_from" && used == 2
		if name == "tariff" {
			tariffs = append(tariffs, values[used:end])
		} else if err := setOption(&o, name, values[used:end]); err != nil {
			return rules, err
		}
		values = values[end:]
	}
	// Prices are read last, since they may be money. Their sign may be all that names the currency.
	for _, tariff := range tariffs {
		for _, t := range tariff {
			o.Currency = cmp.Or(o.Currency, words.Currency(strings.Trim(t.text, "0123456789.")))
		}
		if err := setTariff(&o.Tariff, tariff, o.Currency); err != nil {
			return rules, err
		}
	}
	return game.NewRules(o)
}

func setOption(o *game.Options, name string, values []token) (err error) {
	var want string
	ok := true
	setSwitch := func(field *bool) {
		want, *field = "yes or no", true
		if len(values) > 0 {
			*field, ok = switches[words.Fold(join(values))]
		}
	}
	switch word := words.Fold(join(values)); name {
	case "deck":
		want, ok = "32 or 24", setNumbers(values, &o.Deck)
	case "run_away":
		want, ok = "3 or 2", setNumbers(values, &o.RunAway)
	case "laufende_from":
		want, ok = "a number", setNumbers(values, &o.LaufendeFrom)
	case "laufende_max":
		want, ok = "a number", setNumbers(values, &o.LaufendeMax)
	case "ranking":
		o.Ranking, err = readCalls(values)
	case "kreuz":
		want = "forehand, eichel-ober or neither"
		o.Kreuz, ok = kreuzRules[word]
	case "ramsch_tie":
		want = "tricks or highest-trump"
		o.RamschTie, ok = ramschTies[word]
	case "currency":
		if o.Currency = cmp.Or(words.Currency(word), strings.ToUpper(word)); word == "none" {
			o.Currency = ""
		}
	case "muss_wins_tie":
		setSwitch(&o.MussWinsTie)
	case "solo_schneider":
		o.SoloSchneider = new(bool)
		setSwitch(o.SoloSchneider)
	case "contracts":
		o.Contracts, err = readCalls(values)
	case "all_pass":
		want = "redeal, ramsch, muss, stock or kreuz"
		o.AllPass, ok = allPassRules[word]
	case "laufende":
		setSwitch(&o.Laufende)
	case "kontra":
		setSwitch(&o.Kontra)
	case "knocking":
		setSwitch(&o.Knocking)
	case "durchmarsch":
		setSwitch(&o.Durchmarsch)
	}
	if !ok {
		return refuse(game.ErrBadRules, "%s cannot be %s: write %s", name, words.Quote(join(values)), want)
	}
	return err
}

func setNumbers(values []token, fields ...*int) (ok bool) {
	if len(values) != len(fields) {
		return false
	}
	for i, field := range fields {
		if *field, ok = values[i].number(); !ok {
			return false
		}
	}
	return true
}

// formatRules writes the preset and the options that differ from it.
func formatRules(rules game.Rules) string {
	o := rules.Options()
	preset, _ := game.Preset(o.Preset)
	parts, usual := []string{o.Preset}, spellOptions(preset.Options())
	for i, option := range spellOptions(o) {
		if option != usual[i] {
			parts = append(parts, option)
		}
	}
	return strings.Join(parts, ", ")
}

func spellOptions(o game.Options) []string {
	yesNo := map[bool]string{true: "yes", false: "no"}
	return []string{
		fmt.Sprint("deck ", o.Deck),
		"contracts " + list(o.Contracts, " ", formatCall),
		"laufende " + yesNo[o.Laufende],
		"kontra " + yesNo[o.Kontra],
		"knocking " + yesNo[o.Knocking],
		"all-pass " + string(o.AllPass),
		"durchmarsch " + yesNo[o.Durchmarsch],
		fmt.Sprint("run-away ", o.RunAway),
		"ranking " + list(o.Ranking, " ", formatCall),
		"kreuz " + string(cmp.Or(o.Kreuz, game.KreuzForehand)),
		"muss-wins-tie " + yesNo[o.MussWinsTie],
		fmt.Sprint("laufende-from ", o.LaufendeFrom),
		fmt.Sprint("laufende-max ", o.LaufendeMax),
		"solo-schneider " + yesNo[o.SoloSchneider == nil || *o.SoloSchneider],
		"ramsch-tie " + string(cmp.Or(o.RamschTie, game.RamschTieTricks)),
		"currency " + cmp.Or(o.Currency, "none"),
		"tariff " + formatTariff(o.Tariff, o.Currency),
	}
}
