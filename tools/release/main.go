// Release builds a static archive for each system, with the core inside, checksums and licences. In the repository's root:
//
//	go run ./tools/release -version v1.0.0
package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"schafkopf/internal/build"
)

var targets = []string{"linux_amd64", "linux_arm64", "darwin_amd64", "darwin_arm64", "windows_amd64", "windows_arm64"}

const program = "./cmd/schafkopf"

func main() {
	version := flag.String("version", "", "the release's name, such as v1.0.0")
	only := flag.String("only", "", "build just this one of "+strings.Join(targets, ", "))
	out := flag.String("out", "release", "folder to write in")
	flag.Parse()
	log.SetFlags(0)
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(*version) {
		log.Fatal("give a -version such as v1.0.0")
	}
	if slices.Contains(targets, *only) {
		targets = []string{*only}
	} else if *only != "" {
		log.Fatalf("-only takes one of %v", targets)
	}
	if err := release(*version, *out); err != nil {
		log.Fatal(err)
	}
}

func release(version, out string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	stage, err := os.MkdirTemp("", "schafkopf-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	overlay, err := stageCore(stage)
	if err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		name, archive, err := pack(version, target, overlay)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o666); err != nil {
			return err
		}
		fmt.Println(filepath.Join(out, name))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// stageCore builds the core, and returns a -overlay file that puts it in web/core without changing the checkout.
func stageCore(stage string) (overlay string, err error) {
	if err := build.Core(build.Browser.Package, stage); err != nil {
		return "", err
	}
	entries, err := os.ReadDir(stage)
	if err != nil {
		return "", err
	}
	replace := map[string]string{}
	for _, entry := range entries {
		replace[filepath.Join("web", "core", entry.Name())] = filepath.Join(stage, entry.Name())
	}
	text, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	overlay = filepath.Join(stage, "overlay.json")
	return overlay, os.WriteFile(overlay, text, 0o666)
}

func pack(version, target, overlay string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "schafkopf-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = "schafkopf_" + version + "_" + target
	folder := filepath.Join(stage, name)
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return "", nil, err
	}
	if _, err := build.Go(target, "build", "-overlay", overlay, "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", folder, program); err != nil {
		return "", nil, err
	}
	if err := addTexts(folder, target); err != nil {
		return "", nil, err
	}
	if strings.HasPrefix(target, "windows") {
		archive, err = zipped(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

func addTexts(folder, target string) error {
	for _, name := range []string{"README.md", "LICENSE"} {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), text, 0o666); err != nil {
			return err
		}
	}
	text, err := build.Licences(build.Program{Package: program, Target: target}, build.Browser)
	if err != nil {
		return err
	}
	page, err := os.ReadFile("web/dist/licences.txt")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "THIRD-PARTY-LICENCES.txt"), append(text, page...), 0o666)
}
