package table

import (
	"regexp"
	"slices"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

const (
	maxRemarkLength = 200
	maxIDLength     = 100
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

// Said is a remark that was made. Its JSON is a stored format.
type Said struct {
	Remark
	Seq    int       `json:"seq"`
	Member ledger.ID `json:"member"`
	At     Millis    `json:"at"`
	ID     string    `json:"id,omitempty"`
}

var phraseKey = regexp.MustCompile(`^[a-z_]{1,24}$`)

// hear keeps all remarks that count against the limit, even more than are shown.
func (t *Table) hear(said Said) {
	for len(t.talk) >= keptRemarks && said.At-t.talk[0].At >= remarkWindow {
		t.talk = t.talk[1:]
	}
	t.talk = append(slices.Clip(t.talk), said)
}

func (t *Table) say(member ledger.ID, id string, r Remark) (err error) {
	if r.Text, err = ledger.CleanText(r.Text, "remark", maxRemarkLength); err != nil {
		return err
	}
	if (r.Text == "") == (r.Phrase == "") || r.Phrase != "" && !phraseKey.MatchString(r.Phrase) || len(id) > maxIDLength {
		return fault.New(fault.Invalid, "bad_remark", "say holds either a text or the key of a phrase, and its id at most %d characters", maxIDLength)
	}
	recent := 0
	for _, said := range t.talk {
		switch {
		case said.Member != member:
		case id != "" && said.ID == id && said.Remark == r:
			return nil
		case t.env.Now-said.At < remarkWindow:
			recent++
		}
	}
	if recent >= remarkBurst {
		return fault.New(fault.TooMany, "too_many_remarks", "a player makes at most %d remarks in %d seconds", remarkBurst, remarkWindow/1000)
	}
	return t.emit(Event{Said: &Said{r, t.seq + 1, member, t.env.Now, id}})
}
