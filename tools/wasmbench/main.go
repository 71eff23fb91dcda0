// Wasmbench reviews the same deals natively and as WebAssembly under Node, and compares the processor times.
// Run it from the repository's root, after npm --prefix web ci.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"schafkopf/internal/build"
)

func main() {
	deals := flag.Int("deals", 12, "how many deals to review")
	flag.Parse()
	if *deals < 1 {
		log.Fatal("-deals must be at least 1")
	}
	if err := run(*deals); err != nil {
		log.Fatal(err)
	}
}

func run(deals int) error {
	if runtime.GOARCH == "wasm" {
		t, err := measure(deals)
		if err != nil {
			return err
		}
		return json.NewEncoder(os.Stdout).Encode(t)
	}
	// A browser gives Go one thread.
	runtime.GOMAXPROCS(1)
	native, err := measure(deals)
	if err != nil {
		return err
	}
	wasm, err := measureUnderNode(deals)
	if err != nil {
		return err
	}
	fmt.Printf("%-28s %10s %12s %6s\n", "processor time", "native", "WebAssembly", "ratio")
	line := func(name string, native, wasm time.Duration) {
		fmt.Printf("%-28s %7d ms %9d ms %6.2f\n", name, native.Milliseconds(), wasm.Milliseconds(), float64(wasm)/float64(native))
	}
	n := time.Duration(deals)
	line("start", native.Start, wasm.Start)
	line("chart, mean", native.Charts/n, wasm.Charts/n)
	line("first grade, mean", native.FirstGrades/n, wasm.FirstGrades/n)
	line("first grade, slowest", native.SlowestFirstGrade, wasm.SlowestFirstGrade)
	line("whole review, mean", native.Reviews/n, wasm.Reviews/n)
	// The kernels round differently, which can tip a close decision.
	fmt.Printf("%d deals, %d decisions; mistakes found: %d natively, %d as WebAssembly\n", deals, native.Decisions, native.Mistakes, wasm.Mistakes)
	return nil
}

func measureUnderNode(deals int) (t times, err error) {
	dir, err := os.MkdirTemp("", "wasmbench")
	if err != nil {
		return t, err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "bench.wasm")
	module, err := build.Wasm("schafkopf/tools/wasmbench")
	if err != nil {
		return t, err
	}
	if err := os.WriteFile(file, module, 0o600); err != nil {
		return t, err
	}
	node := exec.Command("node", "web/run-wasm.mjs", file, fmt.Sprint("-deals=", deals))
	node.Stderr = os.Stderr
	out, err := node.Output()
	if err != nil {
		return t, err
	}
	return t, json.Unmarshal(out, &t)
}
