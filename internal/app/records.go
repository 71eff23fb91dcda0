package app

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"schafkopf/game"
	"schafkopf/internal/coach/review"
	"schafkopf/internal/fault"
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
	// More says that the upload goes on past the limit.
	More bool `json:"more,omitempty"`
}

// ImportedGame is a game that can be reviewed.
type ImportedGame struct {
	Game   game.Record `json:"game"`
	Result game.Result `json:"result"`
}

// Import finds the games that can be reviewed in a file of any format that the program reads.
func (a *App) Import(ctx context.Context, _ Caller, body Upload) (Import, error) {
	found := Import{Games: []ImportedGame{}, Skipped: []string{}}
	games := record.NewReader(bytes.NewReader(body))
	for number := 1; ; number++ {
		next, err := games.Next()
		_, badGame := errors.AsType[*record.GameError](err)
		switch {
		case errors.Is(err, io.EOF):
			return found, nil
		case ctx.Err() != nil:
			return Import{}, ctx.Err()
		case number > maxUploadGames:
			found.More = true
			return found, nil
		case badGame:
			found.Skipped = append(found.Skipped, err.Error())
		case err != nil:
			return Import{}, fault.New(fault.Invalid, string(game.ErrBadRecord), "%v", err)
		default:
			found.add(number, next)
		}
	}
}

func (u *Import) add(number int, r game.Record) {
	deal, err := review.Of(r)
	if err != nil {
		u.Skipped = append(u.Skipped, fmt.Sprintf("game %d: %v", number, err))
		return
	}
	result, _ := deal.Game.Result()
	u.Games = append(u.Games, ImportedGame{r, result})
}
