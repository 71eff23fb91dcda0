package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
	"schafkopf/internal/sheet"
	"schafkopf/internal/store"
)

// The routes here write in a sheet, which takes the token of its keeper.

const maxIDLength = 100

func (s *Server) openSheet(r *http.Request) (any, error) {
	asked := struct {
		Rules   game.Rules `json:"rules"`
		Players []string   `json:"players"`
		Dealer  string     `json:"dealer"`
		Table   string     `json:"table"`
	}{Rules: s.Rules}
	if err := readJSON(r, &asked); err != nil {
		return nil, err
	}
	b, token := &book{id: newSecret(), store: s.Store}, newSecret()
	if asked.Table != "" {
		// The token follows from the seat's, so that the keeper can ask again if the answer is lost.
		b.id, token = asked.Table, keyOf(bookLog(bearer(r)))
		t, err := s.onlineTable(r.Context(), asked.Table)
		if t == nil {
			return nil, cmp.Or(err, error(errNoTable))
		} else if t.PlayerWithKey(keyOf(bearer(r))) == table.Nobody {
			return nil, errWrongToken
		}
	}
	opening, err := sheet.Open(asked.Rules, asked.Players, asked.Dealer, keyOf(token), s.env().Now)
	if err != nil {
		return nil, err
	}
	if err := s.allowTable(r); err != nil {
		return nil, err
	}
	if err = b.append(opening); errors.Is(err, store.ErrConflict) {
		if err = b.catchUp(r.Context()); err == nil && !b.KeptBy(keyOf(token)) {
			err = fault.New(fault.Conflict, "sheet_exists", "this round's sheet has a keeper already: ask for the keeper's link")
		}
	}
	return map[string]string{"sheet": b.id, "token": token}, err
}

func (b *book) admit(r *http.Request) error {
	switch token := bearer(r); {
	case b.Seq() == 0:
		return errNoSheet
	case token == "":
		return errNoToken
	case !b.KeptBy(keyOf(token)):
		return fault.New(fault.Forbidden, "wrong_token", "this token does not keep this sheet")
	}
	return nil
}

// keeperRoute reads a wish, has the command turn it into a change, and answers with the sheet.
func keeperRoute[Wish any](s *Server, command func(r *http.Request, b *book, wish Wish, now int64) (sheet.Change, error)) http.Handler {
	return s.sheetRoute(func(r *http.Request, b *book) (any, error) {
		body, err := readBody(r)
		if err = cmp.Or(b.admit(r), err); err != nil {
			return nil, err
		}
		var wish Wish
		var named struct {
			ID string `json:"id"`
		}
		if r.Method != http.MethodDelete {
			if err := cmp.Or(decodeWish(body, &wish), decode(body, &named)); err != nil {
				return nil, err
			}
		}
		id := cmp.Or(named.ID, r.Header.Get("Idempotency-Key"))
		if len(id) > maxIDLength {
			return nil, fault.New(fault.TooLarge, "id_too_long", "an id has at most %d characters", maxIDLength)
		}
		understood, err := json.Marshal(wish)
		if err != nil {
			return nil, err
		}
		sum := keyOf(r.Pattern + r.PathValue("row") + string(understood))[:16]
		if err := b.change(r.Context(), id, sum, func() (sheet.Change, error) { return command(r, b, wish, s.env().Now) }); err != nil {
			return nil, err
		}
		return s.showSheet(r, b)
	})
}

// decodeWish refuses a key that it does not know, since a misspelt "won" would cost somebody money.
func decodeWish(body []byte, wish any) error {
	var fields map[string]json.RawMessage
	if err := cmp.Or(decode(body, wish), decode(body, &fields)); err != nil {
		return err
	}
	delete(fields, "id")
	rest, _ := json.Marshal(fields) // it was JSON
	strict := json.NewDecoder(bytes.NewReader(rest))
	strict.DisallowUnknownFields()
	if err := strict.Decode(wish); err != nil {
		return fault.New(fault.Invalid, "unknown_key", "%.80s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}

// rowOf returns 0, which no row has, for what is no number.
func rowOf(r *http.Request) int {
	row, _ := strconv.Atoi(r.PathValue("row"))
	return row
}

// enterRow adds a row, or corrects the one that the route names.
func enterRow(r *http.Request, b *book, e sheet.Entry, now int64) (sheet.Change, *sheet.Line, error) {
	if r.PathValue("row") == "" {
		return b.Add(e, now)
	}
	return b.Correct(rowOf(r), &e, now)
}

func saveRow(r *http.Request, b *book, e sheet.Entry, now int64) (sheet.Change, error) {
	c, _, err := enterRow(r, b, e, now)
	return c, err
}

func deleteRow(r *http.Request, b *book, _ struct{}, now int64) (sheet.Change, error) {
	c, _, err := b.Correct(rowOf(r), nil, now)
	return c, err
}

type seatingWish struct {
	sheet.Seating
	NewEvening bool `json:"new_evening"`
}

func changeSeating(_ *http.Request, b *book, wish seatingWish, now int64) (sheet.Change, error) {
	return b.Seat(wish.Seating, wish.NewEvening, now)
}

func renamePlayer(_ *http.Request, b *book, wish sheet.Rename, now int64) (sheet.Change, error) {
	return b.Rename(wish, now)
}

func undoChange(_ *http.Request, b *book, wish struct{ Seq int }, now int64) (sheet.Change, error) {
	return b.Undo(wish.Seq, now)
}

func (s *Server) previewRow(r *http.Request, b *book) (any, error) {
	var e sheet.Entry
	body, err := readBody(r)
	if err := cmp.Or(b.admit(r), err, decodeWish(body, &e)); err != nil {
		return nil, err
	}
	_, line, err := enterRow(r, b, e, s.env().Now)
	return line, err
}

func showTableAtRow(r *http.Request, b *book) (any, error) {
	if err := b.admit(r); err != nil {
		return nil, err
	}
	return b.TableAt(rowOf(r))
}
