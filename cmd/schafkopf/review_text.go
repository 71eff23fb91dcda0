package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"schafkopf/internal/coach/review"
	"schafkopf/internal/phrase"
)

var (
	verdicts = map[review.Verdict]phrase.Text{
		review.Good:    phrase.New("good", "gut", "bra"),
		review.Mistake: phrase.New("MISTAKE", "FEHLER", "FEIL"),
		review.Unlucky: phrase.New("right, but unlucky", "richtig, aber Pech", "riktig, men uflaks"),
	}
	reviewColumns = phrase.New(
		"Trick\tPlayer\tMove\tChance lost\tOpen cards\t",
		"Stich\tSpieler\tZug\tChance verloren\tOffene Karten\t",
		"Stikk\tSpiller\tTrekk\tTapt sjanse\tÅpne kort\t")
	reviewTitle   = phrase.New("%s by %s: %s", "%s von %s: %s", "%s av %s: %s")
	chartTitle    = phrase.New("Chance of %s", "Chance von %s", "Sjansen til %s")
	noChoice      = phrase.New("no real choice", "keine echte Wahl", "ikke noe reelt valg")
	turningPoint  = phrase.New("Turning point", "Wendepunkt", "Vendepunkt")
	betterWas     = phrase.New("Better: %s. %s", "Besser: %s. %s", "Bedre: %s. %s")
	onlyOpenCards = phrase.New(
		"No mistake on what could be known, but with open cards it loses the game.",
		"Kein Fehler nach allem, was man wissen konnte, aber mit offenen Karten verliert es das Spiel.",
		"Ingen feil ut fra det man kunne vite, men med åpne kort taper det spillet.")
)

func writeReview(out io.Writer, r *reviewed, l phrase.Language) error {
	names := seatNames(r.Game.Names, l)
	if c := r.Game.Contract; c != nil && c.HasDeclarer() {
		fmt.Fprintln(out, reviewTitle.With(phrase.Contract(*c), names[c.Declarer], phrase.Points.Count(r.Result.Points)).In(l))
		fmt.Fprintf(out, "%s: %s\n\n", chartTitle.With(names[c.Declarer]).In(l), sparkline(r.Chart, c.Declarer))
	} else if c != nil {
		fmt.Fprintf(out, "%v\n\n", c)
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, reviewColumns.In(l))
	for _, g := range r.grades {
		trick, fair, open, verdict := "", fmt.Sprintf("%3.0f%% ± %.0f", 100*g.Loss, 100*g.Noise), "", verdicts[g.Verdict]
		if g.Card != nil && g.After%4 == 0 {
			trick = fmt.Sprint(g.After/4 + 1)
		}
		if g.Forced {
			fair, verdict = "", noChoice
		}
		if g.Points != nil && *g.Points > 0 {
			open = "-" + phrase.Points.Count(*g.Points).In(l)
		} else if g.Cost != nil && *g.Cost > 0 {
			open = fmt.Sprint(-*g.Cost)
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%s\n", trick, names[g.Seat], phrase.Move(g.Move).In(l), fair, open, verdict.In(l))
	}
	if err := w.Flush(); err != nil {
		return err
	}
	for _, i := range r.TurningPoints {
		g, why := r.grades[i], onlyOpenCards
		if g.Better != nil {
			why = betterWas.With(phrase.Move(g.Better.Move), g.Better.Reason.Text)
		}
		fmt.Fprintf(out, "\n%s: %s, %s\n  %s\n", turningPoint.In(l), names[g.Seat], phrase.Move(g.Move).In(l), why.In(l))
	}
	_, err := fmt.Fprintln(out)
	return err
}

// sparkline draws one bar for each card, with a gap after each trick.
func sparkline(chart [][4]float64, seat int) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	var line strings.Builder
	for i, chances := range chart {
		if line.WriteRune(bars[int(chances[seat]*float64(len(bars)-1)+0.5)]); i%4 == 0 {
			line.WriteByte(' ')
		}
	}
	return strings.TrimSpace(line.String())
}
