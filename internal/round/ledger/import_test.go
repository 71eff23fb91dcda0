package ledger

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/text"
)

var someday = time.Date(2027, 1, 20, 9, 0, 0, 0, time.UTC).UnixMilli()

func imported(t testing.TB, file string) (*pub, error) {
	p := &pub{t: t, Ledger: &Ledger{}, now: someday}
	return p, p.try(func(l *Ledger) error { return l.Import([]byte(file), rulesOf(t, `"classic"`)) })
}

func (p *pub) csv(l text.Language, separator rune) string {
	var file bytes.Buffer
	if err := p.Sheet(p.now).WriteCSV(&file, l, separator); err != nil {
		p.t.Fatal(err)
	}
	return file.String()
}

func TestASeasonComesBackFromItsCSV(t *testing.T) {
	p := openPub(t, `{"preset":"hausrunde","all_pass":"stock"}`, "Anna + Co", "=Ben", "Stock", "Jörg", "007")
	p.now = someday - 30*Night
	p.must(adding(Entry{Kind: "pass", Note: `Bier;=1 "x"`}, Place{}, nil))
	p.must(adding(Entry{Kind: "bock"}, Place{}, nil))
	p.must(adding(Entry{Kind: "rufspiel", Declarers: []string{"Anna + Co", "007"}, Won: true}, Place{}, nil))
	p.must(online(p.rules, game.Solo, []int{0}, "Sepp", "Jörg", "007", "=Ben"))
	p.must(seating(SeatingForm{NewEvening: true, Players: []string{"Jörg", "Note", "007"}, Rules: new(rulesOf(t, `{"currency":"EUR"}`))}, nil))
	p.must(adding(by("solo", "Note", Entry{Suit: "H", Tout: true}), Place{}, nil))
	p.must(adding(Entry{Amounts: map[string]int{"Jörg": 123405, "007": -123405}}, Place{}, nil))
	if file := p.csv("de", ';'); !strings.Contains(file, "Herz-Solo Tout;Note;verloren;;;;1,00;1,00;;-2,00;0,00;;EUR") {
		t.Error(file)
	}
	for _, l := range text.Languages() {
		for _, separator := range ";," {
			back, err := imported(t, p.csv(l, separator))
			if err != nil {
				t.Fatal(err)
			} else if got, want := back.csv("en", ','), p.csv("en", ','); got != want {
				t.Fatalf("%s:\n%s\nwant\n%s", l, got, want)
			}
			back.pays(by("wenz", "Jörg", Entry{Won: true}), "100 -50 -50 | 0")
			if s := back.Sheet(someday); len(s.Evenings) != 3 || s.Totals["Jörg"] != 123605 || s.Currency != "EUR" {
				t.Errorf("%+v", s)
			}
		}
	}
}

func TestTheCSVOfTheFirstReleaseIsReadAndCorrected(t *testing.T) {
	file, _ := os.ReadFile("testdata/130660b.csv")
	p, err := imported(t, string(file))
	if err != nil {
		t.Fatal(err)
	}
	s := p.Sheet(someday)
	if len(s.Evenings) != 2 || len(s.Rows) != 5 || s.Totals["Jörg"] != 1280 || s.Undoable != nil || s.Rows[4].Note != "2 Bier; =x" {
		t.Fatalf("%+v", s)
	}
	solo := s.Rows[0].Number
	p.must(deleting(solo, nil))
	if undoable := p.Sheet(someday).Undoable; undoable.Row.Kind != "solo" {
		t.Errorf("%+v", undoable)
	}
	p.must(undo)
	p.must(correcting(solo, by("solo", "Jörg", Entry{Won: true}), Place{}, nil))
	if row := p.Sheet(someday).Rows[0]; row.Amounts["Jörg"] != 150 || row.Amounts["Anna"] != 0 || row.Imported {
		t.Errorf("%+v", row)
	}
}

const plainFile = `Abend;Datum;Spiel;Spieler;Ergebnis;Jörg;Ben;Cem;Stock;Notiz;Währung
1;2026-03-05;Solo;Jörg;gewonnen;1200,50;-600,25;-600,25;0,00;;EUR
2;2026-03-15;Wenz;Ben;verloren;0,50;-1,00;0,50;0,00;;EUR
Summe;;;;;1201,00;-601,25;-599,75;0,00;;EUR
`

func resaved(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(plainFile) }

func TestWhatASpreadsheetRewritesIsReadTheSame(t *testing.T) {
	windows, _ := charmap.Windows1252.NewEncoder().String(plainFile)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(resaved(";", "\t"))
	for _, file := range []string{
		resaved("Solo;Jörg", "Solo;Jo\u0308rg"), plainFile + "Gesamt;;;;;2402;-1202,5;-1199,5\n",
		windows, wide, resaved("\n", "\r"), resaved(";", ",", ",", "."), resaved(";", `","`, "\n", "\"\n\"", "Abend", `"Abend`),
		"sep=;\nSaison 2026;;\n;;\n;" + resaved("\n", ";;\n;;\n;"), strings.Split(plainFile, "Summe")[0],
		resaved("2026-03-05", "05.03.26", "2026-03-15", "15.03.2026 00:00"), resaved("2026-03-05", "3/5/2026", "2026-03-15", "3/15/2026"),
		resaved("2026-03-05", "05/03/2026", "2026-03-15", "15/03/2026"), resaved("2026-03-05", "46086", "2026-03-15", "15. Mär 26"),
		resaved("1200,50", "1.200,5 €", "-600,25", "−600,25", "-1,00", "(€1.00)", "1201,00", "1\u00a0201"),
	} {
		if p, err := imported(t, file); err != nil {
			t.Errorf("%q: %v", file, err)
		} else if got := p.csv("de", ';'); got != "\uFEFF"+resaved("\n", "\r\n") {
			t.Errorf("%q became %q", file, got)
		}
	}
}

func TestAnAddedColumnOfWordsJoinsTheNote(t *testing.T) {
	p, err := imported(t, "Date,Game,A,B,C,Note,Paid\n2026-03-05,Solo,2,-1,-1,late,in cash\n")
	if err != nil {
		t.Fatal(err)
	}
	if s := p.Sheet(someday); len(s.Names) != 3 || s.Rows[0].Note != "late in cash" {
		t.Errorf("%v, %+v", s.Names, s.Rows[0])
	}
}

func TestARefusalNamesTheLineAndTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"PK\x03\x04":                        "Das ist keine CSV",
		resaved("1200,50", "1200,60"):       "Zeile 2: Die Beträge ergeben mit dem Stock 0,10 statt",
		resaved("1200,50", "1.200"):         "Zeile 2: „1.200“ unter Jörg kann",
		resaved("1200,50", "viel"):          "Zeile 2: „viel“ unter Jörg ist kein Betrag",
		resaved("1200,50", "1200,50 kr"):    "Zeile 2: „1200,50 kr“ unter Jörg passt nicht",
		resaved("EUR", ""):                  "Zeile 2: „1200,50“ unter Jörg passt nicht",
		resaved("1201,00", "1,00"):          "Zeile 4: Als Summe von Jörg",
		resaved("2026-03-15", "03/04/2026"): "Zeile 3: In „03/04/2026“ kann",
		resaved("2026-03-15", "2026-02-30"): "Zeile 3: „2026-02-30“ ist kein Datum",
		resaved("\n2;", "\n1;"):             "Zeile 3: Abend 1 hat",
		resaved("Wenz", "Skat"):             "Zeile 3: „Skat“",
		resaved("Wenz;Ben", "Wenz;Eva"):     "Zeile 3: Für „Eva“",
		resaved("Cem", "ben"):               "Zeile 1: Zwei Spalten",
	} {
		_, err := imported(t, file)
		if refusal, ok := errors.AsType[*fault.Error](err); !ok || !strings.HasPrefix(refusal.Text.In("de"), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzImport(f *testing.F) {
	old, _ := os.ReadFile("testdata/130660b.csv")
	f.Add(string(old))
	f.Add(plainFile)
	f.Add("Date,Game,A,B (Bot)\n1/13/26,Ramsch,(1.000),1000\n")
	f.Fuzz(func(t *testing.T, file string) {
		p, err := imported(t, file)
		if err != nil {
			if fault.Of(err).Class == fault.Internal {
				t.Fatal(err)
			}
			return
		}
		for _, row := range p.Sheet(someday).Rows {
			total := row.Stock
			for _, amount := range row.Amounts {
				total += amount
			}
			if total != 0 {
				t.Fatalf("%+v", row)
			}
			if row.Number != 0 {
				p.must(func(l *Ledger) error { _, err := l.TableAt(row.Number); return err })
			}
		}
	})
}
