package ledger

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/fault"
)

// pub keeps a book through the JSON of its log.
type pub struct {
	t testing.TB
	Book
	log []Change
	now int64
}

func openPub(t testing.TB, rulesJSON string, players ...string) *pub {
	t.Helper()
	var rules game.Rules
	if err := json.Unmarshal([]byte(rulesJSON), &rules); err != nil {
		t.Fatal(err)
	}
	p := &pub{t: t, now: 1}
	p.must(Open(rules, players, "", "key", p.now))
	return p
}

func (p *pub) must(c Change, err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
	var stored Change
	text, _ := json.Marshal(c)
	if err := errors.Join(json.Unmarshal(text, &stored), p.Replay([]Change{stored})); err != nil {
		p.t.Fatal(err)
	}
	p.log = append(p.log, stored)
}

func (p *pub) entry(text string) (e Entry) {
	p.t.Helper()
	if err := json.Unmarshal([]byte(text), &e); err != nil {
		p.t.Fatal(err)
	}
	return e
}

// add returns the new row's number.
func (p *pub) add(text string) int {
	p.t.Helper()
	c, _, err := p.Add(p.entry(text), p.now)
	p.must(c, err)
	return p.seq
}

func (p *pub) correct(row int, e *Entry) {
	p.t.Helper()
	c, _, err := p.Correct(row, e, p.now)
	p.must(c, err)
}

func (p *pub) sheet() *Sheet { return Of(&p.Book, nil, p.now) }

// want compares each row: its amounts in the order of the names, and last the Stock.
func (p *pub) want(rows ...[]int) {
	p.t.Helper()
	var got [][]int
	for _, line := range slices.Concat(p.evenings...) {
		var row []int
		for _, name := range p.names {
			row = append(row, line.Amounts[name])
		}
		got = append(got, append(row, line.Stock))
	}
	if !reflect.DeepEqual(got, rows) {
		p.t.Errorf("got  %v\nwant %v", got, rows)
	}
}

var (
	four = []string{"Anna", "Ben", "Cem", "Dora"}
	five = []string{"Anna", "Ben", "Cem", "Dora", "Eva"}
)

func TestFivePlayersWithTheStockAndAnOldRowChanged(t *testing.T) {
	p := openPub(t, `{"preset":"classic","all_pass":"stock"}`, five...)
	passed := p.add(`{"kind":"pass"}`)
	p.add(`{"kind":"solo","declarers":["cem"],"won":true,"schneider":true,"laufende":3,"doublings":1}`)
	lost := p.add(`{"kind":"rufspiel","declarers":["Anna","Ben"]}`)
	p.add(`{"kind":"rufspiel","declarers":["Anna","Eva"],"won":true}`)
	pass, solo := []int{0, -10, -10, -10, -10, 40}, []int{-180, 0, 540, -180, -180, 0}
	entered := [][]int{pass, solo, {-40, -40, 0, 20, 20, 40}, {60, -20, -20, 0, 60, -80}}
	p.want(entered...)

	p.correct(lost, new(p.entry(`{"kind":"rufspiel","declarers":["Anna","Ben"],"won":true}`)))
	p.want(pass, solo, []int{40, 40, 0, -20, -20, -40}, []int{20, -20, -20, 0, 20, 0})
	p.correct(passed, nil)
	p.want(solo, []int{20, 20, 0, -20, -20, 0}, []int{20, -20, -20, 0, 20, 0})
	p.must(p.Undo(p.seq, p.now))
	p.must(p.Undo(p.seq, p.now))
	p.want(entered...)
	if s := p.sheet(); s.Next.Dealer != "Eva" || *s.Records["Anna"]["rufspiel"] != (Record{2, 1, 20}) || *s.Records["Anna"]["defence"] != (Record{1, 0, -180}) {
		t.Errorf("%+v %+v", s.Next, s.Records["Anna"])
	}
}

func TestPrices(t *testing.T) {
	for entry, want := range map[string]int{
		`{"kind":"sie","declarers":["Anna"],"won":true}`:                           3 * 4 * (50 + 80),
		`{"kind":"wenz-tout","declarers":["Anna"],"laufende":2}`:                   -3 * 2 * (50 + 20),
		`{"kind":"solo","declarers":["Anna"],"won":true,"laufende":2}`:             3 * 50,
		`{"kind":"Geier","declarers":["Anna"],"won":true,"schwarz":true}`:          3 * 70,
		`{"kind":"ramsch","declarers":["Anna"],"jungfrauen":2,"doublings":1}`:      -3 * 20 * 8,
		`{"kind":"rufspiel","declarers":["Ben","Cem"],"won":true,"laufende":14}`:   -160,
		`{"amounts":{"anna":-7,"Ben":7},"note":"a round of beer"}`:                 -7,
		`{"kind":"farbwenz","tout":true,"declarers":["Ben"],"doublings":6}`:        50 * 2 * 64,
		`{"kind":"solo","declarers":["Anna"],"laufende":9,"schneider":true}`:       -3 * (50 + 10 + 80),
		`{"kind":"rufspiel","declarers":["Anna","Ben"],"won":true,"schwarz":true}`: 40,
	} {
		p := openPub(t, `"wirtshaus"`, four...)
		if p.add(entry); p.sheet().Totals["Anna"] != want {
			t.Errorf("%s: got %v, want %d", entry, p.sheet().Totals, want)
		}
	}
}

func TestRowsThatCannotBe(t *testing.T) {
	p := openPub(t, `"classic"`, five...)
	for entry, want := range map[string]string{
		`{"kind":"rufspiel","declarers":["Ben"]}`:                   "bad_declarers",
		`{"kind":"solo","declarers":["Ben","Cem"]}`:                 "bad_declarers",
		`{"kind":"rufspiel","declarers":["Ben","ben"]}`:             "named_twice",
		`{"kind":"solo","declarers":["Anna"]}`:                      "declarer_out",
		`{"kind":"solo","declarers":["Zoe"]}`:                       "no_player",
		`{"kind":"solo","declarers":["Ben"],"out":["Anna","Cem"]}`:  "bad_out",
		`{"kind":"geier","declarers":["Ben"]}`:                      "bad_kind",
		`{"kind":"rufspiel-tout","declarers":["Ben","Cem"]}`:        "bad_kind",
		`{"kind":"solo-tout","declarers":["Ben"],"schneider":true}`: "bad_result",
		`{"kind":"sie","declarers":["Ben"]}`:                        "bad_result",
		`{"kind":"wenz","declarers":["Ben"],"laufende":5}`:          "bad_laufende",
		`{"kind":"solo","declarers":["Ben"],"jungfrauen":1}`:        "bad_jungfrauen",
		`{"kind":"solo","declarers":["Ben"],"doublings":64}`:        "bad_doublings",
		`{"kind":"solo","declarers":["Ben"],"amounts":{}}`:          "bad_amounts",
		`{"kind":"free","amounts":{"Ben":5}}`:                       "bad_sum",
		`{"kind":"bock","won":true}`:                                "no_game",
		`{}`:                                                        "bad_kind",
	} {
		_, _, err := p.Add(p.entry(entry), p.now)
		if refusal, ok := errors.AsType[*fault.Error](err); !ok || refusal.Code != want {
			t.Errorf("%s: got %v, want %s", entry, err, want)
		}
	}
}

func TestABockDoublesOneGameForEachPlayer(t *testing.T) {
	p := openPub(t, `"basic"`, four...)
	const solo = `{"kind":"solo","declarers":["Anna"],"won":true}`
	for _, entry := range []string{`{"kind":"bock"}`, solo, `{"kind":"pass"}`, solo, solo, `{"kind":"bock"}`, solo, solo, solo, solo, solo} {
		p.add(entry)
	}
	var values []int
	for _, line := range p.evenings[0] {
		values = append(values, line.Price.Value())
	}
	if want := []int{0, 100, 0, 100, 100, 0, 200, 100, 100, 100, 50}; !slices.Equal(values, want) {
		t.Errorf("got %v, want %v", values, want)
	}
}

func TestEverybodyPlaysAsOftenInOneRound(t *testing.T) {
	for n := minPlayers; n <= maxPlayers; n++ {
		p, sat := openPub(t, `"basic"`, strings.Split("ABCDEFG"[:n], "")...), map[string]int{}
		for range n {
			if next := p.sheet().Next; n > 4 && next.Out[0] != next.Dealer {
				t.Errorf("the dealer plays: %+v", next)
			}
			p.add(`{"kind":"pass"}`)
		}
		for _, line := range p.evenings[0] {
			for _, name := range line.Out {
				sat[name]++
			}
		}
		for _, name := range p.players {
			if sat[name] != n-4 {
				t.Errorf("of %d: %v", n, sat)
			}
		}
	}
}

func TestPlayersComeAndGoAndEveningsEnd(t *testing.T) {
	p := openPub(t, `{"all_pass":"stock"}`, five...)
	p.add(`{"kind":"pass"}`)
	p.must(p.Seat(Seating{Players: []string{"anna", "Cem", "Dora", "Eva", "Finn"}}, false, p.now))
	if next := p.sheet().Next; next.Dealer != "Cem" || next.Players[0] != "Anna" || next.Stock != 40 {
		t.Errorf("after the dealer left: %+v", next)
	}
	p.now += Night + 1
	p.add(`{"kind":"rufspiel","declarers":["Finn","Anna"],"won":true}`)
	p.want([]int{0, -10, -10, -10, -10, 0, 40}, []int{20, 0, 0, -20, -20, 20, 0})

	online := []Row{{Evening: 1, At: 500, Amounts: map[string]int{"ANNA": 5, "Gus": -3, "Finn": -2}, Bots: []string{"Finn"}}}
	s := Of(&p.Book, online, p.now)
	if len(s.Evenings) != 3 || s.Evenings[1].Online != 1 || s.Totals["Anna"] != 25 || s.Totals["Gus"] != -3 || s.Totals["Finn"] != 20 || s.Totals["Finn (Bot)"] != -2 {
		t.Errorf("with an evening online in between: %+v", s)
	}
}

func TestAMisspeltNameIsMendedInEveryRow(t *testing.T) {
	p := openPub(t, `"basic"`, five...)
	p.add(`{"kind":"solo","declarers":["Ben"],"won":true}`)
	p.add(`{"amounts":{"Ben":5,"Cem":-5}}`)
	before := p.sheet()
	p.must(p.Rename(Rename{"ben", "Benno"}, p.now))
	if s := p.sheet(); s.Totals["Benno"] != 155 || len(s.Totals) != 5 || s.Next.Dealer != "Benno" {
		t.Errorf("%+v", s)
	}
	if _, err := p.Rename(Rename{"Benno", "anna"}, p.now); err == nil {
		t.Error("two players became one")
	}
	if p.must(p.Undo(p.seq, p.now)); !reflect.DeepEqual(p.sheet().Evenings, before.Evenings) {
		t.Errorf("undone: %+v", p.sheet())
	}
}

func TestAnyKeepingSumsToZeroAndReplays(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 1))
	for range 30 {
		p := openPub(t, `{"preset":"wirtshaus","all_pass":"stock"}`, five...)
		for range 120 {
			shuffled := strings.Split("ABCDEFG", "")
			rng.Shuffle(7, func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
			kind := []string{"rufspiel", "rufspiel", "solo", "pass", "bock"}[rng.IntN(5)]
			e := Entry{Kind: kind}
			for _, i := range rng.Perm(len(p.players))[:map[string]int{"rufspiel": 2, "solo": 1}[kind]] {
				e.Declarers, e.Won = append(e.Declarers, p.players[i]), rng.IntN(2) == 0
			}
			c, _, err := p.Add(e, p.now)
			switch rng.IntN(10) {
			case 0:
				c, _, err = p.Correct(rng.IntN(p.seq+1), &e, p.now)
			case 1:
				c, _, err = p.Correct(rng.IntN(p.seq+1), nil, p.now)
			case 2:
				c, err = p.Undo(p.seq, p.now)
			case 4:
				c, err = p.Rename(Rename{p.players[0], shuffled[0]}, p.now)
			case 3:
				c, err = p.Seat(Seating{Players: shuffled[:4+rng.IntN(4)]}, rng.IntN(4) == 0, p.now)
			}
			if err == nil {
				p.must(c, nil)
			}
		}
		for _, line := range slices.Concat(p.evenings...) {
			sum := line.Stock
			for _, amount := range line.Amounts {
				sum += amount
			}
			if sum != 0 || line.isDeal() && slices.ContainsFunc(line.Out, func(name string) bool { return line.Amounts[name] != 0 }) {
				t.Fatalf("%+v", line)
			}
		}
		var again Book
		if err := again.Replay(p.log); err != nil || !reflect.DeepEqual(Of(&again, nil, p.now), p.sheet()) {
			t.Fatal("read at once, the log gives another sheet", err)
		}
	}
}

func TestTheCSVKeepsNamesText(t *testing.T) {
	p := openPub(t, `"basic"`, "=1+1", "Jan 2", `Jørn;"Ø"`, "Maja", "WAHR")
	p.add(`{"kind":"solo","declarers":["Jan 2"],"note":"@home"}`)
	var file bytes.Buffer
	if err := p.sheet().WriteCSV(&file, "de"); err != nil {
		t.Fatal(err)
	}
	text, marked := strings.CutPrefix(file.String(), "\uFEFF")
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = ';'
	got, err := reader.ReadAll()
	want := [][]string{
		{"Abend", "Datum", "Spiel", "Spieler", "Ergebnis", "'=1+1", "'Jan 2", `Jørn;"Ø"`, "Maja", "'WAHR", "Stock", "Notiz"},
		{"1", "1970-01-01", "Solo", "'Jan 2", "verloren", "0", "-150", "50", "50", "50", "0", "'@home"},
		{"Summe", "", "", "", "", "0", "-150", "50", "50", "50", "0", ""},
	}
	if !marked || err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%v\n%s", err, text)
	}
}
