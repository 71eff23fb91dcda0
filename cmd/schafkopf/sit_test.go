package main

import (
	"strings"
	"testing"
)

func TestSitNamesABadArgument(t *testing.T) {
	const link = "http://localhost/t/abc"
	for want, args := range map[string][]string{
		"no table's link":     {"abc", "engine"},
		"command line":        {link, " "},
		"give a name":         {link, "engine", "--name= "},
		"with the mark":       {link, "engine", "--name", strings.Repeat("x", 38)},
		"starting the engine": {link, "./no-such-engine"},
	} {
		if _, err := runCommand(t, "", append([]string{"sit"}, args...)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in: %v", want, err)
		}
	}
}
