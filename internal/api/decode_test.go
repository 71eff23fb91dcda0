package api

import (
	"testing"

	"schafkopf/internal/fault"
)

func FuzzDecode(f *testing.F) {
	for i := range Routes {
		f.Add(i, `{"id":"a","seq":3,"kind":"solo","rules":"classic","card":"EO"}`, "7")
		f.Add(i, `{"game":{"hands":[null,null,null,null]},"players":[1]}`, "x")
	}
	f.Fuzz(func(t *testing.T, route int, body, parameter string) {
		r := &Routes[uint(route)%uint(len(Routes))]
		request, err := r.Decode([]byte(body), func(Place, string) string { return parameter })
		if (request == nil) == (err == nil) || err != nil && fault.Of(err).Class == fault.Internal {
			t.Errorf("%s %s: %v, %v", r.Method, r.Path, request, err)
		}
	})
}
