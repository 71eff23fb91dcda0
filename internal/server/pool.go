package server

import (
	"context"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/table"
)

const (
	fullThought = 300 * time.Millisecond
	// maxQueue is how many experts may wait for each place. Any more answer at once, as club players.
	maxQueue = 20
)

// think runs experts in a pool that leaves half the cores to the tables. They
// share one full thought's time with those waiting, so a queue is soon gone.
func (s *Server) think(ctx context.Context, q *table.Question, seed uint64) (game.Move, error) {
	player := bot.Bot{Level: q.Level, Seed: seed, Threads: 1}
	if player.Level == bot.Expert {
		defer s.thinkers.Add(-1)
		if int(s.thinkers.Add(1)) > maxQueue*cap(s.pool) {
			player.Level = bot.Club
		} else {
			select {
			case s.pool <- struct{}{}:
				defer func() { <-s.pool }()
			case <-ctx.Done():
				return game.Move{}, ctx.Err()
			}
			player.MoveTime = fullThought / time.Duration(1+(int(s.thinkers.Load())-1)/cap(s.pool))
		}
	}
	return s.Think(ctx, player, &q.View)
}
