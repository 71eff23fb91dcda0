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
	title, side := fmt.Sprintf("%v by %s", found.Contract, names[found.Contract.Declarer]), "the declarer's side"
	if !found.Contract.Named() {
		title, side = found.Contract.String(), "forehand's side"
	}
	fmt.Fprintf(w, "%s, after %s\n\n", title, counted(found.After, "card"))
	points := 0
	for seat, name := range names {
		role := "defender"
		switch {
		case !found.Contract.Named():
			role = "with " + names[(seat+2)%4]
		case seat == found.Contract.Declarer:
			role = "declarer"
		case sides[seat]:
			role = "partner"
		}
		if sides[seat] {
			points += found.Result.SeatPoints[seat]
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

	values, ending := "Final points of "+side, fmt.Sprintf("%s ends with %s", side, counted(points, "point"))
	if found.Contract.AvoidsTricks() {
		values, ending = "1 where the declarer can avoid every trick", "the declarer takes "+map[bool]string{true: "no trick", false: "a trick"}[found.Result.Won]
	}
	fmt.Fprintf(w, "\n%s to play. %s (* best):\n\n", names[found.Turn], values)
	for _, v := range found.Cards {
		mark := " "
		if v.Best {
			mark = "*"
		}
		fmt.Fprintf(w, "%s %v  %3d  %s\n", mark, v.Card, v.Points, verdict(g, v.Points, v.Won))
	}

	fmt.Fprint(w, "\nBest line:\n\n")
	for i, trick := range found.Line {
		fmt.Fprintf(w, "  %d.\t%s\t%2d to %s\n", found.After/4+i+1, trickText(trick, names, "\t"), trick.Points, names[trick.Winner])
	}
	fmt.Fprintf(w, "\n%s: %s.\n\n", strings.ToUpper(ending[:1])+ending[1:], verdict(g, points, found.Result.Payout[found.Contract.Declarer] > 0))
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

func verdict(g *game.Game, points int, won bool) string {
	contract, _ := g.Contract()
	_, schneider, tie := g.Thresholds().Judge(points)
	switch {
	case contract.AvoidsTricks():
		return text.Outcome(won).In("en")
	case contract.Tout && won:
		return "Tout made"
	case contract.Tout:
		return "Tout lost"
	case tie:
		return "tied"
	case schneider:
		return text.Outcome(won).In("en") + " with Schneider"
	}
	return text.Outcome(won).In("en")
}
