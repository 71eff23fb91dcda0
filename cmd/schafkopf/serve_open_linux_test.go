package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// pseudoTerminal returns a terminal for a program, and what is written to it.
func pseudoTerminal(t *testing.T) (terminal *os.File, screen *bufio.Reader) {
	t.Helper()
	master, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	must(t, err)
	must(t, unix.IoctlSetPointerInt(int(master.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(master.Fd()), unix.TIOCGPTN)
	must(t, err)
	terminal, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	must(t, err)
	t.Cleanup(func() { _, _ = terminal.Close(), master.Close() })
	return terminal, bufio.NewReader(master)
}

func setDesktop(t *testing.T) {
	t.Helper()
	for _, name := range []string{"SSH_CONNECTION", "SSH_TTY", "container", "WAYLAND_DISPLAY"} {
		t.Setenv(name, "")
	}
	t.Setenv("DISPLAY", ":test")
}

func TestOnlyAPersonAtThisScreenGetsABrowser(t *testing.T) {
	terminal, _ := pseudoTerminal(t)
	for setting, want := range map[string]bool{"DISPLAY=:1": true, "DISPLAY=": false, "SSH_CONNECTION=a 1 b 2": false, "container=podman": false} {
		setDesktop(t)
		name, value, _ := strings.Cut(setting, "=")
		t.Setenv(name, value)
		if atDesktop(terminal) != want {
			t.Errorf("with %s, want %v", setting, want)
		}
	}
}

func TestTheBrowserIsOpenedOnce(t *testing.T) {
	setDesktop(t)
	folder := t.TempDir()
	opened := filepath.Join(folder, "opened")
	// The opener fails, which the server must survive.
	must(t, os.WriteFile(filepath.Join(folder, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >>'"+opened+"'\nexit 3\n"), 0o700))
	t.Setenv("PATH", folder)
	inTerminal := func(args ...string) (url string, screen *bufio.Reader) {
		cmd := program(t, append(args, "--addr", "127.0.0.1:0", "--db", "x.db")...)
		terminal, screen := pseudoTerminal(t)
		cmd.Stdout, cmd.Stderr = terminal, terminal
		must(t, cmd.Start())
		giveUp := time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() })
		t.Cleanup(func() { _, _, _ = giveUp.Stop(), cmd.Process.Kill(), cmd.Wait() })
		must(t, terminal.Close())
		return nextURL(t, screen), screen
	}

	// These two stay up, so a browser of theirs would be listed before the last one's.
	startServer(t, "--db", "x.db")
	inTerminal("--no-open")
	url, screen := inTerminal()
	if line, err := screen.ReadString('\n'); !strings.Contains(line, "no browser could be started") {
		t.Errorf("the terminal shows %q, %v", line, err)
	}
	if got, err := os.ReadFile(opened); string(got) != url+"\n" {
		t.Errorf("opened %q, %v; want %s", got, err, url)
	}
	fetch(t, "GET", url+"/healthz", "", "")
}
