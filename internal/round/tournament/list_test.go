package tournament

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

func describeList(file string) string {
	list, err := ReadList([]byte(file))
	if err != nil {
		return fault.Of(err).Cause
	}
	var all []string
	for _, e := range list.Entrants {
		all = append(all, strings.TrimSuffix(strings.TrimPrefix(fmt.Sprintf("%d %s/%s", e.Number, e.Name, e.Club), "0 "), "/"))
	}
	return strings.Join(all, "|")
}

func lists() [][2]string {
	const plain, numbered = "Anna Huber|Jörg Maier|Åse Lie", "1 Anna Huber|2 Jörg Maier|3 Åse Lie"
	const clubs = "1 Anna Huber/TSV Au|2 Jörg Maier|3 Åse Lie/Oslo"
	const sheet = "Preisschafkopf 2026;;;;\r\n;;;;\r\nNr.;Name;Vorname;Verein;bezahlt\r\n1;Huber;Anna;TSV Au;ja\r\n2;Maier;Jörg;;\r\n;;;;\r\n3;Lie;Åse;Oslo;x\r\n4;;;;\r\nSumme;;;;2\r\n"
	windows, _ := charmap.Windows1252.NewEncoder().String(sheet)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(sheet, ";", "\t"))
	return [][2]string{
		{"Anna Huber\nJörg Maier\nÅse Lie", plain},
		{"\uFEFF\r  Anna  Huber \r\rJörg Maier\rÅse Lie\r", plain},
		{"Teilnehmer:\n- Anna Huber\n* Jörg Maier\n• Åse Lie\n\nGesamt: 3", plain},
		{"Vårcup 12.04.2026\nNavn\nAnna Huber\n# kommer sent\nJörg Maier\nÅse Lie", plain},
		{"Huber, Anna\nMaier, Jörg\nLie, Åse", plain},
		{"Name\n\"Huber, Anna\"\n\"Maier, Jörg\"\n\"Lie, Åse\"", plain},
		{"Anna Huber\nMaier, Jörg\nÅse Lie", plain},
		{"Anna Huber,\nJörg Maier,\nÅse Lie", plain},
		{"Anna\tHuber\nJörg\tMaier\nÅse\tLie", plain},
		{"Anna Huber;ja\nJörg Maier;nein\nÅse Lie;ja", plain},
		{"E-mail,Last name,First name\na@b.c,Huber,Anna\n,Maier,Jörg\n,Lie,Åse", plain},
		{"Beim Wirt\n1. Anna Huber\n2) Jörg Maier\n3 - Åse Lie", numbered},
		{"1. Huber, Anna\n2.Maier, Jörg\n3. Lie, Åse", numbered},
		{"1.\tAnna Huber\n2.\tJörg Maier\n3.\tÅse Lie", numbered},
		{"1. Anna Huber\n2. Jörg Maier\n1. Åse Lie", plain},
		{"Spieler\n1;Anna Huber;TSV Au\n2;Jörg Maier;\n3;Åse Lie;Oslo", clubs},
		{"sep=;\n#;Name, Vorname;Verein\n1;Huber, Anna;TSV Au\n2;Maier, Jörg\n#;Name, Vorname;Verein\n3;Lie, Åse;Oslo", clubs},
		{"Startnr,Fornavn,Etternavn,Klubb\n1,Anna,Huber,TSV Au\n2,Jörg,Maier,\n3,Åse,Lie,Oslo", clubs},
		{"1. Anna Huber, TSV Au\n2. Jörg Maier\n3. Åse Lie, Oslo", clubs},
		{sheet, clubs}, {windows, clubs}, {wide, clubs},
		{"Anna, Ben, Cem, Dora", "Anna|Ben|Cem|Dora"},
		{"Anna, Ben, Cem, Dora,\nEmil, Fritz", "Anna|Ben|Cem|Dora|Emil|Fritz"},
		{"A Au;B Au;C Au;D Au\nE Au;F Au;G Au;H Au", "A Au|B Au|C Au|D Au|E Au|F Au|G Au|H Au"},
		{"Anna;Huber;Au;Bayern\nJörg;Maier;Berg;Bayern", "Anna Huber/Au|Jörg Maier/Berg"},
		{"Nr;Name;;Nr;Name\n1;Anna Huber;;3;Åse Lie\n2;Jörg Maier;;4;", numbered},
		{"Frau;Anna;Huber\nHerr;Jörg;Maier\nFrau;Åse;Lie", plain},
		{"Zeitstempel,Dein Name\n1.1.2026,Anna Huber\n2.1.2026,Jörg Maier\n2.1.2026,Åse Lie", plain},
		{"Tisch 1\nAnna Huber\nJörg Maier\nTisch 2\nÅse Lie", plain},
		{"Hans Huber, Schafkopfclub Au\nBen\nCem", "Hans Huber/Schafkopfclub Au|Ben|Cem"},
		{"Player 1\nPlayer 2", "Player 1|Player 2"},
		{"\"Sepp\" Huber\nvon der Au, Maria\nHans Huber, jun.\nBen\nCem", "\"Sepp\" Huber|Maria von der Au|Hans Huber, jun.|Ben|Cem"},
		{"Name;Ort\n\"Sepp\" Huber;Au\nBen;Au", "name"},
		{"Anna\n" + strings.Repeat("x", 41), "name"},
		{"PK\x03\x04\x00\x00", "not_text"},
		{"Name;Verein\n", "no_names"},
		{"Nr,Name,Verein,bezahlt", "no_names"},
		{"Teilnehmer;2026\nNr;Name\n#N/A;Anna\n2;Ben", "Anna|2 Ben"},
		{"", "no_names"},
		{strings.Repeat("Anna\n", MaxEntrants+1), "too_many"},
	}
}

func TestListsAsPeopleKeepThem(t *testing.T) {
	for _, c := range lists() {
		if got := describeList(c[0]); got != c[1] {
			t.Errorf("%.200q\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestListTellsOfNamesakesAndSkippedLines(t *testing.T) {
	list, err := ReadList([]byte("Turnier\n\nHans Huber\nAnna\nHUBER, Hans"))
	if got := fmt.Sprint(list, err); got != "{[{{0 Hans Huber } 3 true} {{0 Anna } 4 false} {{0 Hans HUBER } 5 true}] [{1 Turnier}]} <nil>" {
		t.Error(got)
	}
}

// FuzzReadList holds that whatever is read can be entered.
func FuzzReadList(f *testing.F) {
	for _, c := range lists() {
		f.Add([]byte(c[0][:min(len(c[0]), 300)]))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		list, err := ReadList(file)
		if err != nil {
			if fault.Of(err).Class == fault.Internal {
				t.Fatal(err)
			}
			return
		}
		var forms []EntrantForm
		for _, e := range list.Entrants {
			forms = append(forms, e.EntrantForm)
		}
		if err := new(Tournament).Begin(1).Open(ledger.Credentials{Key: "k"}, game.Rules{}, SettingsForm{}, forms); err != nil {
			t.Fatal(err)
		}
	})
}
