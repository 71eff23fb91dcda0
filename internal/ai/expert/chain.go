package expert

import (
	"context"

	"schafkopf/game"
)

// chain draws the hand of a lone declarer by the Metropolis algorithm, each as often as it explains his calls.
// Few hands are good enough to play alone, and hardly any for a Tout, so random ones would seldom do.
type chain struct {
	stage
	// certain is what he has played or nobody else can hold, held the rest of his hand, and spare what else he may hold.
	certain, held, spare game.Cards
	chance               float64
}

const (
	// thinning is how many swaps lie between two draws, and burnInRounds how many draws lead from a random hand to a likely one.
	thinning     = 5
	burnInRounds = 20
)

func (s *sampler) newChain(seat int, calls []step) *chain {
	c := &chain{stage: stage{seat: seat, steps: calls, known: map[game.Cards]float64{}}, certain: s.mayHold[seat]}
	for other, cards := range s.mayHold {
		if other != seat {
			c.certain &^= cards
		}
	}
	c.spare, c.certain = s.mayHold[seat]&^c.certain, c.certain|s.view.Played(seat)
	for range s.view.Rules().Deck().Len()/4 - c.certain.Len() {
		card := s.oneOf(c.spare)
		c.held, c.spare = c.held|card, c.spare&^card
	}
	return c
}

func (s *sampler) burnIn(ctx context.Context) {
	rounds := burnInRounds
	if contract, _ := s.view.Contract(); contract.Tout {
		rounds *= 4
	}
	for i := 0; i < rounds && s.chain != nil && ctx.Err() == nil; i++ {
		s.advance(s.chain)
	}
}

func (s *sampler) advance(c *chain) {
	for i := 0; i < thinning && c.held != 0 && c.spare != 0; i++ {
		swapped := s.oneOf(c.held) | s.oneOf(c.spare)
		if chance := s.chanceOf(&c.stage, c.held^swapped|c.certain); chance >= s.rng.Float64()*c.chance {
			c.held, c.spare, c.chance = c.held^swapped, c.spare^swapped, chance
		}
	}
}
