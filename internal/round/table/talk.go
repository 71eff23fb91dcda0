package table

import (
	"regexp"

	"schafkopf/internal/fault"
	"schafkopf/internal/label"
)

const (
	maxRemarkLength = 200
	keptRemarks     = 12
	// A person may make remarkBurst remarks in remarkWindow.
	remarkBurst         = 5
	remarkWindow Millis = 10_000
)

// Remark is a set phrase's key, which each page translates, or free text.
type Remark struct {
	Phrase string `json:"phrase,omitempty"`
	Text   string `json:"text,omitempty"`
}

// Said is a remark that was made.
type Said struct {
	Remark
	Seq  int    `json:"seq"`
	Name string `json:"name"`
	At   Millis `json:"at"`
}

var phraseKey = regexp.MustCompile(`^[a-z_]{1,24}$`)

// hear keeps all remarks that count against the limit, even more than are shown.
func (r *Round) hear(said Said) {
	for len(r.Talk) >= keptRemarks && said.At-r.Talk[0].At >= remarkWindow {
		r.Talk = r.Talk[1:]
	}
	r.Talk = append(r.Talk, said)
}

func (t *Table) say(player int, r Remark) (err error) {
	if r.Text, err = label.Clean(r.Text, "remark", maxRemarkLength); err != nil {
		return err
	}
	if (r.Text == "") == (r.Phrase == "") || r.Phrase != "" && !phraseKey.MatchString(r.Phrase) {
		return fault.New(fault.Invalid, "bad_remark", "say holds either a text or the key of a phrase")
	}
	name, recent := t.round.Players[player].Name, 0
	for _, said := range t.round.Talk {
		if said.Name == name && t.env.Now-said.At < remarkWindow {
			recent++
		}
	}
	if recent >= remarkBurst {
		return fault.New(fault.TooMany, "too_many_remarks", "a player makes at most %d remarks in %d seconds", remarkBurst, remarkWindow/1000)
	}
	return t.emit(Event{Said: &Said{r, t.seq + 1, name, t.env.Now}})
}
