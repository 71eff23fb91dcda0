package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"schafkopf/game"
	"schafkopf/internal/ai/solvers"
	"schafkopf/solver"
)

func solveCommand() *cobra.Command {
	var asJSON bool
	var after int
	cmd := &cobra.Command{
		Use:   "solve FILE...",
		Short: "Show each card's value and the best line, with open cards",
		Long: `Shows what each legal card is worth when all four play perfectly with open cards,
and one best line. A finished game is solved from its first card, any other from
where it stands. It reads what "import" reads, and "-" is standard input.`,
		Example: "  schafkopf solve game.txt\n  schafkopf solve --after 12 --json game.txt",
		Args:    someFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			var cut *int
			if cmd.Flags().Changed("after") {
				cut = &after
			}
			s := solver.New()
			return forEachGame(cmd, paths, "solved", func(out io.Writer, r game.Record) error {
				g, err := positionOf(r, cut)
				if err != nil {
					return err
				}
				found, err := solvePosition(cmd.Context(), s, g)
				if err != nil {
					return err
				}
				if asJSON {
					return json.NewEncoder(out).Encode(found)
				}
				return writeSolution(out, &g, r.Names, found)
			})
		},
	}
	addCountFlag(cmd, &after, "after", 0, 0, unlimited, "solve the position after `N` cards")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one line of JSON a game")
	return cmd
}

// positionOf returns the game after so many cards. Without a number, only a finished game is wound back.
func positionOf(r game.Record, after *int) (game.Game, error) {
	g, err := game.Replay(r)
	if err != nil {
		return g, err
	}
	played := g.NumPlays()
	switch {
	case after != nil && *after > played:
		return g, fmt.Errorf("--after %d is past its end: it has %s", *after, counted(played, "card"))
	case after != nil:
		played = *after
	case g.Phase().Ended():
		played = 0
	}
	for n, m := range g.Moves() {
		if m.Card == nil {
			continue
		}
		if then := g.After(n); then.Phase() == game.PhasePlay && then.NumPlays() == played {
			return then, nil
		}
	}
	return g, passDoubling(&g)
}

func passDoubling(g *game.Game) (err error) {
	for err == nil && (g.Phase() == game.PhaseKontra || g.Phase() == game.PhaseRe) {
		err = g.Call(game.Pass)
	}
	return err
}

type solution struct {
	Contract game.Contract `json:"contract"`
	After    int           `json:"after"`
	Turn     int           `json:"turn"`
	// Cards are the legal cards, the best first.
	Cards []cardValue `json:"cards"`
	// Line begins with the trick in progress.
	Line   []game.Trick `json:"line"`
	Result game.Result  `json:"result"`
}

// cardValue is where a card leads, for the declarer's side. In a Bettel, Points is 1 for a win and else 0.
type cardValue struct {
	Card   game.Card `json:"card"`
	Points int       `json:"points"`
	Won    bool      `json:"won"`
	Best   bool      `json:"best"`
}

func solvePosition(ctx context.Context, s *solver.Solver, g game.Game) (found solution, err error) {
	found = solution{After: g.NumPlays(), Turn: g.Turn()}
	found.Contract, _ = g.Contract()
	if found.Cards, err = rankCards(ctx, s, &g); err != nil {
		return found, err
	}
	line, err := s.Line(ctx, &g)
	if err != nil {
		return found, err
	}
	for _, c := range line {
		if err := errors.Join(g.Play(c), passDoubling(&g)); err != nil {
			return found, err
		}
	}
	found.Line = g.Tricks()[found.After/4:]
	found.Result, _ = g.Result()
	return found, nil
}

// rankCards values the legal cards, the best for the side on turn first.
func rankCards(ctx context.Context, s *solver.Solver, g *game.Game) (cards []cardValue, err error) {
	values, err := s.Values(ctx, g)
	if err != nil {
		return nil, err
	}
	contract, _ := g.Contract()
	for _, c := range g.Order().Sort(values.Cards) {
		v := cardValue{Card: c, Points: values.Points[c], Won: values.Points[c] >= g.Thresholds().Win}
		if contract.AvoidsTricks() {
			v.Won = v.Points == 1
		} else if contract.Tout {
			if v.Won, err = solvers.DeclarersWinAfter(ctx, *g, c); err != nil {
				return nil, err
			}
		}
		cards = append(cards, v)
	}
	sign := map[bool]int{true: -1, false: 1}[g.Declaring()[g.Turn()]]
	slices.SortStableFunc(cards, func(a, b cardValue) int { return sign * cmp.Compare(a.merit(), b.merit()) })
	for i := range cards {
		cards[i].Best = cards[i].merit() == cards[0].merit()
	}
	return cards, nil
}

// merit puts a win above the same points in a loss, which only a Tout can tell apart.
func (v cardValue) merit() int {
	if v.Won {
		return v.Points + 1
	}
	return v.Points
}
