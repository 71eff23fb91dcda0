package advice

import (
	"cmp"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
	"schafkopf/record"
)

// MaxText is the most bytes of a typed position.
const MaxText = 1 << 20

// IsBareHand reports whether a text is meant as a list of cards: it has no key word's colon, and is no JSON or web page.
func IsBareHand(text string) bool { return len(text) < 1000 && !strings.ContainsAny(text, ":{<") }

// Read takes a bare hand, as that of a seat under some rules, or the first game of a text in any format.
// Its warnings say what was assumed or left out.
func Read(text string, rules game.Rules, seat int) (r game.Record, warnings []error, err error) {
	if len(text) > MaxText {
		return r, nil, finding.New("too_large", "a game may take at most 1 MB")
	}
	var handErr error
	if IsBareHand(text) {
		cards := strings.Join(strings.Fields(strings.TrimPrefix(text, "\ufeff")), " ")
		r, err = record.Parse(record.Format(game.Record{Rules: rules}) + "Hand " + strconv.Itoa(seat+1) + ": " + cards)
		if err == nil {
			return r, nil, nil
		}
		handErr = finding.Of(err).At(0)
	}
	games := record.NewReader(strings.NewReader(text))
	if r, err = games.Next(); err != nil {
		return r, nil, cmp.Or(handErr, err)
	}
	return r, games.Warnings(), nil
}

// SeatOf returns whom a game asks about: the seat of its only hand, or else the seat on turn.
func SeatOf(r game.Record) int {
	seat, known := game.NoSeat, 0
	for i, hand := range r.Hands {
		if hand != nil {
			seat, known = i, known+1
		}
	}
	if g, err := game.Replay(r); err == nil && known > 1 {
		if g.Phase().Ended() {
			return seat
		}
		return g.Turn()
	}
	return seat
}
