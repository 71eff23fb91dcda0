package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"

	"schafkopf/game"
	"schafkopf/internal/coach/review"
	"schafkopf/internal/fault"
	"schafkopf/record"
)

const (
	maxUpload = 4 << 20
	// maxUploadGames are read of one upload, skipped ones included.
	maxUploadGames = 200
)

type upload struct {
	Games   []uploadedGame `json:"games"`
	Skipped []string       `json:"skipped"`
	// More says that the upload goes on past the limit.
	More bool `json:"more,omitempty"`
}

type uploadedGame struct {
	Game   game.Record `json:"game"`
	Result game.Result `json:"result"`
}

// readRecords finds the games that can be reviewed in a body of any format that the program reads.
func (s *Server) readRecords(r *http.Request) (any, error) {
	if err := s.allowChore(r); err != nil {
		return nil, err
	}
	body, err := readBody(r)
	if err != nil {
		return nil, err
	}
	found := upload{Games: []uploadedGame{}, Skipped: []string{}}
	games := record.NewReader(bytes.NewReader(body))
	for number := 1; ; number++ {
		next, err := games.Next()
		_, badGame := errors.AsType[*record.GameError](err)
		switch {
		case errors.Is(err, io.EOF):
			return found, nil
		case number > maxUploadGames:
			found.More = true
			return found, nil
		case badGame:
			found.Skipped = append(found.Skipped, err.Error())
		case err != nil:
			return nil, fault.New(fault.Invalid, string(game.ErrBadRecord), "%v", err)
		default:
			found.add(number, next)
		}
	}
}

func (u *upload) add(number int, r game.Record) {
	deal, err := review.Of(r)
	if err != nil {
		u.Skipped = append(u.Skipped, fmt.Sprintf("game %d: %v", number, err))
		return
	}
	result, _ := deal.Game.Result()
	u.Games = append(u.Games, uploadedGame{r, result})
}
