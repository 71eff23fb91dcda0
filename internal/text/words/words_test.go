package words

import (
	"errors"
	"strings"
	"testing"

	"schafkopf/game"
)

func TestCard(t *testing.T) {
	for want, spellings := range map[string]string{
		"EO": "eo,E-Ober,Eichelober,der Alte,den Alten", "SZ": "S10,SX,ST,Schelln Zehn,Schelle-ti",
		"GA": "Grün-Ass,GRUEN AS,Laub Daus,Blattsau,die Blaue,die Gras\u00a0Sau", "HK": "Rot König,hjerter konge,herz-koenig,Herz Ko\u0308nig",
		"EA": "die Alte", "GO": "Der Blaue", "HO": "der Rote", "SO": "der Runde", "SA": "die Hundsgfickte,Bumpel",
	} {
		for text := range strings.SplitSeq(spellings, ",") {
			if c, err := Card(text); err != nil || c.String() != want {
				t.Errorf("Card(%q) = %v, %v; want %s", text, c, err, want)
			}
		}
	}
}

func TestNoSpellingMeansTwoCards(t *testing.T) {
	for suitWord, suit := range suits {
		for rankWord, rank := range ranks {
			if c, err := Card(suitWord + " " + rankWord); err != nil || c != game.CardOf(suit, rank) {
				t.Errorf("%s %s is read as %v, %v", suitWord, rankWord, c, err)
			}
		}
	}
}

func TestCardErrorsNameTheChoices(t *testing.T) {
	for text, want := range map[string]string{
		"Alte": "der Alte (EO) or die Alte (EA)", "blaue": "der Blaue (GO) or die Blaue (GA)",
		"Ober": "EO or GO or HO or SO", "ES": "EA or E7", "E6": "is no card", "": "is no card", "der Hundsgfickte": `"…" is no card`,
	} {
		if _, err := Card(text); !errors.Is(err, game.ErrUnknownCard) || !strings.Contains(err.Error(), want) {
			t.Errorf("Card(%q): %v; want %q", text, err, want)
		}
	}
}

func TestContract(t *testing.T) {
	for want, spellings := range map[string]string{
		"Rufspiel EA": "Sauspiel auf die Alte,mit der Alten,Rufspiel Eichel,Eichel-Rufspiel", "Rufspiel EZ": "Muss auf die Eichel Zehn",
		"Rufspiel GA": "Rufspiel Blaue,Mit der Grün-Ass,auf d'Blaue", "Rufspiel SA": "Sauspiel auf die Hundsgfickte,Sauspiel auf die Bumpel",
		"Schellen-Farbwenz": "Schelln-Wenz,schellenwenz", "Gras-Farbwenz": "Farbwenz Gras,Laubwenz", "Eichel-Farbgeier Tout": "Eichelgeier Tout",
		"Herz-Solo Tout": "HERZSOLOTOUT,Solo Tout hjerter,Rot-Solo-Du", "Wenz": "wenz", "Geier Tout": "Geier-Tout", "Sie": "sie", "Ramsch": "RAMSCH",
		"Bettel": "Bettl,an Bettler", "Kreuz": "Kreuzbock,Kreuz-Spiel", "Hochzeit": "eine Hochzeit",
	} {
		for text := range strings.SplitSeq(spellings+","+strings.Replace(want, "Rufspiel EZ", "Muss Rufspiel EZ", 1), ",") {
			if c, err := Contract(text); err != nil || c.String() != want {
				t.Errorf("Contract(%q) = %v, %v; want %s", text, c, err, want)
			}
		}
	}
	for text, want := range map[string]string{
		"Solo": "Eichel, Gras, Herz or Schellen", "Sauspiel": "EA, GA or SA", "Herz": "no contract", "Herz-Ramsch": "no suit",
		"Rufspiel EA Tout": "no Tout", "Rufspiel EO": "cannot be called", "Herz Gras Solo": "no contract", "Bumpel Bettel": `"…"`,
		"Kreuz-Solo": "no contract", "Bettel Tout": "no Tout",
	} {
		if _, err := Contract(text); !errors.Is(err, game.ErrBadContract) || !strings.Contains(err.Error(), want) {
			t.Errorf("Contract(%q): %v; want %q", text, err, want)
		}
	}
}

func FuzzWords(f *testing.F) {
	f.Add("Sauspiel auf die Alte")
	f.Add("herzsolotout")
	f.Add("Grün-Ass")
	f.Add("0,20 €")
	f.Fuzz(func(t *testing.T, text string) {
		if n, err := (&Amounts{Currency: "EUR"}).Read(text); err == nil && n < 0 {
			t.Errorf("%q is %d cents", text, n)
		}
		if c, err := Card(text); err == nil && c > 31 {
			t.Errorf("%q is card %d", text, c)
		}
		if c, err := Contract(text); err == nil {
			if again, err := Contract(c.String()); err != nil || again.String() != c.String() {
				t.Errorf("%q is %v, which reads back as %v, %v", text, c, again, err)
			}
		}
	})
}

// A catalogue's words must not make one spelling out of two cards, as "s"+"ess" and "se"+"ss" would.
func TestEverySuitWithEveryRankIsThatCard(t *testing.T) {
	for suitWord, suit := range suits {
		for rankWord, rank := range ranks {
			if got, err := Card(suitWord + " " + rankWord); err != nil || got != game.CardOf(suit, rank) {
				t.Errorf("%s %s: %v, %v", suitWord, rankWord, got, err)
			}
		}
	}
}

func TestAWordWithTwoMeaningsIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	Index(map[bool]string{true: "ano no", false: "ne no"})
}
