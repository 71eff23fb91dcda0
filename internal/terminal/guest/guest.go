// Package guest seats an engine at a live table, through the routes that the page uses.
package guest

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"schafkopf/game"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

const (
	firstPause, longestPause = 100 * time.Millisecond, 3 * time.Second
	// leaveTimeout bounds each request that outlives an interruption.
	leaveTimeout = 5 * time.Second
)

// errFinished ends a visit that has gone well.
var errFinished = errors.New("finished")

// Guest is an engine that wants a seat.
type Guest struct {
	Link Link
	// Name is shown with the mark of a bot.
	Name string
	// Move is given the seat's game and state.
	Move func(ctx context.Context, record, state any) (game.Move, error)
	// Deals is how many it plays; 0 is until the evening ends.
	Deals int
	// Patience is how long the server may be out of reach.
	Patience time.Duration
	// Result is told of each deal that was played, and Note of all else. Both may quote the server.
	Result, Note func(line string)
}

// visit is a guest's time at the table.
type visit struct {
	Guest
	client
	// lostAt is zero while the server answers.
	lostAt           time.Time
	lastNote         string
	lastDeal, played int
}

// Sit takes a seat and plays until ctx is done or the evening ends. However it ends, it leaves the seat.
func (g Guest) Sit(ctx context.Context) error {
	v := &visit{Guest: g, client: client{link: g.Link}}
	// A wrong link should fail at once, and not after all the patience.
	if err := v.request(ctx, http.MethodGet, "", nil, &struct{}{}); err != nil {
		return fmt.Errorf("finding the table: %w", err)
	}
	if err := v.join(ctx); err != nil {
		return fmt.Errorf("taking a seat: %w", err)
	}
	err := v.persist(ctx, v.follow)
	if errors.Is(err, errFinished) || ctx.Err() != nil {
		err = nil
	}
	return errors.Join(err, v.leave(ctx))
}

func (v *visit) join(ctx context.Context) error {
	// With its id, a request whose answer is lost takes no second seat.
	request := map[string]string{"id": rand.Text(), "name": strings.TrimSuffix(v.Name, ledger.BotMark) + ledger.BotMark}
	return v.persist(ctx, func(ctx context.Context) error {
		// An interruption waits for the token, without which the seat could not be left.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), leaveTimeout)
		defer cancel()
		var seat struct{ Token string }
		err := v.post(ctx, "/seats", request, &seat)
		v.token = seat.Token
		return err
	})
}

func (v *visit) leave(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), leaveTimeout)
	defer cancel()
	err := v.persist(ctx, func(ctx context.Context) error {
		return v.post(ctx, "/actions", table.Action{Leave: true}, &struct{}{})
	})
	if r, ok := errors.AsType[*refusal](err); ok && (r.status == http.StatusForbidden || r.status == http.StatusNotFound) {
		return nil // There is no seat to leave.
	} else if err != nil {
		return fmt.Errorf("the seat could not be left, but the host can free it: %w", err)
	}
	v.note("Left the table.")
	return nil
}

// persist repeats an attempt through outages.
func (v *visit) persist(ctx context.Context, attempt func(context.Context) error) error {
	for {
		err := attempt(ctx)
		if _, passing := errors.AsType[outage](err); !passing || ctx.Err() != nil {
			return err
		}
		if v.lostAt.IsZero() {
			v.lostAt = time.Now()
			v.note("Trying again: " + err.Error())
		}
		lost := time.Since(v.lostAt)
		if lost > v.Patience {
			return fmt.Errorf("no contact for %v: %w", v.Patience, err)
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(min(firstPause+lost, longestPause)):
		}
	}
}

// follow answers the views of one connection. Each begins with the table as it is, which tells whether a lost move arrived.
func (v *visit) follow(ctx context.Context) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	feed, err := v.watch(ctx)
	if err != nil {
		return err
	}
	var answered struct{ Seq int }
	for seen := range feed.views {
		// The socket may still bring views from before the last action.
		if seen.Seq < answered.Seq {
			continue
		}
		action, err := v.answer(ctx, seen)
		if err == nil && action.InPlay() {
			action.Seq = &seen.Seq
			err = explain(v.post(ctx, "/actions", action, &answered), action, seen)
		}
		if err != nil {
			return err
		}
		v.lostAt = time.Time{}
	}
	return feed.err
}

// explain drops a refusal that only means that the table has moved on, since a newer view will follow.
func explain(err error, action table.Action, seen *view) error {
	switch r, refused := errors.AsType[*refusal](err); {
	case !refused:
		return err
	case r.Code == "stale" || r.Code == "not_seated" || r.Code == "evening_over":
		return nil
	case r.status == http.StatusUnprocessableEntity && !action.Next:
		move, _ := json.Marshal(action.Move) // It has been sent, so it encodes.
		return fmt.Errorf("illegal move %s: %w\nThe game: %s", move, err, seen.Game)
	}
	return err
}

// answer returns the zero action where there is nothing to do.
func (v *visit) answer(ctx context.Context, seen *view) (action table.Action, err error) {
	v.report(seen)
	switch you := seen.You; {
	case seen.eveningOver():
		v.note("The evening has ended.")
		return action, errFinished
	case v.Deals > 0 && v.played >= v.Deals:
		return action, errFinished
	case you.Status == table.Asking:
		v.note(you.Name + " has a seat already. Waiting for someone at the table to hand it over; another --name takes a new one.")
	case you.Status == table.Refused:
		return action, fmt.Errorf("the table did not hand over the seat of %s", you.Name)
	case you.Status == table.Queued:
		v.note(you.Name + " sits down at the next deal.")
	case you.Freed:
		return action, errors.New("the host has freed the seat")
	case you.Status != table.Seated:
		return action, errors.New("the table has been cleared, and the seat with it")
	case seen.over && seen.peopleAway():
		v.note("Waiting for one of the table's people to come back.")
	default:
		v.note("Seated as " + you.Name + ".")
		action.Next = seen.over && seen.Seat != nil && !seen.Players[*seen.Seat].Ready
		if seen.asked {
			if action.Move, err = v.Move(ctx, seen.Game, seen.State); err == nil && !action.InPlay() {
				err = errors.New("illegal move {}: it has no call, contract or card")
			}
		}
	}
	if err != nil {
		err = fmt.Errorf("%w\nThe game: %s", err, seen.Game)
	}
	return action, err
}

func (v *visit) report(seen *view) {
	if seen.over && seen.Seat != nil && seen.Deal != v.lastDeal {
		v.lastDeal, v.played = seen.Deal, v.played+1
		v.Result(fmt.Sprintf("Deal %d: %+d, total %+d", seen.Deal, seen.payout[*seen.Seat], seen.Players[*seen.Seat].Total))
	}
}

func (v *visit) note(line string) {
	if line != v.lastNote {
		v.lastNote = line
		v.Note(line)
	}
}
