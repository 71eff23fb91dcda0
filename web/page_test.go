package web

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func file(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

func text(t *testing.T, files fs.FS, name string) string {
	t.Helper()
	content, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// parts returns a small bundle around the real index.html, and a core that was built beside it.
func parts(t *testing.T) (bundle, core fstest.MapFS) {
	t.Helper()
	bundle = fstest.MapFS{index: file(text(t, Bundle(), index))}
	for _, name := range []string{"app.js", "app.css", "worker.js", serviceWorker, "manifest.json", "icon.svg", "icon-180.png", "cards/EO.svg"} {
		bundle[name] = file(name)
	}
	for _, part := range regexp.MustCompile(`parts/[^"]+`).FindAllString(text(t, bundle, index), -1) {
		bundle[part] = file(part)
	}
	stamp, err := Stamp(bundle)
	if err != nil {
		t.Fatal(err)
	}
	unpacked := fmt.Sprintf("%x", sha256.Sum256([]byte("unpacked")))
	return bundle, fstest.MapFS{wasm: file("packed"), "core.wasm.sha256": file(unpacked), runtime: file(runtime), StampFile: {Data: stamp}}
}

func versionOf(t *testing.T, files fs.FS) (v version) {
	t.Helper()
	script := strings.TrimPrefix(text(t, files, serviceWorker), "self.version = ")
	if err := json.NewDecoder(strings.NewReader(script)).Decode(&v); err != nil {
		t.Fatal(err)
	}
	return v
}

func TestThePageNamesOnlyItsOwnFiles(t *testing.T) {
	link := regexp.MustCompile(`(?:href|src)="(/?)(.*?)"|schafkopf-(?:wasm|runtime|worker)" content="(.*?)"`)
	for root, assemble := range map[string]func(bundle, core fs.FS) (fs.FS, error){"/": Page, "": Site} {
		files := must(assemble(parts(t)))
		page, v := text(t, files, index), versionOf(t, files)
		links := link.FindAllStringSubmatch(page, -1)
		if len(links) != 8+strings.Count(page, "modulepreload") {
			t.Errorf("the page names %d files: %s", len(links), page)
		}
		for _, found := range links {
			if name := found[2] + found[3]; v.Hashes[name] == "" || (found[2] != "" && found[1] != root) {
				t.Errorf("under %q the page has %s", root, found[0])
			}
		}
		if static := root == ""; v.Static != static || strings.Contains(page, "schafkopf-static") != static || !strings.Contains(page, v.ID) {
			t.Errorf("under %q the version is %+v, and the page %s", root, v, page)
		}
	}
}

func TestTheServiceWorkerKnowsEveryFilesHash(t *testing.T) {
	bundle, core := parts(t)
	files := must(Site(bundle, core))
	hashes := versionOf(t, files).Hashes
	if want := len(bundle); len(hashes) != want { // less the page and the worker, plus the core and its runtime
		t.Errorf("%d hashes, want %d", len(hashes), want)
	}
	for name, hash := range hashes {
		content := text(t, files, name)
		if content == "packed" {
			content = "unpacked"
		}
		if want := fmt.Sprintf("%x", sha256.Sum256([]byte(content))); hash != want {
			t.Errorf("%s is listed as %s, want %s", name, hash, want)
		}
	}
}

func TestAnyChangeMakesANewVersion(t *testing.T) {
	first := versionOf(t, must(Site(parts(t)))).ID
	if again := versionOf(t, must(Site(parts(t)))).ID; again != first {
		t.Errorf("the same files are %s and %s", first, again)
	}
	for _, name := range []string{index, serviceWorker, "app.js", "cards/EO.svg", runtime, "core.wasm.sha256"} {
		bundle, core := parts(t)
		changed := bundle[name]
		if changed == nil {
			changed = core[name]
		}
		changed.Data[0]++
		if versionOf(t, must(Site(bundle, core))).ID == first {
			t.Errorf("a change to %s keeps the version", name)
		}
	}
}

func TestAServerLeavesOutACoreThatIsMissingOrOutOfDate(t *testing.T) {
	bundle, core := parts(t)
	bundle["app.js"] = file("newer")
	for name, core := range map[string]fs.FS{"missing": fstest.MapFS{}, "out of date": core} {
		if page := text(t, must(Page(bundle, core)), index); page != text(t, bundle, index) {
			t.Errorf("with a core that is %s, the page is %s", name, page)
		}
	}
	if _, err := Site(bundle, fstest.MapFS{}); err == nil {
		t.Error("a site was made without a core")
	}
}
