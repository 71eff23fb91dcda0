package jumps

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func output(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Env = env
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, out)
	}
	return string(out)
}

func TestAProgramDoesWhatItDidBefore(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("needs Node")
	}
	file := filepath.Join(t.TempDir(), "flow.wasm")
	output(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-trimpath", "-o", file, "./testdata/flow")
	runner := filepath.Join(strings.TrimSpace(output(t, nil, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
	// Go has little room for its environment.
	want := output(t, []string{}, "node", runner, file)

	before, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	after, err := Straighten(before)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, after, 0o600); err != nil {
		t.Fatal(err)
	}
	if got := output(t, []string{}, "node", runner, file); got != want {
		t.Errorf("it printed\n%s\nbut before\n%s", got, want)
	}

	dispatch := []byte{opBlock, noResult, opLocalGet, localPC, opBrTable}
	if had, left := bytes.Count(before, dispatch), bytes.Count(after, dispatch); had == 0 || left > 0 {
		t.Errorf("%d of %d functions keep Go's table: has the compiler changed their shape?", left, had)
	}
}

func moduleOf(body []byte) []byte {
	return appendSized(append([]byte(header), codeSection), appendSized([]byte{1}, body))
}

// spin has two segments, and the second jumps to itself.
var spin = []byte{
	0, opGlobalGet, 0, opLocalSet, 1,
	opLoop, noResult, opBlock, noResult, opBlock, noResult, opLocalGet, localPC, opBrTable, 1, 0, 1,
	opEnd, opNop,
	opEnd, opI32Const, 1, opLocalSet, localPC, opBr, 0,
	opEnd, opUnreachable, opEnd,
}

func TestAnUnknownInstructionLeavesItsFunctionAlone(t *testing.T) {
	const opVector = 0xfd
	for op, wantSame := range map[byte]bool{opNop: false, opVector: true} {
		body := slices.Clone(spin)
		body[slices.Index(body, opEnd)+1] = op
		if got, err := Straighten(moduleOf(body)); err != nil || bytes.Equal(got, moduleOf(body)) != wantSame {
			t.Errorf("with the instruction %#x: % x, %v", op, got, err)
		}
	}
}

func TestABrokenModuleIsRefused(t *testing.T) {
	whole := moduleOf(spin)
	for _, module := range [][]byte{nil, []byte("<html>"), whole[:len(whole)-1]} {
		if _, err := Straighten(module); err == nil {
			t.Errorf("% x is accepted", module)
		}
	}
}

func FuzzStraighten(f *testing.F) {
	f.Add(spin)
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = Straighten(append([]byte(header), data...)) // It may refuse, but not panic.
		once, err := Straighten(moduleOf(data))
		if err == nil {
			_, err = Straighten(once)
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
