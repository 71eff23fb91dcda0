package main

import (
	"strings"
	"testing"
)

func TestBenchRepeats(t *testing.T) {
	from := func(label, threads string) string {
		out, err := runCommand(t, "", "bench", "--deals", "4", "--threads", threads)
		_, rest, found := strings.Cut(out, label)
		if err != nil || !found {
			t.Fatal(out, err)
		}
		return rest
	}
	first := from("nodes", "1")
	if again := from("nodes", "1"); again != first {
		t.Errorf("nodes%s\nthen nodes%s", first, again)
	}
	if checksum := from("checksum", "3"); !strings.HasSuffix(first, checksum) {
		t.Errorf("nodes%s\nbut on three threads checksum%s", first, checksum)
	}
}

// The checksum must never change. The node count may, in a commit that means to change the search.
func TestBenchSignature(t *testing.T) {
	const want = "nodes           582315\nchecksum        a5adf3d2\n"
	if out, err := runCommand(t, "", "bench", "--deals", "12"); err != nil || !strings.HasSuffix(out, want) {
		t.Errorf("got\n%s%v\nwant\n%s", out, err, want)
	}
}
