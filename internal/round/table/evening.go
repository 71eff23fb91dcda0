package table

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/sheet"
)

func (t *Table) betweenDeals() bool {
	return t.started() && t.game.Phase().Ended() && !t.eveningEnded()
}

// eveningEnded needs a deal that was played: if all pass in the last one, there is another.
func (t *Table) eveningEnded() bool {
	return t.round.LastDeal > 0 && t.round.Deal >= t.round.LastDeal && t.game.Phase() == game.PhaseOver
}

func (t *Table) askForNext(seat int) error {
	switch {
	case t.eveningEnded():
		return fault.New(fault.Invalid, "evening_over", "the evening has ended: send new_evening")
	case !t.betweenDeals():
		return wrongTime("the deal is not over")
	case t.ready[seat]:
		return nil
	}
	if t.ready[seat] = true; t.allReady() {
		return t.nextDeal()
	}
	return t.emit(Event{Ready: &seat})
}

func (t *Table) allReady() bool {
	return !slices.ContainsFunc([]int{0, 1, 2, 3}, func(seat int) bool { return !t.ready[seat] && !t.at(seat).playedByBot() })
}

func (t *Table) nextDeal() error {
	row := t.Row()
	if t.started() && t.round.Daily == nil && t.dealtAt > 0 && t.env.Now-t.dealtAt > sheet.Night {
		t.round.closeEvening()
	}
	t.changeChairs()
	for chair, player := range t.round.Chairs {
		if player == Nobody {
			t.round.seatBot(chair)
		}
	}
	t.round.Deal++
	return t.emit(Event{Checkpoint: &Checkpoint{Round: t.round.clone(), Hands: t.hands(), Salt: t.env.Salt(), Row: row}})
}

func (r *Round) closeEvening() {
	r.PastEvenings, r.PastDeals, r.LastDeal, r.Stock, r.Talk = r.PastEvenings+1, r.Deal, 0, 0, nil
	for i := range r.Players {
		r.Players[i].Total = 0
	}
}

func (t *Table) callLastRound(called bool) error {
	switch {
	case !t.started():
		return wrongTime("the evening has not begun")
	case !called:
		t.round.LastDeal = 0
	case t.round.LastDeal == 0:
		t.round.LastDeal = t.round.Deal + 4
	}
	return t.emitRound()
}

func (t *Table) endEvening() error {
	if !t.started() || t.game.Phase() != game.PhaseOver {
		return wrongTime("an evening ends between deals")
	}
	t.round.LastDeal = t.round.Deal
	return t.emitRound()
}

func (t *Table) newEvening(player int) error {
	if !t.started() {
		return t.seat(player)
	}
	if !t.eveningEnded() {
		return wrongTime("the evening has not ended")
	}
	row := t.Row()
	t.round.closeEvening()
	t.round.Chairs, t.round.Queue = noneSits, nil
	t.round.Chairs[0], t.round.Players[player].Away = player, Here
	return t.emit(Event{Checkpoint: &Checkpoint{Round: t.round.clone(), Row: row}})
}

// Row scores the current deal, and is nil until it has a result.
func (t *Table) Row() *sheet.Row {
	result, ok := t.game.Result()
	if !ok {
		return nil
	}
	row := &sheet.Row{
		Evening: t.round.PastEvenings + 1, Deal: t.round.Deal - t.round.PastDeals, At: t.askedAt, Declarers: []string{},
		Reason: result.Reason, Price: result.Price, Amounts: map[string]int{}, Stock: result.Stock,
	}
	if contract, named := t.game.Contract(); named {
		row.Contract = &contract
	}
	for seat, amount := range result.Payout {
		if row.Amounts[t.at(seat).Name] = amount; slices.Contains(result.Side, seat) {
			row.Declarers = append(row.Declarers, t.at(seat).Name)
		}
		if t.at(seat).Bot != "" {
			row.Bots = append(row.Bots, t.at(seat).Name)
		}
	}
	return row
}

// Fairness commits the server to a deal before it is played.
type Fairness struct {
	Hash  string         `json:"hash"`
	Salt  string         `json:"salt,omitempty"`
	Hands [4][]game.Card `json:"hands,omitzero"`
}

func fairnessOf(salt string, hands [4][]game.Card) *Fairness {
	var texts []string
	for _, hand := range hands {
		texts = append(texts, strings.Trim(fmt.Sprintf("%v", hand), "[]"))
	}
	sum := sha256.Sum256([]byte(salt + ":" + strings.Join(texts, "/")))
	return &Fairness{hex.EncodeToString(sum[:]), salt, hands}
}
