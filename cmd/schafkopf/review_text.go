package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"schafkopf/game"
	"schafkopf/internal/coach/review"
	"schafkopf/internal/text"
)

var (
	verdicts = map[review.Verdict]text.Text{
		review.Good:    text.Get("review.good"),
		review.Mistake: text.Get("review.mistake"),
		review.Unlucky: text.Get("review.unlucky"),
	}
	reviewColumns = text.Get("review.columns")
	reviewTitle   = text.Get("review.title")
	chartTitle    = text.Get("review.chance_of")
	givesCard     = text.Get("review.given")
	noChoice      = text.Get("review.no_choice")
	turningPoint  = text.Get("review.turning_point")
	betterWas     = text.Get("review.better")
	onlyOpenCards = text.Get("review.only_open_cards")
)

func writeReview(out io.Writer, r *reviewed, l text.Language) error {
	names := seatNames(r.Game.Names, l)
	if c := r.Game.Contract; c != nil && c.HasDeclarer() {
		fmt.Fprintln(out, titleOf(*c, r.Result, names).In(l))
		fmt.Fprintf(out, "%s: %s\n\n", chartTitle.With(names[c.Declarer]).In(l), sparkline(r.Chart, c.Declarer))
	} else if c != nil {
		fmt.Fprintf(out, "%v\n\n", c)
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, reviewColumns.In(l))
	for _, g := range r.grades {
		trick, fair, open, verdict := "", fmt.Sprintf("%3.0f%% ± %.0f", 100*g.Loss, 100*g.Noise), "", verdicts[g.Verdict]
		move := text.Move(g.Move)
		if r.isExchange(g) {
			move = givesCard.With(move)
		} else if g.Card != nil && g.After%4 == 0 {
			trick = fmt.Sprint(g.After/4 + 1)
		}
		if g.Forced {
			fair, verdict = "", noChoice
		}
		if g.Points != nil && *g.Points > 0 {
			open = "-" + text.Points(*g.Points).In(l)
		} else if g.Amount != nil && *g.Amount > 0 {
			open = text.Amount(-*g.Amount, r.Game.Rules.Currency()).In(l)
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%s\n", trick, names[g.Seat], move.In(l), fair, open, verdict.In(l))
	}
	if err := w.Flush(); err != nil {
		return err
	}
	for _, i := range r.TurningPoints {
		g, why := r.grades[i], onlyOpenCards
		if g.Better != nil {
			why = betterWas.With(text.Move(g.Better.Move), g.Better.Reason.Text)
		}
		fmt.Fprintf(out, "\n%s: %s, %s\n  %s\n", turningPoint.In(l), names[g.Seat], text.Move(g.Move).In(l), why.In(l))
	}
	_, err := fmt.Fprintln(out)
	return err
}

func titleOf(c game.Contract, result game.Result, names [4]string) text.Text {
	switch {
	case c.AvoidsTricks():
		return reviewTitle.With(text.Contract(c), names[c.Declarer], text.Verdict(result))
	case !c.Named():
		return text.Same("%s, %s + %s: %s").With(text.Contract(c), names[result.Side[0]], names[result.Side[1]], text.Points(result.Points))
	case c.Accepted:
		return reviewTitle.With(text.Contract(c), names[c.Declarer]+" + "+names[c.Partner], text.Points(result.Points))
	}
	return reviewTitle.With(text.Contract(c), names[c.Declarer], text.Points(result.Points))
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
