package terminal

import (
	"schafkopf/game"
	"schafkopf/internal/phrase"
)

var (
	greeting = phrase.New(
		"Schafkopf, --seed %d. Press a number, or type it: \"eo\", \"Herz ten\".\n? gives a hint, q quits.",
		"Schafkopf, --seed %d. Drück eine Nummer oder tipp es ein: „eo“, „Herz Zehn“.\n? gibt einen Tipp, q beendet.",
		"Schafkopf, --seed %d. Trykk et tall, eller skriv: «eo», «hjerter ti».\n? gir et tips, q avslutter.")
	you          = phrase.New("You", "Du", "Du")
	dealtBy      = phrase.New("\nDealer: %s. Forehand: %s.", "\nGeber: %s. Vorhand: %s.", "\nGiver: %s. Forhånd: %s.")
	allPassed    = phrase.New("All passed.", "Alle weiter.", "Alle passet.")
	trumpsLabel  = phrase.New("Trumps", "Trumpf", "Trumf")
	othersLabel  = phrase.New("Suits", "Farbe", "Farger")
	chooseLabel  = phrase.New("Choose", "Wähle", "Velg")
	hinted       = phrase.New("Hint: %s. %s", "Tipp: %s. %s", "Tips: %s. %s")
	partnerShown = phrase.New("  Partner: %s", "  Mitspieler: %s", "  Partner: %s")
	trickTitle   = phrase.New("\nTrick %d · %s", "\n%d. Stich · %s", "\nStikk %d · %s")
	trickTaken   = phrase.Same("  → %s, %s")
	outcome      = phrase.Same("\n%s: %s, %s")
	priced       = phrase.New("Price: %s → %d", "Spielwert: %s → %d", "Verdi: %s → %d")
	withTotal    = phrase.New("%s   score %d", "%s   Stand %d", "%s   stilling %d")
	itemNames    = map[string]phrase.Text{
		"base":  phrase.New("base price", "Grundtarif", "grunntakst"),
		"knock": phrase.New("knock", "geklopft", "banking"),
	}

	notAnOption = phrase.New(
		"That is none of your choices. Give a number from 1 to %d, or ? for a hint.",
		"Das steht nicht zur Wahl. Gib eine Nummer von 1 bis %d ein, oder ? für einen Tipp.",
		"Det er ikke blant valgene dine. Skriv et tall fra 1 til %d, eller ? for et tips.")
	notACard = phrase.New(
		"Name a card by suit and rank, or give a number from 1 to %d.",
		"Nenn eine Karte mit Farbe und Wert, oder gib eine Nummer von 1 bis %d ein.",
		"Skriv kortets farge og valør, eller et tall fra 1 til %d.")
	notInHand = phrase.New("You do not hold that card.", "Diese Karte hast du nicht.", "Det kortet har du ikke.")
	ambiguous = phrase.New("Which one: %s?", "Welche denn: %s?", "Hvilket mener du: %s?")
	refusals  = map[game.Code]phrase.Text{
		game.ErrFollowSuit:  phrase.New("You must follow suit.", "Du musst Farbe zugeben.", "Du må følge farge."),
		game.ErrFollowTrump: phrase.New("You must play a trump.", "Du musst Trumpf zugeben.", "Du må følge med trumf."),
		game.ErrSauMustBePlayed: phrase.New(
			"The called suit was led, so you must play the called card.",
			"Die Ruffarbe ist angespielt, du musst die gerufene Karte zugeben.",
			"Ropfargen er spilt ut, så du må legge kortet som er ropt."),
		game.ErrSauNotDiscarded: phrase.New(
			"The called card may not be discarded before its suit has been led.",
			"Die gerufene Karte darfst du nicht abwerfen, bevor ihre Farbe angespielt wurde.",
			"Du kan ikke kaste kortet som er ropt, før ropfargen er spilt ut."),
		game.ErrRunAway: phrase.New(
			"You hold too few of the called suit to run away: lead the called card, or another suit.",
			"Zum Davonlaufen hast du zu wenig von der Ruffarbe: Spiel die gerufene Karte oder eine andere Farbe aus.",
			"Du har for få i ropfargen til å smette unna: spill ut kortet som er ropt, eller en annen farge."),
	}
)
