package app

import (
	"context"

	"schafkopf/game"
	"schafkopf/internal/coach/drill"
	"schafkopf/internal/round/table"
)

// BiddingDrillRequest asks for a hand to judge. Each seed gives another.
type BiddingDrillRequest struct {
	Rules game.Rules `json:"rules,omitzero"`
	Seed  int        `json:"seed"`
}

// DrillBidding returns a hand with the answer.
func (a *App) DrillBidding(ctx context.Context, c Caller, r BiddingDrillRequest) (b drill.Bidding, err error) {
	err = a.pool.analyse(ctx, c.Client, func(step stepFunc) error {
		return step(func() error {
			b, err = drill.NewBidding(ctx, r.Rules, uint64(r.Seed))
			return err
		})
	})
	return b, err
}

// CountingDrillRequest asks for some tricks to watch. Each seed gives others.
type CountingDrillRequest struct {
	Tricks int `json:"tricks"`
	Seed   int `json:"seed"`
}

// CountingDrill is a seat's view at the first lead and after each trick, and what it should have counted by the last.
type CountingDrill struct {
	Views []*table.View `json:"views"`
	Count drill.Count   `json:"count"`
}

// DrillCounting returns the tricks with the answer.
func (a *App) DrillCounting(ctx context.Context, _ Caller, r CountingDrillRequest) (d CountingDrill, err error) {
	stages, seat, err := drill.NewCounting(ctx, r.Tricks, uint64(r.Seed))
	if err != nil {
		return d, err
	}
	for _, g := range stages {
		d.Views = append(d.Views, table.PracticeView(g, seat, nil))
	}
	d.Count = drill.CountOf(new(stages[r.Tricks].View(seat)))
	return d, nil
}
