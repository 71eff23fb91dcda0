package main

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

// licences gathers the terms of Go, of each module that is linked for the target, and of the page's packages.
// A package may have terms of its own, so every folder up to its module's root is searched.
func licences(target string) ([]byte, error) {
	root, err := goFor(target, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	const format = `{{if and .Module (not .Module.Main)}}{{.Module.Path}} {{.Module.Version}}|{{.Module.Dir}}|{{.Dir}}{{end}}`
	packages, err := goFor(target, "list", "-deps", "-f", format, program)
	if err != nil {
		return nil, err
	}
	folders := map[string][]string{"Go": {root}}
	for line := range strings.Lines(packages) {
		fields := strings.Split(strings.TrimSpace(line), "|")
		for folder := fields[2]; len(folder) >= len(fields[1]); folder = filepath.Dir(folder) {
			folders[fields[0]] = append(folders[fields[0]], folder)
		}
	}
	var all bytes.Buffer
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		terms, err := termsIn(slices.Compact(slices.Sorted(slices.Values(folders[module]))))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", module, err)
		}
		fmt.Fprintf(&all, "==== %s ====\n\n%s", module, terms)
	}
	page, err := os.ReadFile("web/dist/licences.txt")
	return append(all.Bytes(), page...), err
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
