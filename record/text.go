package record

import (
	"schafkopf/game"
	"schafkopf/internal/text/words"
	"schafkopf/record/internal/notation"
)

// Format writes a game in the text notation. For every record that
// [game.Replay] accepts, [Parse] returns the same record.
func Format(r game.Record) string { return notation.Format(r) }

// Parse reads one game of at most 1 MB in the text notation, and checks it with
// [game.Replay]. Hands that the text leaves out stay nil. An error names the
// line, the card and the rule, and unwraps to a [*game.Error].
func Parse(text string) (game.Record, error) { return notation.Parse(text, 1, nil) }

// ParseCard reads a card as people write it in English, German or Norwegian,
// such as "eo", "S10", "Grün-Ass" or "der Alte". The error for an ambiguous
// spelling names the choices.
func ParseCard(text string) (game.Card, error) { return words.Card(text) }
