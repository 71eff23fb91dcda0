package jsonlines

import (
	"reflect"
	"testing"
)

func FuzzQuickAgreesWithStrict(f *testing.F) {
	bare := `{"rules":"classic","bock":2,"hands":[["eo", "H7"],null,null,null],"contract":{"kind":"wenz","declarer":1},"plays":["SA"]}`
	for _, seed := range []string{bare, `{"id":1,"game":` + bare + `}`} {
		if _, ok := parseQuickly([]byte(seed)); !ok {
			f.Fatalf("%s takes the slow way", seed)
		}
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if quick, ok := parseQuickly(data); ok {
			if strict, err := parseStrictly(data); err != nil || !reflect.DeepEqual(quick, strict) {
				t.Errorf("quick %+v, strict %+v, %v", quick, strict, err)
			}
		}
	})
}
