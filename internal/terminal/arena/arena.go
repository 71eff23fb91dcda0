// Package arena runs duplicate matches: every deal is played twice, with the seats swapped.
package arena

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
)

// maxRedeals ends a match under rules that leave nothing to bid.
const maxRedeals = 1_000_000

// Match is a match between A and B.
type Match struct {
	Players [2]Player
	Rules   game.Rules
	Deals   int
	Seed    uint64
	Threads int
	// Bidding lets the players knock and bid. Without it, the rules of thumb do so for all.
	Bidding bool
	// Only, if set, is the bid or the kind of the only contracts that are played. It excludes Bidding.
	Only string
	// Progress, if set, is called after each deal, never twice at once.
	Progress func()
	// Save, if set, is sent the games of the finished deals as JSON lines, in the order of the deals.
	Save io.Writer
}

// Run plays the match. Once ctx is done, it reports on the deals that are finished.
func (m Match) Run(ctx context.Context) (Report, error) {
	var (
		total tally
		lock  sync.Mutex
		next  atomic.Int64
	)
	saved := saver{match: m, next: 1, early: map[int64]*deal{}}
	group, running := errgroup.WithContext(ctx)
	for range min(m.Threads, m.Deals) {
		group.Go(func() error {
			var movers [2]mover
			for i, player := range m.Players {
				var stop func()
				var err error
				if movers[i], stop, err = player.start(); err != nil {
					return fmt.Errorf("%s: %w", m.label(i), err)
				}
				defer stop()
			}
			for n := next.Add(1); n <= int64(m.Deals); n = next.Add(1) {
				d, err := m.playDeal(running, movers, n)
				if err != nil {
					return fmt.Errorf("deal %d: %w", n, err)
				}
				lock.Lock()
				total.add(&d)
				if m.Progress != nil {
					m.Progress()
				}
				err = saved.add(n, &d)
				lock.Unlock()
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	err := group.Wait()
	if ctx.Err() != nil || errors.Is(err, saved.err) {
		err = nil
	}
	if err := errors.Join(err, saved.flush()); err != nil {
		return Report{}, err
	}
	return total.report(m), nil
}

func (m Match) label(player int) string {
	return fmt.Sprintf("player %c (%q)", 'A'+player, m.Players[player].name)
}

// deal is one deal, played both ways.
type deal struct {
	games [2]game.Game
	// seating says, by game and seat, which player sits there.
	seating [2][4]int
	clocks  [2]clock
	redeals int
}

// playDeal gives each deal a random stream of its own, so that it does not matter which thread plays it.
func (m Match) playDeal(ctx context.Context, movers [2]mover, number int64) (d deal, err error) {
	rng := rand.New(rand.NewPCG(m.Seed, uint64(number)))
	var start game.Game
	if m.Bidding {
		start = game.Shuffle(m.Rules, rng)
	} else if start, d.redeals, err = m.dealWithContract(rng); err != nil {
		return d, err
	}
	first := [4]bool{true, false, true, false}
	if contract, ok := start.Contract(); ok && contract.HasDeclarer() {
		first = start.Declaring()
	}
	for round := range d.games {
		for seat, isFirst := range first {
			if isFirst != (round == 0) {
				d.seating[round][seat] = 1
			}
		}
		g := &d.games[round]
		for *g = start; !g.Phase().Ended(); {
			if err := ctx.Err(); err != nil {
				return d, err
			}
			player := d.seating[round][g.Turn()]
			if err := d.clocks[player].takeTurn(ctx, movers[player], g); err != nil {
				record, _ := json.Marshal(g.Record()) // The record of a legal game always encodes.
				return d, fmt.Errorf("%s in seat %d: %w\nThe game: %s", m.label(player), g.Turn(), err, record)
			}
		}
	}
	return d, nil
}

// dealWithContract deals until the rules of thumb arrive at a contract that is played in this match.
func (m Match) dealWithContract(rng *rand.Rand) (g game.Game, redeals int, err error) {
	for range maxRedeals {
		g = game.Shuffle(m.Rules, rng)
		for !g.Phase().Ended() && g.Phase() != game.PhasePlay {
			if err := g.Apply(heuristic.Move(new(g.View(g.Turn())))); err != nil {
				return g, redeals, fmt.Errorf("bidding by rules of thumb: %w", err)
			}
		}
		if contract, _ := g.Contract(); m.Only == "" && g.Phase() == game.PhaseRedeal {
			redeals++
		} else if m.Only == "" || g.Phase() != game.PhaseRedeal && m.Only == cmp.Or(string(contract.Call()), string(contract.Kind)) {
			return g, redeals, nil
		}
	}
	return g, redeals, fmt.Errorf("%d deals in a row gave no %s: these rules leave too little to bid", maxRedeals, cmp.Or(m.Only, "contract"))
}
