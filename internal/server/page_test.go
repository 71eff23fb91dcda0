package server

import (
	"io/fs"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"schafkopf/web"
)

func TestContentTypesDoNotComeFromTheSystem(t *testing.T) {
	before := mime.TypeByExtension(".js")
	if err := mime.AddExtensionType(".js", "text/plain"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = mime.AddExtensionType(".js", before) })
	page := pageHandler(web.Files())
	err := fs.WalkDir(web.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		reply := httptest.NewRecorder()
		page.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/"+name, nil))
		if got, want := reply.Header().Get("Content-Type"), contentTypes[path.Ext(name)]; want == "" || got != want {
			t.Errorf("%s is served as %q, and listed as %q", name, got, want)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheCoreIsSentAsItIsStored(t *testing.T) {
	const name = "core-0123456789abcdef.wasm.gz"
	packed := strings.Repeat("packed", 1000)
	page := pageHandler(fstest.MapFS{name: {Data: []byte(packed)}})
	for encoding, contentType := range map[string]string{"gzip": "application/wasm", "": "application/gzip"} {
		reply, request := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/"+name, nil)
		request.Header.Set("Accept-Encoding", encoding)
		page.ServeHTTP(reply, request)
		h := reply.Header()
		if reply.Body.String() != packed || h.Get("Content-Encoding") != encoding || h.Get("Content-Type") != contentType ||
			!strings.Contains(h.Get("Cache-Control"), "immutable") {
			t.Errorf("accepting %q: %d bytes with %v", encoding, reply.Body.Len(), h)
		}
	}
}
