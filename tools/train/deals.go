package main

import (
	"math/rand/v2"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

var trainingPresets = []string{
	"basic", "basic", "basic", "basic", "basic", "basic", "basic", "basic", "classic", "classic", "classic",
	"wirtshaus", "wirtshaus", "wirtshaus", "hausrunde", "tournament", "preisschafkopf",
}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

// drawRules varies a preset, and adds a contract if one is wanted.
func drawRules(rng *rand.Rand, presets []string, wanted ...game.Call) (game.Rules, error) {
	rules, err := game.Preset(pick(rng, presets...))
	if err != nil {
		return rules, err
	}
	o := rules.Options()
	o.Contracts = append(o.Contracts, wanted...)
	// The basic game, which most people play, keeps all of its share.
	if rules != (game.Rules{}) && rng.IntN(4) == 0 {
		o.Deck, o.RunAway = 24, pick(rng, 2, 3)
	}
	if rng.IntN(12) == 0 {
		o.Laufende, o.Kontra, o.Knocking = rng.IntN(2) == 0, rng.IntN(2) == 0, rng.IntN(2) == 0
		o.AllPass = pick(rng, game.AllPassRedeal, game.AllPassRamsch, game.AllPassMuss, game.AllPassStock, game.AllPassKreuz)
	}
	o.MussWinsTie, o.Kreuz = rng.IntN(3) == 0, pick(rng, game.KreuzForehand, game.KreuzEichelOber)
	return game.NewRules(o)
}

// drill is a deal to learn from. Self-play meets some games too seldom, so some deals are chosen
// for them. The choice must not mislead: a seat learns only where it could know all that the choice rested on.
type drill struct {
	game.Game
	// wanted is nil in a deal that was not chosen.
	wanted func(game.Contract) bool
	// seat was dealt a hand for the wanted contract. It is NoSeat where all were to pass.
	seat int
}

// teaches reports whether the decision that is due is as it would be in a deal that was not chosen.
func (d *drill) teaches() bool {
	contract, named := d.Contract()
	if d.wanted == nil {
		return true
	}
	if d.Turn() == d.seat {
		return d.Phase() != game.PhaseKnock // he has seen only half of what was chosen
	}
	if d.seat == game.NoSeat {
		return d.Phase() != game.PhaseKnock && d.Phase() != game.PhaseAuction
	}
	return named && contract.Declarer == d.seat && d.wanted(contract)
}

// missed reports whether the deal has become another game than it was chosen for.
func (d *drill) missed() bool {
	contract, named := d.Contract()
	return d.wanted != nil && named && !d.wanted(contract)
}

func (w *worker) deal() (d drill, err error) {
	var rules game.Rules
	d.seat = w.rng.IntN(4)
	switch lot := w.rng.IntN(100); {
	case lot < *rareShare/4:
		d.wanted = func(c game.Contract) bool { return c.Kind == game.Hochzeit }
		rules, err = drawRules(w.rng, trainingPresets, game.Call(game.Hochzeit))
	case lot < *rareShare/2:
		d.wanted = game.Contract.AvoidsTricks
		rules, err = drawRules(w.rng, trainingPresets, game.Call(game.Bettel))
	case lot < *rareShare*7/8:
		d.wanted = func(c game.Contract) bool { return c.Tout }
		rules, err = drawRules(w.rng, []string{"basic", "classic", "classic", "wirtshaus"})
	case lot < *rareShare:
		d.wanted, d.seat = func(c game.Contract) bool { return c.Muss || !c.Named() }, game.NoSeat
		rules, err = drawRules(w.rng, []string{"tournament", "preisschafkopf", "preisschafkopf"})
	default:
		rules, err = drawRules(w.rng, trainingPresets)
	}
	if err != nil {
		return d, err
	}
	d.Game = game.Shuffle(rules, w.rng)
	for d.wanted != nil && !w.suits(&d) {
		d.Game = game.Shuffle(rules, w.rng)
	}
	d.Game, err = game.Replay(game.Record{Rules: rules, Stock: 4 * rules.Ante() * w.rng.IntN(4), Hands: d.Record().Hands})
	return d, err
}

func (w *worker) suits(d *drill) bool {
	g := d.Game
	for g.Phase() == game.PhaseKnock {
		_ = g.Call(game.Pass) // always legal
	}
	for g.Phase() == game.PhaseAuction && g.Turn() != d.seat {
		if v := g.View(g.Turn()); d.seat == game.NoSeat && policy.Best(w.judge.Options(&v)).Call != game.Pass {
			return false
		}
		_ = g.Call(game.Pass)
	}
	v := g.View(d.seat)
	return d.seat == game.NoSeat || slices.ContainsFunc(v.Contracts(), func(c game.Contract) bool {
		return d.wanted(c) && policy.Plausible(c, v.Hand(), v.Rules().Deck())
	})
}
