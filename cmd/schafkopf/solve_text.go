package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"schafkopf/game"
	"schafkopf/internal/text"
)

func writeSolution(out io.Writer, g *game.Game, given []string, found solution) error {
	names, sides := seatNames(given, "en"), g.Declaring()
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%v by %s, after %s\n\n", found.Contract, names[found.Contract.Declarer], counted(found.After, "card"))
	for seat, name := range names {
		role := "defender"
		if seat == found.Contract.Declarer {
			role = "declarer"
		} else if sides[seat] {
			role = "partner"
		}
		var hand []string
		for _, c := range g.Order().Sort(g.Hand(seat)) {
			hand = append(hand, c.String())
		}
		fmt.Fprintf(w, "  %s\t%s\t%s\t%s\n", name, role, strings.Join(hand, " "), counted(g.Taken(seat).Points(), "point"))
	}
	if trick := g.Trick(); len(trick.Cards) > 0 {
		fmt.Fprintf(w, "\nOn the table: %s\n", trickText(trick, names, ", "))
	}

	fmt.Fprintf(w, "\n%s to play. Final points of the declarer's side (* best):\n\n", names[found.Turn])
	for _, v := range found.Cards {
		mark := " "
		if v.Best {
			mark = "*"
		}
		fmt.Fprintf(w, "%s %v  %3d  %s\n", mark, v.Card, v.Points, verdict(found.Contract, v.Points, v.Won))
	}

	fmt.Fprint(w, "\nBest line:\n\n")
	for i, trick := range found.Line {
		fmt.Fprintf(w, "  %d.\t%s\t%2d to %s\n", found.After/4+i+1, trickText(trick, names, "\t"), trick.Points, names[trick.Winner])
	}
	fmt.Fprintf(w, "\nThe declarer's side ends with %s: %s.\n\n",
		counted(found.Result.Points, "point"), verdict(found.Contract, found.Result.Points, found.Result.Won))
	return w.Flush()
}

func seatNames(given []string, l text.Language) (names [4]string) {
	for seat := range names {
		names[seat] = text.Get("review.seat").With(seat + 1).In(l)
		if seat < len(given) && given[seat] != "" {
			names[seat] = terminalSafe(given[seat])
		}
	}
	return names
}

func trickText(trick game.Trick, names [4]string, between string) string {
	plays := make([]string, len(trick.Cards))
	for i, c := range trick.Cards {
		plays[i] = fmt.Sprintf("%s: %v", names[(trick.Leader+i)%4], c)
	}
	return strings.Join(plays, between)
}

func verdict(contract game.Contract, points int, won bool) string {
	switch {
	case contract.Tout && won:
		return "Tout made"
	case contract.Tout:
		return "Tout lost"
	case points >= game.PointsForSchneider:
		return "won with Schneider"
	case won:
		return "won"
	case points >= game.PointsOutOfSchneider:
		return "lost"
	}
	return "lost with Schneider"
}
