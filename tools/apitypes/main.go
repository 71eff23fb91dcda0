// Apitypes writes the OpenAPI document and the page's TypeScript types from the Go types of api.Routes.
// Run it with go generate ./internal/api.
package main

import (
	"encoding/json"
	"flag"
	"log"
	"os"
	"path/filepath"

	"schafkopf/internal/api"
)

const (
	documentPath = "docs/openapi.json"
	typesPath    = "web/src/wire.ts"
)

func main() {
	root := flag.String("root", ".", "the module's folder")
	flag.Parse()
	files, err := generate(*root)
	if err != nil {
		log.Fatal(err)
	}
	for path, content := range files {
		if err := os.WriteFile(filepath.Join(*root, path), content, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the files by their paths.
func generate(root string) (map[string][]byte, error) {
	source, err := readSource(root)
	if err != nil {
		return nil, err
	}
	d := newDescriber(source)
	operations := d.operations(api.Routes)
	document, err := json.MarshalIndent(d.document(operations), "", "  ")
	if err != nil {
		return nil, err
	}
	// No server has these, so they are the page's alone.
	operations = append(operations, d.operations(api.DeviceRoutes)...)
	return map[string][]byte{documentPath: append(document, '\n'), typesPath: typeScript(d.named, operations)}, d.check()
}
