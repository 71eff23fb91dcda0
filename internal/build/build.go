// Package build runs the Go toolchain for the tools that package the program and the site.
package build

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"schafkopf/internal/build/jumps"
	"schafkopf/web"
)

// Program is a main package and the system that it is built for.
type Program struct {
	Package string
	Target  string // GOOS and GOARCH, as in linux_amd64
}

// Browser is the core: the application as WebAssembly.
var Browser = Program{"schafkopf/internal/browser/core", "js_wasm"}

// Go runs the go command for a target, and returns its output.
func Go(target string, args ...string) (string, error) {
	system, processor, _ := strings.Cut(target, "_")
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// Core builds a main package as WebAssembly into a folder, in the form that web.Page and web.Site take.
func Core(mainPackage, folder string) error {
	wasm, err := Wasm(mainPackage)
	if err != nil {
		return err
	}
	root, err := Go(Browser.Target, "env", "GOROOT")
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	stamp, err := web.Stamp(web.Bundle())
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // fails only for an unknown level
	_, err = w.Write(wasm)
	if err := errors.Join(err, w.Close(), os.MkdirAll(folder, 0o777)); err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "core.wasm.gz"), packed.Bytes(), 0o666),
		os.WriteFile(filepath.Join(folder, "core.wasm.sha256"), fmt.Appendf(nil, "%x", sha256.Sum256(wasm)), 0o666),
		os.WriteFile(filepath.Join(folder, "wasm_exec.js"), runtime, 0o666),
		os.WriteFile(filepath.Join(folder, web.StampFile), stamp, 0o666),
	)
}

// coldPackages take no part in a search. They are compiled without inlining, which makes the core a twentieth smaller.
var coldPackages = []string{
	"schafkopf/internal/api", "schafkopf/internal/app", "schafkopf/internal/browser/...", "schafkopf/internal/coach/...",
	"schafkopf/internal/fault", "schafkopf/internal/round/...", "schafkopf/internal/text/...", "schafkopf/record/...",
	"encoding/csv", "encoding/json", "golang.org/x/...", "log/...", "regexp/...",
}

// Wasm builds a main package as the core is built. Its host must link the kernel, as web/src/core/kernel.ts does.
func Wasm(mainPackage string) ([]byte, error) {
	stage, err := os.MkdirTemp("", "schafkopf-core")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(stage)
	file := filepath.Join(stage, "core.wasm")
	// Without the commit's id inside, a core whose source is unchanged is not downloaded again.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-tags=wasmkernel", "-ldflags", "-s -w", "-o", file}
	for _, packages := range coldPackages {
		args = append(args, "-gcflags="+packages+"=-l")
	}
	if _, err := Go(Browser.Target, append(args, mainPackage)...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return jumps.Straighten(module)
}
