package record_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"schafkopf/game"
	"schafkopf/record"
)

func TestReaderReadsEveryContractInEveryFormat(t *testing.T) {
	for name, contract := range map[string]game.Contract{
		"Mit der Grün-Ass":              {Kind: game.Rufspiel, Suit: game.Gras, Declarer: 3},
		"Sauspiel auf die Hundsgfickte": {Kind: game.Rufspiel, Suit: game.Schellen, Declarer: 2},
		"Herz-Solo":                     {Kind: game.Solo, Suit: game.Herz, Declarer: 1},
		"Eichel-Solo-Tout":              {Kind: game.Solo, Suit: game.Eichel, Tout: true},
		"Wenz Tout":                     {Kind: game.Wenz, Tout: true, Declarer: 2},
		"Schelln-Wenz":                  {Kind: game.Farbwenz, Suit: game.Schellen},
		"Gras-Farbwenz":                 {Kind: game.Farbwenz, Suit: game.Gras},
		"Geier":                         {Kind: game.Geier, Declarer: 1},
		"Grün-Geier":                    {Kind: game.Farbgeier, Suit: game.Gras, Declarer: 3},
		"Bettel":                        {Kind: game.Bettel, Declarer: 2},
		"Ramsch":                        {Kind: game.Ramsch},
	} {
		for _, deck := range []int{24, 32} {
			g := playedOut(t, rand.New(rand.NewPCG(7, 7)), deck, contract)
			want, _ := g.Result()
			for format, write := range importWriters {
				games, skipped := readGames(t, strings.NewReader(write(g, name)))
				if len(games) != 1 || len(skipped) != 0 {
					t.Fatalf("%s, %s, %d cards: %d games, skipped %v", name, format, deck, len(games), skipped)
				}
				if *games[0].Contract != contract || !slices.Equal(games[0].Plays, g.Record().Plays) {
					t.Errorf("%s, %s: read %+v", name, format, games[0])
				}
				handsUntold := format == "openschafkopf" && g.NumPlays() < deck
				if got := resultOf(t, games[0]); !handsUntold && got.Payout != want.Payout {
					t.Errorf("%s, %s: pays %v, want %v", name, format, got.Payout, want.Payout)
				}
			}
		}
	}
}

func TestReaderSkipsOneBadGame(t *testing.T) {
	g := someWenz(t)
	first := g.Record().Plays[0].String()
	for format, write := range importWriters {
		good := write(g, "Wenz")
		firstLine, rest, _ := strings.Cut(good, "\n")
		for damage, bad := range map[string]string{
			"unknown card": strings.NewReplacer(first, "Q5", strings.ToLower(first), "q5").Replace(good),
			"too large":    strings.TrimSuffix(firstLine, "}") + strings.Repeat(" ", 2<<20) + "\n" + rest,
		} {
			games, skipped := readGames(t, strings.NewReader(good+bad+good))
			if len(games) != 2 || len(skipped) != 1 || skipped[0].Game != 2 || skipped[0].Line != strings.Count(good, "\n")+1 {
				t.Errorf("%s, %s: %d games, skipped %v", format, damage, len(games), skipped)
			} else if damage == "too large" && !strings.Contains(skipped[0].Error(), "1 MB") {
				t.Errorf("%s: %v does not name the limit", format, skipped[0])
			}
		}
	}
}

func TestReaderReadsEveryLayoutOfJSON(t *testing.T) {
	g := someWenz(t)
	r := g.Record()
	r.Names = []string{`{"`, `\`, "}", "Ø"}
	wrapped := map[string]any{"game": r, "result": resultOf(t, r)}
	many := slices.Repeat([]any{r, wrapped}, 20)
	array, _ := json.Marshal(many)
	pretty, _ := json.MarshalIndent(many, "", "  ")
	single, _ := json.MarshalIndent(wrapped, "", "\t")
	for _, text := range []string{string(array), string(pretty), strings.Repeat(string(single), 40)} {
		games, skipped := readGames(t, strings.NewReader(text))
		if len(games) != 40 || len(skipped) != 0 || !reflect.DeepEqual(games[39], r) {
			t.Errorf("%.30q: %d games, skipped %v", text, len(games), skipped)
		}
	}
	line := asJSONLine(g, "")
	games, skipped := readGames(t, strings.NewReader(line[9:]+line+line[:90]+"\n"+line+"nonsense\n"+line))
	if len(games) != 3 || len(skipped) != 3 {
		t.Errorf("damaged lines: %d games, skipped %v", len(games), skipped)
	}
}

func TestReaderDecodesText(t *testing.T) {
	log := asLog(someWenz(t), "Wenz")
	ascii := strings.Repeat(strings.ReplaceAll(log, "ö", "oe"), 20)
	for name, text := range map[string]string{
		"BOM":         "\ufeff" + log,
		"CRLF":        strings.ReplaceAll(log, "\n", "\r\n"),
		"CR":          strings.ReplaceAll(log, "\n", "\r"),
		"late umlaut": ascii + strings.ReplaceAll(log, "ö", "\xf6"),
	} {
		games, skipped := readGames(t, iotest.OneByteReader(strings.NewReader(text)))
		if len(skipped) != 0 || !slices.Equal(games[len(games)-1].Names, importNames) {
			t.Errorf("%s: skipped %v, read %v", name, skipped, games)
		}
	}
}

func TestReaderChecksWhatALogStates(t *testing.T) {
	log := asLog(someWenz(t), "Wenz")
	for want, text := range map[string]string{
		"card points": strings.Replace(log, "haben ", "haben 9", 1),
		"Schieber":    strings.Replace(log, "\n", "\nSpielart: Schieber\n", 1),
		"the lead is": strings.Replace(log, "Jörg spielt aus", "Anna spielt aus", 1),
		"breaks off":  log[:strings.LastIndex(log[:strings.LastIndex(log, "spielt aus")], "\n")],
	} {
		if _, skipped := readGames(t, strings.NewReader(text)); len(skipped) != 1 || !strings.Contains(skipped[0].Error(), want) {
			t.Errorf("skipped %v, want %q", skipped, want)
		}
	}
}

func TestReaderKeepsThrownInDeals(t *testing.T) {
	log, _, _ := strings.Cut(asLog(someWenz(t), "Wenz"), "Anna Maria spielt Wenz")
	page, _, _ := strings.Cut(asPage(someWenz(t), "Wenz"), `<div class="game-protocol-trick-card"`)
	for _, text := range []string{log + "Es wurde zusammengeworfen.", strings.Replace(page, "Wenz ohne 2 von Anna Maria", "Zamgworfen", 1)} {
		games, skipped := readGames(t, strings.NewReader(text))
		if len(games) != 1 {
			t.Fatal(skipped)
		}
		if g, _ := game.Replay(games[0]); g.Phase() != game.PhaseRedeal {
			t.Errorf("phase %v", g.Phase())
		}
	}
}

func TestReaderTakesAPagesTariffAndDoublings(t *testing.T) {
	rows := `€ 0,05 / 1,00</td></tr><tr><th>Klopfer</th><td><a>Anna</a>, <a>Jörg</a></td></tr>
		<tr><th>Kontra und Retour</th><td><a>Sepp von Au</a>, <a>Anna Maria</a>`
	games, skipped := readGames(t, strings.NewReader(strings.Replace(asPage(someWenz(t), "Wenz"), "P 10 / 20 / 50", rows, 1)))
	if len(games) != 1 {
		t.Fatal(skipped)
	}
	r := games[0]
	if got := fmt.Sprint(r.Knocks, r.Doubles); got != "[0 2] [3 1]" || r.Rules.Tariff() != (game.Tariff{Extra: 5, Rufspiel: 100, Solo: 100, Tout: 2, Sie: 4}) {
		t.Error(got)
	}
}

func TestReaderReadsATypedGameWithoutItsFirstLine(t *testing.T) {
	g := someWenz(t)
	_, text, _ := strings.Cut(record.Format(g.Record()), "\n")
	if games, skipped := readGames(t, strings.NewReader(text)); len(games) != 1 || !reflect.DeepEqual(games[0], g.Record()) {
		t.Error(games, skipped)
	}
}

func TestReaderSaysWhyItEnds(t *testing.T) {
	for _, text := range []string{"", "Dear Anna,\nsee you on Friday.\n"} {
		if _, err := record.NewReader(strings.NewReader(text)).Next(); err == nil || !strings.Contains(err.Error(), "no game found") {
			t.Errorf("%q: %v", text, err)
		}
	}
	if _, err := record.NewReader(iotest.ErrReader(io.ErrClosedPipe)).Next(); !errors.Is(err, io.ErrClosedPipe) {
		t.Error(err)
	}
}

// FuzzReader reaches the parser of every format through its seeds.
func FuzzReader(f *testing.F) {
	for _, write := range importWriters {
		f.Add(write(someWenz(f), "Wenz"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		reader := record.NewReader(strings.NewReader(text))
		for range len(text) + 2 {
			r, err := reader.Next()
			if err == nil {
				resultOf(t, r)
			} else if _, skipped := errors.AsType[*record.GameError](err); !skipped {
				return
			}
		}
		t.Fatal("the reader does not end")
	})
}

func BenchmarkReader(b *testing.B) {
	for format, write := range importWriters {
		b.Run(format, func(b *testing.B) {
			text := strings.Repeat(write(someWenz(b), "Wenz"), 1000)
			for b.Loop() {
				readGames(b, strings.NewReader(text))
			}
		})
	}
}
