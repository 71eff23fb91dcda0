// Package finding describes the faults and warnings of reading a recorded game:
// a stable code, the details, and plain words in each language.
package finding

import (
	"errors"
	"fmt"
	"regexp"

	"schafkopf/game"
	"schafkopf/internal/fault"
)

// Finding is a fault or a warning. Details that do not apply are left out.
type Finding struct {
	Code string `json:"code"`
	// Message is English, and the most exact.
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	// Player counts from 1, as people do.
	Player int        `json:"player,omitempty"`
	Name   string     `json:"name,omitempty"`
	Card   *game.Card `json:"card,omitempty"`
	// Word is the start of the input at fault, in quotes.
	Word string `json:"word,omitempty"`
	// Choices are what an ambiguous word may mean.
	Choices string `json:"choices,omitempty"`
	// Preset names the rules under which the game was read.
	Preset string `json:"preset,omitempty"`

	cause error
}

// New returns a finding that is a bad record to programs which know only the codes of package game.
func New(code, format string, args ...any) *Finding {
	return Refine(code, &game.Error{Code: game.ErrBadRecord, Message: fmt.Sprintf(format, args...)})
}

// Refine gives an error a more exact code.
func Refine(code string, cause error) *Finding {
	return &Finding{Code: code, Message: cause.Error(), cause: cause}
}

// Of returns a copy of the finding in an error, or makes one of it.
func Of(err error) *Finding {
	if f, ok := errors.AsType[*Finding](err); ok {
		return new(*f)
	}
	if rule, ok := errors.AsType[*game.Error](err); ok {
		return Refine(string(rule.Code), err)
	}
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return Refine(refusal.Code, err)
	}
	return Refine(string(game.ErrBadRecord), err)
}

var seatInMessage = regexp.MustCompile(`seat [0-3]\b`)

// InGame returns the finding for a refusal of r, with its seats turned into players.
func InGame(err error, r game.Record) *Finding {
	f := Of(err)
	if rule, ok := errors.AsType[*game.Error](err); ok && rule.Key == "plays" && rule.Index < len(r.Plays) {
		if rule.Code == game.ErrWrongPhase && r.Contract == nil {
			f.Code, f.Message = "no_contract", "the contract is missing"
			return f
		}
		f.Card = new(r.Plays[rule.Index])
	}
	f.Message = seatInMessage.ReplaceAllStringFunc(f.Message, func(found string) string {
		seat := int(found[len(found)-1] - '0')
		if f.Player == 0 {
			f = f.By(seat, r.Names)
		}
		if seat < len(r.Names) && r.Names[seat] != "" {
			return fmt.Sprintf("player %d %s", seat+1, Quote(r.Names[seat]))
		}
		return fmt.Sprint("player ", seat+1)
	})
	return f
}

// At sets the line.
func (f *Finding) At(line int) *Finding {
	f.Line = line
	return f
}

// About sets the word at fault.
func (f *Finding) About(word string) *Finding {
	f.Word = Quote(word)
	return f
}

// By sets the player.
func (f *Finding) By(seat int, names []string) *Finding {
	if f.Player = seat + 1; seat < len(names) {
		f.Name = fmt.Sprintf("%.40s", names[seat])
	}
	return f
}

func (f *Finding) Error() string {
	if f.Line == 0 {
		return f.Message
	}
	return fmt.Sprintf("line %d: %s", f.Line, f.Message)
}

func (f *Finding) Unwrap() error { return f.cause }
