// Package rig deals given games in the browser tests, and lets the bots follow their moves for as long as a deal matches its game.
package rig

import (
	"context"
	"slices"
	"sync"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/app"
)

// Rig stands in for the shuffle and the bots.
type Rig struct {
	// Next returns the game to deal, or nil for a random one.
	Next func() *game.Record
	// Dealt are the games dealt so far.
	Dealt []game.Record

	mu sync.Mutex
}

// Deal stands in for the shuffle.
func (r *Rig) Deal(rules game.Rules) [4][]game.Card {
	script := r.Next()
	if script == nil {
		return app.Shuffle(rules)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Dealt = append(r.Dealt, *script)
	return script.Hands
}

// Think stands in for the bots.
func (r *Rig) Think(ctx context.Context, b bot.Bot, v *game.View) (game.Move, error) {
	r.mu.Lock()
	scripts := r.Dealt
	r.mu.Unlock()
	for _, script := range slices.Backward(scripts) {
		if startsWith(script.Hands[v.Seat()], v.Dealt()) {
			if move, ok := scripted(script, v); ok {
				return move, nil
			}
			break
		}
	}
	return b.Move(ctx, v)
}

func scripted(script game.Record, v *game.View) (game.Move, bool) {
	sofar := v.Record()
	switch phase := v.Phase(); {
	case phase == game.PhaseKnock:
		return doubleIf(slices.Contains(script.Knocks, v.Seat()), v), true
	case phase.AsksAll():
		return doubleIf(slices.Index(script.Doubles, v.Seat()) == len(sofar.Doubles), v), true
	case phase == game.PhaseAuction && startsWith(script.Calls, sofar.Calls) && len(script.Calls) > len(sofar.Calls):
		call := script.Calls[len(sofar.Calls)]
		return game.Move{Call: call}, slices.Contains(v.Calls(), call)
	case phase == game.PhaseDeclare && script.Contract != nil:
		return game.Move{Contract: script.Contract}, slices.Contains(v.Contracts(), *script.Contract)
	case phase == game.PhasePlay && startsWith(script.Plays, sofar.Plays) && len(script.Plays) > len(sofar.Plays):
		card := script.Plays[len(sofar.Plays)]
		return game.Move{Card: &card}, v.Cards().Has(card)
	}
	return game.Move{}, false
}

func doubleIf(wanted bool, v *game.View) game.Move {
	if calls := v.Calls(); wanted {
		return game.Move{Call: calls[len(calls)-1]}
	}
	return game.Move{Call: game.Pass}
}

func startsWith[T comparable](whole, start []T) bool {
	return len(start) <= len(whole) && slices.Equal(whole[:len(start)], start)
}
