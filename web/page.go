package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"testing/fstest"
)

const (
	index         = "index.html"
	serviceWorker = "service-worker.js"
	wasm          = "core.wasm.gz"
	runtime       = "wasm_exec.js"
)

// Page returns the files that a server serves: a bundle, and the core that build.Core wrote into a folder.
// If that folder holds no core, or one left over from before the bundle changed, they are the bundle alone.
func Page(bundle, core fs.FS) (fs.FS, error) {
	if _, err := fs.Stat(core, wasm); errors.Is(err, fs.ErrNotExist) {
		return bundle, nil
	}
	stamp, err := Stamp(bundle)
	if err != nil {
		return nil, err
	}
	if builtFor, _ := fs.ReadFile(core, StampFile); !bytes.Equal(builtFor, stamp) {
		slog.Warn("the core is out of date and left out; run go generate ./web")
		return bundle, nil
	}
	return assemble(bundle, core, false)
}

// StampFile lies in a core's folder, and holds the Stamp of the bundle that the core was built beside.
const StampFile = "bundle.sha256"

// Stamp identifies the code of a bundle that talks to the core. app.js stands for all parts: their names hold their hashes.
func Stamp(bundle fs.FS) ([]byte, error) {
	page, pageErr := fs.ReadFile(bundle, "app.js")
	worker, workerErr := fs.ReadFile(bundle, "worker.js")
	return fmt.Appendf(nil, "%x", sha256.Sum256(append(page, worker...))), errors.Join(pageErr, workerErr)
}

// Site returns the files of a page that has no server, and may lie in any folder of a static host.
func Site(bundle, core fs.FS) (fs.FS, error) { return assemble(bundle, core, true) }

// version is what the service worker must have before the page may start from its cache.
type version struct {
	ID     string            `json:"id"`
	Static bool              `json:"static"`
	Hashes map[string]string `json:"hashes"` // SHA-256 by file name; the core's is that of its unpacked form
}

func assemble(bundle, core fs.FS, static bool) (fs.FS, error) {
	contents, hashes, err := read(bundle, core)
	if err != nil {
		return nil, err
	}
	// The id covers every file, the service worker too. Maps are printed in the order of their keys.
	v := version{fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, static, hashes))), static, map[string]string{}}

	// Code is named by its content, so that no cache on the way can pair one version's page with another's core.
	// The files in parts/ have such names already.
	hashed := map[string]string{}
	for _, name := range []string{"app.js", "app.css", "worker.js", runtime, wasm} {
		if stem, extension, _ := strings.Cut(name, "."); hashes[name] != "" {
			hashed[name] = fmt.Sprintf("%s-%.16s.%s", stem, hashes[name], extension)
		}
	}
	contents[index] = describe(contents[index], v, hashed)

	files := fstest.MapFS{}
	for name, content := range contents {
		published := cmp.Or(hashed[name], name)
		files[published] = &fstest.MapFile{Data: content}
		if name != index && name != serviceWorker {
			v.Hashes[published] = hashes[name]
		}
	}
	list, err := json.Marshal(v)
	files[serviceWorker] = &fstest.MapFile{Data: fmt.Appendf(nil, "self.version = %s;\n%s", list, contents[serviceWorker])}
	return files, err
}

func read(bundle, core fs.FS) (contents map[string][]byte, hashes map[string]string, err error) {
	contents, hashes = map[string][]byte{}, map[string]string{}
	add := func(from fs.FS, name string) error {
		content, err := fs.ReadFile(from, name)
		contents[name], hashes[name] = content, fmt.Sprintf("%x", sha256.Sum256(content))
		return err
	}
	err = fs.WalkDir(bundle, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return add(bundle, name)
	})
	if err := errors.Join(err, add(core, runtime), add(core, wasm)); err != nil {
		return nil, nil, err
	}
	unpacked, err := fs.ReadFile(core, "core.wasm.sha256")
	hashes[wasm] = string(unpacked)
	return contents, hashes, err
}

// describe points index.html at the hashed names, and adds what src/deployment.ts reads.
func describe(page []byte, v version, hashed map[string]string) []byte {
	meta := func(name, content string) string {
		return fmt.Sprintf("  <meta name=\"schafkopf-%s\" content=\"%s\">\n  ", name, content)
	}
	tags := meta("version", v.ID) + meta("wasm", hashed[wasm]) + meta("runtime", hashed[runtime]) + meta("worker", hashed["worker.js"])
	root := `="/`
	if v.Static {
		tags, root = tags+meta("static", ""), `="`
	}
	return []byte(strings.NewReplacer(
		`="/app.js`, root+hashed["app.js"],
		`="/app.css`, root+hashed["app.css"],
		`="/`, root,
		"</head>", tags+"</head>",
	).Replace(string(page)))
}
