package record_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
	"schafkopf/record"
)

const (
	four          = "Schafkopf\nSpieler: Anna, Ben, Cem, Dora\n"
	hochzeitHands = four + "Anna: EO GO HO SO EA EZ GA GZ\nBen: H7 EK E9 GK G9 SA SZ SK\nCem: EU GU HU SU E8 G8 S9 S8\nDora: HA HZ HK H9 H8 E7 G7 S7\n"
)

func TestEveryStageOfAHochzeitReadsBackFromEverySeat(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	named, _ := readOne(t, hochzeitHands+"Ansage: weiter, Hochzeit, weiter, weiter\nSpiel: Hochzeit")
	g, _ := game.Replay(named)
	seen := map[string]int{"Given:": 0, "Returned:": 0, "exchange 1": 0, "hochzeit 1": 0, "thrown in": 0, " points;": 0}
	for range 600 {
		r := randomlyPlayed(t, rng, g, pickOne(rng, 6, 90))
		text := record.Format(r)
		mustRead(t, text, r)
		mustRead(t, strings.Join(strings.Fields(text), " "), r)
		for stage := range seen {
			seen[stage] += strings.Count(text, stage)
		}
	}
	for stage, n := range seen {
		if n == 0 {
			t.Errorf("no record had %q", stage)
		}
	}
}

func TestFurtherGamesAsPeopleTypeThem(t *testing.T) {
	const married = "Contract: Hochzeit by 2 with 4 (Ben, Dora)\nReturned: E7\n"
	for typed, want := range map[string]string{
		hochzeitHands + "Hochzeit von Ben mit Dora\nZurück: E7":                                          married,
		hochzeitHands + "Hochzeit von Ben mit Dora, Eichel 7 zurück":                                     married,
		hochzeitHands + "Ben spielt Hochzeit mit Dora\nDora gibt die Eichel 7 zurück":                    married,
		hochzeitHands + "Spiel: Ben und Dora spielen Hochzeit\nzruck e7":                                 married,
		hochzeitHands + "Kontrakt: Hochzeit av Ben med Dora\nDora gir E7 tilbake":                        married,
		hochzeitHands + "Hochzeit by Ben\nPartner: Dora\nDora returns E7":                                married,
		hochzeitHands + "Hochzeit von Ben, keiner nimmt an":                                              "thrown in",
		hochzeitHands + "Hochzeit von Ben\nZusammengeworfen":                                             "thrown in",
		hochzeitHands + "Hochzeit av Ben\nPartner: ingen":                                                "thrown in",
		"Hochzeit von 2 mit 4\nE7 zurück\nStich 1: EO E7 EU H8":                                          "Returned: E7",
		four + "Ben spuit an Bettl":                                                                      "Rules: hausrunde",
		four + "Kreuzbock\nStich 1: EO":                                                                  "Rules: preisschafkopf",
		four + "Kreuz":                                                                                   "Contract: Kreuz\n",
		four + "Bettel von Anna\nStiche: EA E7 E8 E9 GA G7 G8 G9":                                        "Trick 2: GA G7 G8 G9\n(lost; Anna -150,",
		four + "Ansage: Herzsolo, weiter":                                                                "Auction: Solo, pass",
		four + "Regeln: basic, Rangfolge Rufspiel Solo Herzsolo\nAnsage: Solo, Herz Solo, Herzsolo Tout": "Auction: Solo, Herz-Solo, Herz-Solo-Tout",
		four + "Ansage: I dad spuin, Weiter, Weiter, Weiter\nAnna spuit Mit der Blauen\nStich 1: EO\nStoß: Ben\nRetour: Anna\nBock: 1": "Rufspiel GA by 1 (Anna)\nKontra: 2 (Ben)\nRe: 1",
		four + "Spiel: Mit der Schellnsau von Cem":                                        "Rufspiel SA by 3",
		four + "Regeln: basic, Tarif 0,10/0,20/0,50 €, Herz-Solo 60 Cent":                 "currency EUR, tariff 0.10/0.20/0.50/2/4 Herz-Solo 0.60\n",
		four + "Pott: 4 kr\nRegler: basic, takst 1/2/5 kr, valuta NOK, alle passer stock": "tariff 1.00/2.00/5.00/2/4\nNames: Anna, Ben, Cem, Dora\nStock: 4.00",
		four + "Regeln: basic, Laufende ab 2, alle weiter Kreuz, Kreuz Eichel-Ober":       "laufende yes, all-pass kreuz, kreuz eichel-ober, laufende-from 2",
		four + "Regeln: basic, Tarif 5,10,25":                                             "tariff 5/10/25/2/4",
	} {
		if r, warnings := readOne(t, typed); !strings.Contains(record.Format(r), want) || len(warnings) > 0 && warnings[len(warnings)-1].Code != "rules_assumed" {
			t.Errorf("%q: got\n%s%v, want %q", typed, record.Format(r), warnings, want)
		}
	}
}

func TestFaultsOfFurtherGamesNameTheirCause(t *testing.T) {
	for typed, want := range map[string]struct {
		code string
		line int
	}{
		"Hochzeit von Ben\nStich 1: EO":                         {"no_partner", 7},
		"Hochzeit von Ben mit Dora\nStich 1: EO":                {"no_exchange", 7},
		"Hochzeit von Ben mit Dora\nZurück: HA":                 {"returns_trump", 8},
		"Hochzeit von Ben mit Dora\nZurück: EA":                 {"not_in_hand", 8},
		"Hochzeit von Ben mit Dora\nPartner: Cem":               {"two_partners", 8},
		"Hochzeit von Anna mit Dora":                            {"no_hochzeit", 7},
		"Wenz von Ben\nZurück: E7":                              {"only_hochzeit", 8},
		"Regeln: basic, Währung EUR, Tarif 0,20/0,50/1":         {"bad_rules", 7},
		"Regeln: basic, Tarif 1,50/2,50/5":                      {"bad_rules", 7},
		"Regeln: basic, all-pass stock, currency EUR\nStock: 4": {"bad_record", 8},
		"Regeln: basic, Tarif 0.10/0.20/0.50":                   {"bad_rules", 7},
	} {
		_, err := record.NewReader(strings.NewReader(hochzeitHands + typed)).Next()
		if err == nil {
			t.Fatalf("%q is read", typed)
		}
		if f := finding.Of(err); f.Code != want.code || f.Line != want.line || f.Code != "bad_record" && strings.Contains(f.Text(0).In("de"), "nicht als Spiel") {
			t.Errorf("%q: %s: %v", typed, f.Code, err)
		}
	}
}

func TestCardsAfterALostBettelAreKept(t *testing.T) {
	r, err := record.Parse("Rules: hausrunde\nContract: Bettel by 1\nTricks: EA E7 E8 E9 GA G7 G8 G9 SA")
	if err != nil || len(r.Plays) != 9 {
		t.Fatal(r, err)
	}
	mustRead(t, record.Format(r), r)
}

func TestTalkOfAHochzeitStaysTalk(t *testing.T) {
	for _, talk := range []string{"Morgen ist Hochzeit", "Hochzeit von Vroni mit Toni", "Mein Partner war schuld", "Gib EA zurück", "Lieber Herzsolo als Bettel", "Kreuz"} {
		if r, warnings := readOne(t, table+solo+talk); r.Contract.Kind != game.Solo || len(warnings) != 1 || warnings[0].Code != "taken_for_talk" {
			t.Errorf("%q: %v, %v", talk, r.Contract, warnings)
		}
	}
}

func TestAnotherProgramsHochzeitIsToldByItsHandsAndTricks(t *testing.T) {
	g := playedOut(t, rand.New(rand.NewPCG(5, 5)), 32, game.Contract{Kind: game.Hochzeit, Declarer: 1, Accepted: true, Partner: 3})
	want, _ := json.Marshal(g.Record().Contract)
	for _, write := range []func(game.Game, string) string{asLog, asPage} {
		r, _ := readOne(t, write(g, "Hochzeit"))
		if got, _ := json.Marshal(r.Contract); string(got) != string(want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if _, err := record.NewReader(strings.NewReader(asOpenschafkopf(g, "Hochzeit"))).Next(); err == nil || finding.Of(err).Code != "no_exchange" {
		t.Errorf("without hands: %v", err)
	}
}

func TestALogsRamschTieGoesAgainstTheHighestTrump(t *testing.T) {
	for rng := rand.New(rand.NewPCG(6, 6)); ; {
		g := playedOut(t, rng, 32, game.Contract{Kind: game.Ramsch})
		if result, _ := g.Result(); result.Reason != game.ReasonTieTricks {
			continue
		}
		if r, _ := readOne(t, asLog(g, "")); resultOf(t, r).Reason != game.ReasonTieHighestTrump {
			t.Errorf("%+v", resultOf(t, r))
		}
		return
	}
}
