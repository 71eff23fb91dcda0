package server

import (
	"io/fs"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"testing"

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
