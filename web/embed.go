// Package web holds the built page, and packages it with the core.
package web

import (
	"embed"
	"io/fs"
)

//go:generate go run ../tools/site -core core

//go:embed dist core
var embedded embed.FS

// Bundle returns the page as web/build.mjs made it.
func Bundle() fs.FS { return must(fs.Sub(embedded, "dist")) }

// Files returns the page and all that it loads, with the core if one was generated before this program was built.
func Files() fs.FS { return must(Page(Bundle(), must(fs.Sub(embedded, "core")))) }

func must(files fs.FS, err error) fs.FS {
	if err != nil {
		panic(err)
	}
	return files
}
