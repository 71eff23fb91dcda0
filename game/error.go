package game

import "fmt"

// Code names the rule behind a refusal. Codes never change, and work with errors.Is.
type Code string

// Refusals of a card.
const (
	ErrNotInHand       Code = "not_in_hand"
	ErrFollowSuit      Code = "follow_suit"
	ErrFollowTrump     Code = "follow_trump"
	ErrSauMustBePlayed Code = "sau_must_be_played"
	ErrSauNotDiscarded Code = "sau_not_discarded"
	ErrRunAway         Code = "run_away"
	ErrReturnsTrump    Code = "returns_trump"
)

// Refusals of a call or a contract.
const (
	ErrUnknownCall        Code = "unknown_call"
	ErrNotInRules         Code = "not_in_rules"
	ErrBidTooLow          Code = "bid_too_low"
	ErrBidWithoutContract Code = "bid_without_contract"
	ErrBadContract        Code = "bad_contract"
	ErrNotDeclarer        Code = "not_declarer"
	ErrContractBelowBid   Code = "contract_below_bid"
	ErrCallsTrump         Code = "calls_trump"
	ErrCallsOwnCard       Code = "calls_own_card"
	ErrNeedsPlainCard     Code = "needs_plain_card"
	ErrNoSie              Code = "no_sie"
	ErrNoHochzeit         Code = "no_hochzeit"
	ErrMussCall           Code = "muss_call"
	ErrMayNotDouble       Code = "may_not_double"
)

// Refusals of a move at the wrong time, and of a game that cannot be.
const (
	ErrWrongPhase  Code = "wrong_phase"
	ErrBadMove     Code = "bad_move"
	ErrUnknownCard Code = "unknown_card"
	ErrCardTwice   Code = "card_twice"
	ErrNotInDeck   Code = "not_in_deck"
	ErrHandSize    Code = "hand_size"
	ErrHandUnknown Code = "hand_unknown"
	ErrBadRules    Code = "bad_rules"
	ErrBadRecord   Code = "bad_record"
)

// Error returns the code itself.
func (c Code) Error() string { return string(c) }

// Error is a refusal. Its message names the seat, the card and the rule where they apply.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`

	// Key is the JSON key of the game or the rules that is at fault, where that
	// is known, and Index the place in that key's list.
	Key   string `json:"-"`
	Index int    `json:"-"`
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// Unwrap returns the code.
func (e *Error) Unwrap() error { return e.Code }

func refuse(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) at(key string, index int) *Error {
	e.Key, e.Index = key, index
	return e
}

// asError keeps a nil *Error from becoming a non-nil error.
func asError(e *Error) error {
	if e == nil {
		return nil
	}
	return e
}
