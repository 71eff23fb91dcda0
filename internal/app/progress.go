package app

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"schafkopf/game"
	"schafkopf/internal/coach/progress"
	"schafkopf/internal/coach/review"
	"schafkopf/internal/fault"
)

const (
	// gradingTurn is how long a request goes on to further deals.
	gradingTurn = time.Second
	// chartedDeals are the latest, and all that a report reads.
	chartedDeals    = 1000
	dearestMistakes = 3
)

// Graded tells how far the grading has come.
type Graded struct {
	Graded   int `json:"graded"`
	Ungraded int `json:"ungraded"`
}

// GradeGames grades the caller's latest ungraded games for a moment. Nothing is graded but while somebody waits for this reply.
func (a *App) GradeGames(ctx context.Context, c Caller, _ Empty) (done Graded, err error) {
	err = a.spare.analyse(ctx, c.Client, func(step stepFunc) error {
		for begun, more := time.Now(), true; more && time.Since(begun) < gradingTurn; {
			// The deal is looked for on the core, so two of the player's requests seldom take the same.
			if err := step(func() error {
				records, err := a.dealsOf(ctx, c, DealQuery{Ungraded: true, Limit: 1})
				more = len(records) > 0
				if !more {
					return err
				}
				done.Graded++
				return a.gradeGame(ctx, &records[0])
			}); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return done, err
	}
	count, err := a.countDeals(ctx, c)
	done.Ungraded = count.Ungraded
	return done, err
}

// gradeGame stores null for a game that cannot be graded, which would otherwise hold up all older ones.
func (a *App) gradeGame(ctx context.Context, d *DealRecord) error {
	grades, err := gradesOf(ctx, d, a.givingWay(ctx))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	record := GradesRecord{DealKey: DealKey{d.Owner, d.ID, d.At}, Grades: []byte("null")}
	if err != nil {
		a.Log.Error("a deal cannot be graded", "deal", d.ID, "error", err)
	} else if record.Grades, err = json.Marshal(grades); err != nil {
		return err
	}
	record.Mistakes = len(grades.Mistakes)
	return a.Store.Commit(&Commit{Grades: []GradesRecord{record}})
}

func gradesOf(ctx context.Context, d *DealRecord, pause func()) (none progress.Grades, _ error) {
	var played game.Record
	if err := json.Unmarshal(d.Game, &played); err != nil {
		return none, err
	}
	deal, err := review.Of(played)
	if err != nil {
		return none, err
	}
	return progress.Grade(ctx, deal, d.Seat, pause)
}

// ViewProgress rates the caller by those of his games that are graded and a measure of him.
func (a *App) ViewProgress(ctx context.Context, c Caller, _ Empty) (progress.Report, error) {
	records, err := a.dealsOf(ctx, c, DealQuery{Rated: true, WithoutGames: true, Limit: chartedDeals})
	var grades []progress.Grades
	for i := len(records) - 1; i >= 0 && err == nil; i-- {
		var g *progress.Grades
		if err = json.Unmarshal(records[i].Grades, &g); g != nil {
			grades = append(grades, *g)
		}
	}
	if err != nil {
		return progress.Report{}, err
	}
	return progress.ReportOn(grades)
}

// SittingRequest names an evening of a round, or without a round the player's latest.
type SittingRequest struct {
	Round   string `json:"-" query:"round"`
	Evening int    `json:"-" query:"evening"`
}

// SittingSummary is what a player can learn from one sitting.
type SittingSummary struct {
	Deals    int `json:"deals"`
	Ungraded int `json:"ungraded"`
	// Dearest are up to three mistakes, the dearest first.
	Dearest []DearMistake `json:"dearest"`
}

// DearMistake is a mistake and the deal in which it was made.
type DearMistake struct {
	Mistake progress.Mistake `json:"mistake"`
	Deal    *OwnDeal         `json:"deal"`
}

// ViewSitting goes by the deals that are graded so far.
func (a *App) ViewSitting(ctx context.Context, c Caller, r SittingRequest) (SittingSummary, error) {
	s := SittingSummary{Dearest: []DearMistake{}}
	if r.Round == "" {
		latest, err := a.dealsOf(ctx, c, DealQuery{Played: true, Limit: 1})
		if len(latest) == 0 || latest[0].Round == "" {
			return s, err
		}
		r = SittingRequest{latest[0].Round, latest[0].Evening}
	} else if !IsSecret(r.Round) {
		return s, fault.New(fault.Malformed, "bad_round", "round is a table's id")
	}
	records, err := a.dealsOf(ctx, c, DealQuery{Round: r.Round, Evening: r.Evening, Limit: chartedDeals})
	deals, failure := ownDeals(records)
	for i := range deals {
		s.Deals++
		if len(records[i].Grades) == 0 {
			s.Ungraded++
		}
		if deals[i].Grades == nil {
			continue
		}
		for _, mistake := range deals[i].Grades.Mistakes {
			place := 0
			for place < len(s.Dearest) && s.Dearest[place].Mistake.Cost >= mistake.Cost {
				place++
			}
			s.Dearest = slices.Insert(s.Dearest, place, DearMistake{mistake, &deals[i]})
			s.Dearest = s.Dearest[:min(len(s.Dearest), dearestMistakes)]
		}
	}
	return s, cmp.Or(err, failure)
}
