package record_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/record"
)

func pickOne[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

func mixedRules(rng *rand.Rand) game.Rules {
	for {
		preset, _ := game.Preset(pickOne(rng, game.Presets()...))
		if rng.IntN(3) == 0 {
			return preset
		}
		o, coin := preset.Options(), func() bool { return rng.IntN(2) == 0 }
		o.Contracts = slices.DeleteFunc(game.Bids(), func(game.Call) bool { return coin() })
		o.Deck, o.RunAway = pickOne(rng, 24, 32), pickOne(rng, 2, 3)
		o.Laufende, o.Kontra, o.Knocking, o.Durchmarsch = coin(), coin(), coin(), coin()
		o.AllPass = pickOne(rng, game.AllPassRedeal, game.AllPassRamsch, game.AllPassMuss, game.AllPassStock, game.AllPassKreuz)
		mixFurtherOptions(rng, &o)
		o.Tariff.Extra, o.Tariff.Sie = rng.IntN(20), 1+rng.IntN(5)
		if rules, err := game.NewRules(o); err == nil {
			return rules
		}
	}
}

func mixFurtherOptions(rng *rand.Rand, o *game.Options) {
	if rng.IntN(2) == 0 {
		for _, call := range o.Contracts {
			if call != game.Call(game.Sie) && !strings.HasSuffix(string(call), "-tout") {
				o.Ranking = append(o.Ranking, call)
			}
		}
		o.Ranking = append(o.Ranking, game.HerzSolo)
		rng.Shuffle(len(o.Ranking), reflect.Swapper(o.Ranking))
	}
	o.Kreuz = pickOne(rng, "", game.KreuzEichelOber, game.KreuzNeither)
	o.RamschTie = pickOne(rng, "", game.RamschTieHighestTrump)
	o.MussWinsTie, o.SoloSchneider = rng.IntN(2) == 0, new(rng.IntN(2) == 0)
	o.LaufendeFrom, o.LaufendeMax, o.Currency = rng.IntN(4), pickOne(rng, 0, 4, 14), pickOne(rng, "", "", "EUR", "NOK", "CHF")
	// Every price, also one that a later version adds.
	for _, price := range reflect.ValueOf(&o.Tariff).Elem().Fields() {
		if rng.IntN(4) == 0 {
			price.SetInt(pickOne[int64](rng, 1, 30, 100))
		}
	}
}

var awkwardNames = []string{
	"Anna", "Anna", "", " ", "Åse  Bø ", "EO", "2", "Trick", "Trick 1: EO", "Schafkopf", "by", "no", "?", "a, b; c", `"x" \n`, "„y“",
	"**b** _i_ `c`", "(a) # b", "one\ntwo\r", "\x1b[31m\u202e\u00a0", "\xff\ufffd", "🐑\U000e0001", "Vorhand", "Bock", "-", "```",
}

// randomRecord stops at any point, and shows all hands, one or none.
func randomRecord(t *testing.T, rng *rand.Rand) game.Record {
	return randomlyPlayed(t, rng, game.Shuffle(mixedRules(rng), rng), 70)
}

func randomlyPlayed(t *testing.T, rng *rand.Rand, g game.Game, mostMoves int) game.Record {
	for moves := rng.IntN(mostMoves); moves > 0 && !g.Phase().Ended(); moves-- {
		var m game.Move
		switch s := g.State(); {
		case len(s.Cards) > 0:
			m.Card = new(pickOne(rng, s.Cards...))
		case len(s.Contracts) > 0:
			m.Contract = new(pickOne(rng, s.Contracts...))
		default:
			m.Call = pickOne(rng, s.Calls[0], s.Calls[0], pickOne(rng, s.Calls...))
		}
		if err := g.Apply(m); err != nil {
			t.Fatal(err)
		}
	}
	view := g.View(rng.IntN(5) - 1)
	r := pickOne(rng, g.Record(), view.Record())
	if rng.IntN(2) == 0 {
		for range 4 {
			r.Names = append(r.Names, pickOne(rng, awkwardNames...))
		}
	}
	if r.Rules.Options().AllPass == game.AllPassStock {
		r.Stock = 40 * rng.IntN(3)
	}
	r.Bock = pickOne(rng, 0, 0, 1, 4)
	if r.Contract != nil && rng.IntN(4) == 0 {
		r.Calls = nil
	}
	return r
}

func mustRead(t *testing.T, text string, want game.Record) {
	t.Helper()
	got, err := record.Parse(text)
	gotJSON, _ := json.Marshal(got)
	wantJSON, _ := json.Marshal(want)
	if err != nil || string(gotJSON) != string(wantJSON) || !slices.Equal(got.Names, want.Names) {
		t.Fatalf("%s\ngot  %s, %v\nwant %s", text, gotJSON, err, wantJSON)
	}
}

func TestTextLosesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		r := randomRecord(t, rng)
		text := record.Format(r)
		mustRead(t, text, r)
		mustRead(t, strings.Join(strings.Fields(text), " "), r)
	}
}

func textFixture(t testing.TB) (text string, r game.Record) {
	written, err := os.ReadFile("testdata/notation-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	meant, err := os.ReadFile("testdata/notation-v1.json")
	if err == nil {
		err = json.Unmarshal(meant, &r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(written), r
}

func TestTextFixtureStaysReadable(t *testing.T) {
	text, want := textFixture(t)
	mustRead(t, text, want)
}

func TestTextSurvivesTheJourney(t *testing.T) {
	text, want := textFixture(t)
	for name, pairs := range map[string][]string{
		"CRLF": {"\n", "\r\n"}, "CR": {"\n", "\r"}, "empty rows": {"\n", "\n\n;;;\n"}, "semicolons": {",", ";"}, "tabs": {", ", "\t", ": ", "\t"},
		"no colons": {":", ""}, "non-breaking": {" ", "\u00a0"}, "quoted reply": {"\n", "\n> "}, "bullets": {"\n", "\n- "},
		"bold": {"\n", "\n**", ":", ":**"}, "title": {"Schafkopf", "\ufeffSpiel vom Freitag\nDatum: 1.5.\n## Schafkopf"}, "no header": {"Schafkopf", "Friday"},
		"fence": {"Schafkopf", "```text\nSchafkopf"}, "curly quotes": {` "`, " „", `"`, "“"},
		"case":                      {"Trick", "TRICK", "EO", "eo", "classic", "Classic", "Rufspiel", "RUFSPIEL"},
		"German":                    {"Rules", "Regeln", "Names", "Spieler", "Auction", "Ansage", "pass", "weiter", "Contract", "Spiel", " by 1", " von Anna", "Trick 2", "2. Stich"},
		"Norwegian":                 {"Rules", "Regler", "Names", "Navn", "Hand", "Hånd", "Auction", "Meldinger", "Contract", "Kontrakt", " by 1", " av forhånd", "Trick", "Stikk"},
		"long cards":                {"EO", "der Alte", "HZ", "Herz 10", "SK", "Schelln-König", "Rufspiel GA by 1", "Anna spielt mit der Blauen"},
		"declarer from the auction": {" by 1", ""}, "hands by name": {"Hand 1", "Anna", "Hand 2", "Ben"},
		"lists": {"Hand 1:", "Hands:\n", "Hand 2:", "", "Hand 3:", "", "Hand 4:", "", "Trick ", ""},
	} {
		t.Run(name, func(t *testing.T) { mustRead(t, strings.NewReplacer(pairs...).Replace(text), want) })
	}
}

func TestLaufendeOfBothPartnersSurviveExportAndImport(t *testing.T) {
	_, r := textFixture(t)
	for _, hands := range [][4][]game.Card{r.Hands, {}} {
		r.Hands = hands
		imported, err := record.Parse(record.Format(r))
		if err != nil {
			t.Fatal(err)
		}
		g, _ := game.Replay(imported)
		result, _ := g.Result()
		if run := result.Laufende; run == nil || !run.Declarers || game.SetOf(run.Cards...).String() != "EO GO HO" {
			t.Errorf("the Laufende are %+v", run)
		}
	}
}

func TestCardsAfterALostToutAreKept(t *testing.T) {
	r, err := record.Parse("Contract: Herz-Solo Tout by 1\nTricks: GO EO H7 H8 EA E7 E8 E9 GA")
	if err != nil || len(r.Plays) != 9 {
		t.Fatal(r, err)
	}
	mustRead(t, record.Format(r), r)
}

func FuzzParseText(f *testing.F) {
	text, _ := textFixture(f)
	f.Add(text)
	f.Add(hochzeitHands + "Hochzeit von Ben mit Dora, E7 zurück\nRegeln: Hausrunde\nStich 1: EO E7")
	f.Add("Rules: hausrunde\nContract: Hochzeit by 2\nPartner: nobody")
	f.Add("Regeln: Preisschafkopf, Kreuz Eichel-Ober, Tarif 0,10/0,20/0,50 €, Kreuz 30 Cent\nKreuzbock")
	f.Add("Rules: classic, ranking Rufspiel Wenz Solo Herz-Solo, all-pass stock, currency NOK\nStock: 4,50\nAuction: Herzsolo")
	f.Add("Regeln wirtshaus, deck 24, kontra: nein\nHand: der Alte, die Blaue, Herz 10\nKlopfen: Vorhand\nAsked: knock 2")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := record.Parse(text)
		if err != nil {
			_ = refusalOf(t, err)
			return
		}
		if again, err := record.Parse(record.Format(r)); err != nil || !reflect.DeepEqual(again, r) {
			t.Fatalf("%+v reads back as %+v, %v", r, again, err)
		}
	})
}

func BenchmarkParseText(b *testing.B) {
	text, _ := textFixture(b)
	for b.Loop() {
		if _, err := record.Parse(text); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkParseTextAtTheLimit(b *testing.B) {
	for name, text := range map[string]string{
		"cards": "Tricks:" + strings.Repeat(" Herz Ober", 100_000), "lines": strings.Repeat("Auction: pass\n", 70_000),
		"brackets": strings.Repeat("(", 1<<20), "compounds": "Contract:" + strings.Repeat(" touttouttoutmitaufmitaufmussmuss", 30_000),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := record.Parse(text); err == nil {
					b.Fatal("no game was read as one")
				}
			}
		})
	}
}

func TestBockIsAKeyWordOnlyBeforeANumber(t *testing.T) {
	const text = "Names: Anna, Bock, Cem, Dora\nBock: EO GO HO SO EU GU HU H7\n%sBock auf 2 Runden?\nBock 2 Runden"
	for line, want := range map[string]int{"": 0, "Bock: 2\n": 2, "bock 1\n": 1} {
		if r, err := record.Parse(fmt.Sprintf(text, line)); err != nil || r.Bock != want || len(r.Hands[1]) != 8 {
			t.Errorf("%q: got %+v, %v", line, r, err)
		}
	}
	if _, err := record.Parse(fmt.Sprintf(text, "Bock: 5\n")); err == nil || !strings.HasPrefix(err.Error(), "line 3:") {
		t.Errorf("five doublings: %v", err)
	}
}
