package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

const grace = 20_000

// evening drives a table with a clock of its own, and keeps its logs. A person's token is his name, unless a test says otherwise.
type evening struct {
	*Table
	t       testing.TB
	env     Env
	log     []Event
	changes []ledger.Change
}

func open(t testing.TB, s Setup, bots int, guests ...string) *evening {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	e := &evening{t: t, env: Env{
		Now: 1e12, Grace: grace, Salt: func() string { return fmt.Sprint(rng.Uint64()) },
		Deal: func(rules game.Rules) [4][]game.Card { return new(game.Shuffle(rules, rng)).Record().Hands },
	}}
	s.Level = "club"
	var err error
	if e.Table, err = Open(new(ledger.Ledger).Begin(e.env.Now), Opening{Setup: s, Bots: bots, Name: "Anna", Host: token("Anna")}, e.env); err != nil {
		t.Fatal(err)
	}
	e.log, e.changes = e.Queued(), e.ledger.Queued()
	for _, name := range guests {
		e.do(joining(name, name))
	}
	return e
}

func token(key string) ledger.Credentials { return ledger.Credentials{Key: key} }

func joining(name, key string) func(*Table) error {
	return func(t *Table) error { return t.Join(name, token(key)) }
}

// keyOf returns "" for a bot.
func (e *evening) keyOf(member ledger.ID) string {
	if keys := e.ledger.Members()[member].Keys; len(keys) > 0 {
		return keys[0]
	}
	return ""
}

func (e *evening) try(command func(*Table) error) error {
	next := e.Begin(e.ledger.Begin(e.env.Now), e.env)
	err := command(next)
	if err == nil {
		e.Table, e.log, e.changes = next, append(e.log, next.Queued()...), append(e.changes, next.ledger.Queued()...)
	}
	return err
}

func (e *evening) do(command func(*Table) error) {
	e.t.Helper()
	if err := e.try(command); err != nil {
		e.t.Fatal(err)
	}
}

func (e *evening) action(name string, a Action) func(*Table) error {
	a.Seq = new(e.Seq())
	return func(t *Table) error { return t.Act(t.Member(token(name)), a) }
}

func (e *evening) act(name string, a Action) { e.t.Helper(); e.do(e.action(name, a)) }

func (e *evening) refused(code string, command func(*Table) error) {
	e.t.Helper()
	if refusal, _ := errors.AsType[*fault.Error](e.try(command)); refusal == nil || refusal.Code != code {
		e.t.Errorf("got %v, want %s", refusal, code)
	}
}

func (e *evening) view(name string) *View { return e.View(token(name), e.env) }

func (e *evening) moveOnce() {
	seat := slices.IndexFunc([]int{0, 1, 2, 3}, e.awaits)
	move := heuristic.Move(new(new(e.facing(seat)).View(seat)))
	e.do(func(t *Table) error { return t.Move(Moved{Seat: seat, Move: move}) })
}

func (e *evening) finishDeal() {
	for !e.game.Phase().Ended() {
		e.moveOnce()
	}
}

func (e *evening) dealAgain() {
	e.finishDeal()
	for deal, seat := e.sitting.Deal, 0; e.sitting.Deal == deal; seat++ {
		if !e.playedByBot(seat) {
			e.act(e.keyOf(e.at(seat)), Action{Next: true})
		}
	}
}

func throughJSON[T any](t testing.TB, value T) (stored T) {
	t.Helper()
	text, _ := json.Marshal(value)
	if err := json.Unmarshal(text, &stored); err != nil {
		t.Fatal(err)
	}
	return stored
}

// checkReplay loads the table from its last checkpoint, and from a snapshot.
func (e *evening) checkReplay() {
	e.t.Helper()
	last := len(e.log) - 1
	for e.log[last].Checkpoint == nil {
		last--
	}
	var accounts ledger.Ledger
	if err := accounts.Replay(throughJSON(e.t, e.changes)); err != nil {
		e.t.Fatal(err)
	}
	for _, events := range [][]Event{e.log[last:], {{Checkpoint: e.Snapshot()}}} {
		again := new(Table).Begin(&accounts, Env{})
		if err := again.Replay(throughJSON(e.t, events), len(e.log)); err != nil {
			e.t.Fatal(err)
		}
		for member := range e.ledger.Members() {
			who := token(e.keyOf(ledger.ID(member)))
			if live, replayed := e.View(who, e.env), again.View(who, e.env); !reflect.DeepEqual(live, replayed) {
				e.t.Fatalf("live %+v\nreplayed %+v", live, replayed)
			}
		}
		if e.Deadline(e.env) != again.Deadline(e.env) || !reflect.DeepEqual(e.Progress, again.Progress) {
			e.t.Fatalf("live %+v\nreplayed %+v", e.Progress, again.Progress)
		}
	}
}

func TestNothingSentDependsOnHiddenCards(t *testing.T) {
	rng, compared := rand.New(rand.NewPCG(3, 4)), 0
	for _, preset := range game.Presets() {
		rules, _ := game.Preset(preset)
		e := open(t, Setup{Rules: rules, Clock: 30}, 0, "Ben", "Cem", "Dora")
		for range 500 {
			for e.log = nil; !e.game.Phase().Ended(); e.moveOnce() {
				if rng.IntN(3) == 0 && e.compareWithOtherDeal(rng) {
					compared++
				}
			}
			e.dealAgain()
		}
	}
	if compared < 3000 {
		t.Errorf("only %d views were compared", compared)
	}
}

// compareWithOtherDeal swaps two cards that a viewer cannot see, and changes the others' hidden answers.
func (e *evening) compareWithOtherDeal(rng *rand.Rand) bool {
	viewer, r := rng.IntN(5)-1, e.game.Record()
	a, b, i, j := rng.IntN(4), rng.IntN(4), rng.IntN(8), rng.IntN(8)
	hidden := func(seat, index int) bool { return seat != viewer || e.game.Phase() == game.PhaseKnock && index >= 4 }
	r.Hands[a][i], r.Hands[b][j] = r.Hands[b][j], r.Hands[a][i]
	swapped, err := game.Replay(r)
	if err != nil || a == b || !hidden(a, i) || !hidden(b, j) || swapped.Turn() != e.game.Turn() {
		return false
	}
	other, player := e.Begin(e.ledger, e.env), token("")
	other.game, other.fair = swapped, &Fairness{e.fair.Hash, "another salt", r.Hands}
	for seat := range other.Answers {
		if seat == viewer {
			player = token(e.keyOf(e.at(seat)))
		} else if e.game.Phase().AsksAll() {
			other.Answers[seat] = []game.Call{"", game.Pass, game.Kontra}[rng.IntN(3)]
		}
	}
	sent, _ := json.Marshal(e.View(player, e.env))
	if otherwise, _ := json.Marshal(other.View(player, e.env)); !bytes.Equal(sent, otherwise) {
		e.t.Fatalf("seat %d is sent\n%s\nor\n%s", viewer, sent, otherwise)
	}
	return true
}

func TestALateFriendTakesABotsPlaceAtTheNextDeal(t *testing.T) {
	e := open(t, Setup{}, 3)
	e.dealAgain()
	e.dealAgain()
	e.do(joining("Resi", "late"))
	if v := e.view("late"); v.Seat != nil || v.You.Status != "queued" || v.You.Name != "Resi" || !slices.Contains(v.Game.Names, "Resi (Bot)") {
		t.Errorf("during deal three: %+v", v.You)
	}
	e.checkReplay()
	e.dealAgain()
	if v := e.view("late"); v.Deal != 4 || v.Seat == nil || v.Players[*v.Seat].Total != 0 || v.Players[*v.Seat].Bot != "" {
		t.Errorf("in deal four: %+v", v.Players)
	}
	e.do(joining("Cem", "Cem"))
	e.do(joining("Dora", "Dora"))
	e.refused("table_full", joining("Eva", "Eva"))
}

func TestABotStandsInAfterTheGraceAndGivesTheSeatBack(t *testing.T) {
	e := open(t, Setup{}, 0, "Ben", "Cem", "Dora")
	standIns := func() int {
		e.do((*Table).Tick)
		questions, _ := e.Questions(e.env.Now)
		return len(questions)
	}
	e.do(func(t *Table) error { return t.SetPresent(0, false) })
	if plate := e.view("Ben").Players[0]; standIns() != 0 || plate.Away != Offline || plate.Deadline != e.Deadline(e.env) || plate.Deadline != e.env.Now+grace {
		t.Errorf("within the grace: %+v", plate)
	}
	if e.env.Now += grace; standIns() != 1 || !e.view("Ben").You.Host {
		t.Error("no bot stands in, or nobody else is host")
	}
	e.checkReplay()
	if e.do(func(t *Table) error { return t.SetPresent(0, true) }); standIns() != 0 {
		t.Error("the seat is not given back")
	}

	for member := range ledger.ID(4) {
		e.do(func(t *Table) error { return t.SetPresent(member, false) })
	}
	seq := e.Seq()
	if e.env.Now += 100 * grace; standIns() != 0 || e.Seq() != seq || e.Deadline(e.env) != 0 {
		t.Error("a deserted table goes on")
	}
	if e.do(func(t *Table) error { return t.SetPresent(1, true) }); standIns() != 0 {
		t.Error("the others get no new grace when one comes back")
	}
}

func TestAStandInsMoveMarksThatSeatForOneDeal(t *testing.T) {
	e := open(t, Setup{}, 2, "Ben")
	ben := e.seatOf(e.Member(token("Ben")))
	for !e.game.Phase().Ended() {
		if seat := e.game.Turn(); seat == ben || e.playedByBot(seat) {
			e.do(func(t *Table) error {
				return t.MoveByBot(Moved{Seat: seat, Move: heuristic.Move(new(e.game.View(seat)))})
			})
		} else {
			e.moveOnce()
		}
	}
	var want [4]bool
	if want[ben] = true; e.Assisted != want {
		t.Errorf("Ben has seat %d, and the marks are %v", ben, e.Assisted)
	}
	e.checkReplay()
	if e.dealAgain(); e.Assisted != [4]bool{} {
		t.Errorf("the next deal begins with %v", e.Assisted)
	}
}

func TestTheClockMovesOnceForAPlayer(t *testing.T) {
	e := open(t, Setup{Clock: 10}, 0, "Ben", "Cem", "Dora")
	early, _ := e.Questions(e.env.Now + 9_999)
	late, _ := e.Questions(e.env.Now + 10_000)
	if len(early) != 0 || len(late) != 1 || e.Deadline(e.env) != e.env.Now+10_000 {
		t.Errorf("%d and %d questions", len(early), len(late))
	}
	e.finishDeal()
	e.act("Ben", Action{Next: true})
	e.env.Now += 10_000
	if e.do((*Table).Tick); e.sitting.Deal != 2 {
		t.Error("the clock does not start the next deal")
	}
}

func TestLeavingAndFreeingSeats(t *testing.T) {
	e := open(t, Setup{}, 0, "Ben", "Cem")
	e.refused("not_host", e.action("Ben", Action{Start: true}))
	e.act("Anna", Action{Start: true})
	e.act("Anna", Action{Free: new(1)})
	e.act("Cem", Action{Leave: true})
	e.refused("not_seated", e.action("Ben", Action{Move: game.Move{Call: game.Pass}}))
	if v := e.view("Ben"); v.Seat != nil || v.Game.Hands[1] != nil || !v.You.Freed {
		t.Error("a freed player still sees the hand, or is not told")
	}
	e.do(joining("ben", "new phone"))
	if v := e.view("new phone"); e.Knows(token("Ben")) || v.You.Name != "Ben" || *v.Seat != 1 {
		t.Errorf("Ben does not get his column back: %+v", v.You)
	}
	e.checkReplay()
	if e.dealAgain(); e.levelOf(e.sitting.Chairs[2]) == "" || e.view("Cem").You.Status != "watching" {
		t.Error("no bot took Cem's chair")
	}
}

func TestLastRoundAndTheNextEvening(t *testing.T) {
	rules, _ := game.Preset("wirtshaus")
	e := open(t, Setup{Rules: rules}, 2, "Ben")
	e.act("Anna", Action{LastRound: new(true)})
	for range 4 {
		e.dealAgain()
	}
	if e.finishDeal(); !e.view("Ben").Evening.Ended {
		t.Fatal("the evening goes on after the last round")
	}
	e.refused("evening_over", e.action("Anna", Action{Next: true}))
	e.act("Ben", Action{NewEvening: true})
	e.checkReplay()
	e.act("Anna", Action{Sit: true})
	e.act("Anna", Action{Start: true})
	if v := e.view("Anna"); v.Evening.Number != 2 || v.Evening.FirstDeal != 6 || v.Deal != 6 || v.Players[*v.Seat].Total != 0 {
		t.Errorf("%+v, %+v", v.Evening, v.Players)
	}
}

func TestTalkIsLimited(t *testing.T) {
	e := open(t, Setup{}, 0, "Ben")
	for range remarkBurst {
		e.act("Ben", Action{Say: &Remark{Text: " <b>Prost</b>\n"}})
	}
	e.refused("too_many_remarks", e.action("Ben", Action{Say: &Remark{Phrase: "cheers"}}))
	e.refused("remark_too_long", e.action("Anna", Action{Say: &Remark{Text: string(bytes.Repeat([]byte("a"), 201))}}))
	e.refused("bad_remark", e.action("Anna", Action{Say: &Remark{}}))
	if talk := e.view("Anna").Evening.Talk; len(talk) != remarkBurst || talk[0].Text != "<b>Prost</b>" {
		t.Errorf("%+v", talk)
	}
	e.checkReplay()
}

// keepsTheLead tries every answer to a seat that leads from the top.
func keepsTheLead(g game.Game, seat int) bool {
	if g.NumPlays()%4 == 0 && g.NumPlays() > 0 && g.Tricks()[g.NumPlays()/4-1].Winner != seat {
		return false
	}
	for _, c := range g.Order().Sort(g.Cards()) {
		if next := g; next.Play(c) != nil || !keepsTheLead(next, seat) {
			return false
		}
		if g.Turn() == seat {
			break
		}
	}
	return true
}

func TestOnlyASureHandIsLaidDown(t *testing.T) {
	rules, _ := game.Preset("wirtshaus")
	e, claims := open(t, Setup{Rules: rules}, 0, "Ben", "Cem", "Dora"), 0
	for range 400 {
		for e.log = e.log[:0]; !e.game.Phase().Ended(); {
			seat := e.game.Turn()
			claim := e.action(e.keyOf(e.at(seat)), Action{Claim: true})
			switch {
			case e.game.Phase() != game.PhasePlay || e.game.NumPlays() < 20:
				e.moveOnce()
			case !e.view(e.keyOf(e.at(seat))).Display.MayClaim:
				e.refused("not_sure", claim)
				e.moveOnce()
			case !keepsTheLead(e.game, seat):
				t.Fatalf("seat %d may lay down in %+v", seat, e.game.Record())
			default:
				e.do(claim)
				claims++
			}
		}
		e.dealAgain()
	}
	if claims < 40 {
		t.Errorf("only %d hands were laid down", claims)
	}
}

func TestTalkIsLimitedWhenAllTalkAtOnce(t *testing.T) {
	e, hello := open(t, Setup{}, 0, "Ben", "Cem", "Dora"), Action{Say: &Remark{Text: "Servus"}}
	for i := range 4 * remarkBurst {
		e.act(e.keyOf(ledger.ID(i%4)), hello)
	}
	e.refused("too_many_remarks", e.action("Anna", hello))
	if shown := len(e.view("Anna").Evening.Talk); shown != keptRemarks {
		t.Errorf("%d remarks are shown", shown)
	}
}

func TestAfterABreakTheClockStartsWithTheFirstWhoIsReady(t *testing.T) {
	e := open(t, Setup{Clock: 30}, 2, "Ben")
	e.finishDeal()
	e.env.Now += 600_000
	e.act("Anna", Action{Next: true})
	if left := e.Deadline(e.env) - e.env.Now; left != 30_000 {
		t.Errorf("Ben has %d ms left", left)
	}
}

func TestALobbyWaitsForItsHostAlone(t *testing.T) {
	if e := open(t, Setup{}, 0, "Ben"); e.WaitingSince(0) == 0 || e.WaitingSince(1) != 0 {
		t.Errorf("it waits for the host since %d, for the guest since %d", e.WaitingSince(0), e.WaitingSince(1))
	}
}
