package app

import (
	"context"
	"encoding/json"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/coach/review"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

const reviewIDLength = 20

var errNoReview = fault.New(fault.NotFound, "no_review", "there is no such review")

// reviewLog names the log whose one entry is a review's game.
func reviewLog(id string) string { return "review:" + id }

// KeepReviewRequest holds a finished game.
type KeepReviewRequest struct {
	Game game.Record `json:"game"`
}

// ReviewLink names a review.
type ReviewLink struct {
	Review string `json:"review"`
}

// KeepReview stores a game under its hash, so that the same game always has the same link.
func (a *App) KeepReview(ctx context.Context, _ Caller, r KeepReviewRequest) (ReviewLink, error) {
	deal, err := review.Of(r.Game)
	if err != nil {
		return ReviewLink{}, err
	}
	kept := deal.Game.Record()
	for _, name := range r.Game.Names {
		if name, err = ledger.CleanText(name, "name", ledger.MaxLabelLength); err != nil {
			return ReviewLink{}, err
		}
		kept.Names = append(kept.Names, name)
	}
	body, err := json.Marshal(kept)
	if err != nil {
		return ReviewLink{}, err
	}
	id := keyOf(string(body))[:reviewIDLength]
	_, err = completeDocument(ctx, a, reviewLog(id), func(stored []game.Record) (*game.Record, error) {
		if len(stored) > 0 {
			return nil, nil
		}
		return &kept, nil
	})
	return ReviewLink{id}, err
}

// ReviewRequest names a review.
type ReviewRequest struct {
	Review string `json:"-" path:"review"`
}

func (a *App) loadReview(ctx context.Context, id string) (kept game.Record, deal *review.Deal, err error) {
	if len(id) != reviewIDLength || strings.Trim(id, "0123456789abcdef") != "" {
		return kept, nil, errNoReview
	}
	document, err := openDocument[game.Record](ctx, a, reviewLog(id))
	if err != nil {
		return kept, nil, err
	} else if len(document.state()) == 0 {
		return kept, nil, errNoReview
	}
	kept = document.state()[0]
	deal, err = review.Of(kept)
	return kept, deal, err
}

// Review is a finished game with its decisions, which are graded apart.
type Review struct {
	Game      game.Record       `json:"game"`
	View      *table.View       `json:"view"`
	Decisions []review.Decision `json:"decisions"`
	// Knocks are the answers to the knock. They come first in the game, but their indices follow the decisions'.
	Knocks []review.Decision `json:"knocks,omitempty"`
}

// ViewReview returns a stored game.
func (a *App) ViewReview(ctx context.Context, _ Caller, r ReviewRequest) (Review, error) {
	kept, deal, err := a.loadReview(ctx, r.Review)
	if err != nil {
		return Review{}, err
	}
	n := len(deal.Decisions) - deal.NumKnocks()
	return Review{kept, table.PracticeView(deal.Game, game.NoSeat, kept.Names), deal.Decisions[:n], deal.Decisions[n:]}, nil
}
