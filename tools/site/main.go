// Site writes the page and its core as files for any static host. In the repository:
//
//	go run ./tools/site -out DIR
package main

import (
	"flag"
	"io/fs"
	"log"
	"os"
	"path/filepath"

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

// copyOver is os.CopyFS, except that it replaces files.
func copyOver(folder string, files fs.FS) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return os.MkdirAll(filepath.Join(folder, name), 0o777)
		}
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(folder, name), content, 0o666)
	})
}
