// Package fault holds the refusals that are not about the rules of the game.
package fault

import "fmt"

// Class says what sort of refusal it is, which decides its HTTP status.
type Class int

// The classes.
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
)

// Error is a refusal with a stable code.
type Error struct {
	Class   Class  `json:"-"`
	Code    string `json:"code"`
	Message string `json:"message"`
}

// New returns a refusal.
func New(class Class, code, format string, args ...any) *Error {
	return &Error{class, code, fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Message }
