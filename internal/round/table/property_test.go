package table

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/sheet"
)

func TestATableSurvivesAnySequenceOfEvents(t *testing.T) {
	for seed := range 24 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(uint64(seed), 6))
			rules, _ := game.Preset(oneOf(rng, game.Presets()...))
			e := open(t, Setup{Rules: rules, Bots: seed % 4, Clock: oneOf(rng, 0, 30)})
			for step := 0; step < 500 && !t.Failed(); step++ {
				e.disturb(rng)
				if rng.IntN(2) == 0 {
					e.comeToRest()
					e.goOn()
				}
				if step%5 == 0 {
					e.checkSheet()
					e.checkReplay()
				}
			}
			if e.round.Deal < 2 {
				t.Errorf("only %d deals began", e.round.Deal)
			}
		})
	}
}

func oneOf[T any](rng *rand.Rand, options ...T) T { return options[rng.IntN(len(options))] }

// disturb does something at random, which the table may refuse.
func (e *evening) disturb(rng *rand.Rand) {
	e.env.Now += rng.Int64N(2000)
	player := rng.IntN(len(e.round.Players))
	key := e.round.Players[player].Key
	switch kind := rng.IntN(20); {
	case kind == 0:
		name := oneOf(rng, "", "anna", "Ben", "Cem", "Dora", "Sepp")
		_ = e.try(func(t *Table) error { return t.Join(name, fmt.Sprint("key", t.Seq())) })
	case kind == 1:
		e.env.Now += oneOf(rng, grace, grace, 60_000, sheet.Night)
	case kind < 5:
		e.do(func(t *Table) error { return t.SetPresent(player, rng.IntN(2) == 0) })
	case key == "":
	case kind < 12:
		_ = e.try(e.action(key, oneOf(rng,
			Action{Next: true}, Action{Claim: true}, Action{Sit: true}, Action{Sit: true}, Action{Leave: true}, Action{Start: true},
			Action{Free: new(rng.IntN(6) - 1)}, Action{LastRound: new(rng.IntN(2) == 0)}, Action{EndEvening: true},
			Action{NewEvening: true}, Action{Say: &Remark{Text: "Servus"}},
		)))
	default:
		move := oneOf(rng,
			game.Move{Call: oneOf[game.Call](rng, game.Pass, "knock", "kontra", "re", "wenz")},
			game.Move{Card: new(oneOf(rng, slices.Collect(e.round.Rules.Deck().All())...))},
		)
		offered := e.view(key).State
		if e.try(e.action(key, Action{Move: move})) == nil && !slices.Contains(offered.Calls, move.Call) &&
			(move.Card == nil || !slices.Contains(offered.Cards, *move.Card)) {
			e.t.Errorf("%+v was accepted, but the view offered %+v", move, offered)
		}
	}
}

// comeToRest does all that is due without a request, as a server would.
func (e *evening) comeToRest() {
	for range 200 {
		switch questions, _ := e.Questions(e.env.Now); {
		case len(questions) > 0:
			e.do(func(t *Table) error { return t.Move(questions[0].View.Seat(), heuristic.Move(&questions[0].View)) })
		case due(e.Deadline(grace), e.env.Now):
			e.do((*Table).Tick)
		default:
			return
		}
	}
	e.t.Fatalf("the table never comes to rest: %+v", e.round)
}

// goOn lets somebody who is there move the resting table on, unless it waits for a timer.
func (e *evening) goOn() {
	for _, player := range e.People() {
		key, seat := e.round.Players[player].Key, e.seatOf(player)
		switch {
		case !e.Present(player):
			continue
		case e.eveningEnded():
			e.act(key, Action{NewEvening: true})
		case !e.started() && player == e.host():
			e.act(key, Action{Start: true})
		case e.awaits(seat):
			e.act(key, Action{Move: heuristic.Move(new(new(e.facing(seat)).View(seat)))})
		case e.betweenDeals() && seat != game.NoSeat && !e.ready[seat]:
			e.act(key, Action{Next: true})
		default:
			continue
		}
		return
	}
	if !e.deserted() && e.Deadline(grace) == 0 {
		e.t.Fatalf("nobody can go on in phase %s: %+v", e.game.Phase(), e.round)
	}
}

func (e *evening) checkSheet() {
	var rows []*sheet.Row
	for _, event := range e.log {
		if event.Checkpoint != nil {
			rows = append(rows, event.Checkpoint.Row)
		}
	}
	totals, lastDeal := map[string]int{}, 0
	for _, row := range append(rows, e.Row()) {
		if row == nil {
			continue
		}
		place := 1000*row.Evening + row.Deal
		if place <= lastDeal || len(row.Amounts) != 4 {
			e.t.Fatalf("after deal %d comes %+v", lastDeal, row)
		}
		if lastDeal = place; row.Evening > e.round.PastEvenings {
			for name, amount := range row.Amounts {
				totals[name] += amount
			}
		}
	}
	for _, p := range e.round.Players {
		if p.Total != totals[p.Name] {
			e.t.Fatalf("%q has %d at the table and %d on the sheet", p.Name, p.Total, totals[p.Name])
		}
	}
}
