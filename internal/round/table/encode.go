package table

import (
	"bytes"
	"encoding/json"
	"io"
	"sync"
)

type scratch struct {
	view View
	text bytes.Buffer
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// WriteJSON writes what [json.Marshal] would, in one write. Each move makes five views,
// so this reuses its memory, and the setting's text, which is a third of a view.
func (v *View) WriteJSON(w io.Writer) error {
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	s.view = *v
	s.view.Display.Setting = nil
	s.text.Reset()
	if err := json.NewEncoder(&s.text).Encode(&s.view); err != nil {
		return err
	}
	s.text.Truncate(s.text.Len() - len("}}\n"))
	s.text.WriteByte(',')
	s.text.Write(v.Display.encoded[len("{"):])
	s.text.WriteString("}\n")
	_, err := w.Write(s.text.Bytes())
	return err
}
