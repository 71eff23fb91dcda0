package main

import (
	"math/rand/v2"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
)

// conventionPenalty is what a card costs that a human partner would not expect.
const conventionPenalty = 1.5

type worker struct {
	rng          *rand.Rand
	judge        policy.Judge
	cards, calls *replayBuffer
}

// playDeal plays one deal, and learns once there is enough that is new.
func (w *worker) playDeal(progress float64) error {
	g, err := w.deal()
	if err != nil {
		return err
	}
	// Some deals are bid by the heuristic, so that the card play does not rely on the network's own bidding.
	byHeuristic := w.rng.IntN(3) == 0
	for !g.Phase().Ended() && err == nil {
		v := g.View(g.Turn())
		options := slices.Clone(w.judge.Options(&v))
		if len(options) > 1 {
			err = w.addExample(&g, &v, options)
		}
		switch {
		case err != nil:
		case g.Phase() == game.PhasePlay:
			err = policy.Take(&g, w.draw(options, 1.5*policy.CardScale, 0.02))
		case byHeuristic:
			err = g.Apply(heuristic.Move(&v))
		default:
			err = policy.Take(&g, w.draw(favourSoloGames(options), 4, 0))
		}
	}
	w.cards.learn(w.rng, progress)
	w.calls.learn(w.rng, progress)
	return err
}

// favourSoloGames gives them the practice that their price deserves.
func favourSoloGames(options []policy.Option) []policy.Option {
	for i, o := range options {
		if _, calls := o.Contract.Called(); o.Contract.HasDeclarer() && !calls {
			options[i].Value += 0.15 * o.Unit
		}
	}
	return options
}

// addExample plays out every option in the same deal, so that the luck of the deal cancels between them.
func (w *worker) addExample(g *game.Game, v *game.View, options []policy.Option) error {
	e := example{position: w.judge.Position, options: slices.Clone(w.judge.Features)}
	expected := heuristic.Expected(v)
	for _, o := range options {
		value, err := w.judge.PlayOut(*g, o)
		if err != nil {
			return err
		}
		if o.Cards != 0 && o.Cards&expected == 0 {
			value -= conventionPenalty
		}
		e.outcomes = append(e.outcomes, float32(value/o.Unit))
	}
	if g.Phase() == game.PhasePlay {
		w.cards.add(e)
	} else {
		w.calls.add(e)
	}
	return nil
}

func (w *worker) draw(options []policy.Option, temperature, blunders float64) *policy.Option {
	if w.rng.Float64() < blunders {
		return &options[w.rng.IntN(len(options))]
	}
	return policy.Draw(options, temperature, w.rng)
}

var trainingPresets = []string{"basic", "basic", "basic", "basic", "basic", "wirtshaus", "wirtshaus", "wirtshaus", "classic", "tournament"}

func (w *worker) deal() (game.Game, error) {
	rules, err := game.Preset(trainingPresets[w.rng.IntN(len(trainingPresets))])
	if err != nil {
		return game.Game{}, err
	}
	o, stock := rules.Options(), 0
	if rules != (game.Rules{}) && w.rng.IntN(4) == 0 {
		o.Deck = 24
	}
	if w.rng.IntN(12) == 0 {
		o.Laufende, o.Kontra, o.Knocking = w.rng.IntN(2) == 0, w.rng.IntN(2) == 0, w.rng.IntN(2) == 0
		o.AllPass = []game.AllPass{game.AllPassRedeal, game.AllPassRamsch, game.AllPassMuss, game.AllPassStock}[w.rng.IntN(4)]
	}
	if rules, err = game.NewRules(o); err != nil {
		return game.Game{}, err
	}
	if rules.Ante() > 0 {
		stock = 4 * rules.Ante() * w.rng.IntN(4)
	}
	shuffled := game.Shuffle(rules, w.rng)
	return game.Replay(game.Record{Rules: rules, Stock: stock, Hands: shuffled.Record().Hands})
}
