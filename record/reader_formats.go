package record

import (
	"bytes"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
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
	parse parser
	// confirmed, if set, looks at the lines below a start that other formats have too.
	confirmed func(*source) bool
	// gamesOnly says that any other line in such a file is a damaged game.
	gamesOnly bool
}

type parser func(text string, firstLine int, warn func(*finding.Finding)) (game.Record, error)

// plain adapts the parser of a format that has no use for lines and warnings.
func plain(parse func(string) (game.Record, error)) parser {
	return func(text string, _ int, _ func(*finding.Finding)) (game.Record, error) { return parse(text) }
}

var inputFormats []inputFormat

// The table is filled here because its functions consult it.
func init() {
	inputFormats = []inputFormat{
		{starts: jsonlines.Starts, cut: cutObject, parse: plain(jsonlines.Parse), gamesOnly: true},
		{starts: netschafkopf.Starts, cut: cutDeal, parse: netschafkopf.Parse, confirmed: isLog},
		{starts: sauspiel.Starts, cut: cutPage, parse: plain(sauspiel.Parse)},
		{starts: openschafkopf.Starts, cut: (*source).takeLine, parse: plain(openschafkopf.Parse), gamesOnly: true},
		{starts: notation.Starts, cut: cutNotation, parse: notation.Parse},
	}
}

// formatOf returns the format of the game that the current line starts, or nil.
func formatOf(s *source, line string) *inputFormat {
	for i := range inputFormats {
		if f := &inputFormats[i]; f.starts(line) && (f.confirmed == nil || f.confirmed(s)) {
			return f
		}
	}
	return nil
}

func cutNotation(s *source) {
	for s.takeLine(); len(s.peek()) > 0 && formatOf(s, s.head()) == nil; {
		s.takeLine()
	}
}

// isLog tells a log's deal from a typed game that names its dealer.
func isLog(s *source) bool {
	blank := true
	for i := range maxAhead {
		piece := s.ahead(i)
		line := trim(piece)
		if len(piece) == 0 || netschafkopf.Starts(line) {
			return false
		}
		if netschafkopf.Confirms(line) {
			return true
		}
		blank = blank && line == ""
	}
	return blank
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
