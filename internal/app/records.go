package app

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"schafkopf/game"
	"schafkopf/internal/coach/review"
	"schafkopf/internal/fault"
	"schafkopf/internal/text"
	"schafkopf/internal/text/finding"
	"schafkopf/record"
)

// maxUploadGames are read of one upload, skipped ones included.
const maxUploadGames = 200

// Upload is a request's whole body, in any format.
type Upload []byte

// Import is what an upload holds.
type Import struct {
	Games   []ImportedGame `json:"games"`
	Skipped []string       `json:"skipped"`
	// Faults has an entry for each of Skipped.
	Faults []ImportNote `json:"faults"`
	// Warnings say what was assumed or left out in reading Games.
	Warnings []ImportNote `json:"warnings"`
	// More says that the upload goes on past the limit.
	More bool `json:"more,omitempty"`
}

// ImportNote is a fault or a warning, with plain words for it.
type ImportNote struct {
	finding.Finding
	// Game counts the upload's games from 1, skipped ones included.
	Game int       `json:"game"`
	Text text.Text `json:"text"`
}

func noteOf(number int, f *finding.Finding) ImportNote { return ImportNote{*f, number, f.Text(number)} }

// ImportedGame is a game that can be reviewed.
type ImportedGame struct {
	Game   game.Record `json:"game"`
	Result game.Result `json:"result"`
}

// Import finds the games that can be reviewed in a file of any format that the program reads.
func (a *App) Import(ctx context.Context, _ Caller, body Upload) (Import, error) {
	found := Import{Games: []ImportedGame{}, Skipped: []string{}, Faults: []ImportNote{}, Warnings: []ImportNote{}}
	games := record.NewReader(bytes.NewReader(body))
	for number := 1; ; number++ {
		next, err := games.Next()
		bad, badGame := errors.AsType[*record.GameError](err)
		switch {
		case errors.Is(err, io.EOF):
			return found, nil
		case ctx.Err() != nil:
			return Import{}, ctx.Err()
		case number > maxUploadGames:
			found.More = true
			return found, nil
		case badGame:
			cause := finding.Of(bad.Err)
			found.skip(number, err.Error(), cause.At(cmp.Or(cause.Line, bad.Line)))
		case err != nil:
			cause := finding.Of(err)
			refusal := fault.New(fault.Invalid, string(game.ErrBadRecord), "%v", err)
			refusal.Cause, refusal.Text = cause.Code, cause.Text(0)
			return Import{}, refusal
		default:
			found.add(number, next, games.Warnings())
		}
	}
}

func (u *Import) skip(number int, message string, cause *finding.Finding) {
	u.Skipped, u.Faults = append(u.Skipped, message), append(u.Faults, noteOf(number, cause))
}

func (u *Import) add(number int, r game.Record, warnings []error) {
	deal, err := review.Of(r)
	if err != nil {
		cause := finding.InGame(err, r)
		u.skip(number, fmt.Sprintf("game %d: %v", number, cause), cause)
		return
	}
	for _, warning := range warnings {
		u.Warnings = append(u.Warnings, noteOf(number, finding.Of(warning)))
	}
	result, _ := deal.Game.Result()
	u.Games = append(u.Games, ImportedGame{r, result})
}
