package main

import (
	"context"
	"encoding/json"
	"io"
	"runtime"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"schafkopf/game"
	"schafkopf/internal/coach/review"
	"schafkopf/internal/text"
)

const maxSamples = 100_000

func reviewCommand() *cobra.Command {
	var asJSON bool
	var settings review.Settings
	var language text.Language
	cmd := &cobra.Command{
		Use:   "review FILE...",
		Short: "Grade each bid and card of finished games",
		Long: `Grades each bid and card twice: by the expected payout lost on what the player
could know, and by the loss with open cards. It reads what "import" reads, and "-"
is standard input. The same seed and samples give the same grades.`,
		Example: "  schafkopf review game.txt\n  schafkopf review --json --samples 2000 evening.txt",
		Args:    someFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			return forEachGame(cmd, paths, "reviewed", func(out io.Writer, r game.Record) error {
				found, err := reviewGame(cmd.Context(), r, settings)
				if err != nil {
					return err
				}
				if asJSON {
					return json.NewEncoder(out).Encode(found)
				}
				return writeReview(out, found, language)
			})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one line of JSON a game")
	addCountFlag(cmd, &settings.Samples, "samples", review.DefaultSamples, 1, maxSamples, "try each card in at most `N` deals of the unseen cards")
	addSeedFlag(cmd, &settings.Seed, 0, "the samples")
	addLanguageFlag(cmd, &language)
	return cmd
}

type reviewed struct {
	Game   game.Record `json:"game"`
	Result game.Result `json:"result"`
	// Calls and Moves are the grades of all that comes before the play, and of the cards played.
	Calls []review.Grade `json:"calls"`
	Moves []review.Grade `json:"moves"`
	review.Chart
	TurningPoints []int `json:"turning_points"`

	grades []review.Grade
}

// isExchange tells the card that a Hochzeit's partner gives, which he never plays, from those played.
func (r *reviewed) isExchange(g review.Grade) bool {
	c := r.Game.Contract
	return g.Card != nil && c != nil && c.Accepted && g.Seat == c.Partner && c.Returned.Has(*g.Card)
}

func reviewGame(ctx context.Context, r game.Record, settings review.Settings) (*reviewed, error) {
	deal, err := review.Of(r)
	if err != nil {
		return nil, err
	}
	found := &reviewed{Game: r, Calls: []review.Grade{}, Moves: []review.Grade{}, grades: make([]review.Grade, len(deal.Decisions))}
	found.Result, _ = deal.Game.Result()
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range found.grades {
		workers.Go(func() (err error) {
			found.grades[i], err = deal.Grade(ctx, i, settings)
			return err
		})
	}
	workers.Go(func() (err error) {
		found.Chart, err = deal.Chart(ctx, settings.Seed)
		return err
	})
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	for _, g := range found.grades {
		if g.Card != nil && !found.isExchange(g) {
			found.Moves = append(found.Moves, g)
		} else {
			found.Calls = append(found.Calls, g)
		}
	}
	found.TurningPoints = review.TurningPoints(found.grades)
	return found, nil
}
