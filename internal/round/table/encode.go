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

// WriteView writes a player's view as JSON, in one write. Each move makes five
// views, so this reuses its memory, and the setting's text, which is a third of a view.
func (t *Table) WriteView(w io.Writer, player int, env Env) error {
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	s.view = t.View(player, env)
	setting := s.view.Display.encoded
	s.view.Display.Setting = nil
	s.text.Reset()
	if err := json.NewEncoder(&s.text).Encode(&s.view); err != nil {
		return err
	}
	s.text.Truncate(s.text.Len() - len("}}\n"))
	s.text.WriteByte(',')
	s.text.Write(setting[len("{"):])
	s.text.WriteString("}\n")
	_, err := w.Write(s.text.Bytes())
	return err
}
