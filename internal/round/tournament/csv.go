package tournament

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"schafkopf/internal/round/ledger"
	"schafkopf/internal/text"
)

// WriteCSV writes the ranking as a sheet's CSV is written: UTF-8 behind a byte order mark, with no cell that a spreadsheet would compute.
func (v *View) WriteCSV(to io.Writer, l text.Language, separator rune) error {
	if _, err := io.WriteString(to, "\uFEFF"); err != nil {
		return err
	}
	head := []string{text.Get("ranking.place").In(l), text.Get("ranking.number").In(l), text.Get("ranking.name").In(l), text.Get("ranking.club").In(l)}
	for _, r := range v.Drawn {
		head = append(head, text.Get("ranking.round").With(r.Number).In(l))
	}
	rows := [][]string{append(head, text.Get("ranking.penalty").In(l), text.Get("ranking.points").In(l), text.Get("csv.note").In(l))}
	for _, s := range v.Ranking {
		if s.Bot {
			s.Name += ledger.BotMark
		}
		row := []string{strconv.Itoa(s.Place), strconv.Itoa(s.Number), ledger.AsText(s.Name), ledger.AsText(s.Club)}
		for _, r := range s.Rounds {
			if r.Table == 0 {
				row = append(row, "")
			} else {
				row = append(row, strconv.Itoa(r.Points))
			}
		}
		var notes []string
		for _, p := range s.Replaces {
			notes = append(notes, text.Get("ranking.replaces").With(p.Name).In(l))
		}
		if s.Out {
			notes = append(notes, text.Get("ranking.out").In(l))
		}
		rows = append(rows, append(row, strconv.Itoa(-s.Penalty), strconv.Itoa(s.Points), ledger.AsText(strings.Join(notes, " / "))))
	}
	w := csv.NewWriter(to)
	w.Comma, w.UseCRLF = separator, true
	return w.WriteAll(rows)
}
