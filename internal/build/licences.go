package build

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(\w+[-_])?(licen[sc]e|copying|notice|patents)([-_][\w-]+)?(\.md|\.txt)?$`)

// Licences gathers the terms of Go and of each module that is linked into one of the programs.
// A package may have terms of its own, so every folder up to its module's root is searched.
func Licences(programs ...Program) ([]byte, error) {
	folders := map[string][]string{}
	for _, program := range programs {
		const format = `{{if and .Module (not .Module.Main)}}{{.Module.Path}} {{.Module.Version}}|{{.Module.Dir}}|{{.Dir}}{{end}}`
		packages, err := Go(program.Target, "list", "-deps", "-f", format, program.Package)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(packages) {
			fields := strings.Split(strings.TrimSpace(line), "|")
			for folder := fields[2]; len(folder) >= len(fields[1]); folder = filepath.Dir(folder) {
				folders[fields[0]] = append(folders[fields[0]], folder)
			}
		}
	}
	root, err := Go(Browser.Target, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	terms, err := termsIn([]string{root})
	if err != nil { // Some distributions move Go's licence out of its folder.
		terms = []byte("Copyright 2009 The Go Authors. BSD 3-Clause licence: https://go.dev/LICENSE\n\n")
	}
	all := bytes.NewBuffer(fmt.Appendf(nil, "==== Go ====\n\n%s", terms))
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		terms, err := termsIn(slices.Compact(slices.Sorted(slices.Values(folders[module]))))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", module, err)
		}
		fmt.Fprintf(all, "==== %s ====\n\n%s", module, terms)
	}
	return all.Bytes(), nil
}

func termsIn(folders []string) (terms []byte, err error) {
	for _, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceFile.MatchString(entry.Name()) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			terms = fmt.Appendf(terms, "%s\n\n", bytes.TrimSpace(text))
		}
	}
	if terms == nil {
		return nil, fmt.Errorf("no licence in %v", folders)
	}
	return terms, nil
}
