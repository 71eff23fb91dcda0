package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"schafkopf/game"
	"schafkopf/internal/coach/advice"
	"schafkopf/internal/text"
)

func writeAdvice(out io.Writer, v *game.View, names [4]string, options []advice.Option, l text.Language) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%s:", names[v.Seat()])
	for _, c := range v.Order().Sort(v.Hand()) {
		fmt.Fprint(w, " ", c)
	}
	fmt.Fprintln(w)
	if said := situation(v, names, l); said != "" {
		fmt.Fprintln(w, said)
	}
	fmt.Fprintf(w, "\n  %s\n", text.Get("advice.columns").In(l))
	currency := v.Rules().Currency()
	for i, o := range options {
		if o.Equal {
			continue
		}
		mark, name := " ", optionName(o).In(l)
		if i == 0 {
			mark = "*"
		} else if o.Close {
			mark = "~"
		}
		for j := i + 1; j < len(options) && options[j].Equal; j++ {
			name += " / " + text.Move(options[j].Move).In(l)
		}
		fmt.Fprintf(w, "%s %s\t%3.0f %%\t%6s ± %s\n", mark, name, 100*o.Chance,
			text.SignedAmount(int(math.Round(o.Value)), currency).In(l), text.Amount(int(math.Ceil(o.Noise)), currency).In(l))
	}
	fmt.Fprintln(w)
	if slices.ContainsFunc(options, func(o advice.Option) bool { return o.Close }) {
		fmt.Fprintln(w, text.Get("advice.close").In(l))
	}
	fmt.Fprintln(w, "*", options[0].Reason.Text.In(l))
	writeComparisons(w, options, l)
	fmt.Fprintln(w)
	return w.Flush()
}

// compared is how many of the options behind the best get a reason. The rest are seldom worth a look.
const compared = 3

// writeComparisons leaves out what the best option's own reason has said.
func writeComparisons(w io.Writer, options []advice.Option, l text.Language) {
	others := slices.DeleteFunc(slices.Clone(options[1:]), func(o advice.Option) bool { return o.Reason == nil })
	for _, o := range others[:min(len(others), compared)] {
		if said := o.Reason.Text.In(l); said != options[0].Reason.Text.In(l) {
			fmt.Fprintln(w, text.Get("advice.rather").With(optionName(options[0]), optionName(o), said).In(l))
		}
	}
}

func optionName(o advice.Option) text.Text {
	if o.For.Kind != "" {
		return text.Contract(o.For)
	}
	return text.Move(o.Move)
}

// situation is the auction so far, or the contract and the trick on the table.
func situation(v *game.View, names [4]string, l text.Language) string {
	var parts []string
	contract, named := v.Contract()
	switch {
	case !named:
		for _, c := range v.Auction() {
			parts = append(parts, names[c.Seat]+": "+text.Call(c.Call).In(l))
		}
	case contract.Named():
		parts = append(parts, names[contract.Declarer]+": "+text.Contract(contract).In(l))
	default:
		parts = append(parts, text.Contract(contract).In(l))
	}
	said := strings.Join(parts, ", ")
	if trick := v.Trick(); len(trick.Cards) > 0 {
		said += "\n" + text.Get("advice.trick").With(v.NumPlays()/4+1, trickText(trick, names, ", ")).In(l)
	}
	return said
}
