package table

import (
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/round/ledger"
)

const drawnClock = 30_000

// openDrawn seats Anna and Ben with two bots, for duplicate deals.
func openDrawn(t *testing.T, deals int) (*evening, [][4][]game.Card) {
	t.Helper()
	rng := rand.New(rand.NewPCG(3, 4))
	var hands [][4][]game.Card
	for range deals {
		hands = append(hands, new(game.Shuffle(game.Rules{}, rng)).Record().Hands)
	}
	e := &evening{t: t, env: Env{Now: 1e12, Grace: grace, Salt: func() string { return "salt" }}}
	chairs := [4]Entrant{{Name: "Anna", Holder: token("Anna")}, {Name: "Ben", Holder: token("Ben")}, {Name: "Resi", Bot: true}, {Name: "Sepp", Bot: true}}
	var err error
	setup := Setup{Level: "club", Clock: drawnClock / 1000, Pace: 700, Hints: true}
	if e.Table, err = OpenDrawn(new(ledger.Ledger).Begin(e.env.Now), setup, Slot{"id", 1, 1, true}, chairs, deals, hands, e.env); err != nil {
		t.Fatal(err)
	}
	return e, hands
}

// runOn does the next thing that is due, with bots that pass and play their first card.
func (e *evening) runOn() {
	e.t.Helper()
	questions, _ := e.Questions(e.env.Now)
	if len(questions) == 0 {
		deadline := e.Deadline(e.env)
		if deadline == 0 {
			e.t.Fatal("the table has come to rest")
		}
		e.env.Now = max(e.env.Now, deadline)
		e.do((*Table).Tick)
		return
	}
	v, move := questions[0].View, game.Move{Call: game.Pass}
	if cards := v.State().Cards; len(cards) > 0 {
		move = game.Move{Card: &cards[0]}
	}
	e.do(func(t *Table) error { return t.MoveByBot(Moved{Seat: v.Seat(), Move: move}) })
}

func (e *evening) come(names ...string) {
	for _, name := range names {
		e.act(name, Action{Sit: true})
	}
}

func TestADrawnTableFinishesWithoutAnybody(t *testing.T) {
	e, hands := openDrawn(t, 6)
	begin := e.env.Now
	for !e.Ended() {
		e.runOn()
		deal := e.sitting.Deal
		for chair := range 4 {
			if seat := SeatIn(deal, chair); e.at(seat) != e.InChair(chair) || !slices.Equal(e.game.Dealt(seat), hands[deal-1][seat]) {
				t.Fatalf("deal %d: chair %d has other cards", deal, chair)
			}
		}
	}
	// All six were thrown in, and count.
	if len(e.Lines()) != 6 || e.env.Now-begin != grace+awaitedDeals*drawnClock || e.Deadline(e.env) != 0 {
		t.Errorf("%d deals after %d ms, next at %d", len(e.Lines()), e.env.Now-begin, e.Deadline(e.env))
	}
}

func TestADrawnTableThatWasLeftDoesNotRushThroughItsDeals(t *testing.T) {
	e, _ := openDrawn(t, 6)
	e.come("Anna")
	e.do(func(t *Table) error { return t.SetPresent(t.InChair(0), false) })
	begin := e.env.Now
	for !e.Ended() {
		e.runOn()
	}
	if took := e.env.Now - begin; took != grace+5*drawnClock {
		t.Errorf("it took %d ms", took)
	}
}

func TestWhoSleepsGetsAShortClock(t *testing.T) {
	e, _ := openDrawn(t, 8)
	e.come("Anna", "Ben")
	var clocks []Millis
	for len(clocks) < 4 {
		if seat := e.seatOf(e.InChair(0)); e.awaits(seat) && (len(clocks) == 0 || e.env.Now == e.AskedAt) {
			clocks = append(clocks, e.clockEnds(seat, e.env.Now)-e.env.Now)
			e.env.Now += clocks[len(clocks)-1]
		}
		e.runOn()
		e.come("Anna", "Ben")
	}
	if want := []Millis{drawnClock, drawnClock, shortClock, shortClock}; !slices.Equal(clocks, want) {
		t.Errorf("her clocks were %v, want %v", clocks, want)
	}
	for !e.awaits(e.seatOf(e.InChair(0))) {
		e.runOn()
		e.come("Anna", "Ben")
	}
	e.act("Anna", Action{Move: game.Move{Call: game.Pass}})
	if e.late(e.seatOf(e.InChair(0))) {
		t.Error("her own move has not brought the full clock back")
	}
}

func TestAnOutageCostsNobodyHisMove(t *testing.T) {
	e, _ := openDrawn(t, 1)
	e.come("Anna", "Ben")
	e.env.Now += 24 * 3600_000
	e.runOn()
	if ends := e.clockEnds(0, e.env.Now); !e.awaits(0) || ends != e.env.Now+drawnClock {
		t.Errorf("forehand is awaited: %v, for %d ms", e.awaits(0), ends-e.env.Now)
	}
}

func TestNobodyBendsADrawnTable(t *testing.T) {
	e, _ := openDrawn(t, 2)
	e.come("Anna", "Ben")
	for _, a := range []Action{
		{Leave: true}, {Start: true}, {Free: new(1)}, {LastRound: new(true)}, {EndEvening: true}, {Bock: true}, {NewEvening: true}, {AskForChair: true}, {Admit: new(1)},
	} {
		e.refused("tournament_table", e.action("Anna", a))
	}
	for _, name := range []string{"Ben", "Resi", "Cem"} {
		e.refused("table_full", joining(name, "stranger"))
		e.refused("table_full", func(t *Table) error { return t.JoinOrAsk(name, token("stranger")) })
	}
	e.refused("column_seated", func(t *Table) error { return t.Release(t.InChair(1), "stranger") })
	e.refused("no_hints", func(t *Table) error { return t.NoteHint(t.InChair(0)) })
	if v := e.View(token("Anna"), e.env); v.You.Host || v.Evening.HasRoom || v.Evening.MayAskForChair {
		t.Errorf("%+v %+v", v.You, v.Evening)
	}
}
