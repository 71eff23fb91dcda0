package main

import (
	"math/rand/v2"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/neural"
	"schafkopf/internal/ai/policy"
)

const (
	// conventionPenalty is what a card costs that a partner would not expect, on top of not being customary.
	conventionPenalty = 0.8
	// exploration is the share of cards that are played at random, so that the networks know what follows a mistake.
	exploration = 0.04
	// exampleShare is the share of cards that make an example. It leaves the value network its share of the time.
	exampleShare = 0.28
	// valueWarmUp is how many examples a new value network needs before its forecasts teach more than play-outs.
	valueWarmUp = 1_500_000
)

type worker struct {
	rng     *rand.Rand
	judge   policy.Judge
	buffers []*replayBuffer // by network
	trace   trace
}

// playDeal plays one deal, and learns once there is enough that is new.
func (w *worker) playDeal(progress float64) error {
	g, err := w.deal()
	if err != nil {
		return err
	}
	// Some deals are bid by the heuristic, so that the card play does not rely on the network's own bidding.
	byHeuristic := g.wanted == nil && w.rng.IntN(2) == 0
	for g.Phase() != game.PhasePlay && !g.Phase().Ended() && !g.missed() && err == nil {
		err = w.move(&g, byHeuristic)
	}
	if err == nil && !g.missed() {
		err = w.playCards(g, byHeuristic)
	}
	// A lone game is played again, to give it the practice that its price deserves.
	if contract, _ := g.Contract(); err == nil && !g.missed() && contract.Alone() && policy.ByPoints(contract) {
		err = w.playCards(g, byHeuristic)
	}
	for _, b := range w.buffers {
		b.learn(w.rng, progress)
	}
	return err
}

func (w *worker) playCards(g drill, byHeuristic bool) error {
	values := w.buffers[policy.ValueNet]
	for !g.Phase().Ended() {
		if policy.CanForecast(&g.Game) && !values.model.frozen {
			w.trace.add(&g.Game, &w.judge)
		}
		if err := w.move(&g, byHeuristic); err != nil {
			return err
		}
	}
	if len(w.trace) > 0 {
		w.trace.close(values, w.judge.Forecast(&g.Game))
	}
	return nil
}

func (w *worker) move(g *drill, byHeuristic bool) error {
	v, playing := g.View(g.Turn()), g.Phase() == game.PhasePlay
	options := slices.Clone(w.judge.Options(&v))
	if len(options) > 1 && g.teaches() && (!playing || w.rng.Float64() < exampleShare) {
		if err := w.addExample(&g.Game, &v, options); err != nil {
			return err
		}
	}
	switch {
	case playing && len(options) > 1 && w.rng.Float64() < exploration:
		w.trace.cut(w.buffers[policy.ValueNet])
		return policy.Take(&g.Game, &options[w.rng.IntN(len(options))])
	case playing:
		return policy.Take(&g.Game, policy.Draw(options, 0.8*policy.CardScale, w.rng))
	case g.wanted != nil && g.seat == game.NoSeat && !g.teaches():
		return g.Call(game.Pass)
	case byHeuristic:
		return g.Apply(heuristic.Move(&v))
	}
	return policy.Take(&g.Game, policy.Draw(favourSoloGames(options), 4, w.rng))
}

// favourSoloGames gives practice with hands that are a little too weak for them.
func favourSoloGames(options []policy.Option) []policy.Option {
	for i, o := range options {
		if o.Contract.Alone() {
			options[i].Value += 0.15 * o.Unit
		}
	}
	return options
}

// addExample tries the options in the same deal, so that the luck of the deal cancels between them.
func (w *worker) addExample(g *game.Game, v *game.View, options []policy.Option) error {
	buffer, e := w.buffers[policy.NetFor(v)], example{position: w.judge.Position}
	if buffer.model.frozen {
		return nil
	}
	tried := w.worthTrying(v, options)
	if len(tried) < 2 {
		return nil
	}
	e.options, e.outcomes = make([]neural.Features, len(tried)), make([]float32, len(tried))
	for i, option := range tried {
		e.options[i] = w.judge.Features[option]
	}
	tricks := 1
	if values := w.buffers[policy.ValueNet]; !values.model.resumed && values.added < valueWarmUp / *threads {
		tricks = v.Hand().Len()
	}
	expected, customary := heuristic.Expected(v), heuristic.Customary(v)
	for i, option := range tried {
		o := options[option]
		value, err := w.judge.LookAhead(*g, o, tricks)
		if err != nil {
			return err
		}
		if o.Cards != 0 && o.Cards&expected == 0 {
			value -= conventionPenalty
		}
		if o.Cards != 0 && o.Cards&customary == 0 {
			value -= policy.CustomPenalty
		}
		e.outcomes[i] = float32(value / o.Unit)
	}
	buffer.add(e)
	return nil
}

// worthTrying mostly leaves out the cards that are far behind. It does not see the other hands, so what is learned of the rest stays true.
func (w *worker) worthTrying(v *game.View, options []policy.Option) (indices []int) {
	var room [8]float64
	for i, odds := range policy.Odds(room[:0], options, attention*policy.CardScale) {
		if v.Phase() != game.PhasePlay || w.rng.Float64() < 0.15+12*odds {
			indices = append(indices, i)
		}
	}
	return indices
}
