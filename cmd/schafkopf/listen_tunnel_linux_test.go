package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"schafkopf/internal/app"
)

// runUntilListening starts a program that opens a port, and waits for that.
func runUntilListening(t *testing.T, addr string, args ...string) (kill func()) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Stderr = os.Stderr
	must(t, cmd.Start())
	kill = func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
	t.Cleanup(kill)
	awaitPort(t, addr, true)
	return kill
}

func awaitPort(t *testing.T, addr string, open bool) {
	t.Helper()
	for range 600 {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", addr)
		if err == nil {
			_ = conn.Close()
		}
		if (err == nil) == open {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
	t.Fatalf("waited in vain for %s to be open: %v", addr, open)
}

// startSSHD starts a server on loopback with keys of its own. It returns a client's configuration, in which it is karten.example.org.
func startSSHD(t *testing.T, sshd string) (clientConfig string) {
	t.Helper()
	folder, port := t.TempDir(), fmt.Sprint(freePort(t))
	for _, key := range []string{"host", "user"} {
		must(t, exec.CommandContext(t.Context(), "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", filepath.Join(folder, key)).Run())
	}
	hostKey, err := os.ReadFile(filepath.Join(folder, "host.pub"))
	must(t, err)
	fill := strings.NewReplacer("FOLDER", folder, "PORT", port, "; ", "\n")
	for name, content := range map[string]string{
		"known_hosts": "[127.0.0.1]:" + port + " " + string(hostKey),
		"sshd_config": fill.Replace("ListenAddress 127.0.0.1:PORT; HostKey FOLDER/host; AuthorizedKeysFile FOLDER/user.pub; PidFile none; " +
			"StrictModes no; AuthenticationMethods publickey; AllowTcpForwarding remote; GatewayPorts clientspecified; LogLevel FATAL; "),
		"ssh_config": fill.Replace("Host karten.example.org; HostName 127.0.0.1; Port PORT; IdentityFile FOLDER/user; IdentitiesOnly yes; " +
			"IdentityAgent none; UserKnownHostsFile FOLDER/known_hosts; BatchMode yes; "),
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	runUntilListening(t, "127.0.0.1:"+port, sshd, "-D", "-e", "-f", filepath.Join(folder, "sshd_config"))
	return filepath.Join(folder, "ssh_config")
}

func TestTheManualsTunnel(t *testing.T) {
	sshd := os.Getenv("SCHAFKOPF_TEST_SSHD")
	if sshd == "" {
		t.Skip("SCHAFKOPF_TEST_SSHD does not name the sshd program")
	}
	config := startSSHD(t, sshd)
	near, far := fmt.Sprint("127.0.0.1:", freePort(t)), fmt.Sprint("127.0.0.1:", freePort(t))
	example := strings.NewReplacer("karten.example.org:8032", far, "0.0.0.0:8032", far, "127.0.0.1:8032", near, "ssh ", "ssh -F "+config+" ").
		Replace(hostingExample(t, "console"))
	serveLine, sshLine, _ := strings.Cut(example, "\n")
	own, _, _ := start(t, program(t, append(strings.Fields(serveLine)[1:], "--addr", near, "--db", "x.db")...))
	cut := runUntilListening(t, far, strings.Fields(sshLine)...)

	public := decoded[app.Address](t, fetch(t, "GET", own+"/api/address", "", "")).URL
	if public != "http://"+far {
		t.Fatalf("the host's links begin with %q", public)
	}
	if page := fetch(t, "GET", public, "", ""); !strings.Contains(page, "<title>Schafkopf") {
		t.Errorf("the page is %.200s", page)
	}
	if opening, watching := visitAs(t, public, public); opening != http.StatusOK || watching != http.StatusSwitchingProtocols {
		t.Errorf("a friend's page gets %d and %d", opening, watching)
	}
	friends := seatRound(t, public, 4, 0)
	friends.playTo(public, 6)

	cut()
	awaitPort(t, far, false)
	runUntilListening(t, far, strings.Fields(sshLine)...)
	http.DefaultClient.CloseIdleConnections()
	friends.playTo(public, 12)
	if plays := friends.view(own, 0).Game.Plays; len(plays) != 12 {
		t.Errorf("the host sees %v", plays)
	}
}
