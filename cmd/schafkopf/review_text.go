package main

import (
	"fmt"
	"io"
	"math"
	"slices"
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
	// costs name what a mistake is about, where that is not the game.
	costs = map[review.Goal]text.Text{
		review.Free: costsSchneider, review.Schneider: costsSchneider,
		review.Trick: costsSchwarz, review.Schwarz: costsSchwarz,
	}
	costsSchneider = text.Get("review.costs_schneider")
	costsSchwarz   = text.Get("review.costs_schwarz")
	freeTitle      = text.Get("review.chance_of_free")
	layoutTitle    = text.Get("review.layout")
	reviewColumns  = text.Get("review.columns")
	reviewTitle    = text.Get("review.title")
	chartTitle     = text.Get("review.chance_of")
	givesCard      = text.Get("review.given")
	noKnock        = text.Get("review.no_knock")
	noChoice       = text.Get("review.no_choice")
	turningPoint   = text.Get("review.turning_point")
	betterWas      = text.Get("review.better")
	onlyOpenCards  = text.Get("review.only_open_cards")
)

func writeReview(out io.Writer, r *reviewed, l text.Language) error {
	names := seatNames(r.Game.Names, l)
	if c := r.Game.Contract; c != nil && c.HasDeclarer() {
		fmt.Fprintln(out, titleOf(*c, r.Result, names).In(l))
		fmt.Fprintf(out, "%s: %s\n", chartTitle.With(names[c.Declarer]).In(l), sparkline(r.Win, c.Declarer))
		if loser := slices.IndexFunc(r.Result.Payout[:], func(payout int) bool { return payout < 0 }); loser >= 0 && r.Free != nil {
			fmt.Fprintf(out, "%s: %s\n", freeTitle.With(names[loser]).In(l), sparkline(r.Free, loser))
		}
		fmt.Fprintln(out)
	} else if c != nil {
		fmt.Fprintf(out, "%v\n\n", c)
	}
	currency := r.Game.Rules.Currency()
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, reviewColumns.In(l))
	for _, g := range review.AsPlayed(r.grades) {
		trick, chance, open, verdict := "", fmt.Sprintf("%3.0f%% ± %.0f", 100*g.Loss, 100*g.Noise), "", verdicts[g.Verdict]
		cost := text.Same("%s ± %s").With(expected(g.Cost, currency), expected(g.CostNoise, currency))
		if what := costs[g.Goal]; what != nil && g.Verdict == review.Mistake {
			verdict = text.Same("%s, %s").With(verdict, what)
		}
		move := text.Move(g.Move)
		switch {
		case r.isExchange(g):
			move = givesCard.With(move)
		case g.Knocking && g.Call == game.Pass:
			move = noKnock
		case g.Card != nil && g.After%4 == 0:
			trick = fmt.Sprint(g.After/4 + 1)
		}
		if g.Forced {
			cost, chance, verdict = nil, "", noChoice
		}
		if g.Points != nil && *g.Points > 0 {
			open = "-" + text.Points(*g.Points).In(l)
		} else if g.Amount != nil && *g.Amount > 0 {
			open = text.Amount(-*g.Amount, currency).In(l)
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", trick, names[g.Seat], move.In(l), cost.In(l), chance, open, verdict.In(l))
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
		if g.Better != nil {
			writeEvidence(out, &g, names, currency, l)
		}
	}
	_, err := fmt.Fprintln(out)
	return err
}

// writeEvidence shows a call's options, and for a card the clues and the layout.
func writeEvidence(out io.Writer, g *review.Grade, names [4]string, currency string, l text.Language) {
	if g.Card == nil {
		for _, c := range g.Choices {
			name := text.Call(c.Call)
			if c.Contract.Kind != "" {
				name = text.Contract(c.Contract)
			}
			fmt.Fprintf(out, "    %s: %.0f%%, %s ± %s\n", name.In(l), 100*c.Chance, expected(c.Payout, currency).In(l), expected(c.Noise, currency).In(l))
		}
	}
	for _, clue := range g.Clues {
		fmt.Fprintf(out, "  %s: %s", names[clue.Seat], clue.Text.In(l))
		if clue.Chance < 1 {
			fmt.Fprintf(out, " (%.0f%%)", 100*clue.Chance)
		}
		fmt.Fprintln(out)
	}
	if g.Layout != nil {
		fmt.Fprintf(out, "  %s\n", layoutTitle.With(text.Move(g.Better.Move), text.Move(g.Move)).In(l))
	}
	for seat, hand := range g.Layout {
		if seat != g.Seat && len(hand) > 0 {
			fmt.Fprintf(out, "    %s: %s\n", names[seat], strings.Trim(fmt.Sprintf("%v", hand), "[]"))
		}
	}
}

// expected writes a mean of money to the cent, and one of points to about two figures.
func expected(amount float64, currency string) text.Text {
	switch size := math.Abs(amount); {
	case currency != "" || size >= 10 || size < 0.005:
		return text.Amount(int(math.Round(amount)), currency)
	case size >= 1:
		return text.Same(fmt.Sprintf("%.1f", amount))
	}
	return text.Same(fmt.Sprintf("%.2f", amount))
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
