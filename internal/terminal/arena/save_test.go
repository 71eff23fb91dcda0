package arena

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
)

func savedGames(t *testing.T, text string) (games []savedGame) {
	t.Helper()
	for line := range strings.Lines(text) {
		var saved savedGame
		if err := json.Unmarshal([]byte(line), &saved); err != nil {
			t.Fatal(err)
		}
		if g := must(game.Replay(saved.Game)); !g.Phase().Ended() {
			t.Fatalf("unfinished: %s", line)
		}
		games = append(games, saved)
	}
	return games
}

func TestSavedGamesAreInOrderAndTheirNamesGiveTheGain(t *testing.T) {
	var file strings.Builder
	m := matchOf(named("thumb"), named("beginner"), 40)
	m.Save, m.Threads, m.Bidding, m.Rules = &file, 8, true, must(game.Preset("hausrunde"))
	report, payout := untimed(t, m), 0
	games := savedGames(t, file.String())
	for i, saved := range games {
		if saved.Deal != int64(i/2+1) {
			t.Fatalf("line %d has deal %d", i+1, saved.Deal)
		}
		g := must(game.Replay(saved.Game))
		result, _ := g.Result()
		for seat, name := range saved.Game.Names {
			if strings.HasPrefix(name, "thumb (A") {
				payout += result.Payout[seat]
			} else {
				payout -= result.Payout[seat]
			}
		}
	}
	if gain := float64(payout) / 40 / seatsInDeal; len(games) != 80 || gain != report.Gain || gain == 0 {
		t.Errorf("%d games give %v, but the report has %v", len(games), gain, report.Gain)
	}
}

func TestAnInterruptedMatchSavesTheDealsAfterAnUnfinishedOne(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var stuck atomic.Bool
	slow := inProcess("slow", func(ctx context.Context, v *game.View) (game.Move, error) {
		if stuck.CompareAndSwap(false, true) {
			<-ctx.Done()
		}
		return heuristic.Move(v), ctx.Err()
	})
	var file strings.Builder
	m, finished := matchOf(slow, named("thumb"), 100), 0
	m.Save, m.Progress = &file, func() {
		if finished++; finished == 5 {
			interrupt()
		}
	}
	report := must(m.Run(ctx))
	if games := savedGames(t, file.String()); report.Deals != 5 || len(games) != 10 || games[9].Deal != 6 {
		t.Errorf("%d deals, and saved:\n%s", report.Deals, &file)
	}
}

func TestAFailureToSaveEndsTheMatch(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	m := matchOf(named("thumb"), named("thumb"), 10)
	m.Save = writer
	if _, err := m.Run(t.Context()); !errors.Is(err, io.ErrClosedPipe) || strings.Count(err.Error(), "saving") != 1 {
		t.Error(err)
	}
}
