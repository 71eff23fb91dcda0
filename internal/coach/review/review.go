// Package review grades the decisions of a finished game twice: on what the player could know, and with open cards.
package review

import (
	"cmp"
	"context"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/fault"
)

// Settings decide the fair grades: the same settings give the same grades.
type Settings struct {
	// Samples is the most deals of the unseen cards in which a card is tried.
	Samples int
	Seed    uint64
	// Pause is as in [expert.Inquiry], and changes no grade.
	Pause func()
}

// DefaultSamples lets one core review a deal in a few seconds.
const DefaultSamples = 240

// Decision is a move of the game under review.
type Decision struct {
	// Index counts the decisions, and After the cards played before this one.
	Index int `json:"index"`
	After int `json:"after"`
	Seat  int `json:"seat"`
	game.Move
	// Hochzeit marks an answer to one, or the card that its partner gave, which is no card played.
	Hochzeit bool `json:"hochzeit,omitempty"`
	// Knocking marks an answer to the question whether the seat knocks.
	Knocking bool `json:"knocking,omitempty"`

	before game.Game
}

// Deal is a finished game, ready to be graded.
type Deal struct {
	Game game.Game
	// Decisions are the bids, the contract, a Hochzeit's answers and card, the cards played, and the answers of those who could say Kontra or Re.
	// The answers to the knock come last, so that the others' indices, which are in shared links, do not depend on them.
	Decisions []Decision
}

// Of refuses a game that is not finished, or lacks a hand.
func Of(given game.Record) (*Deal, error) {
	end, err := game.Replay(given)
	if err != nil {
		return nil, err
	}
	r := end.Record()
	if !end.Phase().Ended() {
		return nil, fault.New(fault.Invalid, "not_finished", "only a finished game can be reviewed, and this one stops after %d cards", end.NumPlays())
	}
	if seat := slices.IndexFunc(r.Hands[:], func(hand []game.Card) bool { return hand == nil }); seat >= 0 {
		return nil, fault.New(fault.Invalid, string(game.ErrHandUnknown), "a review needs all four hands, and seat %d's is not known", seat)
	}
	// A record without its auction may have lost its knocks and its Kontra too.
	knowsKnocks, knowsDoubles := len(r.Calls)+len(r.Knocks) > 0, len(r.Calls)+len(r.Doubles) > 0
	d := &Deal{Game: end, Decisions: []Decision{}}
	for n, m := range end.Moves() {
		g := end.After(n)
		hochzeit := g.Phase() == game.PhaseHochzeit || g.Phase() == game.PhaseExchange
		knocking := g.Phase() == game.PhaseKnock
		known := knocking && knowsKnocks || !knocking && knowsDoubles
		if v := g.View(g.Turn()); !g.Phase().AsksAll() || known && len(v.Calls()) > 1 {
			d.Decisions = append(d.Decisions, Decision{0, g.NumPlays(), m.Seat, m.Move, hochzeit, knocking, g})
		}
	}
	knocks := d.NumKnocks()
	d.Decisions = append(d.Decisions[knocks:], d.Decisions[:knocks]...)
	for i := range d.Decisions {
		d.Decisions[i].Index = i
	}
	return d, nil
}

// NumKnocks counts the decisions that answer the knock.
func (d *Deal) NumKnocks() (n int) {
	for i := range d.Decisions {
		if d.Decisions[i].Knocking {
			n++
		}
	}
	return n
}

// Verdict sums up a decision.
type Verdict string

// The verdicts. Unlucky is no mistake, yet gives the game away with open cards; a call is unlucky only if its seat did lose.
const (
	Good    Verdict = "good"
	Mistake Verdict = "mistake"
	Unlucky Verdict = "unlucky"
)

// Grade is all that is said of a decision.
type Grade struct {
	Decision
	Verdict Verdict `json:"verdict"`
	Fair
	Open
}

// Grade grades one decision.
func (d *Deal) Grade(ctx context.Context, index int, s Settings) (g Grade, err error) {
	g = Grade{Decision: d.Decisions[index], Verdict: Good}
	v := g.before.View(g.Seat)
	options, made := optionsOf(&v, g.Move)
	if g.Fair, err = fairGrade(ctx, &v, g.Move, options, made, s); err != nil {
		return g, err
	}
	if g.before.Phase() == game.PhasePlay {
		g.Open, err = openCardGrade(ctx, &g.before, *g.Card)
	} else {
		g.Open, err = openCallGrade(ctx, &g.before, options, g.made)
	}
	result, _ := d.Game.Result()
	if g.isMistake() {
		g.Verdict = Mistake
	} else if g.Turned && (g.before.Phase() == game.PhasePlay || result.Payout[g.Seat] < 0) {
		g.Verdict = Unlucky
	}
	return g, err
}

// AsPlayed returns a deal's grades in the order of its moves.
func AsPlayed(grades []Grade) []Grade {
	first := max(slices.IndexFunc(grades, func(g Grade) bool { return g.Knocking }), 0)
	return slices.Concat(grades[first:], grades[:first])
}

// TurningPoints returns, in order, the indices of the two dearest mistakes. Where
// there are fewer, the last decision that turned the game with open cards is added.
func TurningPoints(grades []Grade) []int {
	mistakes := slices.DeleteFunc(slices.Clone(grades), func(g Grade) bool { return g.Verdict != Mistake })
	slices.SortStableFunc(mistakes, func(a, b Grade) int { return cmp.Compare(b.Cost, a.Cost) })
	points := []int{}
	for _, g := range mistakes[:min(len(mistakes), 2)] {
		points = append(points, g.Index)
	}
	for _, g := range slices.Backward(AsPlayed(grades)) {
		if g.Verdict == Unlucky && len(points) < 2 {
			points = append(points, g.Index)
			break
		}
	}
	slices.Sort(points)
	return points
}
