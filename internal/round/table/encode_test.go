package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"testing"

	"schafkopf/game"
)

func TestAWrittenViewIsTheViewsJSON(t *testing.T) {
	rules, _ := game.Preset("wirtshaus")
	for e := open(t, Setup{Rules: rules}, 0, "Ben", "Cem", "Dora"); ; e.moveOnce() {
		for _, name := range []string{"", "Anna", "Ben", "Cem", "Dora"} {
			var written bytes.Buffer
			var got, want any
			plain, err := json.Marshal(e.view(name))
			err = errors.Join(err, e.view(name).WriteJSON(&written))
			if err := errors.Join(err, json.Unmarshal(written.Bytes(), &got), json.Unmarshal(plain, &want)); err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("written:\n%s\nplain:\n%s", &written, plain)
			}
		}
		if e.game.Phase().Ended() {
			return
		}
	}
}
