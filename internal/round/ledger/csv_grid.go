package ledger

import (
	"bytes"
	"encoding/csv"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"schafkopf/internal/fault"
	"schafkopf/internal/text"
)

// MaxCSV is the size in bytes of the largest file that is read back in.
const MaxCSV = 1 << 20

// badCSV refuses a file in the words of a key. The line is 0 where the whole file is at fault.
func badCSV(line int, key string, args ...any) error {
	said := text.Get(key).With(args...)
	if line > 0 {
		said = text.Get("csv.fault.line").With(line, said)
	}
	return &fault.Error{Class: fault.Invalid, Code: "bad_csv", Message: said.In(""), Cause: key[strings.LastIndex(key, ".")+1:], Text: said}
}

// gridRow is a line of a file that is not empty.
type gridRow struct {
	line  int
	cells []string
}

// at returns "" for a column that the row or the file lacks.
func (r gridRow) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r gridRow) find(heading text.Text) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return says(cell, heading) })
}

func (r gridRow) findLast(heading text.Text) int {
	for i, cell := range slices.Backward(r.cells) {
		if says(cell, heading) {
			return i
		}
	}
	return -1
}

// readGrid returns a file's rows from its headings on. The separator is the one that yields those.
func readGrid(file []byte) ([]gridRow, error) {
	file, err := DecodeCSV(file)
	if err != nil {
		return nil, err
	}
	for _, separator := range ";,\t|" {
		rows := split(file, separator)
		if i := slices.IndexFunc(rows, func(r gridRow) bool { return r.find(dateColumn) >= 0 && r.find(gameColumn) >= 0 }); i >= 0 {
			return rows[i:], nil
		}
	}
	return nil, badCSV(0, "csv.fault.no_headings")
}

// DecodeCSV turns a file in UTF-8, UTF-16 or Windows-1252 into UTF-8.
func DecodeCSV(file []byte) ([]byte, error) {
	if len(file) > MaxCSV {
		return nil, fault.New(fault.TooLarge, "too_large", "a CSV has at most %d bytes", MaxCSV)
	}
	file, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), file) // What cannot be decoded is replaced.
	if !utf8.Valid(file) {
		file, _ = charmap.Windows1252.NewDecoder().Bytes(file) // Every byte has a character.
	}
	if file = norm.NFC.Bytes(file); !bytes.Contains(file, []byte("\n")) {
		file = bytes.ReplaceAll(file, []byte("\r"), []byte("\n"))
	}
	return file, nil
}

// SplitCSV yields the number and the tidied cells of each line of a decoded file that is not empty.
func SplitCSV(file []byte, separator rune) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		for _, row := range split(file, separator) {
			if !yield(row.line, row.cells) {
				return
			}
		}
	}
}

func split(file []byte, separator rune) (rows []gridRow) {
	r := csv.NewReader(bytes.NewReader(file))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for {
		// A reader that is this lenient fails only at the end.
		cells, err := r.Read()
		if err != nil {
			return rows
		}
		for i, cell := range cells {
			cells[i] = strings.Join(strings.Fields(fromText(strings.TrimSpace(cell))), " ")
		}
		if line, _ := r.FieldPos(0); strings.Join(cells, "") != "" {
			rows = append(rows, gridRow{line, cells})
		}
	}
}
