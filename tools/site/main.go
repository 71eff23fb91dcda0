// Site writes the page and its core as files for any static host. In the repository:
//
//	go run ./tools/site -out DIR
package main

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"

	"schafkopf/internal/build"
	"schafkopf/web"
)

func main() {
	out := flag.String("out", "", "folder to write the site in")
	core := flag.String("core", "", "write only the core, in this folder, as go generate ./web does")
	flag.Parse()
	log.SetFlags(0)
	var err error
	switch {
	case flag.NArg() > 0 || (*out == "") == (*core == ""):
		log.Fatal("usage: go run ./tools/site -out DIR")
	case *core != "":
		err = build.Core(build.Browser.Package, *core)
	default:
		err = writeSite(*out)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// writeSite deletes nothing in out: a page that is open may still ask for an earlier version's code.
func writeSite(out string) error {
	if err := checkFolder(out); err != nil {
		return err
	}
	core, err := os.MkdirTemp("", "schafkopf-site")
	if err != nil {
		return err
	}
	defer os.RemoveAll(core)
	if err := build.Core(build.Browser.Package, core); err != nil {
		return err
	}
	site, err := web.Site(web.Bundle(), os.DirFS(core))
	if err != nil {
		return err
	}
	if err := copyOver(out, site); err != nil {
		return err
	}
	licences, err := build.Licences(build.Browser)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "core-licences.txt"), licences, 0o666)
}

// checkFolder keeps a slip in -out from replacing the index.html of somebody's home page.
func checkFolder(out string) error {
	page, err := os.ReadFile(filepath.Join(out, "index.html"))
	if err == nil && !bytes.Contains(page, []byte(`name="schafkopf-static"`)) {
		return fmt.Errorf("%s holds the index.html of another site; name a folder of its own", out)
	}
	return os.MkdirAll(out, 0o777)
}

// copyOver is os.CopyFS, except that it replaces files. Those that name the others come last, for a folder that is being served.
func copyOver(folder string, files fs.FS) error {
	last := []string{"index.html", "service-worker.js"}
	var first []string
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			return os.MkdirAll(filepath.Join(folder, name), 0o777)
		}
		if !slices.Contains(last, name) {
			first = append(first, name)
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, name := range append(first, last...) {
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}
