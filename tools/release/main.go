// Release builds a static archive for each system, with checksums and licences. In the repository's root:
//
//	go run ./tools/release -version v1.0.0
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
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
	var sums bytes.Buffer
	for _, target := range targets {
		name, archive, err := build(version, target)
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

func goFor(target string, args ...string) (string, error) {
	system, processor, _ := strings.Cut(target, "_")
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

func build(version, target string) (name string, archive []byte, err error) {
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
	if _, err := goFor(target, "build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", folder, program); err != nil {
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
	text, err := licences(target)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "THIRD-PARTY-LICENCES.txt"), text, 0o666)
}
