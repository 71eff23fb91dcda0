package tournament

import "schafkopf/internal/round/ledger"

// List is what was read of a list of entrants.
type List struct {
	Entrants []Listed `json:"entrants"`
	// Skipped are the lines that were not taken for a person, such as a title or the headings.
	Skipped []SkippedLine `json:"skipped"`
}

// Listed is a person in a list. He has a number only if the list gives a start number.
type Listed struct {
	EntrantForm
	Line int `json:"line"`
	// Namesake tells that another in the list has his name: they are two people, or one who is listed twice.
	Namesake bool `json:"namesake,omitempty"`
}

// SkippedLine is a line of a list.
type SkippedLine struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// ReadList reads entrants, one a line.
func ReadList(file []byte) (List, error) {
	list := List{Entrants: []Listed{}, Skipped: []SkippedLine{}}
	file, err := ledger.DecodeCSV(file)
	for line, cells := range ledger.SplitCSV(file, '\t') {
		list.Entrants = append(list.Entrants, Listed{EntrantForm: EntrantForm{Name: cells[0]}, Line: line})
	}
	return list, err
}
