package table

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/round/ledger"
)

func TestATableSurvivesAnySequenceOfEvents(t *testing.T) {
	for seed := range 24 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(uint64(seed), 6))
			var rules game.Rules
			if err := rules.UnmarshalJSON([]byte(oneOf(rng, `"basic"`, `"classic"`, `"wirtshaus"`, `"tournament"`, `{"all_pass":"stock"}`, `"hausrunde"`, `"preisschafkopf"`, furtherRules))); err != nil {
				t.Fatal(err)
			}
			e := open(t, Setup{Rules: rules, Clock: oneOf(rng, 0, 30), Size: oneOf(rng, 0, 0, 5, 6, 7)}, seed%4)
			for step := 0; step < 500 && !t.Failed(); step++ {
				e.disturb(rng)
				if rng.IntN(2) == 0 {
					e.comeToRest()
					e.goOn()
				}
				if step%50 == 49 {
					e.checkSheet()
				}
				if step%5 == 0 {
					e.checkReplay()
				}
			}
			if e.sitting.Deal < 2 {
				t.Errorf("only %d deals began", e.sitting.Deal)
			}
		})
	}
}

func oneOf[T any](rng *rand.Rand, options ...T) T { return options[rng.IntN(len(options))] }

// disturb does something at random, which the table may refuse.
func (e *evening) disturb(rng *rand.Rand) {
	e.env.Now += rng.Int64N(2000)
	player := ledger.ID(rng.IntN(len(e.ledger.Members())))
	key, claim := e.keyOf(player), 0
	if len(e.sitting.Claims) > 0 {
		claim = oneOf(rng, e.sitting.Claims...).ID
	}
	switch kind := rng.IntN(20); {
	case kind == 0:
		name := oneOf(rng, "", "anna", "Ben", "Cem", "Dora", "Sepp", "Eva", "Finn")
		join := oneOf(rng, (*Table).Join, (*Table).JoinOrAsk)
		_ = e.try(func(t *Table) error { return join(t, name, token(fmt.Sprint("key", e.Seq()))) })
	case kind == 1:
		e.env.Now += oneOf(rng, grace, grace, 60_000, ledger.Night)
	case kind < 5:
		e.do(func(t *Table) error { return t.SetPresent(player, rng.IntN(2) == 0) })
	case key == "":
	case kind < 12:
		_ = e.try(e.action(key, oneOf(rng,
			Action{Next: true}, Action{Claim: true}, Action{Sit: true}, Action{Sit: true}, Action{Leave: true}, Action{Start: true},
			Action{Free: new(rng.IntN(9) - 1)}, Action{LastRound: new(rng.IntN(2) == 0)}, Action{EndEvening: true},
			Action{NewEvening: true}, Action{Say: &Remark{Text: "Servus"}}, Action{Admit: &claim}, Action{Refuse: &claim},
			Action{Bock: true}, Action{AskForChair: true}, Action{CloseSettlement: true}, Action{TakeBack: true}, Action{Screen: oneOf(rng, "phone", "laptop")},
		)))
	default:
		move := oneOf(rng,
			game.Move{Call: oneOf[game.Call](rng, game.Pass, "knock", "kontra", "re", "wenz", "bettel", game.Accept)},
			game.Move{Card: new(oneOf(rng, slices.Collect(e.sitting.Rules.Deck().All())...))},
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
			e.do(func(t *Table) error {
				return t.Move(Moved{Seat: questions[0].View.Seat(), Move: heuristic.Move(&questions[0].View)})
			})
		case due(e.Deadline(e.env), e.env.Now):
			e.do((*Table).Tick)
		default:
			return
		}
	}
	e.t.Fatalf("the table never comes to rest: %+v", e.sitting)
}

// goOn lets somebody who is there move the resting table on, unless it waits for a timer.
func (e *evening) goOn() {
	for _, player := range e.People() {
		key, seat := e.keyOf(player), e.seatOf(player)
		switch {
		case !e.Present(player):
			continue
		case e.Ended():
			e.act(key, Action{NewEvening: true})
		case !e.started() && player == e.host():
			e.act(key, Action{Start: true})
		case e.awaits(seat):
			e.act(key, Action{Move: heuristic.Move(new(new(e.facing(seat)).View(seat)))})
		case e.betweenDeals() && seat != game.NoSeat && !e.Ready[seat]:
			e.act(key, Action{Next: true})
		default:
			continue
		}
		return
	}
	if !e.deserted() && e.Deadline(e.env) == 0 {
		e.t.Fatalf("nobody can go on in phase %s: %+v", e.game.Phase(), e.sitting)
	}
}

// checkSheet compares the ledger, which prices each deal itself, with the games in the table's log.
func (e *evening) checkSheet() {
	replayed, totals, rows := new(Table).Begin(e.ledger, Env{}), map[string]int{}, 0
	for i, event := range e.log {
		if err := replayed.Replay([]Event{event}, i+1); err != nil {
			e.t.Fatal(err)
		}
		if result, over := replayed.game.Result(); over && event.Moved != nil {
			for seat, amount := range result.Payout {
				totals[e.ledger.Label(replayed.at(seat))] += amount
			}
			rows++
		}
	}
	for _, c := range e.changes {
		if c.Row != nil && c.Row.Kind == "bock" {
			rows++
		}
		if c.Row != nil {
			for _, member := range slices.Concat(c.Deal.Seats[:], c.Row.Out) {
				totals[e.ledger.Label(member)] += 0
			}
		}
	}
	if s := e.ledger.Sheet(e.env.Now); len(s.Rows) != rows || !maps.Equal(s.Totals, totals) {
		e.t.Fatalf("%d deals give %v, but the sheet has %d rows and %v", rows, totals, len(s.Rows), s.Totals)
	}
}
