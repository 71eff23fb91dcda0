package record

import (
	"bytes"

	"schafkopf/game"
	"schafkopf/record/internal/jsonlines"
	"schafkopf/record/internal/netschafkopf"
	"schafkopf/record/internal/notation"
	"schafkopf/record/internal/openschafkopf"
	"schafkopf/record/internal/sauspiel"
)

// inputFormat says where a game of one format begins and ends, and what it holds.
type inputFormat struct {
	starts func(line string) bool
	// cut takes one game from a source that stands at its start.
	cut   func(*source)
	parse func(text string, firstLine int) (game.Record, error)
	// gamesOnly says that any other line in such a file is a damaged game.
	gamesOnly bool
}

var inputFormats []inputFormat

// The table is filled here because its functions consult it.
func init() {
	inputFormats = []inputFormat{
		{starts: jsonlines.Starts, cut: cutObject, parse: jsonlines.Parse, gamesOnly: true},
		{starts: netschafkopf.Starts, cut: cutDeal, parse: netschafkopf.Parse},
		{starts: sauspiel.Starts, cut: cutPage, parse: sauspiel.Parse},
		{starts: openschafkopf.Starts, cut: (*source).takeLine, parse: openschafkopf.Parse, gamesOnly: true},
		{starts: notation.Starts, cut: cutNotation, parse: notation.Parse},
	}
}

// formatOf returns the format of the game that a line starts, or nil.
func formatOf(line string) *inputFormat {
	for i := range inputFormats {
		if inputFormats[i].starts(line) {
			return &inputFormats[i]
		}
	}
	return nil
}

func cutNotation(s *source) {
	for s.takeLine(); len(s.peek()) > 0 && formatOf(s.head()) == nil; {
		s.takeLine()
	}
}

// cutDeal looks out for its own format alone: a player may be called anything.
func cutDeal(s *source) {
	scored := false
	for s.takeLine(); len(s.peek()) > 0; s.takeLine() {
		line := s.head()
		if netschafkopf.Starts(line) || scored && (line == "" || line[0] < '0' || line[0] > '9') {
			return
		}
		scored = scored || netschafkopf.Ends(line)
	}
}

func cutPage(s *source) {
	for len(s.peek()) > 0 {
		last := sauspiel.Ends(s.head())
		s.take(len(s.piece))
		if last {
			return
		}
	}
}

// cutObject takes the next JSON object, and nothing if the line only opens an
// array. An object that is left open ends before a line that opens another at
// no greater indent.
func cutObject(s *source) {
	indent := bytes.IndexByte(s.peek(), '{')
	if indent < 0 {
		s.takeLine()
		s.kept = s.kept[:0]
		return
	}
	s.piece = s.piece[indent:]
	var object jsonlines.Object
	for len(s.peek()) > 0 {
		n, closed := object.Scan(s.piece)
		lineEnded := s.take(n)
		if closed {
			return
		}
		if lineEnded && jsonlines.Starts(s.head()) {
			if next := bytes.IndexByte(s.piece, '{'); next >= 0 && next <= indent {
				return
			}
		}
	}
}
