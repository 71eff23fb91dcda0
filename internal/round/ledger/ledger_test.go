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

// pub keeps a ledger through the JSON of its log.
type pub struct {
	t testing.TB
	*Ledger
	stored []Change
	now    int64
}

func openPub(t testing.TB, rulesJSON string, players ...string) *pub {
	t.Helper()
	p := &pub{t: t, Ledger: &Ledger{}, now: 1}
	p.must(func(l *Ledger) error {
		return l.Open(Credentials{Key: "key"}, SeatingForm{Players: players, Rules: new(rulesOf(t, rulesJSON))})
	})
	return p
}

func rulesOf(t testing.TB, text string) (rules game.Rules) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &rules); err != nil {
		t.Fatal(err)
	}
	return rules
}

func (p *pub) try(command func(*Ledger) error) error {
	next := p.Begin(p.now)
	if err := command(next); err != nil {
		return err
	}
	var stored []Change
	text, _ := json.Marshal(next.Queued())
	if err := json.Unmarshal(text, &stored); err != nil {
		p.t.Fatal(err)
	}
	p.Ledger, p.stored = next, append(p.stored, stored...)
	return nil
}

func (p *pub) must(command func(*Ledger) error) {
	p.t.Helper()
	if err := p.try(command); err != nil {
		p.t.Fatal(err)
	}
}

func (p *pub) refused(code string, command func(*Ledger) error) {
	p.t.Helper()
	if err := p.try(command); err == nil || fault.Of(err).Code != code {
		p.t.Errorf("got %v, want %s", err, code)
	}
}

func adding(e Entry, place Place, seq *int) func(*Ledger) error {
	return func(l *Ledger) error { _, err := l.Add(e, place, seq); return err }
}

func correcting(row int, e Entry, place Place, seq *int) func(*Ledger) error {
	return func(l *Ledger) error { _, err := l.Correct(row, e, place, seq); return err }
}

func deleting(row int, seq *int) func(*Ledger) error {
	return func(l *Ledger) error { return l.Delete(row, seq) }
}

func seating(form SeatingForm, seq *int) func(*Ledger) error {
	return func(l *Ledger) error { return l.Seat(form, seq) }
}

func renaming(from, to string) func(*Ledger) error {
	return func(l *Ledger) error { return l.Rename(NewName{from, to}, nil) }
}

func merging(from, into string) func(*Ledger) error {
	return func(l *Ledger) error { return l.Merge(from, into, nil, nil) }
}

func undo(l *Ledger) error { return l.Undo(l.Seq()) }

// online books a deal that forehand declares, or that all pass if kind is empty. A name that is not known is a bot's.
func online(rules game.Rules, kind game.Kind, side []int, names ...string) func(*Ledger) error {
	return func(l *Ledger) (err error) {
		deal, evening := Deal{DealtAt: l.now, Rules: rules}, l.tonight(l.now).id
		for seat, name := range names {
			if deal.Seats[seat] = l.Named(name); deal.Seats[seat] == Nobody {
				deal.Seats[seat], _ = l.AddBot(name, "club")
			}
		}
		if l.evening(evening).online == 0 {
			evening, err = l.BeginOnline(1)
		}
		row, deal := Played(deal, game.Outcome{Kind: kind}, side, len(side) > 0)
		return errors.Join(err, l.Book(evening, row, deal))
	}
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
	p.must(adding(p.entry(text), Place{}, nil))
	return p.Seq()
}

func (p *pub) sheet() *Sheet { return p.Sheet(p.now) }

// want compares each row: its amounts in the order of the names, and last the Stock.
func (p *pub) want(rows ...[]int) {
	p.t.Helper()
	var got [][]int
	for _, line := range p.sheet().Rows {
		var row []int
		for _, name := range p.sheet().Names {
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

	p.must(correcting(lost, p.entry(`{"kind":"rufspiel","declarers":["Anna","Ben"],"won":true}`), Place{}, nil))
	p.want(pass, solo, []int{40, 40, 0, -20, -20, -40}, []int{20, -20, -20, 0, 20, 0})
	p.must(deleting(passed, nil))
	p.want(solo, []int{20, 20, 0, -20, -20, 0}, []int{20, -20, -20, 0, 20, 0})
	p.must(undo)
	p.must(undo)
	p.want(entered...)
	if s := p.sheet(); s.Next.Dealer != "Eva" || *s.Records["Anna"]["rufspiel"] != (Statistics{2, 1, 20}) || *s.Records["Anna"]["defence"] != (Statistics{1, 0, -180}) {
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
		if err := p.try(adding(p.entry(entry), Place{}, nil)); err == nil || fault.Of(err).Code != want {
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
	for _, line := range p.sheet().Rows {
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
		for _, line := range p.sheet().Rows {
			for _, name := range line.Out {
				sat[name]++
			}
		}
		for _, name := range p.sheet().Names {
			if sat[name] != max(n-4, 0) {
				t.Errorf("of %d: %v", n, sat)
			}
		}
	}
}

func TestPlayersComeAndGoAndEveningsEnd(t *testing.T) {
	p := openPub(t, `{"all_pass":"stock"}`, five...)
	p.add(`{"kind":"pass"}`)
	p.must(seating(SeatingForm{Players: []string{"anna", "Cem", "Dora", "Eva", "Finn"}}, nil))
	if next := p.sheet().Next; next.Dealer != "Cem" || next.Players[0] != "Anna" || next.Stock != 40 {
		t.Errorf("after the dealer left: %+v", next)
	}
	p.now += Night + 1
	p.add(`{"kind":"rufspiel","declarers":["Finn","Anna"],"won":true}`)
	p.want([]int{0, -10, -10, -10, -10, 0, 40}, []int{20, 0, 0, -20, -20, 20, 0})

}

func TestAMisspeltNameIsMendedInEveryRow(t *testing.T) {
	p := openPub(t, `"basic"`, five...)
	p.add(`{"kind":"solo","declarers":["Ben"],"won":true}`)
	p.add(`{"amounts":{"Ben":5,"Cem":-5}}`)
	before := p.sheet()
	p.must(renaming("ben", "Benno"))
	if s := p.sheet(); s.Totals["Benno"] != 155 || len(s.Totals) != 5 || s.Next.Dealer != "Benno" {
		t.Errorf("%+v", s)
	}
	p.refused("named_twice", renaming("Benno", "anna"))
	if p.must(undo); !reflect.DeepEqual(p.sheet().Evenings, before.Evenings) {
		t.Errorf("undone: %+v", p.sheet())
	}
}

func TestAnyKeepingSumsToZeroAndReplays(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 1))
	const rules = `{"preset":"wirtshaus","all_pass":"stock"}`
	for range 30 {
		p := openPub(t, rules, five...)
		for range 120 {
			shuffled := strings.Split("ABCDEFGHI", "")
			rng.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
			kind := []string{"rufspiel", "rufspiel", "solo", "pass", "bock"}[rng.IntN(5)]
			before := p.sheet()
			e, players, row := Entry{Kind: kind}, before.Next.Players, rng.IntN(p.Seq()+1)
			for _, i := range rng.Perm(len(players))[:map[string]int{"rufspiel": 2, "solo": 1}[kind]] {
				e.Declarers, e.Won = append(e.Declarers, players[i]), rng.IntN(2) == 0
			}
			p.now += []int64{1, 1000, 1000, 1000, Night / 2}[rng.IntN(5)]
			commands := []func(*Ledger) error{
				correcting(row, e, Place{}, nil), deleting(row, nil), undo, renaming(players[0], shuffled[0]), merging(shuffled[0], shuffled[1]),
				seating(SeatingForm{Players: shuffled[:4+rng.IntN(4)], NewEvening: rng.IntN(4) == 0}, nil),
				adding(e, Place{Before: row}, nil), correcting(row, e, Place{Evening: 1 + rng.IntN(3)}, nil),
				online(rulesOf(t, rules), game.Rufspiel, []int{0, 2}, players[:4]...),
			}
			earlier, at := p.Ledger, p.now
			seen := jsonOf(earlier.Sheet(at))
			_ = p.try(append(commands, adding(e, Place{}, nil))[min(rng.IntN(2*len(commands)), len(commands))])
			if jsonOf(earlier.Sheet(at)) != seen {
				t.Fatal("a command changed the ledger that it was copied from")
			}
		}
		for _, line := range p.sheet().Rows {
			sum := line.Stock
			for _, amount := range line.Amounts {
				sum += amount
			}
			if sum != 0 || line.isDeal() && slices.ContainsFunc(line.Out, func(name string) bool { return line.Amounts[name] != 0 }) {
				t.Fatalf("%+v", line)
			}
		}
		var again Ledger
		var written bytes.Buffer
		if err := errors.Join(again.Replay(p.stored), again.Sheet(p.now).WriteJSON(&written)); err != nil || written.String() != jsonOf(p.sheet())+"\n" {
			t.Fatalf("read at once, the log gives another sheet: %v\n%s\n%s", err, &written, jsonOf(p.sheet()))
		}
	}
}

func jsonOf(v any) string {
	text, _ := json.Marshal(v)
	return string(text)
}

func TestTheCSVKeepsNamesText(t *testing.T) {
	p := openPub(t, `"basic"`, "=1+1", "Jan 2", `Jørn;"Ø"`, "Maja", "WAHR")
	p.add(`{"kind":"solo","declarers":["Jan 2"],"note":"@home"}`)
	var file bytes.Buffer
	if err := p.sheet().WriteCSV(&file, "de", ';'); err != nil {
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
