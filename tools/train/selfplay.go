package main

import (
	"math/rand/v2"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
)

// conventionPenalty is what a card costs that a partner would not expect, on top of not being customary.
const conventionPenalty = 0.8

type worker struct {
	rng     *rand.Rand
	judge   policy.Judge
	buffers []*replayBuffer // by network
}

// playDeal plays one deal, and learns once there is enough that is new.
func (w *worker) playDeal(progress float64) error {
	g, err := w.deal()
	if err != nil {
		return err
	}
	// Some deals are bid by the heuristic, so that the card play does not rely on the network's own bidding.
	byHeuristic := g.wanted == nil && w.rng.IntN(3) == 0
	for !g.Phase().Ended() && !g.missed() && err == nil {
		v := g.View(g.Turn())
		options := slices.Clone(w.judge.Options(&v))
		if len(options) > 1 && g.teaches() {
			err = w.addExample(&g.Game, &v, options)
		}
		switch {
		case err != nil:
		case g.Phase() == game.PhasePlay:
			err = policy.Take(&g.Game, w.draw(options, 1.5*policy.CardScale, 0.02))
		case g.wanted != nil && g.seat == game.NoSeat && !g.teaches():
			err = g.Call(game.Pass)
		case byHeuristic:
			err = g.Apply(heuristic.Move(&v))
		default:
			err = policy.Take(&g.Game, w.draw(favourSoloGames(options), 4, 0))
		}
	}
	for _, b := range w.buffers {
		b.learn(w.rng, progress)
	}
	return err
}

// favourSoloGames gives them the practice that their price deserves.
func favourSoloGames(options []policy.Option) []policy.Option {
	for i, o := range options {
		if o.Contract.Alone() {
			options[i].Value += 0.15 * o.Unit
		}
	}
	return options
}

// addExample plays out every option in the same deal, so that the luck of the deal cancels between them.
func (w *worker) addExample(g *game.Game, v *game.View, options []policy.Option) error {
	e := example{position: w.judge.Position, options: slices.Clone(w.judge.Features)}
	expected, customary := heuristic.Expected(v), heuristic.Customary(v)
	for _, o := range options {
		value, err := w.judge.PlayOut(*g, o)
		if err != nil {
			return err
		}
		if o.Cards != 0 && o.Cards&expected == 0 {
			value -= conventionPenalty
		}
		if o.Cards != 0 && o.Cards&customary == 0 {
			value -= policy.CustomPenalty
		}
		e.outcomes = append(e.outcomes, float32(value/o.Unit))
	}
	w.buffers[policy.NetFor(v)].add(e)
	return nil
}

func (w *worker) draw(options []policy.Option, temperature, blunders float64) *policy.Option {
	if w.rng.Float64() < blunders {
		return &options[w.rng.IntN(len(options))]
	}
	return policy.Draw(options, temperature, w.rng)
}
