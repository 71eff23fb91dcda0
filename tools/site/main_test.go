package main

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, folder, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(folder, name))
	check(t, err)
	return string(content)
}

func TestSiteIsWrittenOverAnEarlierOne(t *testing.T) {
	out := t.TempDir()
	check(t, os.WriteFile(filepath.Join(out, "index.html"), []byte(`<meta name="schafkopf-static" content="">`), 0o666))
	check(t, os.WriteFile(filepath.Join(out, "CNAME"), []byte("kept"), 0o666))
	check(t, writeSite(out))

	name := regexp.MustCompile(`core-\w+\.wasm\.gz`).FindString(read(t, out, "index.html"))
	unpacking, err := gzip.NewReader(strings.NewReader(read(t, out, name)))
	check(t, err)
	wasm, err := io.ReadAll(unpacking)
	check(t, err)
	if !strings.HasPrefix(string(wasm), "\x00asm") {
		t.Errorf("the core begins with %.8q", wasm)
	}
	for file, want := range map[string]string{
		"service-worker.js": fmt.Sprintf(`%q:"%x"`, name, sha256.Sum256(wasm)),
		"core-licences.txt": "==== golang.org/x/text",
		"cards/EO.svg":      "<svg",
		"CNAME":             "kept",
	} {
		if !strings.Contains(read(t, out, file), want) {
			t.Errorf("%s lacks %s", file, want)
		}
	}
}

func TestAnotherSiteIsNotOverwritten(t *testing.T) {
	out := t.TempDir()
	check(t, os.WriteFile(filepath.Join(out, "index.html"), []byte("mine"), 0o666))
	if err := writeSite(out); err == nil || read(t, out, "index.html") != "mine" {
		t.Errorf("the error is %v, and the page %.20q", err, read(t, out, "index.html"))
	}
}
