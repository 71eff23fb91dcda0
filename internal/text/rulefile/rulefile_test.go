package rulefile

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"schafkopf/game"
)

func TestEveryOptionHoweverTheFileWasSaved(t *testing.T) {
	want := game.Options{
		Preset: "classic", Deck: 24, Contracts: []game.Call{"rufspiel", "geier", "wenz", "solo", "solo-tout"},
		Kontra: true, Knocking: true, AllPass: game.AllPassRamsch, Durchmarsch: true, RunAway: 2,
		Tariff: game.Tariff{Extra: 5, Rufspiel: 10, Solo: 30, Tout: 3, Sie: 8},
	}
	saved, err := os.ReadFile("testdata/format1.toml")
	if err != nil {
		t.Fatal(err)
	}
	clean := string(saved)
	for _, text := range []string{
		clean, "\ufeff" + clean, strings.ToUpper(clean), strings.ReplaceAll(clean, "\n", "\r\n\r\n"), "# Gr\xfcn\n" + clean,
		strings.ReplaceAll(clean, " ", "\u00a0"), strings.ReplaceAll(clean, " ", "\u202f\u200b"), strings.ReplaceAll(clean, "\n", "\r"),
		strings.NewReplacer(` "`, " „", `["`, "[„", `"`, "“", "-", "–").Replace(clean), strings.ReplaceAll(clean, `"`, "’"),
	} {
		if rules, err := read(strings.NewReader(text)); err != nil || !reflect.DeepEqual(rules.Options(), want) {
			t.Errorf("%.30q: %+v, %v", text, rules.Options(), err)
		}
	}
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"deck = 24\n\nkontre = true":                            `line 3: unknown key "kontre"`,
		"\n[tariff]\nsolo = 5\nwens = 3":                        `line 4: unknown key "tariff.wens"`,
		"\ntariff = { solo = 0 }":                               "line 2: tariff.solo must be",
		"\n\n[tarif]\nsolo = 5":                                 `line 3: unknown key "tarif"`,
		"preset = 'classic'\ndurchmarsch = true":                "line 2: durchmarsch needs",
		"preset = 'tournament'\ncontracts = ['solo']":           "line 2: all_pass muss needs rufspiel",
		"deck = 32\nkontra = 'yes'":                             "line 2: kontra has the wrong type",
		"deck = 32\npreset = classic":                           "line 2: ",
		"\n":                                                    "sets no rule",
		"[tariff]\nsolo = 0,50":                                 "line 2: tariff.solo: \"0,50\" is money, but the rules name no currency",
		"currency = 'NOK'\n[tariff]\nsolo = '0,50 €'":           "line 3: tariff.solo: \"0,50 €\" is not in the rules' currency",
		"currency = 'NOK'\n[tariff]\nsolo = 1.000":              "line 3: tariff.solo: \"1.000\" is ambiguous",
		"currency = 'EUR'\n[tariff]\nrufspiel = 0,50\nsolo = 1": "line 4: tariff.solo: \"1\" is ambiguous",
		"currency = 'EUR'\ntariff = { solo = 0,50 }":            "line 2: ",
		"\ncurrency = 'kr'":                                     "line 2: currency must be",
		"\nranking = ['solo']":                                  "line 2: the ranking lacks rufspiel",
		"\nkreuz = 'dealer'":                                    "line 2: kreuz must be",
		"deck = 32\ndeck = 24":                                  "line 2: ",
		"\ncontracts = ['grand']":                               `line 2: "grand" is no contract`,
		"# " + strings.Repeat("long comment ", 10_000):          "at most",
	} {
		if _, err := read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestPricesAsPeopleWriteThem(t *testing.T) {
	for typed, want := range map[string]int{
		"20": 20, "0,20": 20, "0.20": 20, "0,2": 20, `"0,20 €"`: 20, "0,20\u00a0€ # each": 20, "€0.29": 29, "20 Cent": 20,
		"1 €": 100, "1,-": 100, "1.0": 100, "'2 EUR'": 200, "1,15 Euro": 115,
	} {
		for _, currency := range []string{"EUR", "€"} {
			rules, err := read(strings.NewReader("currency = '" + currency + "'\n[tariff]\nbettel = " + typed))
			if err != nil || rules.Tariff().Bettel != want || rules.Currency() != "EUR" {
				t.Errorf("%s: %+v, %v", typed, rules.Tariff(), err)
			}
		}
	}
}

func TestLoad(t *testing.T) {
	if rules, err := Load("Wirtshaus"); err != nil || rules.Options().Preset != "wirtshaus" {
		t.Errorf("%v, %v", rules, err)
	}
	if _, err := Load("wirtshuas"); err == nil || !strings.Contains(err.Error(), "wirtshaus") {
		t.Errorf("a misspelt preset gives %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("preset = 'classic'\n[tariff]\nsolo = 5")
	f.Add("currency = '€'\nranking = ['solo', 'rufspiel', 'herz-solo']\n[tariff]\nsolo = 0,50 €\nwenz = '30 Cent'")
	f.Add("[[tariff]]\na.b = nan")
	f.Fuzz(func(t *testing.T, text string) {
		rules, err := read(strings.NewReader(text))
		if err != nil {
			return
		}
		var again game.Rules
		written, _ := json.Marshal(rules)
		if err := json.Unmarshal(written, &again); err != nil || again != rules {
			t.Errorf("%s does not read back: %v", written, err)
		}
	})
}
