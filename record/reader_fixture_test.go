package record_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/record"
)

var importNames = []string{"Jörg", "Anna Maria", "Anna", "Sepp von Au"}

// playedOut deals until a contract fits and plays it at random, without doublings.
func playedOut(t testing.TB, rng *rand.Rand, deck int, contract game.Contract) game.Game {
	t.Helper()
	var rules game.Rules
	preset := "wirtshaus"
	if contract.Kind == game.Bettel || contract.Kind == game.Hochzeit {
		preset = "hausrunde"
	}
	if err := json.Unmarshal(fmt.Appendf(nil, `{"preset":%q,"deck":%d}`, preset, deck), &rules); err != nil {
		t.Fatal(err)
	}
	for {
		dealt := game.Shuffle(rules, rng)
		r := game.Record{Rules: rules, Hands: dealt.Record().Hands, Contract: &contract}
		g, err := game.Replay(r)
		if err != nil {
			continue
		}
		for !g.Phase().Ended() {
			if cards := g.Cards(); cards != 0 {
				err = g.Play(cards.At(rng.IntN(cards.Len())))
			} else {
				err = g.Call(game.Pass)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		return g
	}
}

func spaced(cards []game.Card) string { return strings.Trim(fmt.Sprintf("%v", cards), "[]") }

func asJSONLine(g game.Game, _ string) string {
	line, _ := json.Marshal(g.Record())
	return string(line) + "\n"
}

func asOpenschafkopf(g game.Game, contract string) string {
	r := g.Record()
	if r.Contract.HasDeclarer() {
		contract += fmt.Sprint(" von ", r.Contract.Declarer)
	}
	return contract + ": " + strings.ToLower(spaced(r.Plays)) + "\n"
}

func asLog(g game.Game, contract string) string {
	var b strings.Builder
	fmt.Fprintf(&b, "Geber: %s\n", importNames[3])
	for seat, name := range importNames {
		fmt.Fprintf(&b, "%12s hat: %s\n", name, spaced(g.Dealt(seat)))
	}
	result, _ := g.Result()
	verdict := fmt.Sprintf("Die Gegner \nhaben %d Augen", 120-result.Points)
	if c, _ := g.Contract(); c.HasDeclarer() {
		fmt.Fprintf(&b, "%s spielt %s\n", importNames[c.Declarer], contract)
	} else {
		b.WriteString("Es wurde Ramsch gespielt.\n")
		verdict = fmt.Sprintf("Du verlierst den Ramsch. Du hast %d Augen", result.SeatPoints[result.Side[0]])
	}
	for _, trick := range g.Tricks() {
		fmt.Fprintf(&b, "%12s spielt aus: %s\n", importNames[trick.Leader], spaced(trick.Cards))
	}
	return b.String() + verdict + "\nSpiel    Preis    Stock\n    1    50    0\n \n"
}

func asPage(g game.Game, contract string) string {
	var b strings.Builder
	if c, _ := g.Contract(); c.HasDeclarer() {
		contract += " ohne 2 von " + importNames[c.Declarer]
	}
	fmt.Fprintf(&b, "<!DOCTYPE html>\n<h1>%s</h1>\n<table><tr><th>Tarif</th><td>P 10 / 20 / 50</td></tr></table>\n", contract)
	item := func(class, label string, seat int, cards ...game.Card) {
		fmt.Fprintf(&b, `<div class="%s">%s<a data-username="%s"></a>`, class, label, importNames[seat])
		for _, card := range cards {
			fmt.Fprintf(&b, `<span class="card-image fn g2 %s"></span>`, strings.Replace(card.String(), "Z", "X", 1))
		}
		b.WriteString("</div>\n")
	}
	for seat := range importNames {
		item("game-protocol-item", "Karten von:", seat, g.Dealt(seat)...)
	}
	for i := range g.NumPlays() {
		card, seat := g.PlayAt(i)
		item("game-protocol-trick-card", "", seat, card)
	}
	return b.String() + "</html>\n"
}

var importWriters = map[string]func(game.Game, string) string{
	"json": asJSONLine, "openschafkopf": asOpenschafkopf, "log": asLog, "page": asPage,
	"notation": func(g game.Game, _ string) string { return record.Format(g.Record()) + "\n" },
}

func someWenz(t testing.TB) game.Game {
	return playedOut(t, rand.New(rand.NewPCG(1, 1)), 32, game.Contract{Kind: game.Wenz, Declarer: 1})
}

// readGames reads to the end, and fails on any error that is not about one game.
func readGames(t testing.TB, in io.Reader) (games []game.Record, skipped []*record.GameError) {
	t.Helper()
	for reader := record.NewReader(in); ; {
		r, err := reader.Next()
		bad, isBad := errors.AsType[*record.GameError](err)
		switch {
		case isBad:
			skipped = append(skipped, bad)
		case errors.Is(err, io.EOF):
			return games, skipped
		case err != nil:
			t.Fatal(err)
		default:
			games = append(games, r)
		}
	}
}

func resultOf(t testing.TB, r game.Record) game.Result {
	t.Helper()
	g, err := game.Replay(r)
	if err != nil {
		t.Fatal(err)
	}
	result, _ := g.Result()
	return result
}
