package server

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

// contentTypes stands in for package mime, which asks the system: a Windows registry
// may call a script text/plain, and a browser then refuses to run it.
var contentTypes = map[string]string{
	".css":   "text/css; charset=utf-8",
	".gz":    "application/gzip",
	".html":  "text/html; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".json":  "application/json",
	".png":   "image/png",
	".svg":   "image/svg+xml",
	".txt":   "text/plain; charset=utf-8",
	".wasm":  "application/wasm",
	".woff2": "font/woff2",
}

// pageHandler serves the page's files. Every path without a dot is a screen of the page itself.
func pageHandler(files fs.FS) http.Handler {
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
			return
		}
		name := strings.TrimPrefix(r.URL.Path, "/")
		if path.Ext(name) == "" {
			name = "index.html"
		}
		file, err := files.Open(name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer file.Close()
		content, ok := file.(io.ReadSeeker)
		if !ok {
			http.NotFound(w, r)
			return
		}
		if err := setCaching(w.Header(), name, content); err != nil {
			http.NotFound(w, r)
			return
		}
		if plain, packed := strings.CutSuffix(name, ".gz"); packed {
			// Only the page asks for such a file, and it unpacks what the browser has not.
			if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
				w.Header().Set("Content-Encoding", "gzip")
				name = plain
			}
		}
		w.Header().Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
		http.ServeContent(w, r, name, time.Time{}, content)
	}))
}

var hashedName = regexp.MustCompile(`^parts/|-[0-9a-f]{16}\.`)

func setCaching(header http.Header, name string, content io.Reader) error {
	if hashedName.MatchString(name) {
		header.Set("Cache-Control", "max-age=31536000, immutable")
		return nil
	}
	hash := sha256.New()
	if _, err := io.Copy(hash, content); err != nil {
		return err
	}
	header.Set("ETag", fmt.Sprintf(`"%x"`, hash.Sum(nil)))
	// Pictures and fonts may be a day old, so that no card waits for the network; code must match the server.
	if ext := path.Ext(name); ext == ".svg" || ext == ".woff2" {
		header.Set("Cache-Control", "max-age=86400")
	} else {
		header.Set("Cache-Control", "no-cache")
	}
	return nil
}
