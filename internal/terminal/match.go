// Package terminal plays deals against bots as a dialogue of lines.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/text"
)

// Match is one person against three bots.
type Match struct {
	Rules game.Rules
	Level bot.Level
	// Seed decides the cards, the dealer and the bots' choices.
	Seed     uint64
	Deals    int
	Language text.Language
	Colour   bool
	// Pause comes before each move of a bot.
	Pause time.Duration

	Answers Answers
	// Out gets the game, and Messages what was wrong with an answer.
	Out, Messages io.Writer
	// Finished is told of each deal that was played out.
	Finished func(game.Record) error
}

// ErrQuit says that the person left before the end.
var ErrQuit = errors.New("the player quit")

// botNames are by chair; the person has chair 0.
var botNames = [4]string{1: "Resi", 2: "Sepp", 3: "Vroni"}

// deal is a game, seen from the person's seat.
type deal struct {
	*Match
	game.Game
	own int
}

func (d *deal) chair(seat int) int { return (seat - d.own + 4) % 4 }

func (d *deal) name(seat int) text.Text {
	if seat == d.own {
		return you
	}
	return text.Same(botNames[d.chair(seat)])
}

// Play runs the match. A deal that is thrown in does not count.
func (m *Match) Play(ctx context.Context) error {
	rng := rand.New(rand.NewPCG(m.Seed, 0))
	m.say(greeting.With(m.Seed))
	var totals [4]int
	for played, stock, own := 0, 0, rng.IntN(4); played < m.Deals; own = (own + 3) % 4 {
		shuffled := game.Shuffle(m.Rules, rng)
		dealt := shuffled.Record()
		dealt.Stock = stock
		g, err := game.Replay(dealt)
		if err != nil {
			return err
		}
		d := deal{m, g, own}
		if err := d.play(ctx); err != nil {
			return err
		}
		result, settled := d.Result()
		for seat, amount := range result.Payout {
			totals[d.chair(seat)] += amount
		}
		stock += result.Stock
		if _, named := d.Contract(); named && d.Phase() == game.PhaseRedeal {
			m.say(nobodyAccepts)
		} else if d.Phase() == game.PhaseRedeal {
			m.say(allPassed)
		}
		if settled {
			d.showResult(result, totals)
		}
		if d.Phase() == game.PhaseOver {
			played++
			if err := m.Finished(d.record()); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *deal) record() game.Record {
	r := d.Record()
	for seat := range 4 {
		r.Names = append(r.Names, d.name(seat).In(d.Language))
	}
	return r
}

func (d *deal) play(ctx context.Context) error {
	d.say(dealtBy.With(d.name(3), d.name(0)))
	for !d.Phase().Ended() {
		before := d.Game
		move, err := d.nextMove(ctx)
		if err != nil {
			return err
		}
		if err := d.Apply(move); err != nil {
			return err
		}
		d.announce(&before, move)
	}
	return nil
}

func (d *deal) nextMove(ctx context.Context) (game.Move, error) {
	v := d.View(d.Turn())
	if d.Turn() == d.own {
		return d.ask(ctx, &v)
	}
	if !d.Phase().AsksAll() {
		time.Sleep(d.Pause)
	}
	return bot.Bot{Level: d.Level, Seed: d.Seed + uint64(d.Turn())}.Move(ctx, &v)
}

func (m *Match) say(t text.Text) { fmt.Fprintln(m.Out, t.In(m.Language)) }
