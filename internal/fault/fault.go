// Package fault holds the refusals that are not about the rules of the game.
package fault

import (
	"errors"
	"fmt"

	"schafkopf/game"
	"schafkopf/internal/text"
)

// Class says what sort of refusal it is, which decides its HTTP status.
type Class int

// The classes. Only after TooMany and Unavailable can the same request succeed later.
const (
	Malformed Class = iota
	Unauthorized
	Forbidden
	NotFound
	Conflict
	TooLarge
	Invalid
	TooMany
	Unavailable
	Internal
)

// Error is a refusal with a stable code.
type Error struct {
	Class   Class  `json:"-"`
	Code    string `json:"code"`
	Message string `json:"message"`
	// Cause is a more exact code, and Text its words for a player. Only the refusal of an upload or a position has them.
	Cause string    `json:"cause,omitempty"`
	Text  text.Text `json:"text,omitempty"`
}

// New returns a refusal.
func New(class Class, code, format string, args ...any) *Error {
	return &Error{Class: class, Code: code, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Message }

// Of returns what the sender of a request is told of an error. An unforeseen one may name hidden cards, so its text stays behind.
func Of(err error) *Error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal
	}
	if rule, ok := errors.AsType[*game.Error](err); ok {
		return New(Invalid, string(rule.Code), "%s", rule.Message)
	}
	return New(Internal, "internal", "the program has a fault or its data are damaged, so trying again will not help; the log has the cause")
}
