package notation

import (
	"fmt"
	"slices"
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
})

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
	for len(values) > 0 {
		name := options[words.Fold(values[0].text)]
		if name == "" {
			return rules, refuse(game.ErrBadRules, "%s is no preset or option: write one of %s, then any of "+
				"deck, contracts, laufende, kontra, knocking, all-pass, durchmarsch, run-away, tariff",
				words.Quote(values[0].text), strings.Join(game.Presets(), ", "))
		}
		end := 1
		for end < len(values) && options[words.Fold(values[end].text)] == "" {
			end++
		}
		if err := setOption(&o, name, values[1:end]); err != nil {
			return rules, err
		}
		values = values[end:]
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
	switch t := &o.Tariff; name {
	case "deck":
		want, ok = "32 or 24", setNumbers(values, &o.Deck)
	case "run_away":
		want, ok = "3 or 2", setNumbers(values, &o.RunAway)
	case "tariff":
		want = "10/20/50, or 10/20/50/2/4 with the factors of a Tout and a Sie"
		ok = setNumbers(values, &t.Extra, &t.Rufspiel, &t.Solo) || setNumbers(values, &t.Extra, &t.Rufspiel, &t.Solo, &t.Tout, &t.Sie)
	case "contracts":
		o.Contracts, err = readCalls(values)
	case "all_pass":
		want, o.AllPass = "redeal, ramsch, muss or stock", game.AllPass(words.Fold(join(values)))
		ok = slices.Contains([]game.AllPass{game.AllPassRedeal, game.AllPassRamsch, game.AllPassMuss, game.AllPassStock}, o.AllPass)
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
	yesNo, t := map[bool]string{true: "yes", false: "no"}, o.Tariff
	return []string{
		fmt.Sprint("deck ", o.Deck),
		"contracts " + list(o.Contracts, " ", formatCall),
		"laufende " + yesNo[o.Laufende],
		"kontra " + yesNo[o.Kontra],
		"knocking " + yesNo[o.Knocking],
		"all-pass " + string(o.AllPass),
		"durchmarsch " + yesNo[o.Durchmarsch],
		fmt.Sprint("run-away ", o.RunAway),
		fmt.Sprintf("tariff %d/%d/%d/%d/%d", t.Extra, t.Rufspiel, t.Solo, t.Tout, t.Sie),
	}
}
