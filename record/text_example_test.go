package record_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"strings"

	"schafkopf/record"
)

func ExampleFormat() {
	r, err := record.Parse(`
		Spieler: Anna, Ben, Cem, Dora
		Spiel: Anna spielt mit der Blauen
		1. Stich: der Alte, Herz 7, Herz-König, h10`)
	if err != nil {
		fmt.Println(err)
	}
	fmt.Print(record.Format(r))
	// Output:
	// Schafkopf
	// Rules: basic
	// Names: Anna, Ben, Cem, Dora
	// Contract: Rufspiel GA by 1 (Anna)
	// Trick 1: EO H7 HK HZ (Anna leads, Anna takes 17)
}

func ExampleParse() {
	r, _ := record.Parse("Rules: wirtshaus\nContract: Schelln-Wenz by 2\nTrick 1: EA E7")
	fmt.Println(r.Contract, r.Contract.Declarer, r.Plays[0])

	_, err := record.Parse("Contract: Herz-Solo by 1\nTrick 1: Alte")
	fmt.Println(err)
	// Output:
	// Schellen-Farbwenz 1 EA
	// line 2: "Alte" is ambiguous: write der Alte (EO) or die Alte (EA)
}

func ExampleParseCard() {
	fmt.Println(record.ParseCard("Grün-Ass"))
	// Output: GA <nil>
}

func ExampleReader() {
	games := record.NewReader(strings.NewReader(`
Schafkopf
Spiel: Herz-Solo von 1
1. Stich: Alte

Schafkopf
Spieler: Anna, Ben, Cem, Dora
Spiel: Anna spielt mit der Blauen
1. Stich: der Alte, Herz 7, Herz-König, h10`))
	for {
		r, err := games.Next()
		if skipped, ok := errors.AsType[*record.GameError](err); ok {
			fmt.Println("skipped", skipped)
			continue
		} else if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		fmt.Print(record.Format(r))
	}
	// Output:
	// skipped game 1 (from line 2): line 4: "Alte" is ambiguous: write der Alte (EO) or die Alte (EA)
	// Schafkopf
	// Rules: basic
	// Names: Anna, Ben, Cem, Dora
	// Contract: Rufspiel GA by 1 (Anna)
	// Trick 1: EO H7 HK HZ (Anna leads, Anna takes 17)
}
