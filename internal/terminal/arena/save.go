package arena

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"schafkopf/game"
)

// saver writes deals by their numbers, in whatever order they finish.
type saver struct {
	match Match
	next  int64
	// early deals wait for those before them.
	early map[int64]*deal
	// err is the first failure, after which nothing is written.
	err error
}

type savedGame struct {
	Deal int64       `json:"deal"`
	Game game.Record `json:"game"`
}

func (s *saver) add(number int64, d *deal) error {
	if s.match.Save == nil {
		return nil
	}
	for s.early[number] = d; s.early[s.next] != nil; s.next++ {
		s.write(s.next)
	}
	return s.err
}

// flush writes the deals that wait for one which will never finish.
func (s *saver) flush() error {
	for _, number := range slices.Sorted(maps.Keys(s.early)) {
		s.write(number)
	}
	return s.err
}

func (s *saver) write(number int64) {
	d := s.early[number]
	delete(s.early, number)
	for round := 0; round < len(d.games) && s.err == nil; round++ {
		record := d.games[round].Record()
		record.Names = s.match.names(d.seating[round])
		if err := json.NewEncoder(s.match.Save).Encode(savedGame{number, record}); err != nil {
			s.err = fmt.Errorf("saving deal %d: %w", number, err)
		}
	}
}

// names tells all four seats apart, even where a player meets itself.
func (m Match) names(seating [4]int) (names []string) {
	var seats [2]int
	for _, player := range seating {
		seats[player]++
		names = append(names, fmt.Sprintf("%s (%c%d)", m.Players[player].name, 'A'+player, seats[player]))
	}
	return names
}
