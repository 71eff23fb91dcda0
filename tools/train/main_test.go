package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"schafkopf/internal/ai/policy"
)

func trainBriefly(t *testing.T) (files [len(losses)][]byte) {
	t.Helper()
	if err := train(); err != nil {
		t.Fatal(err)
	}
	for net, layout := range policy.Layouts() {
		var err error
		if files[net], err = os.ReadFile(filepath.Join(*folder, policy.Net(net).File())); err == nil {
			_, err = layout.Read(files[net])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func TestARunGoesOnFromAnotherAndLeavesFrozenNetworksAlone(t *testing.T) {
	*folder, *duration, *threads = t.TempDir(), 50*time.Millisecond, 1
	first := trainBriefly(t)
	*resume, *only = true, "values.bin"
	// How long a batch takes depends on the machine.
	for learned := false; !learned; *duration *= 2 {
		if *duration > time.Minute {
			t.Fatal("values.bin has learned nothing")
		}
		for net, file := range trainBriefly(t) {
			changed := !bytes.Equal(file, first[net])
			if policy.Net(net) == policy.ValueNet {
				learned = changed
			} else if changed {
				t.Fatalf("%s has changed", policy.Net(net).File())
			}
		}
	}
	*only = "value.bin"
	if err := train(); err == nil {
		t.Error("-only took a file that is no network's")
	}
}
